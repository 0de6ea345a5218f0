// A status often repeats the version or image that runs. If the spec asks for another, the rest of it is about the old
// one.
import { waiting, type Verdict } from '../../decision/verdict.js'
import { objectAt, stringAt, valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { generationIn } from './conditions.js'

const ECHO = /^(?:current|running|installed|deployed|applied|observed)?(\w*?)(version|image)(?:Name)?$/i

const lowerFirst = (name: string) => name.charAt(0).toLowerCase() + name.slice(1)

/** The paths at which the wanted value of a status field may be. `kafkaVersion` may repeat `spec.kafka.version`. */
function sourcesOf(key: string, within: string[]): string[][] {
  const [, subject = '', noun] = ECHO.exec(key) ?? []
  if (!noun) return []
  const name = lowerFirst(subject + noun)
  const capitalized = name.charAt(0).toUpperCase() + name.slice(1)
  return [
    ['spec', ...within, name],
    ['spec', ...within, `${name}Name`],
    ...(subject ? [['spec', ...within, lowerFirst(subject), noun.toLowerCase()]] : []),
    ['status', ...within, `desired${capitalized}`],
    ['status', ...within, `target${capitalized}`],
  ]
}

/** Returns a negative number if `running` is older. `8.0` equals any `8.0.x`, and a non-version equals anything. */
function compareVersions(running: string, wanted: string): number {
  const [left = [], right = []] = [running, wanted].map((text) => /^v?(\d+(?:\.\d+)+)/.exec(text)?.[1]?.split('.'))
  return left.map((part, index) => Number(part) - Number(right[index] ?? part)).find(Boolean) ?? 0
}

/** Images are compared by name and tag, because a mirror changes the registry and an operator may add the digest. */
const nameAndTag = (image = '') => /(?:^|\/)([^/:@]+:[^/:@]+)(?:@|$)/.exec(image)?.[1]

function imagesDiffer(running: string, wanted: string): boolean {
  const [left, right] = [nameAndTag(running), nameAndTag(wanted)]
  return left !== undefined && right !== undefined && left !== right
}

/** Returns `waiting` if the status, or a component in it, names another version or image than the spec. */
export function echoesOldSpec(object: KubeObject): Verdict | undefined {
  const { generation } = object.metadata
  if (generation === 1) return undefined
  // An operator that has seen this spec may have gone further by itself, as with automatic patch upgrades.
  const seen = generation !== undefined && generationIn(valueAt(object, 'status', 'observedGeneration')) === generation
  const differ = (key: string, running: string, wanted: string) => {
    if (/image(Name)?$/i.test(key)) return imagesDiffer(running, wanted)
    // An image with a tag of its own overrides the version.
    if (nameAndTag(stringAt(object, 'spec', 'image'))) return false
    const order = compareVersions(running, wanted)
    return order < 0 || (order > 0 && !seen)
  }
  for (const within of [[], ...Object.keys(objectAt(object, 'status')).map((key) => [key])]) {
    for (const [key, running] of Object.entries(objectAt(object, 'status', ...within))) {
      for (const source of sourcesOf(key, within)) {
        const wanted = stringAt(object, ...source)
        if (typeof running === 'string' && wanted && differ(key, running, wanted)) {
          const field = ['status', ...within, key].join('.')
          return waiting(`${field} is ${quoted(running)}, but ${source.join('.')} is ${quoted(wanted)}`)
        }
      }
    }
  }
  return undefined
}
