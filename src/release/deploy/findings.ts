// What the report says of the deploy command itself.
import type { DeployState } from '../../decision/deploy-state.js'
import { dropLookAt, type ReportDraft } from '../../decision/draft.js'
import type { Settings } from '../../decision/settings.js'
import { finding, isError, isVague, type Finding } from '../../findings/finding.js'
import type { Subject } from '../../findings/report.js'
import { isRelease, releaseIdOf, THE_RUN } from '../../findings/subject.js'
import { conflictAdvice } from '../../helm/conflicts.js'
import { isHelmError } from '../../helm/errors.js'
import { flagValue, hasSwitch, mayWorkOn } from '../../helm/invocation.js'
import { helmsAmong, type Process } from '../../helm/processes.js'
import { isPending, sameRelease, type ReleaseId } from '../../helm/release.js'
import { formatDuration } from '../../text/duration.js'
import { describeExit, type Exit } from '../../text/errors.js'
import { quoted } from '../../text/printable.js'
import { joinMessage, listUpTo, oneLine, pluralize } from '../../text/words.js'
import { isOurs, type ReleaseRun } from '../release-run.js'
import type { UnsafeHelm } from './atomic.js'
import { errorOf, templateIn } from './output.js'
import type { Records, StoredHistory } from './records.js'

/** What is known once the command has failed or has been stopped. */
export interface CommandEnd {
  deploy: DeployState
  /** The releases as they were last judged. */
  releases: ReleaseRun[]
  /** Helm's records, read again after the command has ended. */
  records: Records
  /** The command's last lines. */
  output: string[]
  settings: Settings
  /** How the command exited, if it failed by itself. Absent if helm-gate stopped it. */
  exit?: Exit
  /** Whether the command was stopped before the timeout. */
  isEarly: boolean
  /** The processes that did not end in time. */
  killed: Process[]
  /** The Helms that were killed on purpose. */
  unsafe: UnsafeHelm[]
}

export const NOT_RUN = finding('deploy-command-not-run', THE_RUN, 'The deploy command was not run')

/**
 * Adds to the report how the deploy command ended, and what its Helms left. `seen` is the last judgement before that
 * end, so it still has the cause, which Helm's clean-up may have removed from the cluster.
 */
export const explainEnd = (seen: ReportDraft, end: CommandEnd): ReportDraft =>
  end.exit === undefined ? explainStop(seen, end) : explainFailure(seen, end.exit, end)

function explainFailure(seen: ReportDraft, exit: Exit, end: CommandEnd): ReportDraft {
  const error = errorOf(end.output) ?? ''
  const ended = describeExit(exit)
  const template = templateIn(error)
  const isHelms = isHelmError(error, 'deploy-failed')
  const locked = isHelmError(error, 'locked') ? end.records.histories.filter(isLocked) : []
  const failure = finding(
    locked.length ? 'release-locked' : 'deploy-command-failed',
    THE_RUN,
    joinMessage(`The deploy command ${ended}`, quoted(error)),
    {
      level: 'error',
      details: locked.map(({ name, revisions: [{ number, status }] }) => `Revision ${number} of ${name} is ${status}.`),
      log: isHelms || end.output.length === 1 ? undefined : tailOf(end),
      fix: locked.length
        ? 'If no other Helm is at work on it, set repair: true. That unlocks a release which has been pending for stale-after.'
        : conflictAdvice(error),
      source: template && { ...template, anchors: [] },
      ...(isHelmError(error, 'consequence') && { place: 'gave-up', leads: true }),
      // Among several releases, or beside a script's own error, the cause that is shown may be another's.
      repeats: isHelms && isHelmError(error, 'consequence') && end.releases.length === 1 ? 'cause' : undefined,
    },
  )
  const left = madeByDeploy(end).flatMap(({ unfinished }) => unfinished)
  // What had merely not started yet has nothing to do with an error that Helm can name.
  const isNamed = isHelms && !isHelmError(error, 'consequence')
  const others = findingsThatStillHold(seen, end).filter((other) => !(isNamed && isVague(other)))
  const isRepeat = others.some((other) => isRelease(other) && repeats(other.message, error))
  return { ...seen, findings: [...others, ...(isRepeat ? [] : [failure]), ...left] }
}

function explainStop(seen: ReportDraft, end: CommandEnd): ReportDraft {
  const { killed, unsafe, deploy } = end
  const { histories, problems: unreadable } = end.records
  const now = (id: ReleaseId) => histories.find((history) => sameRelease(history, id))
  const interrupted = end.releases.filter(
    (release) => isOurs(release) && isPending(release.revision?.record.status ?? ''),
  )
  const undone = interrupted.map(({ id }) => id).filter((id) => now(id)?.newest?.record.isRollback ?? !now(id))
  const details = [
    ...(killed.length ? [describeKilled(killed)] : []),
    ...(unreadable.length
      ? unreadable.map(({ message }) => joinMessage('What Helm left could not be read', message))
      : interrupted.flatMap((release) => {
          const { danger } = unsafe.find((each) => each.release === release) ?? {}
          return danger
            ? describeKill(release.id, danger)
            : (describeCleanUp(release.id, now(release.id), killed) ?? [])
        })),
    ...(deploy.helms.some((helm) => helm.endedBy && hasSwitch(helm, '--cleanup-on-fail')) ? [NO_CLEAN_UP] : []),
  ]
  const others = findingsThatStillHold(seen, end)
  const stopped: Finding = end.isEarly
    ? finding(
        'deploy-command-stopped',
        THE_RUN,
        'The deploy command was stopped early, because it could no longer succeed',
        { repeats: details.length ? undefined : 'cause' },
      )
    : finding('deploy-command-unfinished', THE_RUN, 'The deploy command had not ended, and was stopped', {
        // Beside a cause, the last lines only say that Helm was stopped.
        log: others.some((other) => isError(other) && !isVague(other)) ? undefined : tailOf(end),
      })
  return {
    ...seen,
    releases: seen.releases?.map((summary) => {
      const judged = now(summary)?.revisions.find(({ number }) => number === summary.revision)
      return {
        ...summary,
        status: judged?.status ?? (unreadable.length || !summary.revision ? summary.status : 'not found'),
      }
    }),
    rows: seen.rows.filter((row) => !wasPending(row, end)),
    findings: [
      ...dropLookAt(others, undone),
      { ...stopped, details },
      ...madeByDeploy(end).flatMap(({ unfinished }) => unfinished),
    ],
  }
}

const isLocked = ({ revisions: [newest] }: StoredHistory): boolean => isPending(newest.status)

const madeByDeploy = ({ records }: CommandEnd): StoredHistory[] =>
  records.histories.filter(({ own, revisions }) => own.includes(revisions[0].number))

/**
 * Whether a row or finding is about a release that was pending when it was judged, and so is out of date. It still
 * holds if the newest revision is pending and may be somebody else's.
 */
function wasPending(subject: Subject, end: CommandEnd): boolean {
  const isIt = (id: ReleaseId) => sameRelease(id, subject)
  const now = end.records.histories.find(isIt)
  const isOthers = now !== undefined && isLocked(now) && !madeByDeploy(end).includes(now)
  return isRelease(subject) && !isOthers && end.releases.some(({ id, state }) => isIt(id) && state === 'pending')
}

const findingsThatStillHold = ({ findings }: ReportDraft, end: CommandEnd): Finding[] =>
  findings.filter((finding) => !wasPending(finding, end)).map((finding) => nameTimeouts(finding, end))

/** Names the step's timeout and Helm's beside an unfinished hook, because a slow hook needs both of them raised. */
function nameTimeouts(finding: Finding, { deploy, settings }: CommandEnd): Finding {
  if (finding.code !== 'hook-unfinished') return finding
  const helm = deploy.helms.findLast((run) => mayWorkOn(run, releaseIdOf(finding)))
  const helms = helm ? `, and Helm's --timeout is ${quoted(flagValue(helm, '--timeout')) ?? '5m, its default'}` : ''
  const timeouts = `It is left running. The step's timeout is ${formatDuration(settings.timeout)}${helms}.`
  return { ...finding, details: [...(finding.details ?? []), timeouts] }
}

/** Whether a message already quotes Helm's error. Helm writes that into the record too, with another prefix. */
const repeats = (message: string, error: string): boolean =>
  isHelmError(error, 'deploy-failed') &&
  oneLine(message).includes(oneLine(error).replace(/^([A-Z]+ FAILED: )?(release \S+ failed, [^:]*: )?/, ''))

const tailOf = ({ output, settings: { logLines } }: CommandEnd): string[] | undefined =>
  logLines && output.length ? output.slice(-logLines) : undefined

const NO_CLEAN_UP =
  'Helm skips --cleanup-on-fail when it is stopped, so it has not deleted the objects that the failed revision added.'

const describeKill = ({ name }: ReleaseId, danger: string): string =>
  `The Helm of ${name} was killed, because after SIGTERM it would have ${danger}.`

function describeKilled(killed: Process[]): string {
  if (helmsAmong(killed).length) return 'Helm did not finish in time, and had to be killed.'
  const programs = killed.map(({ argv: [program = ''] }) => program.slice(program.lastIndexOf('/') + 1))
  return `${pluralize(killed.length, 'process', 'processes')} did not end on SIGTERM, and had to be killed: ${quoted(listUpTo(programs))}`
}

function describeCleanUp(
  { name }: ReleaseId,
  history: StoredHistory | undefined,
  killed: Process[],
): string | undefined {
  if (!history) return `Helm uninstalled ${name}.`
  const [{ number, status }] = history.revisions
  if (history.unfinished.length) return undefined
  if (status === 'failed' && helmsAmong(killed).length) return `Revision ${number} of ${name} is now marked as failed.`
  // The headline tells of a rollback.
  return history.newest?.record.isRollback ? undefined : `Helm marked revision ${number} of ${name} as ${status}.`
}
