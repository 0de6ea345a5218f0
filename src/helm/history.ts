import { groupBy, uniqueBy } from '../kube/collections.js'
import { ConfigMap, Secret } from '../kube/kinds.js'
import { metadataOf, namespaceOf, uidOf, type Kind, type KubeObject } from '../kube/object.js'
import { attempt, isForbidden, need, readAll, unlessForbidden, type Access } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import { decodeRecord } from './record.js'
import { isNamedBySource, recordUid, releaseKey, type ReleaseId, type StoredRelease } from './release.js'

export type Driver = 'secret' | 'configmap'

/**
 * What the labels of one record say.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/storage/driver/secrets.go#L262-L286
 */
export interface Revision {
  number: number
  status: string
  stored: KubeObject
}

export interface History extends ReleaseId {
  driver: Driver
  /** The stored revisions, newest first. */
  revisions: [Revision, ...Revision[]]
}

const STORAGE: Record<Driver, Kind> = { secret: metadataOf(Secret), configmap: metadataOf(ConfigMap) }

/** See https://github.com/helm/helm/blob/v4.2.0/pkg/storage/storage.go#L321-L329 */
export const isRecord = ({ metadata }: KubeObject): boolean =>
  metadata.labels?.owner === 'helm' && metadata.name.startsWith('sh.helm.release.v1.')

export const isPattern = ({ namespace, name }: ReleaseId): boolean => isGlob(namespace) || isGlob(name)

export const matchesRelease = (pattern: ReleaseId, id: ReleaseId): boolean =>
  matchesGlob(pattern.namespace, id.namespace) && matchesGlob(pattern.name, id.name)

/**
 * Finds the releases that match, from their records' metadata alone. Unlike Helm, it also looks under the driver that
 * is not `preferred`. Throws if the records cannot be listed, though a refusal under one driver may be made up for by
 * the other.
 */
export function findHistories(snapshot: Snapshot, pattern: ReleaseId, preferred: Driver): History[] {
  if (isNamedBySource(pattern)) return []
  const named = !isPattern(pattern)
  const first = attempt(() => storedIn(snapshot, pattern, preferred))
  if (first.ok ? named && first.value.length : !isForbidden(first)) return need(first)
  const second = attempt(() => storedIn(snapshot, pattern, preferred === 'secret' ? 'configmap' : 'secret'))
  if (!first.ok) return need(named && second.ok && second.value.length ? second : first)
  // Missing a release here cannot make a step pass, since that takes `isProvenAbsent`. Across namespaces, one driver's
  // list is enough.
  const more = named || isGlob(pattern.namespace) ? unlessForbidden(second, []) : need(second)
  return uniqueBy([...first.value, ...more], releaseKey)
}

function storedIn(snapshot: Snapshot, pattern: ReleaseId, driver: Driver): History[] {
  const labels = { owner: 'helm', ...(!isGlob(pattern.name) && { name: pattern.name }) }
  const objects = need(snapshot.list(STORAGE[driver], isGlob(pattern.namespace) ? '' : pattern.namespace, labels))
  const idOf = (record: KubeObject) => ({ namespace: namespaceOf(record), name: record.metadata.labels?.name ?? '' })
  const records = objects.filter((object) => isRecord(object) && matchesRelease(pattern, idOf(object)))
  const revisions = records.map(toRevision).sort((a, b) => b.number - a.number)
  return [...groupBy(revisions, ({ stored }) => releaseKey(idOf(stored))).values()]
    .map((group) => ({ ...idOf(group[0].stored), driver, revisions: group }))
    .sort((a, b) => releaseKey(a).localeCompare(releaseKey(b)))
}

const toRevision = (stored: KubeObject): Revision => ({
  number: Number(/(?<!\d)\d+$/.exec(stored.metadata.name)?.[0] ?? 0),
  status: stored.metadata.labels?.status ?? '',
  stored,
})

/** Reads and decodes one revision. Throws if its record cannot be read or is damaged. */
export const readRevision = (snapshot: Snapshot, { stored }: Revision): StoredRelease =>
  need(decodeRecord(need(snapshot.contents(stored))))

export const readNewest = (snapshot: Snapshot, { revisions }: History): StoredRelease =>
  readRevision(snapshot, revisions[0])

/** The revision of this number, if Helm still has it. */
export function readNumbered(
  snapshot: Snapshot,
  { revisions }: History,
  number: number | undefined,
): StoredRelease | undefined {
  const revision = revisions.find((each) => each.number === number)
  return revision && readRevision(snapshot, revision)
}

/**
 * The entry of a history for this very record. Revision numbers start again after an uninstall, so it goes by the UID.
 */
export const entryOf = (release: StoredRelease, history: History | undefined): Revision | undefined =>
  history?.revisions.find(({ stored }) => uidOf(stored) === recordUid(release))

/** Whether there is no matching record under either driver. Unlike `findHistories`, it needs to see both. */
export const isProvenAbsent = (snapshot: Snapshot, pattern: ReleaseId): boolean =>
  !readAll(['secret', 'configmap'] as const, (driver) => storedIn(snapshot, pattern, driver)).flat().length

/** Whether only the release's history is left, as after `helm uninstall --keep-history`. */
export const isUninstalled = ({ revisions: [newest] }: History): boolean => newest.status === 'uninstalled'

/** The right that it takes to change a release's record. */
export const accessToUpdate = ({ namespace, record: { stored } }: StoredRelease): Access => ({
  verb: 'update',
  group: '',
  resource: `${stored.kind.toLowerCase()}s`,
  namespace,
  name: stored.metadata.name,
})
