import { dig, listAt, textAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { chain } from '../../text/words.js'
import { quoteCondition } from '../custom/conditions.js'
import { failed, idle, ready, waiting, type Rule } from '../verdict.js'
import { judgeRollout } from './argo-rollouts.js'
import { allStatusless, awaitsStatus, whenTrue, type Operator } from './operator.js'

/** For what runs once. `Running` is not the end that is waited for. */
const judgeRun: Rule = (run) => {
  const phase = textAt(run, 'status', 'phase') ?? 'Pending'
  const said = chain(`status.phase is ${phase}`, quoted(textAt(run, 'status', 'message')))
  if (['Succeeded', 'Successful'].includes(phase)) return ready(said)
  if (['Failed', 'Error', 'Inconclusive'].includes(phase)) return failed(said)
  return dig(run, 'spec', 'suspend') === true ? idle('spec.suspend is true') : waiting(said)
}

const judgeCronWorkflow: Rule = (workflow) => {
  const error = whenTrue(workflow, 'SpecError') ?? whenTrue(workflow, 'SubmissionError')
  return error ? waiting(quoteCondition(error)) : idle('runs on its schedule')
}

const judgeApplication: Rule = (application) => {
  // Its conditions have no status: being there is being true.
  const error = listAt(application, 'status', 'conditions').find((condition) =>
    textAt(condition, 'type')?.endsWith('Error'),
  )
  if (error) return waiting(chain(textAt(error, 'type'), quoted(textAt(error, 'message'))))
  const [health, sync] = ['health', 'sync'].map((key) => textAt(application, 'status', key, 'status'))
  if (!health) return waiting('has no status yet')
  const operation = dig(application, 'status', 'operationState')
  const phase = textAt(operation, 'phase')
  if (phase === 'Running' || (sync !== 'Synced' && (phase === 'Failed' || phase === 'Error'))) {
    return waiting(chain(`its sync is ${phase}`, quoted(textAt(operation, 'message'))))
  }

  const said = `status.health.status is ${health}, and status.sync.status is ${sync ?? 'Unknown'}`
  const automated = dig(application, 'spec', 'syncPolicy', 'automated')
  const byHand = !automated || dig(automated, 'enabled') === false
  if (health === 'Suspended' || (byHand && sync === 'OutOfSync' && ['Healthy', 'Missing'].includes(health))) {
    return idle(said)
  }
  return health === 'Healthy' && sync === 'Synced' ? ready(said) : waiting(said)
}

export const argo: Operator = {
  groups: ['argoproj.io'],
  kinds: {
    Rollout: judgeRollout,
    AnalysisRun: judgeRun,
    Experiment: judgeRun,
    Workflow: judgeRun,
    CronWorkflow: judgeCronWorkflow,
    Application: judgeApplication,
    ApplicationSet: awaitsStatus,
    ...allStatusless(
      'AnalysisTemplate',
      'ClusterAnalysisTemplate',
      'WorkflowTemplate',
      'ClusterWorkflowTemplate',
      'WorkflowEventBinding',
      'AppProject',
    ),
  },
}
