import { isDeepStrictEqual } from 'node:util'
import { isJsonObject, listAt, stringAt, valueAt } from './json.js'

export function isAutomated(application: unknown): boolean {
  const automated = valueAt(application, 'spec', 'syncPolicy', 'automated')
  return Boolean(automated) && valueAt(automated, 'enabled') !== false
}

/** Whether the Application's latest sync was a real one, of the revision and sources that it was last compared with. */
export function isOfComparedRevision(application: unknown): boolean {
  const [operation, compared] = ['operationState', 'sync'].map((key) => valueAt(application, 'status', key))
  const asked = valueAt(operation, 'operation', 'sync')
  const synced = valueAt(operation, 'syncResult') ?? asked
  const sources = sourcesIn(synced)
  return (
    !valueAt(asked, 'dryRun') &&
    revisionsIn(synced).length > 0 &&
    isDeepStrictEqual(revisionsIn(synced), revisionsIn(compared)) &&
    (sources === undefined || isDeepStrictEqual(sources, sourcesIn(valueAt(compared, 'comparedTo')) ?? sources))
  )
}

/**
 * Whether the Application's status describes an earlier spec. It has no observed generation, but its status has a copy
 * of what it was compared with.
 * See https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
 */
export function wasComparedWithOtherSpec(application: unknown): boolean {
  const [spec, compared] = [valueAt(application, 'spec'), valueAt(application, 'status', 'sync', 'comparedTo')]
  const namespaceIn = (holder: unknown) => stringAt(holder, 'destination', 'namespace')
  const hasMoved = valueAt(compared, 'destination') !== undefined && namespaceIn(spec) !== namespaceIn(compared)
  const wanted = sourcesIn(spec)
  return hasMoved || (compared !== undefined && wanted !== undefined && !isDeepStrictEqual(wanted, sourcesIn(compared)))
}

const sourcesIn = (holder: unknown): unknown =>
  withoutEmpty(listAt(holder, 'sources').length ? valueAt(holder, 'sources') : valueAt(holder, 'source'))

const revisionsIn = (holder: unknown) => [stringAt(holder, 'revision'), ...listAt(holder, 'revisions')].filter(Boolean)

/**
 * Go leaves empty values out of its copy of a spec. `valuesObject` is raw JSON, in which `false` and `0` are values.
 */
function withoutEmpty(value: unknown, isRaw = false): unknown {
  if (isRaw && !isJsonObject(value)) return value ?? undefined
  if (Array.isArray(value)) return value.length ? value.map((item) => withoutEmpty(item)) : undefined
  if (!isJsonObject(value)) return value || undefined
  const entries = Object.entries(value)
    .map(([key, field]) => [key, withoutEmpty(field, isRaw || key === 'valuesObject')] as const)
    .filter(([, field]) => field !== undefined)
  return entries.length ? Object.fromEntries(entries) : undefined
}
