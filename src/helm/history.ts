import { groupBy } from '../model/collections.js'
import { ConfigMap, Secret } from '../model/kinds.js'
import { metadataOf, namespaceOf, type Kind, type KubeObject } from '../model/object.js'
import { all, mapReading, unlessForbidden, type Problem, type Reading, type Snapshot } from '../model/snapshot.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import { decodeRecord } from './record.js'
import { releaseKey, type ReleaseId, type StoredRelease } from './release.js'

export type Driver = 'secret' | 'configmap'

/** What the labels of one record say. */
export interface Revision {
  number: number
  status: string
  stored: KubeObject
}

export interface History extends ReleaseId {
  driver: Driver
  /** Highest first. */
  revisions: [Revision, ...Revision[]]
}

const STORAGE: Record<Driver, Kind> = { secret: metadataOf(Secret), configmap: metadataOf(ConfigMap) }

export const isRecord = ({ metadata }: KubeObject): boolean =>
  metadata.labels?.owner === 'helm' && metadata.name.startsWith('sh.helm.release.v1.')

export const isPattern = ({ namespace, name }: ReleaseId): boolean => isGlob(namespace) || isGlob(name)

export const matchesRelease = (pattern: ReleaseId, id: ReleaseId): boolean =>
  matchesGlob(pattern.namespace, id.namespace) && matchesGlob(pattern.name, id.name)

/** The releases that match, from metadata alone. `preferred` is looked in first, and must be readable. */
export function findHistories(snapshot: Snapshot, pattern: ReleaseId, preferred: Driver): Reading<History[]> {
  const first = storedIn(snapshot, pattern, preferred)
  if (first.problem?.type === 'transient' || first.problem?.type === 'fatal') return first
  if (first.value?.length && !isPattern(pattern)) return first
  const second = unlessForbidden(storedIn(snapshot, pattern, preferred === 'secret' ? 'configmap' : 'secret'), [])
  if (second.problem) return second
  // A release that is named can be found without the refused list. All that match a pattern cannot.
  if (first.problem) return second.value.length && !isPattern(pattern) ? second : first
  const known = new Set(first.value.map(releaseKey))
  return { value: [...first.value, ...second.value.filter((history) => !known.has(releaseKey(history)))] }
}

function storedIn(snapshot: Snapshot, pattern: ReleaseId, driver: Driver): Reading<History[]> {
  const labels = { owner: 'helm', ...(!isGlob(pattern.name) && { name: pattern.name }) }
  const listed = snapshot.list(STORAGE[driver], isGlob(pattern.namespace) ? '' : pattern.namespace, labels)
  return mapReading(listed, (objects) => {
    const idOf = (record: KubeObject) => ({ namespace: namespaceOf(record), name: record.metadata.labels?.name ?? '' })
    const records = objects.filter((object) => isRecord(object) && matchesRelease(pattern, idOf(object)))
    const revisions = records.map(toRevision).sort((a, b) => b.number - a.number)
    return [...groupBy(revisions, ({ stored }) => releaseKey(idOf(stored))).values()]
      .map((group) => ({ ...idOf(group[0].stored), driver, revisions: group }))
      .sort((a, b) => releaseKey(a).localeCompare(releaseKey(b)))
  })
}

const toRevision = (stored: KubeObject): Revision => ({
  number: Number(/\d+$/.exec(stored.metadata.name)?.[0] ?? 0),
  status: stored.metadata.labels?.status ?? '',
  stored,
})

export function readRevision(snapshot: Snapshot, { stored }: Revision): Reading<StoredRelease> {
  const body = snapshot.body(stored)
  return body.problem ? body : decodeRecord(body.value)
}

/** Why it cannot be ruled out that a matching record exists, if it cannot: one of the two drivers' kinds is unreadable. */
export const recordsAreHidden = (snapshot: Snapshot, pattern: ReleaseId): Problem | undefined =>
  all([storedIn(snapshot, pattern, 'secret'), storedIn(snapshot, pattern, 'configmap')]).problem
