import { matchesGlob } from '../text/glob.js'
import { isBuiltIn } from './kinds.js'
import { kindKey, type ObjectRef } from './object.js'
import { failure, ok, type Result } from './result.js'
import type { ApiResource, Snapshot } from './snapshot.js'

/** An object as a user names it: `[namespace/]Kind[.group]/name[#field]`. */
export interface ObjectPattern {
  namespace?: string | undefined
  kind: string
  name: string
  field?: string | undefined
}

export function matchesObject({ namespace = '*', kind, name }: ObjectPattern, ref: ObjectRef): boolean {
  const spellings = [ref.kind, kindKey(ref)].map((spelling) => spelling.toLowerCase())
  return (
    spellings.some((spelling) => matchesGlob(kind.toLowerCase(), spelling)) &&
    matchesGlob(name, ref.name) &&
    matchesGlob(namespace, ref.namespace)
  )
}

export const isIgnored = (patterns: readonly ObjectPattern[], ref: ObjectRef): boolean =>
  patterns.some((pattern) => !pattern.field && matchesObject(pattern, ref))

/** The resource that a user means by a kind, a plural or a short name, as kubectl would take it. None if not served. */
export function resolveKind(snapshot: Snapshot, spelled: string): Result<ApiResource | undefined> {
  const apiResources = snapshot.apiResources()
  if (!apiResources.ok) return apiResources
  const [name = '', ...groupParts] = spelled.toLowerCase().split('.')
  const group = groupParts.join('.')
  const matches = apiResources.value.resources.filter(
    (resource) =>
      [resource.kind.toLowerCase(), resource.plural, ...resource.shortNames].includes(name) &&
      (!group || resource.group === group),
  )
  const chosen = matches.find(isBuiltIn) ?? (matches.length === 1 ? matches[0] : undefined)
  if (chosen) return ok(chosen)
  if (matches.length) {
    return failure({
      type: 'fatal',
      message: `${spelled} is ambiguous: write one of ${matches.map(kindKey).join(', ')}`,
    })
  }
  const down = apiResources.value.unavailable.find((api) => api.startsWith(`${group}/`))
  return down ? failure({ type: 'transient', message: `the server of API ${down} is not available` }) : ok(undefined)
}
