// What a release holds that must not be shown, and what it shows anyway.
import { memoize } from '../kube/collections.js'
import { listAt, objectAt, stringAt, stringMapAt, valueAt } from '../kube/json.js'
import { ConfigMap, Secret } from '../kube/kinds.js'
import { isKind, type KubeObject } from '../kube/object.js'
import { fromBase64 } from '../text/encoding.js'
import { credentialsOf } from './configured.js'
import { credentialsIn } from './credentials.js'
import { PAYLOADS } from './fields.js'

/** The plain values of a Secret, as declared or live. */
function secretValues(secret: unknown): string[] {
  if (stringAt(secret, 'type') === 'helm.sh/release.v1') return []
  const encoded = Object.values(stringMapAt(secret, 'data'))
  const values = [...encoded.map(fromBase64), ...Object.values(objectAt(secret, 'stringData')).map(String)]
  // Bytes that are not text do not survive decoding, and a very short value is not looked for in base64.
  const undecoded = encoded.filter((text, at) => text.length < 16 || values[at]?.includes('\ufffd'))
  // Of a whole file of settings, a program may print one value.
  return [...undecoded, ...values, ...values.flatMap((value) => credentialsOf('', value))]
}

/**
 * A chart may put a password straight into a variable or an argument, of a pod or of any resource that makes pods or
 * Secrets.
 */
function literalCredentials(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  if (stringAt(value, 'kind') === 'Secret') return secretValues(value)
  const words = [...listAt(value, 'command'), ...listAt(value, 'args')].map(String)
  const variables = [...listAt(value, 'env'), ...listAt(value, 'httpHeaders')]
  return [
    ...variables.flatMap((variable) =>
      credentialsOf(stringAt(variable, 'name') ?? '', stringAt(variable, 'value') ?? ''),
    ),
    ...words.flatMap((word, index) => {
      const [, flag, inline] = /^(-[\w.-]+)=(.*)/s.exec(word) ?? []
      if (flag) return credentialsOf(flag, inline ?? '')
      const previous = words[index - 1] ?? ''
      return credentialsOf(/^-[\w.-]+$/.test(previous) && !word.startsWith('-') ? previous : '', word)
    }),
    ...Object.values(value).flatMap(literalCredentials),
  ]
}

/** What an object holds that must not be shown: all of a Secret, and the credentials in anything else. */
export const secretsIn = memoize((object: KubeObject): string[] => {
  if (isKind(object, Secret)) return secretValues(object)
  if (isKind(object, ConfigMap)) {
    return Object.entries(stringMapAt(object, 'data')).flatMap(([key, text]) => credentialsOf(key, text))
  }
  if (object.kind === 'CustomResourceDefinition') return []
  return [...literalCredentials(objectAt(object, 'spec')), ...secretsInMessages(object)]
})

/** The credentials in the message of an event, or in those of a status. */
export const secretsInMessages = memoize((object: KubeObject): string[] =>
  [stringAt(object, 'message') ?? '', ...messagesIn(valueAt(object, 'status'))].flatMap(credentialsIn),
)

/** What controllers and containers have said in a status. */
function messagesIn(status: unknown): string[] {
  if (typeof status !== 'object' || status === null) return []
  return Object.entries(status).flatMap(([key, child]: [string, unknown]) =>
    key === 'message' && typeof child === 'string' ? child : messagesIn(child),
  )
}

/** What follows the key or the dash of a line of YAML, without its quotes. */
const SCALAR = /^[ \t]*(?:- )?(?:[\w.-]+: +)?["']?([^\s"'].*?)["']?(?<!:)$/gm

/** Each single value of a Secret that holds Helm's values. */
export const valuesIn = (secret: KubeObject): string[] =>
  secretValues(secret).flatMap((text) => [...text.matchAll(SCALAR)].flatMap(([, value]) => value ?? []))

/** Returns every name, label, image and port in an object. A report shows these anyway, so they are not masked. */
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
