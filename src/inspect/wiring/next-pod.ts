// A workload can run today and be unable to start another pod, because a running pod does not miss what it has read.
import { finding, type Finding } from '../../findings/finding.js'
import { unique } from '../../kube/collections.js'
import { declaredPodOf } from '../../kube/declared-pod.js'
import { objectAt, valueAt } from '../../kube/json.js'
import { CronJob, Rollout, Secret, type Pod } from '../../kube/kinds.js'
import { needsOf, type Need } from '../../kube/needs.js'
import { dataKeysOf, isKind, refKey, type KubeObject } from '../../kube/object.js'
import { LASTING_KINDS } from '../../kube/owners.js'
import { containersOf } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import { getMetadata, type Snapshot } from '../../kube/snapshot.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/**
 * Warns of the Secrets, ConfigMaps and keys that a workload's pod template needs, and that are not there. It reads only
 * metadata. What cannot be read is not warned of.
 */
export function nextPodWarnings(snapshot: Snapshot, objects: DeployedObject[]): Finding[] {
  const own = new Map(objects.map(({ ref, live }) => [refKey(ref), live]))
  return objects
    .filter(({ live }) => startsMorePods(live))
    .flatMap((about) => {
      const pod = declaredPodOf(about.live)
      const required = pod ? requiredBy(pod) : []
      const lacks = required.flatMap((wanted) => {
        const ref = { ...wanted.kind, namespace: about.ref.namespace, name: wanted.name }
        const what = bestEffort(() => whatIsMissing(wanted, own.get(refKey(ref)) ?? getMetadata(snapshot, ref)))
        return what ? { what, name: wanted.name } : []
      })
      if (!lacks.length) return []
      const message = `cannot start another pod, which would not find ${listUpTo(unique(lacks.map(({ what }) => what)))}`
      return finding('next-pod-cannot-start', about, message, { anchors: lacks.map(({ name }) => name) })
    })
}

const startsMorePods = (live: KubeObject): boolean =>
  [...LASTING_KINDS, Rollout, CronJob].some((kind) => isKind(live, kind)) && valueAt(live, 'spec', 'suspend') !== true

/** What the pod cannot start without. */
function requiredBy(pod: Pod): Need[] {
  // The kubelet does not set up a volume that no container mounts.
  const mounted = containersOf(pod).flatMap(({ spec }) => spec.volumeMounts ?? [])
  const volumes = (pod.spec?.volumes ?? []).filter((volume) => mounted.some(({ name }) => name === volume.name))
  // This driver makes Secrets when a pod starts, and deletes them when the last pod has ended.
  const makesSecrets = volumes.some(({ csi }) => csi?.driver === 'secrets-store.csi.k8s.io')
  const needs = needsOf({ ...pod, spec: pod.spec && { ...pod.spec, volumes } })
  return needs.filter(({ kind, optional }) => !optional && !(makesSecrets && kind === Secret))
}

function whatIsMissing({ kind, name, keys }: Need, found: KubeObject | undefined): string | undefined {
  if (!found) return `${kind.kind} ${name}`
  const present = keysOf(found)
  const lacking = present ? keys.filter((key) => !present.includes(key)) : []
  return lacking.length ? `the key ${listUpTo(lacking)} of ${kind.kind} ${name}` : undefined
}

/**
 * The keys of a Secret or ConfigMap, which its `managedFields` name without their values. They are not known if
 * somebody has cleared those, or has applied `stringData` on the server, which never removes a key.
 */
function keysOf(object: KubeObject): string[] | undefined {
  if (dataKeysOf(object).length) return dataKeysOf(object)
  const sets = (object.metadata.managedFields ?? []).map(({ fieldsV1 }): unknown => fieldsV1)
  if (!sets.length || sets.some((set) => valueAt(set, 'f:stringData'))) return undefined
  return sets
    .flatMap((set) => ['f:data', 'f:binaryData'].flatMap((field) => Object.keys(objectAt(set, field))))
    .map((key) => key.replace(/^f:/, ''))
}
