// Charts put a checksum of their configuration into a pod template, so that a change to it restarts the pods.
import type { PlannedChange, PlannedField } from '../findings/report.js'

function isChecksum({ path, change }: PlannedField): boolean {
  const [, name = ''] = path.split('metadata.annotations.')
  return change === 'changed' && (/checksum/i.test(name) || (/hash|sha/i.test(name) && /conf|secret|env/i.test(name)))
}

/** Leaves out the checksum annotations, if a ConfigMap or Secret among the `changes` explains them. */
export function withoutChecksums(changes: PlannedChange[]): PlannedChange[] {
  if (!changes.some(({ kind }) => kind === 'ConfigMap' || kind === 'Secret')) return changes
  return changes.map((change) => ({ ...change, fields: change.fields.filter((field) => !isChecksum(field)) }))
}
