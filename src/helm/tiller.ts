// Helm 2's Tiller keeps protobuf records in its own namespace. They are recognised, not read.
import { ConfigMap } from '../kube/kinds.js'
import { metadataOf, type KubeObject } from '../kube/object.js'
import { anyOf, giveUp, unlessForbidden } from '../kube/result.js'
import { fromLabels, selects } from '../kube/selector.js'
import type { Snapshot } from '../kube/snapshot.js'
import { shellLine } from '../text/words.js'
import { isPattern } from './history.js'
import type { ReleaseId } from './release.js'

/** Whether Tiller has a record of the release that is not deleted, as far as these credentials may look. */
export function isTillerRelease(snapshot: Snapshot, id: ReleaseId): boolean {
  if (isPattern(id)) return false
  const labels = { OWNER: 'TILLER', NAME: id.name }
  const isLive = ({ metadata }: KubeObject) =>
    selects(fromLabels(labels), metadata.labels) && !['DELETED', 'SUPERSEDED'].includes(metadata.labels?.STATUS ?? '')
  // Nobody should need rights in kube-system for a Helm that has been retired since 2020.
  return anyOf(['kube-system', id.namespace], (namespace) =>
    unlessForbidden(snapshot.list(metadataOf(ConfigMap), namespace, labels))?.some(isLive),
  )
}

/** Throws a fatal problem if the release is Tiller's. Call it for a release that has no record of Helm 3 or later. */
export function ruleOutTiller(snapshot: Snapshot, id: ReleaseId): void {
  const command = `${shellLine('helm', 'get', 'manifest', id.name)} > manifest.yaml`
  const message = `${id.name} is a Helm 2 (Tiller) release: run \`${command}\` with Helm 2, and set the input manifest: manifest.yaml`
  if (isTillerRelease(snapshot, id)) giveUp({ type: 'fatal', message })
}
