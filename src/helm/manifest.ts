import { uniqueBy } from '../kube/collections.js'
import { isJsonObject, objectAt, stringAt, stringMapAt, valueAt, type JsonObject } from '../kube/json.js'
import { refKey, refOf, type KubeObject, type Labels } from '../kube/object.js'
import { UserError } from '../text/errors.js'
import { parseYaml } from '../text/yaml.js'

export const HOOK_ANNOTATION = 'helm.sh/hook'

/** An object as a chart wrote it. Only its identity has been checked. */
export interface ManifestObject {
  object: KubeObject
  /** `CHART/templates/FILE`, from Helm's `# Source:` comment. */
  template: string | undefined
  /**
   * The object exactly as rendered. `object` is tidied: it drops a label that is not a string, for example, which the
   * API server would refuse.
   */
  rendered?: KubeObject
  /** Why its YAML could not be read. `object` then has no more than its identity. */
  unreadable?: string
}

/**
 * Returns every object in the text, in order. `source` names the text in errors, and `nameless` keeps objects without a
 * name. Throws a `UserError` for a document that is no Kubernetes object, and for invalid YAML unless `tolerant` is
 * set.
 */
export function parseObjects(
  text: string,
  source: string,
  { nameless = false, tolerant = false } = {},
): ManifestObject[] {
  return parseYaml(text, source, { tolerant }).flatMap((document, index): ManifestObject[] => {
    const template = /^# Source: (.+)$/m.exec(document.text)?.[1]?.trim()
    const where = `${source}: ${template ?? `document ${index + 1}`}`
    if (document.error) {
      return [
        {
          object: identityIn(document.text, template ?? `document ${index + 1}`),
          template,
          unreadable: document.error,
        },
      ]
    }
    return unwrap(document.value).flatMap((value) =>
      toObject(value, where, nameless).map((object) => ({ object, template, rendered: value as KubeObject })),
    )
  })
}

/**
 * Parses a manifest as Helm applies it, so the last of two objects with one identity wins. `tolerant` is for a text
 * that Helm has already accepted.
 */
export function parseManifest(text: string, source: string, { tolerant = false } = {}): ManifestObject[] {
  return uniqueBy(parseObjects(text, source, { tolerant }).reverse(), ({ object }) => refKey(refOf(object))).reverse()
}

/** Recovers the kind and name of a document whose YAML cannot be read as a whole. */
function identityIn(text: string, fallbackName: string): KubeObject {
  const fields = text.match(/^(apiVersion|kind|metadata):.*(\n( .*)?)*/gm)?.join('\n') ?? ''
  try {
    const [identified] = parseObjects(fields, fallbackName)
    if (identified) return identified.object
  } catch (error) {
    if (!(error instanceof UserError)) throw error
  }
  return { apiVersion: 'v1', kind: 'Document', metadata: { name: fallbackName } }
}

function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(unwrap)
  const items = valueAt(value, 'items')
  const isList =
    stringAt(value, 'kind')?.endsWith('List') && (items !== undefined || !valueAt(value, 'metadata', 'name'))
  return isList ? unwrap(items ?? []) : [value]
}

function toObject(value: unknown, where: string, nameless: boolean): KubeObject[] {
  const given = objectAt(value, 'metadata')
  const metadata: JsonObject = nameless ? { ...given, name: given.name ?? given.generateName ?? '(no name)' } : given
  // Skip what cannot be looked up: the output of an empty template, and an object that the API server will name.
  if ((isJsonObject(value) && !Object.keys(value).length) || (metadata.generateName && !metadata.name)) return []
  const word = (field: unknown) => (typeof field === 'number' ? String(field) : stringAt({ field }, 'field'))
  const [apiVersion, kind, name] = [valueAt(value, 'apiVersion'), valueAt(value, 'kind'), metadata.name].map(word)
  if (!isJsonObject(value) || !apiVersion || !kind || !name) {
    throw new UserError(
      `${where} is not a Kubernetes object: it has no ${!apiVersion ? 'apiVersion' : !kind ? 'kind' : 'metadata.name'}`,
    )
  }
  const identity = { name, namespace: word(metadata.namespace) ?? '' }
  const maps = { labels: stringMapAt(metadata, 'labels'), annotations: stringMapAt(metadata, 'annotations') }
  return [{ ...value, apiVersion, kind, metadata: { ...metadata, ...identity, ...maps } }]
}

export const isHook = (object: KubeObject): boolean => object.metadata.annotations?.[HOOK_ANNOTATION] !== undefined

/**
 * The labels that the live object is expected to carry: Helm adds one to what the chart wrote.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/validate.go#L161-L178
 */
export const expectedLabels = (object: KubeObject, appliedByHelm: boolean): Labels => ({
  ...object.metadata.labels,
  ...(appliedByHelm && !isHook(object) && { 'app.kubernetes.io/managed-by': 'Helm' }),
})
