import type { Assessment } from '../decision/assessment.js'
import type { Context, Facts } from '../decision/context.js'
import { Observations } from '../decision/observations.js'
import type { Settings } from '../decision/settings.js'
import type { Subject } from '../findings/report.js'
import { isRelease, releaseIdOf, subjectKey } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import type { WatchedSnapshot } from '../kube/snapshot.js'
import type { Executor } from './executor.js'

/** What a stage asks of the loop. */
export interface Question<A extends Assessment> {
  /** What the earlier stages have learnt. Without it, the cluster is judged as if for the first time. */
  facts?: Facts
  /** The decision. It must be pure, since the loop runs it as often as it needs to. */
  assess: (context: Context, previous: A | undefined) => A
  /** Whether the loop may end with this assessment. By default it may with every outcome but `wait`. */
  isAnswered?: (assessment: A) => boolean
  /** The first evaluation is expected to give the answer, so it is `confirming` at once. */
  looksOnce?: boolean
  /** Ends the loop with an assessment that may lag, for a caller that goes on to look again. */
  until?: AbortSignal
  /** The kinds to watch even though their objects are ready, for a long wait such as monitoring. */
  follows?: readonly string[]
  /** Called before the cluster is read, to collect what `assess` needs from outside it. */
  beforeReading?: () => void
  beforeWriting?: (assessment: A) => void
}

/** An answer, with the observations that a later question about the same revisions goes on from. */
export type Observed<A> = A & { observations: Observations }

export interface Engine {
  snapshot: WatchedSnapshot
  executor: Executor
  settings: Settings
  /** Aborts when the time is up or the step is cancelled. */
  expired: AbortSignal
  time(): Pick<Context, 'now' | 'timeLeft'>
  onEvaluated(assessment: Assessment): void
  onWaiting(assessment: Assessment): void
}

/**
 * - `starting`: the first evaluation, which fetches all that it reads.
 * - `watching`: the snapshot follows watches and polls, which may lag.
 * - `confirming`: everything has just been listed again. Only such an evaluation gives an answer or starts a write.
 */
type LoopState = 'starting' | 'watching' | 'confirming'

/**
 * Evaluates the cluster, and starts the writes that the decision asks for, until the answer is known or the time is up.
 * It resolves with the last assessment, whose outcome may still be `wait` at the deadline. That assessment is made on
 * fresh lists, unless `until` has ended the loop.
 */
export async function runUntilDecided<A extends Assessment>(
  engine: Engine,
  question: Question<A>,
): Promise<Observed<A>> {
  const { snapshot, executor, expired, settings } = engine
  const { assess, isAnswered = ({ outcome }) => outcome !== 'wait', until, follows, facts } = question
  let state: LoopState = question.looksOnce ? 'confirming' : 'starting'
  let previous: Observed<A> | undefined
  let lastReadable: A | undefined
  let attempts = executor.attempts

  // This comes before the cluster is read, so that a Helm that has finished is never judged on older objects.
  function readOutside() {
    attempts = executor.attempts
    question.beforeReading?.()
  }
  function readAgain() {
    readOutside()
    return snapshot.refresh()
  }

  await readAgain()
  for (;;) {
    const context = { ...facts, snapshot, settings, confirming: state === 'confirming', attempts }
    const assessment: Observed<A> = await snapshot.evaluate(() => {
      const observations = new Observations((previous ?? facts)?.observations)
      return { ...assess({ ...context, ...engine.time(), observations }, previous), observations }
    })
    engine.onEvaluated(assessment)
    previous = assessment
    if (!assessment.problems.length) lastReadable = assessment
    if (until?.aborted) return assessment
    executor.want(assessment.actions)
    const mustWrite = executor.due.length > 0
    const decided = (isAnswered(assessment) && !executor.hasWork) || expired.aborted

    if (!decided && !mustWrite) {
      engine.onWaiting(assessment)
      await snapshot.nextChange(new Set([...kindsToWatch(assessment), ...(follows ?? [])]), follows !== undefined)
      readOutside()
      state = 'watching'
    } else if (state !== 'confirming') {
      if (state === 'watching') await readAgain()
      state = 'confirming'
    } else if (mustWrite) {
      question.beforeWriting?.(assessment)
      await executor.startDue()
      await readAgain()
    } else {
      return assessment.outcome === 'wait' && lastReadable ? keepEarlierFindings(assessment, lastReadable) : assessment
    }
  }
}

/**
 * Returns the kinds of the objects that block. While Helm or a controller is at work on a release, it returns all
 * kinds, since an object that is ready may only be one that has yet to be changed.
 */
function kindsToWatch({ rows: objects, releases = [] }: Assessment): Set<string> {
  const awaited = objects.filter(({ blocking }) => blocking)
  const sources = releases.flatMap(({ source }) => source?.split('/')[1] ?? [])
  const isChanging = sources.length > 0 || awaited.some(isRelease)
  return new Set([...sources, ...(isChanging ? objects : awaited).map(({ kind }) => kind)])
}

/** When the cluster could not be read at the end, what was known before is still worth telling. */
function keepEarlierFindings<A extends Assessment>(last: A, earlier: Assessment): A {
  if (last === earlier) return last
  const explained = new Set(last.findings.map(subjectKey))
  const decided = new Set(last.judged?.filter(({ outcome }) => outcome !== 'wait').map(({ id }) => releaseKey(id)))
  const isOpen = (subject: Subject) => !decided.has(releaseKey(releaseIdOf(subject)))
  const kept = earlier.findings.filter((finding) => isOpen(finding) && !explained.has(subjectKey(finding)))
  const rows = uniqueBy([...last.rows, ...earlier.rows.filter(isOpen)], subjectKey)
  return { ...last, rows, findings: [...last.findings, ...kept] }
}
