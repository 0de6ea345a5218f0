// When to stop waiting: red early, but only when sure.
import type { Cause } from '../diagnosis/cause.js'
import { passes } from '../health/verdict.js'
import { isBuiltIn } from '../kube/kinds.js'
import { createdAt, refKey, type KubeObject } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import { latest } from '../text/duration.js'
import type { Judged } from './object.js'
import type { Bench, Selection } from './policy.js'

const CRASH_LOOP = 3
/** However good its excuse. */
const MOST_RESTARTS = 6

/** What the other objects of the step mean for one that is in trouble. */
export interface Company {
  /** Workloads that are on their way, and that others may be waiting for. */
  starting: Judged[]
  /** When the last workload became ready. */
  lastArrival: number
  /** Whether everything in the manifests passes. */
  settled: boolean
}

export function companyOf(objects: Judged[]): Company {
  const runners = objects.filter(({ live, ref, ignored }) => live && !ignored && (isWorkload(live) || !isBuiltIn(ref)))
  const onItsWay = ({ outlook, crash }: Cause) => (crash ? crash.restarts < CRASH_LOOP - 1 : outlook === 'open')
  return {
    starting: runners.filter(
      ({ verdict, causes }) =>
        (verdict.state === 'unknown' || (verdict.state === 'waiting' && !verdict.blocked)) && causes.every(onItsWay),
    ),
    lastArrival: latest(runners.map(({ readyAt }) => readyAt)) ?? 0,
    settled: objects.every(({ declared, ignored, verdict }) => !declared || ignored || passes(verdict)),
  }
}

export function isLost(judged: Judged, company: Company, bench: Bench): boolean {
  const { verdict, live, rollout } = judged
  // Until Helm has got to it, an object's troubles may be the previous revision's: the very ones that it is mending.
  const isOurs = (object: KubeObject | undefined) =>
    !rollout.pending || (object !== undefined && createdAt(object) >= rollout.startedAt)
  if (verdict.state === 'failed') return isOurs(live) && (bench.policy.failFast || !verdict.recoverable)
  if (verdict.state !== 'waiting') return false
  // An operator cannot create anything before it runs.
  if (verdict.blocked) {
    return !rollout.pending && (Boolean(judged.declared) || company.settled) && outlastsGrace(refKey(judged.ref), bench)
  }
  // Every cause is asked, since asking also starts its clock.
  return (
    judged.causes.filter((cause) => isHopeless(cause, judged, company, bench) && isOurs(cause.pods?.[0] ?? live))
      .length > 0
  )
}

/** `reportedAt` is when the cluster first reported the block, which may be before the step began. */
export function outlastsGrace(key: string, { now, memory, policy }: Bench<Selection>, reportedAt = now): boolean {
  return policy.failFast && now - Math.min(memory.since(`blocked ${key}`, now), reportedAt) >= policy.grace
}

function isHopeless(cause: Cause, judged: Judged, company: Company, bench: Bench): boolean {
  if (cause.outlook === 'fatal') return true
  const others = company.starting.filter((other) => other !== judged)
  if (cause.outlook === 'crashing') {
    return bench.policy.failFast && isCrashLoop(cause, judged, others.length > 0, company.lastArrival, bench)
  }
  if (cause.outlook !== 'blocked') return false
  const { lacks } = cause
  const mayArrive = lacks !== undefined && (judged.rollout.pending || others.some((other) => maySupply(other, lacks)))
  const reportedAt = cause.since && Math.max(cause.since, judged.rollout.startedAt)
  return outlastsGrace(`${refKey(judged.ref)} ${cause.key}`, bench, reportedAt) && !mayArrive
}

/** A Certificate, an ExternalSecret or a Job that is still at work, and that names what is missing. */
function maySupply({ live, ref }: Judged, name: string): boolean {
  if (!isBuiltIn(ref)) return name.startsWith(ref.name) || JSON.stringify(live).includes(`"${name}"`)
  return ref.kind === 'Job' && JSON.stringify(live).includes(name)
}

function isCrashLoop(
  { crash, pods: [pod] = [], container }: Cause,
  { rollout }: Judged,
  othersStarting: boolean,
  lastArrival: number,
  { memory }: Bench,
): boolean {
  if (!crash || !pod) return false
  const key = `${pod.metadata.uid} ${container}`
  const inherited = memory.restarts.get(key) ?? (createdAt(pod) < rollout.startedAt ? crash.restarts : 0)
  memory.restarts.set(key, inherited)
  const restarts = crash.restarts - inherited
  if (!crash.down || restarts < CRASH_LOOP) return false
  // An application may crash until its database is up. It gets one start after that.
  return restarts >= MOST_RESTARTS || (!othersStarting && crash.startedAt >= lastArrival)
}
