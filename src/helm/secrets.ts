// What a release holds that must not be shown, and what it shows anyway.
import { memoize, unique } from '../kube/collections.js'
import { listAt, objectAt, stringAt, stringMapAt, valueAt } from '../kube/json.js'
import { Secret } from '../kube/kinds.js'
import { isKind, type KubeObject } from '../kube/object.js'
import { podTemplateOf } from '../kube/pods.js'
import { fromBase64 } from '../text/encoding.js'
import { credentialsIn, isLikelyCredential, isSensitiveName } from '../text/sensitive.js'
import { targetNamespaceOf, type Release } from './release.js'

/** The plain values of a Secret, as declared or live. */
export function secretValues(object: KubeObject): string[] {
  if (!isKind(object, Secret) || stringAt(object, 'type') === 'helm.sh/release.v1') return []
  const encoded = Object.values(stringMapAt(object, 'data'))
  // The encoded form is listed too, since bytes that are not text do not survive decoding.
  return [...encoded, ...encoded.map(fromBase64), ...Object.values(objectAt(object, 'stringData')).map(String)]
}

/** A chart may put a password straight into a variable or an argument of a pod or a pod template. */
export function literalCredentials(object: KubeObject): string[] {
  const spec = valueAt(podTemplateOf(object) ?? object, 'spec')
  return [...listAt(spec, 'initContainers'), ...listAt(spec, 'containers')]
    .flatMap((container) => [
      ...listAt(container, 'env').flatMap((variable) => {
        const value = stringAt(variable, 'value') ?? ''
        return isSensitiveName(stringAt(variable, 'name') ?? '') ? value : credentialsIn(value)
      }),
      ...credentialsIn([...listAt(container, 'command'), ...listAt(container, 'args')].map(String).join(' ')),
    ])
    .filter(isLikelyCredential)
}

export const declaredSecrets = memoize(({ objects, hooks }: Release): string[] =>
  [...objects, ...hooks].flatMap(({ object }) => secretValues(object)),
)

/** Where a user's own keys and values are, whatever those keys are called. */
const PAYLOADS = ['data', 'stringData', 'binaryData', 'annotations']

/** Every name, label, image and port in the object. */
export function publicNamesOf(value: unknown, isPublic = false): string[] {
  if (typeof value !== 'object' || value === null) {
    return isPublic && (typeof value === 'string' || typeof value === 'number') ? [String(value)] : []
  }
  if (Array.isArray(value)) return value.flatMap((item) => publicNamesOf(item))
  return Object.entries(value).flatMap(([key, child]: [string, unknown]) => {
    if (PAYLOADS.includes(key)) return []
    if (/^(labels|matchLabels)$/.test(key)) return Object.entries(stringMapAt(child)).flat()
    return publicNamesOf(child, /^(name|namespace|image|port)$|[a-z](Name|Port)$/.test(key))
  })
}

export const declaredNames = memoize((release: Release): string[] =>
  unique([
    release.name,
    release.namespace,
    targetNamespaceOf(release),
    ...[...release.objects, ...release.hooks].flatMap(({ object }) => publicNamesOf(object)),
  ]),
)
