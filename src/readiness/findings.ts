import { STAGES, type Cause, type Stage } from '../diagnosis/cause.js'
import { describe } from '../diagnosis/evidence.js'
import { passes } from '../health/verdict.js'
import { SECOND } from '../text/duration.js'
import { isWorkload } from '../model/pods.js'
import { RANK, type RankedFinding } from '../report/assessment.js'
import { releaseSubject, subjectOf, type ObjectStatus } from '../report/report.js'
import { chain, count, shellLine, some } from '../text/words.js'
import type { Judged } from './object.js'
import type { JudgedRelease } from './release.js'

const rankOf = (stage: Stage): number => RANK.cause + STAGES.indexOf(stage)

/** For what only says that something else went wrong. */
export const AFTER_CAUSES = rankOf('probing') + 0.1

/** Beyond this, the time since the rollout began says nothing about the rollout. */
const MAX_TIMELINE = 3600

const inRole = ({ hook }: Judged, text: string): string => chain(hook && `${hook.join(', ')} hook`, text)

export function statusOf(judged: Judged, now: number | undefined): ObjectStatus {
  const {
    ref,
    rollout,
    verdict,
    causes: [cause],
    ignored,
    live,
  } = judged
  const end = verdict.state === 'ready' ? judged.readyAt : passes(verdict) ? undefined : now
  const seconds = now && end && live && isWorkload(live) ? Math.round((end - rollout.startedAt) / SECOND) : -1
  return {
    ...subjectOf(rollout.release, ref),
    state: verdict.state,
    reason: chain(
      ignored && 'ignored',
      inRole(judged, cause && verdict.state !== 'unknown' ? describe(cause) : verdict.reason),
    ),
    blocking: !ignored && !passes(verdict),
    seconds: seconds >= 0 && seconds < MAX_TIMELINE ? seconds : undefined,
  }
}

/** `lost` says that this object is why the wait ended. */
export function objectFindings(judged: Judged, lost: boolean): RankedFinding[] {
  const { ref, rollout, verdict, causes, ignored, declared } = judged
  const finding = (rank: number, message: string, cause?: Cause): RankedFinding => ({
    ...subjectOf(rollout.release, ref),
    level: ignored ? 'notice' : 'error',
    rank,
    message: chain(ignored && 'ignored', inRole(judged, message)),
    source: declared?.template
      ? { template: declared.template, anchors: cause?.anchors ?? [], container: cause?.container }
      : undefined,
  })
  if (passes(verdict)) {
    return verdict.warning && !ignored ? [{ ...finding(RANK.note, ''), level: 'warning', ...verdict.warning }] : []
  }
  // What ended the wait comes before what merely has not happened yet, unless it is a crash: those are often effects.
  const promoted = (rank: number, cause?: Cause) =>
    (lost && cause?.outlook !== 'crashing' ? Math.min(rank, rankOf('configuration') + 0.5) : rank) - (lost ? 0.1 : 0)

  const telling = causes.filter(({ stage }) => stage !== 'starting')
  const shown = telling.length ? telling : verdict.state === 'waiting' && !verdict.blocked ? causes.slice(0, 1) : []
  if (!shown.length) {
    if (verdict.state === 'unknown') return []
    const fix = lost && !declared && verdict.blocked ? 'If it takes longer to appear, raise grace.' : undefined
    return [
      { ...finding(promoted(verdict.blocked ? rankOf('creation') : rankOf('probing') + 0.2), verdict.reason), fix },
    ]
  }
  return shown.map((cause) => ({
    ...finding(promoted(rankOf(cause.stage), cause), describe(cause), cause),
    details: detailsOf(cause, judged),
    log: cause.log,
    fix: cause.fix,
  }))
}

function detailsOf({ pods = [], unseen, message }: Cause, { verdict, ref }: Judged): string[] {
  const names = pods.map(({ metadata }) => metadata.name)
  const where =
    names.length && ref.kind !== 'Pod'
      ? `${names.length > 1 ? `${count(names.length, 'pod')}:` : 'pod'} ${some(names)}`
      : ''
  const standing = message.includes(verdict.reason) ? '' : verdict.reason
  return [[standing, where].filter(Boolean).join('; '), unseen ?? ''].filter(Boolean)
}

/** Helm's words for "something else went wrong", which is then worth more than they are. */
const SECOND_HAND =
  /timed out|deadline exceeded|not ready|hooks? |failed (pre|post)-|context canceled|underway|Preparing upgrade/i

export function releaseFindings({ id, verdict, standing }: JudgedRelease): RankedFinding[] {
  if (passes(verdict) || verdict.state === 'unknown') return []
  const secondHand = standing?.state === 'pending' || (standing?.state === 'failed' && SECOND_HAND.test(verdict.reason))
  const rank = secondHand ? AFTER_CAUSES : RANK.release
  const history = shellLine('helm', 'history', id.name, '-n', id.namespace)
  const details =
    standing?.state === 'rolled-back'
      ? [`What runs now is the earlier version (${history}). Set allow-rollback to judge that.`]
      : []
  return [{ ...releaseSubject(id), level: 'error', rank, message: verdict.reason, details }]
}
