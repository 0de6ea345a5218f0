// How far Argo CD has got with an Application.
// See autoSync in https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
import { isIgnored, type Context } from '../decision/context.js'
import { blocked, failed, ready, waiting, type Verdict } from '../decision/verdict.js'
import { isAutomated, isOfComparedRevision, wasComparedWithOtherSpec } from '../kube/argo-application.js'
import { listAt, numberAt, objectAt, stringAt, valueAt } from '../kube/json.js'
import { describeRef, type KubeObject } from '../kube/object.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo } from '../text/words.js'
import { resourceRefOf, resourcesOf } from './argo-resources.js'
import { chartsOf, commitArrival, errorOf } from './argo-routes.js'
import { behind, expected, isVersion, type SyncNote, type SyncState } from './sync-state.js'

export function isRemote(application: KubeObject): boolean {
  const { server, name } = objectAt(application, 'spec', 'destination')
  return server !== 'https://kubernetes.default.svc' && name !== 'in-cluster'
}

/**
 * Decides how far Argo CD has got: whether the expected commit or chart version has arrived, whether the current spec
 * has been compared, and how the sync has gone. Throws if a read fails.
 */
export function argoStateOf(application: KubeObject, context: Context): SyncState {
  const arrival = commitArrival(application, context)

  if (arrival.holdUp) return arrival.holdUp
  const { commit, notes } = arrival
  const pending = notCompared(application, context)
  if (pending) return { ...pending, commit }
  const state = syncOf(application, context)
  return { ...state, commit, notes: [...notes, ...(state.stage === 'applied' ? leftUndone(application) : [])] }
}

function notCompared(application: KubeObject, context: Context): SyncState | undefined {
  const error = errorOf(application)
  const isCurrent = !wasComparedWithOtherSpec(application)
  const wanted = expected(context, 'chart-version')
  const charts = chartsOf(application)
  // The version of a chart in Git, or of a range of OCI tags, shows only in the labels of its objects.
  if (wanted && !charts.length && isRemote(application)) {
    const verdict = blocked(
      'has no chart version to compare: its status has none, and its objects are in another cluster',
    )
    return behind(application, { ...verdict, fix: 'Expect a commit instead.' })
  }
  const versions = charts.flatMap(({ version }) => version ?? [])
  const hasVersion = !wanted || !charts.length || versions.some((version) => isVersion(wanted, version))
  if (error) {
    // A chart that its repository lacks may be there when Argo CD next refreshes.
    const isFinal = isCurrent && !versions.length && context.settings.expect.every(({ key }) => key === 'commit')
    return behind(application, (isFinal ? blocked : waiting)(error), 'source-not-ready')
  }
  if (!isCurrent || !['Synced', 'OutOfSync'].includes(stringAt(application, 'status', 'sync', 'status') ?? '')) {
    return behind(application, waiting('Argo CD has yet to compare its present spec with the cluster'))
  }
  return hasVersion
    ? undefined
    : behind(application, waiting(`is at chart version ${quoted(listUpTo(versions))}, and has yet to fetch ${wanted}`))
}

/**
 * Judges the sync. A commit that changes nothing is `Synced` without an operation, so the last operation may be that of
 * another commit.
 */
function syncOf(application: KubeObject, context: Context): SyncState {
  const operation = valueAt(application, 'status', 'operationState')
  const [phase, message] = [stringAt(operation, 'phase'), quoted(stringAt(operation, 'message'))]
  const isOurs = isOfComparedRevision(application)
  const inStage = (stage: SyncState['stage'], verdict: Verdict): SyncState => ({ stage, about: application, verdict })
  if (phase === 'Running' || phase === 'Terminating') {
    const running = waiting(joinMessage(`${isOurs ? 'its sync' : 'an earlier sync'} is ${phase}`, message))
    return isOurs ? inStage('applying', { ...running, code: 'sync-pending' }) : behind(application, running)
  }
  if (valueAt(application, 'operation')) return behind(application, waiting('a sync is about to begin'))
  if (isOurs && (phase === 'Failed' || phase === 'Error')) {
    return inStage('failed', failed(joinMessage('its sync has failed', message), 'sync-failed'))
  }

  const differing = resourcesOf(application)
    .filter((resource) => stringAt(resource, 'status') === 'OutOfSync')
    .map(resourceRefOf)
  const isSynced = stringAt(application, 'status', 'sync', 'status') === 'Synced'
  const isExcused =
    (differing.length > 0 || extraIn(application).length > 0) && differing.every((ref) => isIgnored(ref, context))
  if (isSynced || isExcused) {
    return inStage('applied', isRemote(application) ? healthOf(application) : ready('is Synced'))
  }

  const outOfSync = `is OutOfSync (${listUpTo(differing.map(describeRef)) || 'in no resource that it names'})`
  const refused = errorOf(application, 'SyncError')
  if (!isAutomated(application)) {
    const fix = `Sync it, as with argocd app sync ${application.metadata.name}, or set syncPolicy.automated.`
    return behind(application, { ...blocked(`${outOfSync}, and needs a manual sync`), fix }, 'sync-needed')
  }
  if (refused) return behind(application, waiting(joinMessage(outOfSync, refused)), 'sync-needed')
  if (!isOurs) {
    return behind(
      application,
      waiting(`${outOfSync}, and Argo CD has yet to begin a sync, or is outside its sync windows`),
    )
  }
  const fix =
    'If something else rightly changes them, add ignoreDifferences to the Application. Otherwise sync it again.'
  // Where an image or a version is expected, this may be the commit before, and the next one syncs it again.
  const verdict = context.settings.expect.length && !expected(context, 'commit') ? waiting : blocked
  return behind(application, { ...verdict(`${outOfSync} although it has been synced`), fix }, 'sync-needed')
}

/**
 * Whether Argo CD will retry a failed sync, as it does five times by default. The operation stays `Running` meanwhile.
 */
export function willRetry(application: KubeObject): boolean {
  const operation = valueAt(application, 'status', 'operationState')
  return stringAt(operation, 'phase') === 'Running' && Boolean(numberAt(operation, 'operation', 'retry', 'limit'))
}

function healthOf(application: KubeObject): Verdict {
  const health = stringAt(application, 'status', 'health', 'status') ?? 'Unknown'
  const verdict = health === 'Healthy' ? ready : health === 'Degraded' ? blocked : waiting
  return { ...verdict(`is Synced, and its health is ${quoted(health)}`), code: 'object-not-ready' }
}

const extraIn = (application: KubeObject) =>
  listAt(application, 'status', 'resources').filter(
    (resource) => valueAt(resource, 'requiresPruning') && !valueAt(resource, 'hook'),
  )

function leftUndone(application: KubeObject): SyncNote[] {
  const extra = extraIn(application).map(resourceRefOf).map(describeRef)
  const operation = valueAt(application, 'status', 'operationState')
  const hasFailed = ['Failed', 'Error'].includes(stringAt(operation, 'phase') ?? '')
  const messages = [
    extra.length > 0 && `has not pruned what Git no longer has: ${listUpTo(extra)}`,
    hasFailed &&
      joinMessage(
        'needed no sync, so no hook has run since the last one failed',
        quoted(stringAt(operation, 'message')),
      ),
  ]
  return messages.flatMap((message) => (message ? { level: 'warning', code: 'sync-needed', message } : []))
}
