// Which pods of a workload are those of the monitored revision. A restart makes new pods of the same revision, and the
// old ones serve until it is through. Any other change of the template, such as `kubectl rollout undo`, makes pods that
// are not its own.
import { isDeepStrictEqual } from 'node:util'
import { listAt, objectAt, stringAt } from '../../kube/json.js'
import type { Pod } from '../../kube/kinds.js'
import { namespaceOf, type KubeObject } from '../../kube/object.js'
import { controllerOf, podsLabelled, selectorLabels } from '../../kube/pods.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { JudgedObject } from '../../readiness/object.js'
import { lastingPods } from '../../readiness/restarts.js'

export interface OwnPods {
  pods: Pod[]
  /** The workload as it was at the first look. */
  first: KubeObject | undefined
  /** The groups of pods that it has made from its template of that time, by `groupOf`. */
  groups: ReadonlySet<string>
  /** Somebody has changed that template since. */
  isChanged: boolean
}

/** A key that is the same for all pods that one controller has made from one template. */
const groupOf = (pod: Pod): string =>
  `${controllerOf(pod)?.uid ?? pod.metadata.uid} ${pod.metadata.labels?.['controller-revision-hash']}`

const annotationsOf = (workload: KubeObject) => objectAt(workload, 'spec', 'template', 'metadata', 'annotations')

/** The workload's pod spec, without the variables that Reloader sets in order to restart the pods. */
function podSpecOf(workload: KubeObject): unknown {
  const spec = objectAt(workload, 'spec', 'template', 'spec')
  const containers = listAt(spec, 'containers').map((container) => ({
    ...objectAt(container),
    env: listAt(container, 'env').filter((variable) => !stringAt(variable, 'name')?.startsWith('STAKATER_')),
  }))
  return { ...spec, containers }
}

/** Whether the pod template is unchanged but for restarts, which only add an annotation or change their own. */
function hasSameTemplate(first: KubeObject, live: KubeObject): boolean {
  const keepsAnnotations = Object.entries(annotationsOf(first)).every(
    ([key, value]) => /restart|reload/i.test(key) || annotationsOf(live)[key] === value,
  )
  return keepsAnnotations && isDeepStrictEqual(podSpecOf(first), podSpecOf(live))
}

/** Finds the workload's pods that run the monitored revision. `earlier` is the result of the last evaluation. */
export function ownPodsOf(object: JudgedObject, earlier: OwnPods | undefined, snapshot: Snapshot): OwnPods {
  const { live } = object
  // Another object may take over the running of the pods, as Flagger's primary does.
  const first = earlier?.groups.size && earlier.first?.metadata.uid === live?.metadata.uid ? earlier.first : live
  const isChanged = first !== undefined && live !== undefined && !hasSameTemplate(first, live)
  const current = isChanged ? [] : lastingPods(object, snapshot)
  const currentGroups = new Set(current.map(groupOf))
  const groups = new Set([...(earlier?.groups ?? []), ...currentGroups])
  const pods =
    live && groups.size > currentGroups.size
      ? podsLabelled(snapshot, namespaceOf(live), selectorLabels(live)).filter((pod) => groups.has(groupOf(pod)))
      : current
  return { pods, first, groups, isChanged }
}
