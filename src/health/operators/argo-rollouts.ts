import { blocked, idle, ready, waiting, type HealthRule, type Verdict } from '../../decision/verdict.js'
import { listAt, numberAt, stringAt, valueAt } from '../../kube/json.js'
import { Deployment } from '../../kube/kinds.js'
import { describeObject, kubectl, namespaceOf, refOf, type KubeObject } from '../../kube/object.js'
import { need } from '../../kube/result.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { findCondition, findTrueCondition, generationIn, quoteCondition } from '../custom/conditions.js'
import { outdatedStatus, terminalFailure } from '../custom/general.js'

/** See https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/rollout/rolloututil.go#L68-L88 */
export const judgeRollout: HealthRule = (rollout, { snapshot }) => {
  if (!valueAt(rollout, 'status')) return waiting('has no status yet')
  const outdated = outdatedStatus(rollout)
  if (outdated) return outdated

  // With workloadRef, a change to the Deployment does not move the Rollout's own generation.
  const source = stringAt(rollout, 'spec', 'workloadRef', 'name')
  const deployment = source ? need(snapshot.get(Deployment, namespaceOf(rollout), source)) : undefined
  const wanted =
    deployment?.metadata.generation ??
    generationIn(rollout.metadata.annotations?.['rollout.argoproj.io/workload-generation'])
  const seen = generationIn(valueAt(rollout, 'status', 'workloadObservedGeneration'))
  if (wanted !== undefined && seen !== undefined && seen < wanted) {
    return waiting(`status.workloadObservedGeneration is ${seen}, behind ${wanted}`)
  }

  // `status.message` may still be about an earlier abort. The controller tries an invalid spec again after 20 s, since
  // what it refers to may have been applied just after it.
  const invalid = findTrueCondition(rollout, 'InvalidSpec')
  if (invalid) return blocked(quoteCondition(invalid))

  const phase = stringAt(rollout, 'status', 'phase')
  const unfinished = phase === 'Degraded' ? undefined : unfinishedAnalysis(rollout)
  if (unfinished) return unfinished
  if (!phase) return judgeWithoutPhase(rollout)
  const said = joinMessage(`status.phase is ${phase}`, quoted(stringAt(rollout, 'status', 'message')))
  if (phase === 'Healthy') return ready(said)
  if (phase === 'Paused') return judgePause(rollout, said)
  return phase === 'Degraded' ? terminalFailure(said, rollout) : waiting(said)
}

/** Each of these may still abort the rollout. One in the background runs for as long as the rollout does. */
function unfinishedAnalysis(rollout: KubeObject): Verdict | undefined {
  const runs = [
    ['canary', 'currentStepAnalysisRunStatus', /Pending|Running|Inconclusive/],
    ['canary', 'currentBackgroundAnalysisRunStatus', /Inconclusive/],
    ['blueGreen', 'prePromotionAnalysisRunStatus', /Pending|Running|Inconclusive/],
    ['blueGreen', 'postPromotionAnalysisRunStatus', /Pending|Running|Inconclusive/],
  ] as const
  // A person may have promoted it past its analysis.
  const isPromoted = stringAt(rollout, 'status', 'phase') === 'Healthy'
  for (const [strategy, field, open] of isPromoted ? [] : runs) {
    const [name, state = '', message] = ['name', 'status', 'message'].map((key) =>
      stringAt(rollout, 'status', strategy, field, key),
    )
    if (open.test(state)) {
      const said = joinMessage(`its analysis ${name ? `${name} ` : ''}is ${state}`, quoted(message))
      return { ...waiting(said), waitsForPerson: state === 'Inconclusive' }
    }
  }
  return undefined
}

/**
 * Only a pause that waits for a person is idle. Any other ends by itself, and the rollout may then abort.
 * See CompletedCanaryPauseStep and CompletedBlueGreenPause in https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/pause.go
 */
function judgePause(rollout: KubeObject, said: string): Verdict {
  const reasons = listAt(rollout, 'status', 'pauseConditions').map((pause) => stringAt(pause, 'reason') ?? '')
  if (reasons.some((reason) => reason.startsWith('Inconclusive'))) {
    return { ...waiting(`${said}, since its analysis was inconclusive`), waitsForPerson: true }
  }
  if (valueAt(rollout, 'spec', 'paused') === true) return awaitPromotion(rollout, said)
  const strategy = valueAt(rollout, 'spec', 'strategy')
  const step = listAt(strategy, 'canary', 'steps')[numberAt(rollout, 'status', 'currentStepIndex') ?? 0]
  const endsByItself = valueAt(strategy, 'blueGreen')
    ? valueAt(strategy, 'blueGreen', 'autoPromotionEnabled') !== false
    : step !== undefined && (!valueAt(step, 'pause') || valueAt(step, 'pause', 'duration') !== undefined)
  const wasResumed = valueAt(rollout, 'status', 'controllerPause') === true && !reasons.length
  return endsByItself || wasResumed ? waiting(`${said}, and it will go on by itself`) : awaitPromotion(rollout, said)
}

/** The verdict on a Rollout that stays where it is until a person promotes it. */
function awaitPromotion(rollout: KubeObject, said: string): Verdict {
  const [current, stable] = ['currentPodHash', 'stableRS'].map((field) => stringAt(rollout, 'status', field))
  const steps = listAt(rollout, 'spec', 'strategy', 'canary', 'steps').length
  const step = (numberAt(rollout, 'status', 'currentStepIndex') ?? 0) + 1
  const where = steps ? `at step ${Math.min(step, steps)} of ${steps}` : 'before its promotion'
  // This is what `kubectl argo rollouts promote --full` sends, and it needs no plugin.
  const patch = ['--subresource=status', '--type=merge', '-p', '{"status":{"promoteFull":true}}']
  const isPausedBySpec = valueAt(rollout, 'spec', 'paused') === true
  const pause = {
    driver: rollout,
    where: `${describeObject(rollout)} waits for a person ${where}`,
    servesOtherVersion: current === undefined || current !== stable,
    promote: isPausedBySpec ? undefined : kubectl('patch', refOf(rollout), ...patch),
  }
  return { ...idle(said), pause }
}

/**
 * Before 1.0 there was no phase.
 * See https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/rollout/rolloututil.go#L133-L185
 */
function judgeWithoutPhase(rollout: KubeObject): Verdict {
  const progressing = findCondition(rollout, 'Progressing')
  if (progressing && /^(ProgressDeadlineExceeded|RolloutAborted)$/.test(progressing.reason ?? '')) {
    return terminalFailure(quoteCondition(progressing), rollout)
  }
  if (valueAt(rollout, 'spec', 'paused') === true || listAt(rollout, 'status', 'pauseConditions').length) {
    return judgePause(rollout, 'is paused')
  }

  const wanted = numberAt(rollout, 'spec', 'replicas') ?? 1
  const [total = 0, updated = 0, available = 0] = ['replicas', 'updatedReplicas', 'availableReplicas'].map((key) =>
    numberAt(rollout, 'status', key),
  )
  const progress = `${updated} of ${wanted} replicas updated, ${available} available`
  const serving =
    stringAt(rollout, 'status', 'blueGreen', 'activeSelector') ??
    stringAt(rollout, 'status', 'stableRS') ??
    stringAt(rollout, 'status', 'canary', 'stableRS')
  const promoted = serving !== undefined && serving === stringAt(rollout, 'status', 'currentPodHash')
  // Blue-green keeps the old pods for a while after the switch.
  const oldPodsServe = total > updated && !valueAt(rollout, 'spec', 'strategy', 'blueGreen')
  return updated >= wanted && available >= wanted && promoted && !oldPodsServe ? ready(progress) : waiting(progress)
}
