// The hooks of a revision. See https://github.com/helm/helm/blob/v4.2.0/pkg/action/hooks.go#L89-L147
import { isFault, type Cause } from '../decision/cause.js'
import { isIgnored, type Context } from '../decision/context.js'
import { failed, idle, passes, warn } from '../decision/verdict.js'
import { attachLog } from '../diagnosis/logs.js'
import { isAtWork, stillRunning } from '../diagnosis/unfinished.js'
import { judgeJob } from '../health/job.js'
import { deletePoliciesOf, type Hook, type Release } from '../helm/release.js'
import { Job, Pod } from '../kube/kinds.js'
import { createdAt, isKind, isTerminating, kubectl, type KubeObject } from '../kube/object.js'
import { containersOf, isFinished } from '../kube/pods.js'
import { explainByHookOrder } from './hook-order.js'
import { expectedObject, judgeObject, type ExpectedObject, type JudgedObject } from './object.js'

/**
 * Judges the hooks that Helm is running, gave up on or was interrupted at. Any other hook is reported only if it was
 * deleted before it finished. Tests are left out.
 */
export function judgeHooks(release: Release, context: Context): JudgedObject[] {
  const { snapshot } = context
  return release.hooks
    .filter(({ phase, events }) => phase && !events.includes('test'))
    .flatMap((hook) => {
      const expected = expectedObject(release, hook, snapshot)
      const isOpen = release.record?.status !== 'deployed' && hook.phase !== 'Succeeded'
      const judged = isOpen ? judgeObject(expected, context) : undefined
      if (judged?.verdict.state === 'unknown') return judged
      if (judged?.live) {
        const causes = judged.causes.map((cause) => explainByHookOrder(cause, hook, release, snapshot))
        return explainHook({ ...judged, causes }, judged.live, hook, context)
      }
      const absent = { ...expected, ignored: isIgnored(expected.ref, context), causes: [] }
      if (wasCutShort(expected, context)) {
        const said = 'was deleted before it finished'
        const verdict =
          hook.phase === 'Failed' ? failed(said) : warn(idle(said), `${said}, which Helm 3 takes for success`)
        return { ...absent, verdict: { ...verdict, code: 'hook-deleted' } }
      }
      // Helm deletes a hook by its policy before it records the outcome.
      return judged && hook.phase === 'Failed' ? { ...judged, verdict: failed('failed, and has been deleted') } : []
    })
}

/**
 * Whether a hook's Job was deleted before it finished. That is certain only if it was last seen terminating, because
 * otherwise it may have finished since.
 */
function wasCutShort({ ref, rollout, declared }: ExpectedObject, { snapshot, now }: Context): boolean {
  const job = snapshot.lastSeen(ref)
  if (!job || !isKind(job, Job) || !isTerminating(job) || createdAt(job) < rollout.startedAt) return false
  const { state } = judgeJob(job, { snapshot, now, declared: declared?.object, rolloutStartedAt: rollout.startedAt })
  // At its own timeout, Helm deletes a hook that has the policy hook-failed.
  return (
    state === 'waiting' &&
    !(rollout.failed && job.metadata.annotations?.['helm.sh/hook-delete-policy']?.includes('hook-failed'))
  )
}

function explainHook(judged: JudgedObject, live: KubeObject, hook: Hook, context: Context): JudgedObject {
  const { ref, rollout, causes } = judged
  const isInTheWay =
    hook.phase === 'Failed' &&
    createdAt(live) < rollout.startedAt &&
    !deletePoliciesOf(hook).includes('before-hook-creation')
  if (isInTheWay) {
    const fix = `Add before-hook-creation to its helm.sh/hook-delete-policy, or delete it once it has ended: ${kubectl('delete', ref)}`
    const verdict = failed('is left from an earlier run, and Helm does not replace it')
    return { ...judged, causes: [], verdict: { ...verdict, code: 'hook-left-behind', fix } }
  }
  if (!isRunningHook(judged)) return judged
  const pod = judged.pods?.find(isAtWork)
  if (pod && !causes.some(isFault)) return { ...judged, causes: [unfinishedHook(pod, context)] }
  // A hook that is at work, and has never failed, is best left to finish.
  if (pod && !causes.some(({ crash }) => crash)) return judged
  const remark = hasRun(judged)
    ? 'It has run, and Kubernetes goes on retrying it, also after a rollback. To stop it'
    : 'It stays in the cluster, and runs as soon as its pod can start, also after a rollback. To prevent that'
  return { ...judged, remarks: [`${remark}: ${kubectl('delete', ref)}`] }
}

/** Whether a container of the hook has started, other than a sidecar. */
export const hasRun = ({ pods = [] }: JudgedObject): boolean =>
  pods
    .flatMap(containersOf)
    .some(
      ({ role, status }) =>
        role !== 'sidecar' && (status?.state?.running ?? status?.state?.terminated ?? status?.lastState?.terminated),
    )

const unfinishedHook = (pod: Pod, context: Context): Cause =>
  attachLog({ ...stillRunning(pod), code: 'hook-unfinished', place: 'probing' }, context)

/**
 * Helm waits for a Pod until it has ended, not until it is ready.
 * See https://github.com/helm/helm/blob/v4.2.0/internal/statusreaders/pod_status_reader.go#L58-L104
 */
export function isRunningHook({ hook, live, verdict }: JudgedObject): boolean {
  if (!hook || !live || verdict.state === 'failed') return false
  return isKind(live, Pod) ? !isFinished(live) : !passes(verdict)
}
