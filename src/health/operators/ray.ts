import { waiting } from '../../decision/verdict.js'
import { listAt, numberAt, objectAt, stringAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { explanationIn } from '../custom/fields.js'
import { allOf, awaitsStatus, byState, ignoring, type Requirement, type Operator } from './operator.js'

/** The state stays `ready` when workers are lost, and a count of zero is left out. */
const hasWorkers: Requirement = (cluster) => {
  // Versions without conditions may have no count of ready workers either.
  const isOld = !listAt(cluster, 'status', 'conditions').length
  const up =
    numberAt(cluster, 'status', 'readyWorkerReplicas') ??
    (isOld ? numberAt(cluster, 'status', 'availableWorkerReplicas') : undefined) ??
    0
  const wanted = numberAt(cluster, 'status', 'desiredWorkerReplicas') ?? 0
  return up < wanted ? waiting(`status.readyWorkerReplicas is ${up} of ${wanted}`) : undefined
}

/** `Ready` needs only one endpoint, which the previous cluster or another application may provide. */
const servesItsSpec: Requirement = (service) => {
  const pending = stringAt(service, 'status', 'pendingServiceStatus', 'rayClusterName')
  if (pending) return waiting(`its new cluster ${quoted(pending)} does not serve yet`)
  const applications = objectAt(service, 'status', 'activeServiceStatus', 'applicationStatuses')
  for (const [name, application] of Object.entries(applications)) {
    const state = stringAt(application, 'status')
    if (state && state !== 'RUNNING') {
      return waiting(joinMessage(`its application ${quoted(name)} is ${quoted(state)}`, explanationIn(application)))
    }
  }
  return undefined
}

/**
 * A status is not written if only its observed generation has changed, so that may lag for good.
 * See https://github.com/ray-project/kuberay/blob/master/ray-operator/controllers/ray/utils/consistency.go
 */
export const ray: Operator = {
  groups: ['ray.io'],
  kinds: {
    RayCluster: ignoring('observedGeneration', allOf(awaitsStatus, hasWorkers)),
    RayService: ignoring('observedGeneration', allOf(awaitsStatus, servesItsSpec)),
    RayJob: ignoring(
      'observedGeneration',
      allOf(
        byState('status.jobDeploymentStatus', {
          ready: ['Running', 'Complete'],
          failed: ['Failed', 'ValidationFailed'],
        }),
        byState('status.jobStatus', { ready: ['RUNNING', 'SUCCEEDED'] }),
      ),
    ),
  },
}
