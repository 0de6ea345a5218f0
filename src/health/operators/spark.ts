import { waiting } from '../../decision/verdict.js'
import { objectAt } from '../../kube/json.js'
import { allOf, byState, type Requirement, type Operator } from './operator.js'

/** `RUNNING` is the driver's state. Executors that were replaced stay in the list. */
const hasExecutors: Requirement = (application) => {
  const states = Object.values(objectAt(application, 'status', 'executorState'))
  const running = objectAt(application, 'status', 'applicationState').state === 'RUNNING'
  return running && states.length && !states.some((state) => state === 'RUNNING' || state === 'COMPLETED')
    ? waiting('its driver runs, but no executor in status.executorState does')
    : undefined
}

/** See https://github.com/kubeflow/spark-operator/tree/master/api/v1beta2 */
export const spark: Operator = {
  groups: ['sparkoperator.k8s.io'],
  kinds: {
    // A streaming application never completes.
    SparkApplication: allOf(
      byState('status.applicationState.state', { ready: ['RUNNING', 'COMPLETED'], failed: ['FAILED'] }),
      hasExecutors,
    ),
    ScheduledSparkApplication: byState('status.scheduleState', { ready: ['Scheduled'], failed: ['FailedValidation'] }),
  },
}
