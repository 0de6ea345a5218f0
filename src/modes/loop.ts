import { uniqueBy } from '../model/collections.js'
import { isBlind, type Assessment, type View } from '../report/assessment.js'
import { progressOf } from '../report/progress.js'
import { subjectKey } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import type { Session } from './session.js'

/** Verdicts also change with time alone, as when a grace period ends. */
const TICK = SECOND / 4

export interface Question<A extends Assessment> {
  /** Pure, and run as often as needed. */
  assess(view: View, previous: A | undefined): A
  /** The writes that an assessment calls for, if any. */
  writesFor?(assessment: A): (() => Promise<void>) | undefined
}

/**
 * The loop that all modes share: look until the answer is known or the time is up.
 * Watches only say when to look. An answer is given, and a write made, only on lists that were fetched for it.
 */
export async function ask<A extends Assessment>(session: Session, question: Question<A>): Promise<A> {
  const { snapshot, client, host, expired } = session
  let previous: A | undefined
  let lastSighted: A | undefined
  // The first look fetches all that it sees. A closing look is a fresh one that may be the last.
  let [fresh, closing] = [true, false]

  for (;;) {
    const startedAt = performance.now()
    const assessment: A = await snapshot.settle(() =>
      question.assess({ snapshot, now: client.transport.now(), closing }, previous),
    )
    previous = assessment
    if (!isBlind(assessment)) lastSighted = assessment
    const write = expired.aborted ? undefined : question.writesFor?.(assessment)
    const decided = assessment.outcome !== 'wait' || expired.aborted

    if ((decided || write) && !closing) {
      if (!fresh) await snapshot.refresh()
      fresh = closing = true
    } else if (write) {
      await write()
      await snapshot.refresh()
    } else if (decided) {
      return assessment.outcome === 'wait' && lastSighted ? withEarlierFindings(assessment, lastSighted) : assessment
    } else {
      host.onProgress(progressOf(assessment, Date.now() - host.startedAt))
      snapshot.follow(new Set(assessment.objects.filter(({ blocking }) => blocking).map(({ kind }) => kind)))
      snapshot.poll()
      await nextChange(session, fresh ? 0 : performance.now() - startedAt)
      fresh = closing = false
    }
  }
}

/** Rests for at least `busyFor`, so that a storm of changes to a large release cannot take all the CPU. */
function nextChange({ snapshot }: Session, busyFor: number): Promise<void> {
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
  const kept = earlier.findings.filter((finding) => !explained.has(subjectKey(finding)))
  const objects = uniqueBy([...last.objects, ...earlier.objects], subjectKey)
  return last === earlier
    ? last
    : { ...last, objects, findings: [...last.findings, ...kept], secrets: [...last.secrets, ...earlier.secrets] }
}
