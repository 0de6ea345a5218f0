import { isGlob, matchesGlob } from '../text/glob.js'
import { isBuiltIn } from './kinds.js'
import { kindKey, type Kind, type ObjectRef } from './object.js'
import { bestEffort, giveUp, need } from './result.js'
import type { ApiResource, ApiResources, Snapshot } from './snapshot.js'

/** An object as a user names it: `[namespace/]Kind[.group]/name[#field]`. */
export interface ObjectPattern {
  namespace?: string
  kind: string
  name: string
  field?: string
}

export const formatPattern = ({ namespace, kind, name, field }: ObjectPattern): string =>
  [namespace, kind, name].filter(Boolean).join('/') + (field ? `#${field}` : '')

/** kubectl takes `resource`, `resource.group` and `resource.version.group`. The version plays no part here. */
export function splitKind(spelled: string): { name: string; group: string } {
  const [name = '', ...rest] = spelled.toLowerCase().split('.')
  return { name, group: rest.slice(/^v\d+((alpha|beta)\d+)?$/.test(rest[0] ?? '') ? 1 : 0).join('.') }
}

/** What kubectl calls a kind, in lower case. Without discovery, the plural is guessed as Kubernetes guesses it. */
export function namesOf({ kind, plural, singular, shortNames = [] }: Kind & Partial<ApiResource>): string[] {
  const lower = kind.toLowerCase()
  return [lower, singular || lower, plural || `${lower.replace(/s$/, 'se').replace(/y$/, 'ie')}s`, ...shortNames]
}

/**
 * Returns the kind with the plural and short names from discovery. They came with the kind, so this costs no request.
 */
export function describeKind({ group, kind }: Kind, snapshot: Snapshot): Kind {
  return bestEffort(snapshot.resource({ group, kind, optional: true })) ?? { group, kind }
}

/**
 * Whether `spelled` names the kind. As in kubectl, a prefix of the group is enough. A wildcard stands for part of
 * `Kind` or `Kind.group`.
 */
export function namesKind(spelled: string, kind: Kind): boolean {
  if (isGlob(spelled)) {
    return [kind.kind, kindKey(kind)].some((name) => matchesGlob(spelled.toLowerCase(), name.toLowerCase()))
  }
  const { name, group } = splitKind(spelled)
  return kind.group.startsWith(group) && namesOf(kind).includes(name)
}

export function matchesObject(pattern: ObjectPattern, ref: ObjectRef, snapshot: Snapshot): boolean {
  const { namespace = '*', kind, name } = pattern
  // kubectl overlooks a namespace that is given for a cluster-scoped kind.
  const isInScope = matchesGlob(namespace, ref.namespace) || (!ref.namespace && !isGlob(kind))
  return isInScope && matchesGlob(name, ref.name) && namesKind(kind, describeKind(ref, snapshot))
}

/** Whether one of the patterns names the whole object, and not only a field of it. */
export const matchesAny = (patterns: readonly ObjectPattern[], ref: ObjectRef, snapshot: Snapshot): boolean =>
  patterns.some((pattern) => !pattern.field && matchesObject(pattern, ref, snapshot))

/**
 * Resolves a kind's spelling as kubectl would, and returns undefined if the cluster does not serve it. Throws if it is
 * ambiguous, if discovery fails, or if its group's aggregated API server is down.
 */
export function resolveKind(snapshot: Snapshot, spelled: string): ApiResource | undefined {
  const apis = need(snapshot.apiResources())
  const { name, group } = splitKind(spelled)
  const named = apis.resources.filter((resource) => namesKind(spelled, resource))
  // A whole group comes before the start of one, and a kind's own name before another's short name.
  const inGroup = preferring(named, (resource) => resource.group === group && group !== '')
  const matches = preferring(inGroup, ({ shortNames }) => !shortNames.includes(name))
  const chosen = matches.find(isBuiltIn) ?? (matches.length === 1 ? matches[0] : undefined)
  if (chosen) return chosen
  if (matches.length) {
    giveUp({ type: 'fatal', message: `${spelled} is ambiguous: write one of ${matches.map(kindKey).join(', ')}` })
  }
  needAvailable(apis, group)
  return undefined
}

/** Throws a transient problem if the group's aggregated API server is down, since its kinds are then unknown. */
export function needAvailable({ unavailable }: ApiResources, group: string): void {
  const down = unavailable.find((api) => api.startsWith(`${group}/`))
  if (down) giveUp({ type: 'transient', message: `the server of API ${down} is not available` })
}

const preferring = <T>(items: T[], isBetter: (item: T) => boolean): T[] =>
  items.some(isBetter) ? items.filter(isBetter) : items
