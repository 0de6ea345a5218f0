import type { History } from '../helm/history.js'
import { declarationsOf, type Declarations } from '../helm/inventory.js'
import { decodeRecord } from '../helm/record.js'
import { declaredSecrets } from '../helm/secrets.js'
import type { KubeObject } from '../kube/object.js'
import type { Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

/** All that a teardown needs of a revision that is not the newest. */
export interface OlderRevision {
  declarations: Declarations
  secrets: string[]
}

/** Newest first. A record that is damaged gives nothing, which only makes the inventory poorer. */
export const readOlderRevisions = (snapshot: Snapshot, { revisions }: History): Result<OlderRevision | undefined>[] =>
  snapshot.excerpts(
    revisions.slice(1).map(({ stored }) => stored),
    excerptOf,
  )

function excerptOf(record: KubeObject): OlderRevision | undefined {
  const release = decodeRecord(record)
  if (!release.ok) return undefined
  // It is copied, because a string that was cut from the manifest keeps all of that in memory.
  return structuredClone({ declarations: declarationsOf(release.value), secrets: declaredSecrets(release.value) })
}
