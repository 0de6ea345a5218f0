// Whether one workload stays up. What the cluster does to its pods is not held against the revision.
import { durationOf, type Context } from '../../decision/context.js'
import { part, type Part } from '../../decision/part.js'
import { lastExitAt } from '../../diagnosis/crash.js'
import { finding, type Finding } from '../../findings/finding.js'
import { rowOf } from '../../findings/subject.js'
import { primaryOf } from '../../kube/drivers.js'
import { valueAt } from '../../kube/json.js'
import { Deployment } from '../../kube/kinds.js'
import { isKind, refKey, uidOf, type KubeObject } from '../../kube/object.js'
import { containersOf, isPodReady } from '../../kube/pods.js'
import { giveUp } from '../../kube/result.js'
import { getObject, type Snapshot } from '../../kube/snapshot.js'
import { readyPodsOf } from '../../readiness/downtime.js'
import { excuseOf } from '../../readiness/excuse.js'
import { objectFindings } from '../../readiness/findings.js'
import type { JudgedObject } from '../../readiness/object.js'
import { crashFinding, latestCrash } from '../../readiness/restarts.js'
import type { JudgedRelease } from '../../readiness/sources/source.js'
import { GAVE_UP_SOONER, whileUsersAreAffected } from '../../readiness/urgency.js'
import { formatDuration, latest } from '../../text/duration.js'
import { joinMessage } from '../../text/words.js'
import { rolloutsRunning } from '../smoke/pods.js'
import { ownPodsOf, type OwnPods } from './own-pods.js'

export interface Workload extends OwnPods {
  /** When a container had last ended at the first look, on its node's clock. */
  lastExitAt: number
  /** The UIDs of the pods that were the last to be ready. */
  serving: ReadonlySet<string | undefined> | undefined
}

/** Whether somebody has changed the workload's pod template, and no pod of the revision is ready any more. */
export const isTakenOver = (workload: Workload | undefined): boolean =>
  workload !== undefined && workload.isChanged && !workload.pods.some(isPodReady)

export const isScaledToZero = (live: KubeObject | undefined): boolean =>
  valueAt(live, 'spec', 'replicas') === 0 || valueAt(live, 'status', 'desiredNumberScheduled') === 0

/**
 * Judges whether one workload has stayed up, and updates its entry in `workloads`. It fails on a crash since monitoring
 * began. Without a ready pod it waits, and fails after a limit that depends on the cause. Throws if the workload or its
 * pods cannot be read.
 */
export function monitorWorkload(
  object: JudgedObject,
  release: JudgedRelease,
  workloads: Map<string, Workload>,
  context: Context,
): Part {
  const { ref, verdict, ignored, causes } = object
  const { snapshot, settings } = context
  if (ignored) return part()
  const key = refKey(ref)
  const earlier = workloads.get(key)
  const live = runnerOf(object, snapshot)
  const own = ownPodsOf({ ...object, live }, earlier, snapshot)
  if (verdict.problem) giveUp(verdict.problem)
  const { pods } = own
  const ready = pods.filter(isPodReady).map(uidOf)
  const known = earlier ?? { lastExitAt: latest(pods.flatMap(containersOf).map(lastExitAt)) ?? 0, serving: undefined }
  workloads.set(key, { ...known, ...own, ...(ready.length > 0 && { serving: new Set(ready) }) })

  const crash = latestCrash(pods, known.lastExitAt + 1, context)
  if (crash) return inTrouble(object, 'fail', crashFinding(object, crash))

  const { serving } = known
  if (!serving || own.isChanged || ready.length || readyPodsOf(live) || isScaledToZero(live)) return part()
  const down = durationOf(`unready ${key}`, context)
  const excuse = excuseOf(object, context)
  const { grace } = (excuse ? context : whileUsersAreAffected(release, context)).settings
  // Trouble with nodes never fails it, as an earlier revision would find no node either. A pod that takes another's
  // place gets as long to start as the first had.
  const limit = causes.some(({ code, place }) => code === 'node-not-ready' || place === 'scheduling')
    ? Infinity
    : pods.some(({ metadata }) => serving.has(metadata.uid))
      ? Math.min(grace, settings.maxDowntime ?? Infinity)
      : Math.max(settings.timeout, settings.grace)
  const [cause] = objectFindings(object, true)
  const { details = [], log, fix, lookAt } = cause ?? {}
  const message = joinMessage(`has had no ready pod for ${formatDuration(down)}`, cause?.message)
  const wasHurried = limit === grace && down >= grace && down < settings.grace
  const remarks = wasHurried ? [GAVE_UP_SOONER] : []
  const trouble = finding('workload-went-down', object, message, {
    details: [...details, ...remarks],
    log,
    fix,
    lookAt,
  })
  return { ...inTrouble(object, down >= limit ? 'fail' : 'wait', trouble), excuse }
}

/** The object itself, or the Argo Rollout or the primary of Flagger that runs a Deployment's pods in its place. */
function runnerOf({ live, ref }: JudgedObject, snapshot: Snapshot): KubeObject | undefined {
  if (!live || !isKind(live, Deployment) || !isScaledToZero(live)) return live
  const [rollout] = rolloutsRunning(snapshot, [live], ref.namespace)
  return rollout ?? getObject(snapshot, { ...ref, name: primaryOf(ref.name) }) ?? live
}

function inTrouble(object: JudgedObject, outcome: 'wait' | 'fail', trouble: Finding): Part {
  const row = rowOf(object, outcome === 'fail' ? 'failed' : 'waiting', trouble.message, true)
  return part({ release: object.release, outcome, findings: [trouble], rows: [row] })
}
