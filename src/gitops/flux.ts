// How far Flux has got with a HelmRelease.
// See https://github.com/fluxcd/helm-controller/blob/v1.6.2/internal/controller/helmrelease_controller.go
import type { Context } from '../decision/context.js'
import { blocked, describeCondition, failed, ready, waiting } from '../decision/verdict.js'
import type { ReleaseId } from '../helm/release.js'
import { listAt, numberAt, stringAt, valueAt } from '../kube/json.js'
import { conditionOf, describeObject, nameOf, namespaceOf, trueConditionOf, type KubeObject } from '../kube/object.js'
import { together, unlessForbidden } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { joinMessage, shellLine } from '../text/words.js'
import { followRoutes, noCommit, type Arrival } from './commit.js'
import {
  chartSourceOf,
  hasCommitInVersion,
  routesTo,
  suspension,
  troubleOf,
  unfetchedChart,
  type ChartSource,
} from './flux-routes.js'
import { unreadValues } from './flux-values.js'
import { behind, expected, isVersion, type SyncNote, type SyncState } from './sync-state.js'

/** The reasons of `Ready` that tell how a run of Helm has ended. The others are about what comes before one. */
const OF_HELM = /^(Install|Upgrade|Test|Rollback|Uninstall)(Failed|Succeeded)$/

/** Helm's revisions as Flux remembers them, the newest first. */
export const historyOf = (helmRelease: KubeObject): unknown[] => listAt(helmRelease, 'status', 'history')

export function helmReleaseIdOf(helmRelease: KubeObject): ReleaseId {
  const field = (key: string) => stringAt(helmRelease, 'spec', key)
  const [own, target] = [namespaceOf(helmRelease), field('targetNamespace')]
  const prefixed = [target ?? [], helmRelease.metadata.name].flat().join('-')
  return {
    name: stringAt(historyOf(helmRelease)[0], 'name') ?? field('releaseName') ?? prefixed,
    namespace: stringAt(helmRelease, 'status', 'storageNamespace') ?? field('storageNamespace') ?? own,
  }
}

export const isRemote = (helmRelease: KubeObject): boolean => valueAt(helmRelease, 'spec', 'kubeConfig') !== undefined

/** Returns the chart version that Flux last tried. After a rollback, the newest revision has the chart from before. */
function attemptedVersion(helmRelease: KubeObject): string | undefined {
  const snapshots = historyOf(helmRelease)
  if (trueConditionOf(helmRelease, 'Ready')) return stringAt(snapshots[0], 'chartVersion')
  return (
    stringAt(helmRelease, 'status', 'lastAttemptedRevision') ??
    stringAt(
      snapshots.find((snapshot) => stringAt(snapshot, 'status') === 'failed'),
      'chartVersion',
    ) ??
    stringAt(helmRelease, 'spec', 'chart', 'spec', 'version')
  )
}

/**
 * Decides how far Flux has got with a HelmRelease. It is `behind` while it is suspended, or has yet to act on the
 * expected commit, the spec, the chart or the values. After that, its `Ready` condition gives the stage. Throws if a
 * read that it needs fails.
 */
export function fluxStateOf(helmRelease: KubeObject, context: Context): SyncState {
  const { snapshot } = context
  const suspended = suspension(helmRelease)
  if (suspended) return suspended
  const [arrival, source, newValues] = together(
    () => commitArrival(helmRelease, context),
    // Unless a commit is expected, the HelmRelease's own status is enough.
    (): ChartSource => unlessForbidden(() => chartSourceOf(snapshot, helmRelease), {}),
    () => unreadValues(helmRelease, snapshot),
  )
  if (arrival.holdUp) return queued(arrival.holdUp)

  const { commit, notes } = arrival
  const { repository, chart } = source
  // A chart that a Helm repository lacks may be there when Flux reads its index again.
  const isFinal =
    repository?.kind === 'GitRepository' && commit !== undefined && chart && trueConditionOf(chart, 'Stalled')
  const trouble = troubleOf(repository) ?? troubleOf(chart, Boolean(isFinal))
  const pending = notAttempted(helmRelease, source, context) ?? newValues
  if (pending) return { ...(trouble ?? queued(pending)), commit }
  return {
    ...outcomeOf(helmRelease),
    about: helmRelease,
    commit,
    notes: [...notes, ...(trouble ? [troubleNote(trouble)] : []), ...(commit ? unbuiltChartNote(source) : [])],
  }
}

/**
 * Flux finishes a run of Helm, or a Kustomization's health checks, before it takes up anything newer. If a commit
 * changes both the chart and the values, the first run may have only half of it.
 */
function queued(pending: SyncState): SyncState {
  const { status, message } = conditionOf(pending.about, 'Healthy') ?? conditionOf(pending.about, 'Ready') ?? {}
  if (status !== 'Unknown' || !message?.startsWith('Running')) return pending
  const reason = `${pending.verdict.reason}, since it is still at an earlier attempt: ${quoted(message)}`
  return { ...pending, isQueued: true, verdict: { ...pending.verdict, reason } }
}

function commitArrival(helmRelease: KubeObject, context: Context): Arrival {
  const wanted = expected(context, 'commit')
  if (!wanted) return { commit: undefined, notes: [] }
  const routes = routesTo(context.snapshot, helmRelease, attemptedVersion(helmRelease), wanted)
  if (routes.length) return followRoutes(routes, wanted, context.snapshot)
  return noCommit(helmRelease, 'no Kustomization applies it, and its chart does not come from Git')
}

/** Why Flux has yet to run Helm on the present spec and chart, or on the expected ones. */
function notAttempted(
  helmRelease: KubeObject,
  { repository, chart }: ChartSource,
  context: Context,
): SyncState | undefined {
  const { generation = 0 } = helmRelease.metadata
  const status = (key: string) => valueAt(helmRelease, 'status', key)
  const condition = conditionOf(helmRelease, 'Ready')
  const isCurrent = valueAt(condition, 'observedGeneration') === generation
  if (isCurrent && condition?.status === 'False' && !OF_HELM.test(condition.reason ?? '')) {
    const isStalled = trueConditionOf(helmRelease, 'Stalled') && !context.settings.expect.length
    return behind(helmRelease, (isStalled ? blocked : waiting)(describeCondition(condition)), 'source-not-ready')
  }
  const yetTo = (what: string) => behind(helmRelease, waiting(`Flux has yet to ${what}`))
  // `observedGeneration` also advances while it is suspended.
  if (!isCurrent || (status('lastAttemptedGeneration') ?? generation) !== generation) {
    return yetTo(`act on its present spec (generation ${generation})`)
  }
  const version = attemptedVersion(helmRelease) ?? ''
  const unfetched = unfetchedChart({ repository, chart })
  if (unfetched) return unfetched
  const artifact = stringAt(chart ?? repository, 'status', 'artifact', 'revision')
  const digest = stringAt(helmRelease, 'status', 'lastAttemptedRevisionDigest')
  if (artifact && !isInstalled(artifact, version, digest)) return yetTo(`install chart ${quoted(artifact)}`)

  const wanted = expected(context, 'chart-version')
  // Flux may put a commit or a digest after the chart's own version.
  const isWanted = !wanted || [version, version.replace(/\+.*/, '')].some((spelt) => isVersion(wanted, spelt))
  return isWanted ? undefined : yetTo(`install chart version ${wanted}: it is at ${quoted(version) || 'none'}`)
}

/**
 * An artifact's revision has a digest, or is a chart's version. An ExternalArtifact may have any other word, which
 * tells nothing.
 */
function isInstalled(artifact: string, version: string, digest: string | undefined): boolean {
  if (artifact.includes(':')) return !digest || artifact.endsWith(digest)
  return !version || !/^v?\d+\.\d+\.\d/.test(artifact) || isVersion(artifact, version)
}

function outcomeOf(helmRelease: KubeObject): Pick<SyncState, 'stage' | 'verdict' | 'details'> {
  const condition = conditionOf(helmRelease, 'Ready')
  if (condition?.status === 'False') {
    // After a rollback, `Ready` reports only the rollback, so the cause is in another condition.
    const cause = ['TestSuccess', 'Released']
      .map((type) => conditionOf(helmRelease, type))
      .find((each) => each?.status === 'False')
    const remedy = /^(Rollback|Uninstall)Succeeded$/.exec(condition.reason ?? '')?.[1]
    const undone = remedy ? `failed, and Flux has ${remedy === 'Rollback' ? 'rolled it back' : 'uninstalled it'}: ` : ''
    const verdict = failed(`${undone}${describeCondition(remedy ? (cause ?? condition) : condition)}`)
    const hasGivenUp = trueConditionOf(helmRelease, 'Stalled') !== undefined
    const fix = hasGivenUp ? adviceOnStall(helmRelease) : undefined
    return { stage: 'failed', verdict: { ...verdict, code: 'sync-failed', recoverable: !hasGivenUp, fix } }
  }
  return condition?.status === 'True' && stringAt(historyOf(helmRelease)[0], 'status') === 'deployed'
    ? { stage: 'applied', verdict: ready(describeCondition(condition)) }
    : {
        stage: 'applying',
        verdict: waiting(joinMessage('Flux is still at work', quoted(condition?.message)), 'sync-pending'),
        details: remediates(helmRelease) ? ['It will undo this attempt if that fails.'] : [],
      }
}

/**
 * Flux tries again by itself only when the spec, the chart or the values change.
 * See MustResetFailures in https://github.com/fluxcd/helm-controller/blob/v1.6.2/internal/action/reset.go
 */
function adviceOnStall(helmRelease: KubeObject): string {
  const reset = shellLine(
    'flux',
    'reconcile',
    'helmrelease',
    nameOf(helmRelease),
    '-n',
    namespaceOf(helmRelease),
    '--reset',
  )
  return `Flux has given up until the chart or its values change. If the cause lies elsewhere, correct it and run: ${reset}`
}

/** Whether Flux will roll back or uninstall if the current install or upgrade fails. */
export function remediates(helmRelease: KubeObject): boolean {
  // `lastAttemptedReleaseAction` is written only once the action has ended.
  const isInstalled = historyOf(helmRelease).some((snapshot) =>
    /^(deployed|superseded)$/.test(stringAt(snapshot, 'status') ?? ''),
  )
  const action = valueAt(helmRelease, 'spec', isInstalled ? 'upgrade' : 'install')
  const isAsked =
    Boolean(numberAt(action, 'remediation', 'retries')) ||
    valueAt(action, 'remediation', 'remediateLastFailure') === true
  return (
    isAsked && stringAt(action, 'strategy', 'name') !== 'RetryOnFailure' && !trueConditionOf(helmRelease, 'Stalled')
  )
}

/**
 * Whether Helm's newest revision is the attempt that `Ready` speaks of, or its rollback. A chart that does not render
 * leaves none.
 */
export function isOfLastAttempt(helmRelease: KubeObject): boolean {
  const isAttempt = (snapshot: unknown) =>
    Object.entries({ configDigest: 'lastAttemptedConfigDigest', chartVersion: 'lastAttemptedRevision' }).every(
      ([field, attempted]) =>
        (stringAt(helmRelease, 'status', attempted) ?? stringAt(snapshot, field)) === stringAt(snapshot, field),
    )
  const wasRemediated = /^(Rollback|Uninstall)/.test(conditionOf(helmRelease, 'Ready')?.reason ?? '')
  return wasRemediated || historyOf(helmRelease).slice(0, 1).some(isAttempt)
}

const troubleNote = ({ about, verdict }: SyncState): SyncNote => ({
  level: 'warning',
  code: verdict.code ?? 'source-not-ready',
  message: `may lack a newer chart, because of ${describeObject(about)}: ${verdict.reason}`,
})

function unbuiltChartNote({ repository, chart }: ChartSource): SyncNote[] {
  const [fetchedAt = '', builtAt = ''] = [repository, chart].map((each) =>
    stringAt(each, 'status', 'artifact', 'lastUpdateTime'),
  )
  if (
    !chart ||
    repository?.kind !== 'GitRepository' ||
    hasCommitInVersion(valueAt(chart, 'spec')) ||
    builtAt >= fetchedAt
  ) {
    return []
  }
  const message = `keeps the chart from an earlier commit, because its version is still ${quoted(stringAt(chart, 'status', 'artifact', 'revision'))}`
  return [
    {
      level: 'notice',
      code: 'chart-not-rebuilt',
      message,
      fix: 'To deploy each change to its templates, set reconcileStrategy: Revision.',
    },
  ]
}
