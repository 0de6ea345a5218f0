// Which pods of a workload are those of the monitored revision. A restart makes new pods of the same revision, and the old ones
// serve until it is through. Any other change of the template, such as `kubectl rollout undo`, makes pods that are not its own.
import { isDeepStrictEqual } from 'node:util'
import { listAt, objectAt, stringAt, stringMapAt } from '../../kube/json.js'
import { Pod } from '../../kube/kinds.js'
import { namespaceOf, type KubeObject } from '../../kube/object.js'
import { controllerOf, isActive } from '../../kube/pods.js'
import { andThen, mapResult, ok, type Result } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { JudgedObject } from '../../readiness/object.js'
import { lastingPods } from '../../readiness/restarts.js'

export interface OwnPods {
  pods: Pod[]
  /** The workload's template at the first look. */
  template: unknown
  /** The groups of pods that it has made from that template, by `groupOf`. */
  groups: ReadonlySet<string>
  /** Somebody has changed that template since. */
  isChanged: boolean
}

/** The same for the pods that one controller has made from one template. */
const groupOf = (pod: Pod): string =>
  `${controllerOf(pod)?.uid ?? pod.metadata.uid} ${pod.metadata.labels?.['controller-revision-hash']}`

/** Without what only restarts the pods: an annotation that the chart does not have, and the variables that Reloader sets. */
function templateOf(live: KubeObject | undefined, declared: KubeObject | undefined): unknown {
  const annotationsOf = (object: unknown) => objectAt(object, 'spec', 'template', 'metadata', 'annotations')
  const annotations = Object.keys(annotationsOf(declared)).map((key) => annotationsOf(live)[key])
  const spec = objectAt(live, 'spec', 'template', 'spec')
  const containers = listAt(spec, 'containers').map((container) => ({
    ...objectAt(container),
    env: listAt(container, 'env').filter((variable) => !stringAt(variable, 'name')?.startsWith('STAKATER_')),
  }))
  return { annotations, spec: { ...spec, containers } }
}

export function ownPodsOf(object: JudgedObject, earlier: OwnPods | undefined, snapshot: Snapshot): Result<OwnPods> {
  const { live, declared } = object
  const now = templateOf(live, declared?.object)
  const template = earlier?.template ?? now
  const isChanged = live !== undefined && !isDeepStrictEqual(template, now)
  return andThen(isChanged ? ok([]) : lastingPods(object, snapshot), (current) => {
    const currentGroups = new Set(current.map(groupOf))
    const groups = new Set([...(earlier?.groups ?? []), ...currentGroups])
    if (!live || groups.size === currentGroups.size) return ok({ pods: current, template, groups, isChanged })
    const listed = snapshot.list(Pod, namespaceOf(live), stringMapAt(live, 'spec', 'selector', 'matchLabels'))
    return mapResult(listed, (all) => {
      const pods = all.filter((pod) => isActive(pod) && groups.has(groupOf(pod)))
      return { pods, template, groups, isChanged }
    })
  })
}
