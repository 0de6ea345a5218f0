// When to stop waiting before the timeout: only when the release is certainly broken.
import type { Cause } from '../decision/cause.js'
import { durationOf, type Context } from '../decision/context.js'
import { passes } from '../decision/verdict.js'
import { awaitsController } from '../health/generation.js'
import { drives } from '../kube/drivers.js'
import { isBuiltIn } from '../kube/kinds.js'
import { createdAt, refKey, type KubeObject } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import { latest } from '../text/duration.js'
import { isRunningHook } from './hooks.js'
import { grantsCreating, mayMake } from './makers.js'
import type { JudgedObject } from './object.js'

/** Until it has been restarted this often, a workload that crashes counts as starting, and others may wait for it. */
const RESTARTS_WHILE_STARTING = 2
/** After this many restarts a container fails, even if it may be waiting for another workload. */
const MAX_RESTARTS = 6

/** The state of the step's other objects, which may be what a failing one is waiting for. */
export interface Siblings {
  /** Custom resources count as workloads here. */
  workloads: JudgedObject[]
  /** The workloads that are still starting, which others may be waiting for. */
  starting: JudgedObject[]
  /** Whether a Role or ClusterRole of the step allows creating Secrets or ConfigMaps. */
  mayCreate: boolean
  runningHook: boolean
  /** When the last workload became ready. */
  lastReadyAt: number
  /** Whether everything in the manifests passes. */
  allPass: boolean
  /** Whether the deploy command has yet to get to one of the releases. */
  releaseToCome: boolean
}

export function siblingsOf(objects: JudgedObject[], releaseToCome: boolean): Siblings {
  const workloads = objects.filter(
    ({ live, ref, ignored }) => live && !ignored && (isWorkload(live) || !isBuiltIn(ref)),
  )
  const mayCreate = grantsCreating(objects.map(({ live }) => live))
  const lastReadyAt = latest(workloads.map(({ readyAt }) => readyAt)) ?? 0
  return {
    starting: startingAmong(workloads, lastReadyAt, mayCreate),
    workloads,
    mayCreate,
    releaseToCome,
    runningHook: objects.some(isRunningHook),
    lastReadyAt,
    allPass: objects.every(({ declared, ignored, verdict }) => !declared || ignored || passes(verdict)),
  }
}

/**
 * Returns the workloads that may still come up, including those that lack an object which another of them may create.
 */
function startingAmong(workloads: JudgedObject[], lastReadyAt: number, mayCreate: boolean): JudgedObject[] {
  const open = workloads.filter(
    ({ verdict }) => verdict.state === 'unknown' || (verdict.state === 'waiting' && !verdict.blocked),
  )
  const starting: JudgedObject[] = []
  const mayPass = ({ severity, crash, missingObject }: Cause) =>
    crash
      ? crash.restarts < RESTARTS_WHILE_STARTING || (crash.restarts < MAX_RESTARTS && crash.startedAt < lastReadyAt)
      : severity === 'transient' ||
        (missingObject !== undefined && starting.some((maker) => mayMake(maker, missingObject, mayCreate)))
  for (;;) {
    const more = open.filter((workload) => !starting.includes(workload) && workload.causes.every(mayPass))
    if (!more.length) return starting
    starting.push(...more)
  }
}

/**
 * Decides whether waiting can no longer help this object: it has failed, exceeded `max-downtime`, been blocked for
 * `grace`, or has a pod that cannot recover. Call it in every evaluation, because it also times the grace periods. It
 * returns false for an object that could not be read.
 */
export function shouldFailEarly(judged: JudgedObject, siblings: Siblings, context: Context): boolean {
  const { verdict, live, rollout } = judged
  if (judged.downtime !== undefined) return true
  // Until Helm has applied an object and its controller has seen that, its faults may be those of the previous
  // revision, which this one fixes.
  const isApplied = !rollout.pending && !awaitsController(live)
  const isOurs = (object: KubeObject | undefined) =>
    isApplied || (object !== undefined && createdAt(object) >= rollout.startedAt)
  if (verdict.state === 'failed') return isOurs(live) && (context.settings.failFast || !verdict.recoverable)
  if (verdict.state !== 'waiting') return false
  // An operator cannot create anything before it runs.
  if (verdict.blocked) {
    const mayArrive = rollout.pending || isDeploying(context) || !(judged.declared ?? siblings.allPass)
    return !mayArrive && isPastGrace(refKey(judged.ref), context)
  }
  // Every cause is evaluated, because that also starts its grace period.
  return (
    judged.causes.filter((cause) => cannotRecover(cause, judged, siblings, context) && isOurs(cause.pods?.[0] ?? live))
      .length > 0
  )
}

/**
 * Whether the block under `key` has lasted for `grace`, which counts only with `fail-fast`. `reportedAt` is when the
 * cluster first reported the block, which may be before the step began.
 */
export const isPastGrace = (key: string, context: Context, reportedAt = context.now): boolean =>
  context.settings.failFast &&
  Math.max(durationOf(`blocked ${key}`, context), context.now - reportedAt) >= context.settings.grace

const isSameWorkload = (a: JudgedObject, b: JudgedObject): boolean =>
  a === b || drives(a.live, b.live) || drives(b.live, a.live)

function cannotRecover(cause: Cause, judged: JudgedObject, siblings: Siblings, context: Context): boolean {
  if (cause.severity === 'fatal') return true
  const others = siblings.starting.filter((other) => !isSameWorkload(other, judged))
  if (cause.severity === 'crashing') {
    const othersStarting = others.length > 0 || (siblings.releaseToCome && isPastHelm(judged, context))
    if (siblings.runningHook && !judged.hook) return false
    return context.settings.failFast && isCrashLoop(cause, judged, othersStarting, siblings.lastReadyAt, context)
  }
  if (cause.severity !== 'blocked') return false
  const { missingObject } = cause
  const key = `${refKey(judged.ref)} ${cause.key}`
  const reportedAt = cause.since && Math.max(cause.since, judged.rollout.startedAt)
  if (missingObject === undefined) return isPastGrace(key, context, reportedAt)
  const isMaker = (other: JudgedObject) => other !== judged && mayMake(other, missingObject, siblings.mayCreate)
  if (others.some(isMaker)) return false
  // A controller creates the missing object some time after its own start, so the grace period counts from there.
  const makerReadyAt = latest(siblings.workloads.filter(isMaker).map(({ readyAt }) => readyAt)) ?? 0
  if (!context.deploy) {
    return isPastGrace(key, context, reportedAt && Math.max(reportedAt, makerReadyAt)) && !judged.rollout.pending
  }
  // Helm creates what a pod refers to before the pod. Once it is waiting for that pod, nothing more will come.
  return !isPastHelm(judged, context) && !siblings.runningHook && isPastGrace(key, context)
}

const isDeploying = ({ deploy }: Context): boolean => deploy?.state === 'running'

/** Helm has returned from this release, and the deploy command has gone on to lines that may create anything. */
const isPastHelm = ({ rollout }: JudgedObject, context: Context): boolean => isDeploying(context) && !rollout.pending

function isCrashLoop(
  { crash, pods: [pod] = [], container }: Cause,
  { rollout, hook }: JudgedObject,
  othersStarting: boolean,
  lastReadyAt: number,
  { observations, settings }: Context,
): boolean {
  if (!crash || !pod) return false
  const key = `${pod.metadata.uid} ${container}`
  const inherited = observations.restarts.get(key) ?? (createdAt(pod) < rollout.startedAt ? crash.restarts : 0)
  observations.restarts.set(key, inherited)
  const restarts = crash.restarts - inherited
  if (!crash.down || restarts < settings.crashLoopRestarts) return false
  // The container may need what a hook does, such as a migration, so it gets one start after the hooks have ended.
  if (!hook && crash.startedAt < rollout.hooksEndAt) return false
  // An application may crash until its database is up. It gets one start after that.
  return restarts >= MAX_RESTARTS || (!othersStarting && crash.startedAt >= lastReadyAt)
}
