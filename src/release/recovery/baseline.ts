// What was running when the step began. A rollback goes back to that.
import { isDeepStrictEqual } from 'node:util'
import { isFault } from '../../decision/cause.js'
import type { Context } from '../../decision/context.js'
import { passes } from '../../decision/verdict.js'
import { ROLLED_OUT } from '../../health/deployment.js'
import { readRevision, type History, type Revision } from '../../helm/history.js'
import { declaredIn, findEarlier, previousRevision } from '../../helm/previous.js'
import { isSuccess, recordUid, releaseKey, type StoredRelease } from '../../helm/release.js'
import { isPresent } from '../../kube/collections.js'
import { fieldManagersOf, isHelm } from '../../kube/field-managers.js'
import { Deployment, StatefulSet } from '../../kube/kinds.js'
import { conditionOf, isKind, refKey, writtenAt, type KubeObject } from '../../kube/object.js'
import { currentPods, isActive, isPodReady, podTemplateOf } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { readyPodsOf } from '../../readiness/downtime.js'
import type { JudgedObject } from '../../readiness/object.js'
import type { AssessedRelease, Readiness } from '../../readiness/readiness.js'
import { judgeAsApplied } from '../../readiness/revision.js'
import { parseTimestamp } from '../../text/duration.js'
import { handEditsOf, type HandEdit } from './hand-edits.js'
import { mismatchesOf } from './in-place.js'
import { recordedFailure, stillServes, type SeenBeforeStep } from './rollback-target.js'

export interface Baseline {
  /** By `refKey`, the workloads that had a ready pod. */
  serving: ReadonlySet<string>
  /** What each release was running, by `releaseKey`. It is empty unless a deploy command is to follow. */
  releases: ReadonlyMap<string, ReleaseBaseline>
}

export interface ReleaseBaseline extends SeenBeforeStep {
  /** The revision whose manifest was in the cluster. */
  running: StoredRelease
  handEdits: HandEdit[]
  /** The keys of the requests of `smoke` that it has passed. */
  passedRequests?: string[]
}

/** Sends the requests of `smoke` to one of the releases as it runs. */
export type TryRequests = (running: AssessedRelease, readiness: Readiness, context: Context) => TriedRequests

interface TriedRequests {
  passed: string[]
  anyFails: boolean
}

/**
 * Notes what each release is running before the deploy: its revision, whether that is up, and any edits by hand. What
 * cannot be read is left out, and Helm's records alone then decide the target of a rollback.
 */
export function baselineOf(readiness: Readiness, context: Context, tryRequests: TryRequests): Baseline {
  const serving = readiness.judged.flatMap(({ objects }) => objects.filter(({ live }) => readyPodsOf(live)))
  const releases = readiness.judged.flatMap((judged) => {
    const baseline = releaseBaselineOf(judged, context, (running) => tryRequests(running, readiness, context))
    return baseline ? [[releaseKey(judged.id), baseline] as const] : []
  })
  return { serving: new Set(serving.map(({ ref }) => refKey(ref))), releases: new Map(releases) }
}

function releaseBaselineOf(
  judged: AssessedRelease,
  context: Context,
  tryRequests: (running: AssessedRelease) => TriedRequests,
): ReleaseBaseline | undefined {
  const { snapshot, settings } = context
  const { history, releaseState, sync } = judged
  if (!history || !releaseState || sync || releaseState.state === 'uninstalled') return undefined
  const running = bestEffort(() => runningRevision(history, context))
  if (!running) return undefined
  const objects = judgeAsApplied(running, context).filter(({ ignored }) => !ignored)
  const down = objects.filter((object) => isDown(object, snapshot))
  const broken = down.filter(({ verdict, causes }) => verdict.state === 'failed' || causes.some(isFault))
  const handEdits = objects
    .filter((object) => !broken.includes(object) || object.causes.every(({ severity }) => severity === 'transient'))
    .flatMap(({ live }) => (live && bestEffort(() => handEditsOf(snapshot, live))) ?? [])

  if (!down.length) {
    // Failing requests count against a revision only if it has failed before, since they may have been the reason.
    const hasFailedBefore = recordedFailure(history, running) !== undefined
    const asRunning = { ...judged, release: running, objects, outcome: 'pass' as const }
    const tried = hasFailedBefore || (settings.mayHurry && settings.rollback) ? tryRequests(asRunning) : undefined
    const failedRequests = hasFailedBefore && tried?.anyFails
    const wasUp = failedRequests ? undefined : recordUid(running)
    return { running, handEdits, failedRequests, wasUp, passedRequests: tried?.passed }
  }
  if (down.every(({ live }) => live && hasRolledOutSince(live, running))) {
    return { running, handEdits, wasUp: recordUid(running) }
  }
  const serves = (earlier: StoredRelease) => bestEffort(() => stillServes(snapshot, earlier)) === true
  const serving = bestEffort(() => findEarlier(snapshot, history, running, serves))
  const stuck = broken.filter(({ live }) => live && hasNeverRolledOut(live))
  return {
    running,
    handEdits,
    wasUp: serving && recordUid(serving),
    neverRolledOut: revisionsWithSamePods(snapshot, history, running, stuck).map(recordUid),
  }
}

/** The newest revision that Helm has completed, or has applied before it failed. */
function runningRevision(history: History, { snapshot, settings }: Context): StoredRelease | undefined {
  function isApplied(revision: Revision) {
    if (isSuccess(revision.status)) return true
    const release = readRevision(snapshot, revision)
    const mismatches = mismatchesOf(snapshot, release, previousRevision(snapshot, history, release), settings.ignore)
    // Helm deletes what a revision drops only if all else has been applied, and an object that stays does no harm.
    return mismatches.every(({ type }) => type === 'drift' || type === 'extra')
  }
  const running = history.revisions.find(isApplied)
  return running && readRevision(snapshot, running)
}

/** Whether an object does not pass and has no healthy pod. One bad pod among ready ones does not count. */
function isDown({ live, verdict, causes }: JudgedObject, snapshot: Snapshot): boolean {
  if (passes(verdict)) return false
  const troubled = causes.flatMap(({ pods = [] }) => pods)
  const pods = live ? bestEffort(() => currentPods(snapshot, live), []) : []
  return !pods.some((pod) => isActive(pod) && isPodReady(pod) && !troubled.includes(pod))
}

/**
 * Whether the rollout that Helm began has never completed. Deployments and StatefulSets remember a complete rollout,
 * whatever has become of its pods since. One that somebody else began, as with `kubectl rollout restart`, says nothing
 * against the revision.
 */
function hasNeverRolledOut(workload: KubeObject): boolean {
  const others = fieldManagersOf(workload, ['spec', 'template']).filter((entry) => !isHelm(entry))
  if ((writtenAt(workload, (entry) => others.includes(entry)) ?? -1) >= (writtenAt(workload, isHelm) ?? 0)) return false
  if (isKind(workload, StatefulSet)) {
    const { type, rollingUpdate } = workload.spec?.updateStrategy ?? {}
    const updatesAll = type !== 'OnDelete' && !rollingUpdate?.partition
    return updatesAll && workload.status?.currentRevision !== workload.status?.updateRevision
  }
  const progress = isKind(workload, Deployment) ? conditionOf(workload, 'Progressing') : undefined
  return progress !== undefined && progress.reason !== ROLLED_OUT
}

/** Whether a Deployment finished its rollout after Helm last wrote the record, which may say that it timed out. */
function hasRolledOutSince(workload: KubeObject, { record }: StoredRelease): boolean {
  const progress = isKind(workload, Deployment) ? conditionOf(workload, 'Progressing') : undefined
  const finishedAt = progress?.reason === ROLLED_OUT ? parseTimestamp(progress.lastUpdateTime) : undefined
  return finishedAt !== undefined && finishedAt >= (writtenAt(record.stored) ?? Infinity)
}

/** Returns `running` and the revisions just before it, for as long as they share a `stuck` workload's pod template. */
function revisionsWithSamePods(
  snapshot: Snapshot,
  history: History,
  running: StoredRelease,
  stuck: JudgedObject[],
): StoredRelease[] {
  if (!stuck.length) return []
  const templatesOf = (release: StoredRelease) =>
    stuck.map(({ ref }) => declaredIn(release, ref)).map((declared) => declared && podTemplateOf(declared))
  const failing = templatesOf(running)
  const found: StoredRelease[] = []
  for (const revision of history.revisions.filter(({ number }) => number <= running.record.revision)) {
    const release = bestEffort(() => readRevision(snapshot, revision))
    const isSame = (template: unknown, index: number) =>
      isPresent(template) && isDeepStrictEqual(template, failing[index])
    if (!release || !templatesOf(release).some(isSame)) break
    found.push(release)
  }
  return found
}
