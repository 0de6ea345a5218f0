import { uniqueBy } from '../kube/collections.js'
import { dig, fieldsAt, isFields, stringsAt, textAt, type Fields } from '../kube/json.js'
import { refKey, refOf, type KubeObject, type Labels } from '../kube/object.js'
import { UserError } from '../text/errors.js'
import { parseYaml } from '../text/yaml.js'

export const HOOK = 'helm.sh/hook'

/** An object as a chart wrote it. Only its identity has been checked. */
export interface Declared {
  object: KubeObject
  /** `CHART/templates/FILE`, from Helm's `# Source:` comment. */
  template: string | undefined
}

/** Every object in the text, in order. `source` names the text in errors; `nameless` keeps those that have no name. */
export function parseObjects(text: string, source: string, { nameless = false } = {}): Declared[] {
  return parseYaml(text, source).flatMap((document, index) => {
    const template = /^# Source: (.+)$/m.exec(document.text)?.[1]?.trim()
    const where = `${source}: ${template ?? `document ${index + 1}`}`
    return unwrap(document.value).flatMap((value) =>
      toObject(value, where, nameless).map((object) => ({ object, template })),
    )
  })
}

/** As Helm applies it: of two objects with one identity, the last. */
export function parseManifest(text: string, source: string): Declared[] {
  return uniqueBy(parseObjects(text, source).reverse(), ({ object }) => refKey(refOf(object))).reverse()
}

function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(unwrap)
  const items = dig(value, 'items')
  const isList = textAt(value, 'kind')?.endsWith('List') && (items !== undefined || !dig(value, 'metadata', 'name'))
  return isList ? unwrap(items ?? []) : [value]
}

function toObject(value: unknown, where: string, nameless: boolean): KubeObject[] {
  const given = fieldsAt(value, 'metadata')
  const metadata: Fields = nameless ? { ...given, name: given.name ?? given.generateName ?? '(no name)' } : given
  // Neither can be looked up: the first is what an empty template renders to, and the server names the second.
  if ((isFields(value) && !Object.keys(value).length) || (metadata.generateName && !metadata.name)) return []
  const word = (field: unknown) => (typeof field === 'number' ? String(field) : textAt({ field }, 'field'))
  const [apiVersion, kind, name] = [dig(value, 'apiVersion'), dig(value, 'kind'), metadata.name].map(word)
  if (!isFields(value) || !apiVersion || !kind || !name) {
    throw new UserError(
      `${where} is not a Kubernetes object: it has no ${!apiVersion ? 'apiVersion' : !kind ? 'kind' : 'metadata.name'}`,
    )
  }
  const identity = { name, namespace: word(metadata.namespace) ?? '' }
  const maps = { labels: stringsAt(metadata, 'labels'), annotations: stringsAt(metadata, 'annotations') }
  return [{ ...value, apiVersion, kind, metadata: { ...metadata, ...identity, ...maps } }]
}

export const isHook = (object: KubeObject): boolean => object.metadata.annotations?.[HOOK] !== undefined

/** The labels that the live object is expected to carry: Helm adds one to what the chart wrote. */
export const expectedLabels = (object: KubeObject, appliedByHelm: boolean): Labels => ({
  ...object.metadata.labels,
  ...(appliedByHelm && !isHook(object) && { 'app.kubernetes.io/managed-by': 'Helm' }),
})
