import { memoize } from './collections.js'
import { isJsonObject, valueAt } from './json.js'
import type { Pod } from './kinds.js'
import type { KubeObject } from './object.js'
import { podTemplateOf } from './pods.js'

const LISTS = /^(containers|initContainers|env|envFrom|volumes|volumeMounts|sources|items)$/

/**
 * Returns the pod that a manifest's object is or would create, if any. Its spec is tidied, because no API server has
 * validated it and a template may leave `env:` empty.
 */
export const declaredPodOf = memoize((object: KubeObject): Pod | undefined => {
  const spec = valueAt(object.kind === 'Pod' ? object : podTemplateOf(object), 'spec')
  if (!Array.isArray(valueAt(spec, 'containers'))) return undefined
  const tidy: unknown = JSON.parse(JSON.stringify(spec), (key, value: unknown) => {
    if (LISTS.test(key)) return Array.isArray(value) ? value.filter(isJsonObject) : undefined
    return /^(name|key|secretName|subPath|path)$/.test(key) && typeof value !== 'string'
      ? JSON.stringify(value ?? undefined)
      : (value ?? undefined)
  })
  return { ...object, spec: tidy } as Pod
})
