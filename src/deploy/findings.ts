// What the report says of the deploy command itself.
import { isPending, releaseKey, type ReleaseId } from '../helm/release.js'
import type { Readiness } from '../readiness/assess.js'
import { hasNewRevision, type DeployState } from '../readiness/deploy-state.js'
import type { TrackedRelease } from '../readiness/tracked.js'
import { isConsequence } from '../readiness/findings.js'
import { rankAt } from '../readiness/rank.js'
import { hasTag, RANK, runFinding, dropLookAt, type RankedFinding, type ReportDraft } from '../report/draft.js'
import { releaseSubject, type Subject } from '../report/report.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo, oneLine, pluralize } from '../text/words.js'
import { errorOf, isHelmError, templateIn } from './output.js'
import type { Records, StoredHistory } from './records.js'
import { helmsAmong, type Exit, type Process } from '../subprocess/signals.js'

/** What is known once the command has failed or has been stopped. */
export interface Aftermath {
  deploy: DeployState
  /** As they were last judged. */
  releases: TrackedRelease[]
  /** As they are now. */
  records: Records
  /** The command's last lines. */
  output: string[]
  logLines: number
}

export const NOT_RUN = runFinding('error', 'deploy-command-not-run', 'The deploy command was not run')

export const describeDryRun = (before: Records): ReportDraft => ({
  ...before,
  findings: [],
  success: 'Dry run: the deploy command was not run, so there is no revision to judge',
  releases: before.histories.map(({ namespace, name, revisions }) => ({
    namespace,
    name,
    status: revisions[0].status,
  })),
})

/** After a command that ended well. */
export function noteUnchanged(readiness: Readiness, deploy: DeployState): Readiness {
  const unchanged = readiness.judged.filter(({ history }) => history && !hasNewRevision(history, deploy))
  const notices = unchanged.map(({ id, history }): RankedFinding => {
    const message = `the deploy command made no new revision, so revision ${history?.revisions[0].number} was judged`
    return { ...releaseSubject(id), level: 'notice', code: 'no-new-revision', rank: RANK.release, message }
  })
  if (unchanged.length < readiness.judged.length || readiness.outcome !== 'pass') {
    return { ...readiness, findings: [...readiness.findings, ...notices] }
  }
  return { ...readiness, success: `${readiness.success}. The deploy command made no new revision` }
}

/** After a command that failed by itself. */
export function explainFailure(seen: ReportDraft, exit: Exit, aftermath: Aftermath): ReportDraft {
  const error = errorOf(aftermath.output) ?? ''
  const ended = typeof exit === 'number' ? `exited with code ${exit}` : `was ended by ${exit}`
  const template = templateIn(error)
  const locked = error.includes('another operation') ? aftermath.records.histories.filter(isLocked) : []
  const finding: RankedFinding = {
    ...runFinding(
      'error',
      locked.length ? 'release-locked' : 'deploy-command-failed',
      joinMessage(`The deploy command ${ended}`, quoted(error)),
    ),
    rank: isConsequence(error) ? rankAt('gave-up', true) : rankAt('command'),
    details: locked.map(({ name, revisions: [{ number, status }] }) => `Revision ${number} of ${name} is ${status}.`),
    log: isHelmError(error) || aftermath.output.length === 1 ? undefined : tailOf(aftermath),
    fix: locked.length
      ? 'If no other Helm is at work on it, set repair: true. That unlocks a release which has been pending for stale-after.'
      : undefined,
    source: template && { ...template, anchors: [] },
  }
  // A revision that locks the release is somebody else's, however new it is.
  const left = locked.length ? [] : madeByDeploy(aftermath).flatMap(({ unfinished }) => unfinished)
  // What had merely not started yet has nothing to do with an error that Helm can name.
  const isNamed = isHelmError(error) && !isConsequence(error)
  const others = findingsThatStillHold(seen, aftermath).filter((other) => !(isNamed && hasTag(other, 'starting')))
  const isRepeat = others.some(({ kind, message }) => kind === 'Release' && repeats(message, error))
  return { ...seen, findings: [...others, ...(isRepeat ? [] : [finding]), ...left] }
}

/** After helm-gate has stopped the command. `seen` is from before that, and so still has the cause. */
export function explainStop(
  seen: ReportDraft,
  { early, killed }: { early: boolean; killed: Process[] },
  aftermath: Aftermath,
): ReportDraft {
  const { histories, findings: unreadable } = aftermath.records
  const now = (id: ReleaseId) => histories.find((history) => releaseKey(history) === releaseKey(id))
  const interrupted = aftermath.releases.filter(({ revision }) => isPending(revision?.record.status ?? ''))
  const undone = interrupted.map(({ id }) => id).filter((id) => now(id)?.newest?.record.isRollback ?? !now(id))
  const details = [
    ...(killed.length ? [describeKilled(killed)] : []),
    ...(unreadable.length
      ? unreadable.map(({ message }) => joinMessage('What Helm left could not be read', message))
      : interrupted.flatMap(({ id }) => describeCleanUp(id, now(id)) ?? [])),
  ]
  const stopped: RankedFinding = early
    ? {
        ...runFinding(
          'warning',
          'deploy-command-stopped',
          'The deploy command was stopped early, because it could no longer succeed',
        ),
        rank: RANK.release,
      }
    : {
        ...runFinding('error', 'deploy-command-unfinished', 'The deploy command had not ended, and was stopped'),
        log: tailOf(aftermath),
      }
  return {
    ...seen,
    releases: seen.releases.map((summary) => {
      const judged = now(summary)?.revisions.find(({ number }) => number === summary.revision)
      return {
        ...summary,
        status: judged?.status ?? (unreadable.length || !summary.revision ? summary.status : 'not found'),
      }
    }),
    objects: seen.objects.filter((row) => !wasPending(row, aftermath)),
    findings: [
      ...dropLookAt(findingsThatStillHold(seen, aftermath), undone),
      { ...stopped, details },
      ...madeByDeploy(aftermath).flatMap(({ unfinished }) => unfinished),
    ],
  }
}

const isLocked = ({ revisions: [newest] }: StoredHistory): boolean => isPending(newest.status)

const madeByDeploy = ({ records, deploy }: Aftermath): StoredHistory[] =>
  records.histories.filter((history) => hasNewRevision(history, deploy))

const wasPending = (subject: Subject, { releases }: Aftermath): boolean =>
  subject.kind === 'Release' &&
  releases.some(({ id, state }) => releaseKey(id) === releaseKey(subject) && state === 'pending')

/** "Helm has not finished" is out of date once the command has ended. */
const findingsThatStillHold = ({ findings }: ReportDraft, aftermath: Aftermath): RankedFinding[] =>
  findings.filter((finding) => !wasPending(finding, aftermath))

/** Helm writes its error into the record too, after other first words. */
const repeats = (message: string, error: string): boolean =>
  isHelmError(error) &&
  oneLine(message).includes(oneLine(error).replace(/^([A-Z]+ FAILED: )?(release \S+ failed, [^:]*: )?/, ''))

const tailOf = ({ output, logLines }: Aftermath): string[] | undefined =>
  logLines && output.length ? output.slice(-logLines) : undefined

function describeKilled(killed: Process[]): string {
  if (helmsAmong(killed).length) return 'Helm did not finish in time, and had to be killed.'
  const programs = killed.map(({ argv: [program = ''] }) => program.slice(program.lastIndexOf('/') + 1))
  return `${pluralize(killed.length, 'process', 'processes')} did not end on SIGTERM, and had to be killed: ${quoted(listUpTo(programs))}`
}

function describeCleanUp({ name }: ReleaseId, history: StoredHistory | undefined): string | undefined {
  if (!history) return `Helm uninstalled ${name}.`
  const [{ number, status }] = history.revisions
  if (history.unfinished.length) return undefined
  return history.newest?.record.isRollback && status === 'deployed'
    ? `Helm rolled ${name} back, as revision ${number} (${quoted(history.newest.record.description)}).`
    : `Helm marked revision ${number} of ${name} as ${status}.`
}
