// What a HelmRelease and an Application have in common as the source of a release.
import { durationOf, type Context } from '../../decision/context.js'
import type { Settings } from '../../decision/settings.js'
import { blocked, passes, unknown } from '../../decision/verdict.js'
import { behind, expected, type SyncState } from '../../gitops/sync-state.js'
import { releaseKey, type ReleaseId } from '../../helm/release.js'
import { Application } from '../../kube/kinds.js'
import { describeObject, isKind, isTerminating, type KubeObject } from '../../kube/object.js'
import { orElse } from '../../kube/result.js'
import { SECOND } from '../../text/duration.js'
import type { JudgedObject } from '../object.js'
import { APPLICATIONS } from './application.js'
import { HELM_RELEASES } from './helm-release.js'
import { notRead, type JudgedRelease } from './source.js'

export interface ControllerRules {
  idOf(source: KubeObject): ReleaseId
  stateOf(source: KubeObject, context: Context): SyncState
  isRemote(source: KubeObject): boolean
  /** Judges the live objects, once the controller has begun to apply what is expected. */
  judge(source: KubeObject, state: SyncState, context: Context): Omit<JudgedRelease, 'id'>
  /** Whether the controller carries on after a hook has failed, to try again or to roll back. */
  outlastsHook(source: KubeObject): boolean
}

/**
 * How long a pass must hold when a commit is expected. The commit is followed through several objects, which are not
 * read at the same instant.
 */
const SETTLE = SECOND

/**
 * Judges a release by its Flux HelmRelease or Argo CD Application, and by its live objects once the controller has
 * begun to apply them. A release in another cluster is judged by the controller's status alone. A read that fails gives
 * the verdict `unknown`.
 */
export function judgeSource(source: KubeObject, context: Context): JudgedRelease {
  const { settings } = context
  const rules = isKind(source, Application) ? APPLICATIONS : HELM_RELEASES
  const id = rules.idOf(source)

  const state = orElse(
    () => rules.stateOf(source, context),
    (problem) => behind(source, unknown(problem)),
  )
  const sync = { ...state, source }
  if (isTerminating(source)) {
    return { id, sync, verdict: blocked('is being deleted', 'release-uninstalled'), objects: [] }
  }
  const judged = rules.isRemote(source)
    ? judgeRemote(sync, settings)
    : {
        sync,
        ...(state.stage === 'behind' && !state.isQueued
          ? { verdict: state.verdict, objects: [] }
          : orElse(
              () => rules.judge(source, state, context),
              (problem) => notRead(id, problem),
            )),
      }

  const { verdict, objects } = judged
  const followsCommit = settings.waits && expected(context, 'commit') !== undefined
  const isSettling = passes(verdict) && followsCommit && durationOf(`applied ${releaseKey(id)}`, context) < SETTLE
  const isRetried = rules.outlastsHook(source) && verdict.state === 'waiting'
  const mayRecover = verdict.recoverable && !settings.failFast
  return {
    ...judged,
    id,
    verdict: isSettling || mayRecover ? { ...verdict, state: 'waiting' } : verdict,
    objects: objects.map((object) => (state.isQueued || (isRetried && object.hook) ? keepWaiting(object) : object)),
  }
}

/** Softens an object's failure, so that it is reported but does not end the wait. */
const keepWaiting = ({ verdict, causes, ...judged }: JudgedObject): JudgedObject => ({
  ...judged,
  verdict: verdict.state === 'failed' || verdict.blocked ? { ...verdict, state: 'waiting', blocked: false } : verdict,
  causes: causes.map((cause) => ({ ...cause, severity: 'transient' })),
})

/** Judges a release in another cluster by its controller's status. Objects of the same names here are unrelated. */
function judgeRemote(sync: SyncState & { source: KubeObject }, { needsObjects }: Settings): Omit<JudgedRelease, 'id'> {
  const { source, verdict, notes = [] } = sync
  if (needsObjects) {
    const message = `Input ${needsObjects} needs the objects of ${describeObject(source)}, which are in another cluster. Run a second step against that cluster`
    return { sync, verdict: unknown({ type: 'fatal', code: 'configuration-invalid', message }), objects: [] }
  }
  const message =
    "deploys to another cluster, so it is judged by the controller's status alone, and no pod was looked at"
  return {
    sync: { ...sync, notes: [...notes, { level: 'notice', code: 'remote-cluster', message }] },
    verdict,
    isRemote: true,
    objects: [],
  }
}
