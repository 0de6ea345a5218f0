import { declarationsOf, type Declarations } from '../helm/inventory.js'
import { decodeRecordWithoutKeeping } from '../helm/record.js'
import type { KubeObject } from '../kube/object.js'
import { bestEffort, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

/**
 * Reads what the records of older revisions or of other releases declare. The records must be of one kind and
 * namespace. A damaged record gives undefined.
 */
export function readExcerpts(snapshot: Snapshot, records: KubeObject[]): Result<Declarations | undefined>[] {
  const copies = new Map<string, unknown>()
  // Revisions repeat each other, so they share one copy. A string cut from a manifest would keep all of that in memory.
  function shared<T>(value: T): T {
    const key = JSON.stringify(value)
    if (!copies.has(key)) copies.set(key, JSON.parse(key))
    return copies.get(key) as T
  }
  return snapshot.excerpts(records, (record) => {
    const release = bestEffort(decodeRecordWithoutKeeping(record))
    if (!release) return undefined
    const { entries, claims, ...rest } = declarationsOf(release)
    return { ...shared(rest), entries: entries.map(shared), claims: claims.map(shared) }
  })
}
