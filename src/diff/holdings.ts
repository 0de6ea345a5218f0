// Whether deleting an object would take data along. What cannot be read may hold anything.
import { stringAt } from '../kube/json.js'
import {
  ConfigMap,
  CustomResourceDefinition,
  Deployment,
  Namespace,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  Secret,
  Service,
  StatefulSet,
} from '../kube/kinds.js'
import { isKind, metadataOf, nameOf, refKey, refOf, type Kind, type KubeObject } from '../kube/object.js'
import { anyOf, bestEffort, need } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { pluralize } from '../text/words.js'
import type { DroppedObject } from './upgrade.js'

export const definedKind = (crd: KubeObject): Kind => ({
  group: stringAt(crd, 'spec', 'group') ?? '',
  kind: stringAt(crd, 'spec', 'names', 'kind') ?? '',
})

export function takesClaimsAlong({ spec }: StatefulSet): boolean {
  return (
    spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === 'Delete' && Boolean(spec.volumeClaimTemplates?.length)
  )
}

/**
 * Returns the dropped objects whose deletion could lose data: volumes and their claims, and a Namespace or CRD that
 * holds an object which is meant to stay. If its contents cannot be read, an object counts as holding data.
 */
export function holdingData(snapshot: Snapshot, dropped: DroppedObject[]): DroppedObject[] {
  const volumes = dropped.filter(({ live }) => hasVolume(live))
  const leaving = new Set(dropped.filter((object) => !volumes.includes(object)).map(({ ref }) => refKey(ref)))
  const stays = (object: KubeObject) => !leaving.has(refKey(refOf(object)))
  return dropped.filter((object) => {
    return volumes.includes(object) || bestEffort(() => holdsAny(snapshot, object.live, stays), true)
  })
}

/** A claim that was never bound holds nothing, and would keep the next upgrade from correcting its storage class. */
function hasVolume(live: KubeObject): boolean {
  if (isKind(live, StatefulSet)) return takesClaimsAlong(live)
  if (isKind(live, PersistentVolumeClaim)) return live.status?.phase !== 'Pending'
  return isKind(live, PersistentVolume) && stringAt(live, 'status', 'phase') !== 'Available'
}

/** For a Namespace or a CRD: whether it holds an object that `stays`. */
function holdsAny(snapshot: Snapshot, live: KubeObject, stays: (object: KubeObject) => boolean): boolean {
  if (isKind(live, CustomResourceDefinition)) return need(snapshot.list(metadataOf(definedKind(live)), '')).some(stays)
  if (!isKind(live, Namespace)) return false
  const kinds = need(snapshot.apiResources()).resources.filter(
    ({ namespaced, verbs, kind }) => namespaced && verbs.includes('delete') && !DERIVED.includes(kind),
  )
  return anyOf(kinds, (kind) =>
    need(snapshot.list(metadataOf(kind), nameOf(live))).some((object) => stays(object) && !isMadeByKubernetes(object)),
  )
}

const DERIVED = ['Event', 'Endpoints']

/** Whether Kubernetes made the object, as it does a namespace's defaults. An owned object is judged by its owner. */
const isMadeByKubernetes = ({ kind, metadata }: KubeObject): boolean =>
  Boolean(metadata.ownerReferences?.length) ||
  ['ServiceAccount/default', 'ConfigMap/kube-root-ca.crt'].includes(`${kind}/${metadata.name}`)

/** The end of a sentence that counts what a namespace holds, as far as that can be read. */
export function describeContents(snapshot: Snapshot, namespace: string): string {
  const kinds: Kind[] = [PersistentVolumeClaim, StatefulSet, Deployment, Pod, Service, Secret, ConfigMap]
  const counts = kinds.flatMap((kind) => {
    const found = bestEffort(snapshot.list(metadataOf(kind), namespace)) ?? []
    const { length } = found.filter(({ metadata }) => metadata.name !== 'kube-root-ca.crt')
    return length ? pluralize(length, kind.kind) : []
  })
  return counts.length ? `, which includes ${counts.join(', ')}` : ''
}
