import type { LiveSnapshot } from '../cluster/live-snapshot.js'
import { releaseKey } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { hasTag } from '../report/draft.js'
import { releaseIdOf, subjectKey, type Subject } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import type { Assessment, CheckContext } from './assessment.js'
import type { Executor } from './executor.js'

/** Verdicts also change with time alone, as when a grace period ends. */
const TICK = SECOND / 4

/** Pure, and run as often as needed. */
export type Mode<A extends Assessment> = (context: CheckContext, previous: A | undefined) => A

export interface Engine {
  snapshot: LiveSnapshot
  executor: Executor
  /** Ends the wait after one last check, as when the time is up or the step is cancelled. */
  expired: AbortSignal
  /** The time on the server's clock. */
  now(): number
  onWaiting(assessment: Assessment): void
}

/**
 * - `starting`: the first check, which fetches all that it reads.
 * - `watching`: the snapshot follows watches and polls, which may lag.
 * - `confirming`: everything has just been listed again. Only such a check gives an answer or starts a write.
 */
type LoopState = 'starting' | 'watching' | 'confirming'

/** The loop that all modes share: check the cluster until the answer is known or the time is up. */
export async function runUntilDecided<A extends Assessment>(
  engine: Engine,
  assess: Mode<A>,
  beforeWriting?: (assessment: A) => void,
): Promise<A> {
  const { snapshot, executor, expired } = engine
  let state: LoopState = 'starting'
  let previous: A | undefined
  let lastReadable: A | undefined
  // Taken before the cluster is read, so that a Helm which has finished is never seen beside what it had yet to delete.
  let attempts = executor.attempts

  for (;;) {
    const startedAt = performance.now()
    const context = { snapshot, confirming: state === 'confirming', attempts }
    const assessment: A = await snapshot.evaluate(() => assess({ ...context, now: engine.now() }, previous))
    previous = assessment
    if (!assessment.findings.some((finding) => hasTag(finding, 'unreadable'))) lastReadable = assessment
    executor.want(assessment.actions)
    const mustWrite = executor.due.length > 0
    const isFinal = assessment.outcome !== 'wait' && !assessment.keepWaiting && !executor.hasWork
    const decided = isFinal || expired.aborted

    if (!decided && !mustWrite) {
      engine.onWaiting(assessment)
      snapshot.follow(kindsToWatch(assessment))
      snapshot.poll()
      await nextChange(snapshot, state === 'watching' ? performance.now() - startedAt : 0)
      attempts = executor.attempts
      state = 'watching'
    } else if (state !== 'confirming') {
      if (state === 'watching') await snapshot.refresh()
      state = 'confirming'
    } else if (mustWrite) {
      beforeWriting?.(assessment)
      await executor.startDue()
      attempts = executor.attempts
      await snapshot.refresh()
    } else {
      return assessment.outcome === 'wait' && lastReadable ? withEarlierFindings(assessment, lastReadable) : assessment
    }
  }
}

/** While Helm is at work on a release, an object that is ready may only be one that it has yet to change. */
function kindsToWatch({ objects }: Assessment): Set<string> {
  const awaited = objects.filter(({ blocking }) => blocking)
  return new Set((awaited.some(({ kind }) => kind === 'Release') ? objects : awaited).map(({ kind }) => kind))
}

/** Rests for at least `busyFor`, so that a burst of changes to a large release cannot take all the CPU. */
function nextChange(snapshot: LiveSnapshot, busyFor: number): Promise<void> {
  return new Promise((wake) => {
    const tick = setTimeout(wake, TICK)
    snapshot.listen(() => {
      clearTimeout(tick)
      setTimeout(wake, Math.min(busyFor, TICK))
    })
  })
}

/** When the cluster could not be read at the end, what was known before is still worth telling. */
function withEarlierFindings<A extends Assessment>(last: A, earlier: A): A {
  const explained = new Set(last.findings.map(subjectKey))
  const decided = new Set(last.judged?.filter(({ outcome }) => outcome !== 'wait').map(({ id }) => releaseKey(id)))
  const isOpen = (subject: Subject) => !decided.has(releaseKey(releaseIdOf(subject)))
  const kept = earlier.findings.filter((finding) => isOpen(finding) && !explained.has(subjectKey(finding)))
  const objects = uniqueBy([...last.objects, ...earlier.objects.filter(isOpen)], subjectKey)
  return last === earlier
    ? last
    : {
        ...last,
        objects,
        findings: [...last.findings, ...kept],
        secrets: [...last.secrets, ...earlier.secrets],
        publicNames: [...last.publicNames, ...earlier.publicNames],
      }
}
