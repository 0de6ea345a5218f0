// What can be said of a release that has no record.
import { distance } from 'fastest-levenshtein'
import { ConfigMap } from '../model/kinds.js'
import { metadataOf } from '../model/object.js'
import { selects, fromLabels } from '../model/selector.js'
import type { Problem, Snapshot } from '../model/snapshot.js'
import { shellLine, some } from '../text/words.js'
import { findHistories, isPattern, type Driver } from './history.js'
import type { ReleaseId } from './release.js'

/** The nearest names in its namespace, and the same name elsewhere, as far as they may be listed. */
export function suggestions(snapshot: Snapshot, id: ReleaseId, driver: Driver): string[] {
  const beside = findHistories(snapshot, { namespace: id.namespace, name: '*' }, driver).value
  const elsewhere = findHistories(snapshot, { namespace: '*', name: id.name }, driver).value ?? []
  const nearest = (beside ?? []).map(({ name }) => name).sort((a, b) => distance(a, id.name) - distance(b, id.name))
  return [
    ...(beside ? [nearest.length ? `the nearest there: ${some(nearest)}` : 'it has no releases at all'] : []),
    ...(elsewhere.length ? [`found in namespace ${some(elsewhere.map(({ namespace }) => namespace))}`] : []),
  ]
}

/** Tiller keeps protobuf records in its own namespace. They are recognised, not read. */
export function tillerProblem(snapshot: Snapshot, id: ReleaseId): Problem | undefined {
  if (isPattern(id)) return undefined
  const labels = { OWNER: 'TILLER', NAME: id.name }
  const records = ['kube-system', id.namespace].flatMap(
    (namespace) => snapshot.list(metadataOf(ConfigMap), namespace, labels).value ?? [],
  )
  const isLive = (status = '') => !['DELETED', 'SUPERSEDED'].includes(status)
  if (
    !records.some(({ metadata }) => selects(fromLabels(labels), metadata.labels) && isLive(metadata.labels?.STATUS))
  ) {
    return undefined
  }
  const command = `${shellLine('helm', 'get', 'manifest', id.name)} > manifest.yaml`
  return {
    type: 'fatal',
    message: `${id.name} is a Helm 2 (Tiller) release: run \`${command}\` with Helm 2, and set the input manifest: manifest.yaml`,
  }
}
