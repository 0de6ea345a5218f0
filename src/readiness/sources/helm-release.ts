import { withSettings, type Context } from '../../decision/context.js'
import { failed, passes, waiting, type Verdict } from '../../decision/verdict.js'
import { readForRedactor } from '../../diagnosis/read-secrets.js'
import { valuesSecretsOf } from '../../gitops/flux-values.js'
import { fluxStateOf, helmReleaseIdOf, isOfLastAttempt, isRemote, remediates, historyOf } from '../../gitops/flux.js'
import { sourceIdOf } from '../../gitops/source.js'
import type { SyncState } from '../../gitops/sync-state.js'
import { findHistories } from '../../helm/history.js'
import { isPending, releaseKey } from '../../helm/release.js'
import { numberAt, valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { expectedObject, judgeObject, type JudgedObject } from '../object.js'
import type { ControllerRules } from './controller.js'
import { judgeHistory } from './records.js'
import type { JudgedRelease } from './source.js'

export const HELM_RELEASES: ControllerRules = {
  // Helm's name for a release is unique only within its cluster.
  idOf: (helmRelease) => (isRemote(helmRelease) ? sourceIdOf : helmReleaseIdOf)(helmRelease),
  isRemote,
  outlastsHook: remediates,

  stateOf(helmRelease, context) {
    const { settings } = context
    const state = fluxStateOf(helmRelease, context)
    // Flux quotes Helm's errors, which may quote the values. So its words are withheld until the redactor knows those.
    if (!passes(state.verdict)) readForRedactor(context.snapshot, valuesSecretsOf(helmRelease))
    // A step that only looks at what runs, and expects nothing, can pass although the HelmRelease is suspended.
    if (
      settings.waits ||
      settings.expect.length ||
      valueAt(helmRelease, 'spec', 'suspend') !== true ||
      isRemote(helmRelease)
    ) {
      return state
    }
    return {
      ...state,
      stage: 'applied',
      verdict: { ...state.verdict, state: 'ready', blocked: false },
      notes: [{ level: 'warning', code: 'sync-suspended', message: state.verdict.reason }],
    }
  },

  judge(helmRelease, state, context) {
    const { snapshot, settings, observations } = context
    const { stage, verdict } = state
    const id = helmReleaseIdOf(helmRelease)
    const [history] = findHistories(snapshot, id, 'secret')
    const expect = settings.expect.filter(({ key }) => key !== 'commit' && key !== 'chart-version')
    const [newest, known] = [history?.revisions[0], numberAt(historyOf(helmRelease)[0], 'version') ?? 0]
    // Flux lists a revision only once Helm has finished with it.
    const isAhead = newest !== undefined && (newest.number > known || isPending(newest.status))
    if (stage === 'applied' && newest?.number !== known) {
      const reason = `its revision is ${known}, but ${newest ? `Helm's newest is ${newest.number}` : 'Helm has no record of it'}`
      return { verdict: waiting(reason, 'sync-pending'), objects: [] }
    }
    if (!history || !(stage === 'applied' || isAhead || (stage === 'failed' && isOfLastAttempt(helmRelease)))) {
      // Without a record, nothing says whether the attempt that has failed had the expected image.
      const isOurs = !expect.length || expect.length < settings.expect.length
      return { verdict: isOurs ? verdict : { ...verdict, state: 'waiting' }, objects: [] }
    }

    // A later commit that contains ours may replace the revision, and a rollback stands if Git has gone back too.
    observations.pinned.delete(releaseKey(id))
    const asFlux = { expect, allowRollback: stage === 'applied', staleAfter: Infinity }
    const judged = judgeHistory(history, withSettings(context, asFlux))
    return {
      ...judged,
      verdict: verdictOf(helmRelease, state, judged),
      objects: [...failedTests(judged, state, context), ...judged.objects],
    }
  },
}

function verdictOf(
  helmRelease: KubeObject,
  { stage, verdict }: SyncState,
  { releaseState, ...judged }: JudgedRelease,
): Verdict {
  if (stage === 'behind') return verdict
  if (!releaseState) return judged.verdict
  if (releaseState.state === 'rolled-back') {
    return {
      ...failed(releaseState.message),
      code: 'release-rolled-back',
      recoverable: remediates(helmRelease),
      fix: verdict.fix,
    }
  }
  if (['unexpected', 'replaced'].includes(releaseState.state)) return { ...judged.verdict, code: 'revision-unexpected' }
  if (stage === 'applied') return judged.verdict
  // Keep waiting while Flux remediates, so that the report can say what the remediation has left.
  return stage === 'failed' && remediates(helmRelease) && releaseState.state !== 'uninstalled'
    ? { ...verdict, state: 'waiting' }
    : verdict
}

/** Judges the chart's tests that failed when Flux ran them. */
function failedTests({ release, releaseState }: JudgedRelease, { stage }: SyncState, context: Context): JudgedObject[] {
  const tested = stage === 'failed' ? (releaseState?.undone ?? release) : undefined
  return (tested?.hooks ?? []).flatMap((hook) => {
    const judged =
      tested &&
      hook.phase === 'Failed' &&
      hook.events.includes('test') &&
      judgeObject(expectedObject(tested, hook, context.snapshot), context)
    return judged && judged.live ? judged : []
  })
}
