// One release's way back, from the rollback to what the report says of it.
import { dropLookAt, worstRecovery, type ReportDraft } from '../../decision/draft.js'
import type { Pause } from '../../decision/verdict.js'
import { finding, type Finding, type Particulars } from '../../findings/finding.js'
import type { Recovery } from '../../findings/report.js'
import { releaseKey, type StoredRelease } from '../../helm/release.js'
import { kubectl, type ObjectRef } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage, listUpTo } from '../../text/words.js'
import type { RollbackPlan } from './decide-rollback.js'

export interface RollbackStatus {
  failed: StoredRelease
  by: 'Helm' | 'Flux' | 'helm-gate'
  /** The revision to go back to. Helm forgets its own when that rollback fails. */
  target?: number
  /** Why the rollback did not get to its end. */
  error?: string
  /** Whether service is restored. It is `unknown` until the stage Confirm has judged the release. */
  recovery: Recovery
  /** The old pods have served throughout, so there was no outage to restore the service from. */
  keptServing?: boolean
  /** Where no rollback was needed, a hook of the failed revision that has run and has yet to end. */
  hookAtWork?: ObjectRef
  /** What Confirm has found, in a few words. */
  seen?: string
  details?: string[]
  /** Where the rollback's own rollout waits for a person, while the failed version still gets traffic. */
  pause?: Pause
  /** The plan, if helm-gate makes the rollback itself. */
  plan?: RollbackPlan
  /** Helm has been started on that plan. */
  hasBegun?: boolean
  /** The command with which a person can try the rollback again. */
  retry?: string
}

/** Describes the state of the service. `keptServing` says that the old pods have served throughout. */
function describeService(recovery: Recovery, keptServing: boolean | undefined): string {
  if (recovery === 'restored') return keptServing ? 'there was no outage' : 'service is restored'
  return recovery === 'failed' ? 'service is not restored' : 'the state of the service is not known'
}

/** Adds each rollback and its recovery to the report. The step keeps its result and its cause. */
export function describeRollbacks(seen: ReportDraft, statuses: RollbackStatus[]): ReportDraft {
  if (!statuses.length) return seen
  const byRelease = new Map(statuses.map((status) => [releaseKey(status.failed), status]))
  const replaced = statuses.filter(
    ({ recovery, error }) => recovery === 'restored' || (!error && recovery !== 'not-needed'),
  )
  return {
    ...seen,
    aftermath: summarize(statuses),
    releases: seen.releases?.map((release) => {
      const { by, error, target, recovery } = byRelease.get(releaseKey(release)) ?? {}
      return { ...release, rolledBackTo: by === 'helm-gate' && !error ? target : undefined, recovery }
    }),
    findings: [
      ...dropLookAt(
        seen.findings,
        replaced.map(({ failed }) => failed),
      ),
      ...statuses.map((status) => findingOf(status, statuses.length === 1)),
      ...statuses.flatMap(describeHarm),
    ],
  }
}

const toTarget = ({ target }: RollbackStatus): string => (target ? ` to revision ${target}` : '')

/** Sums up all the rollbacks in one sentence, with no full stop inside. */
function summarize(statuses: RollbackStatus[]): string {
  const recovery = worstRecovery(statuses)
  const [only, ...others] = statuses.filter((status) => status.recovery !== 'not-needed')
  if (!only || !recovery || recovery === 'not-needed') {
    const hook = statuses.find(({ hookAtWork }) => hookAtWork)?.hookAtWork
    return hook
      ? `The manifest is unchanged, but the hook ${hook.name} has run and is still at work.`
      : 'The manifest is unchanged, so no rollback was needed.'
  }
  const service = describeService(
    recovery,
    [only, ...others].every(({ keptServing }) => keptServing),
  )
  const names = (chosen: RollbackStatus[]) => listUpTo(chosen.map(({ failed }) => failed.name))
  const broken = [only, ...others].filter(({ error }) => error)
  if (broken.length) {
    const whose =
      statuses.length > 1
        ? `The rollback of ${names(broken)}`
        : `${only.by === 'helm-gate' ? 'The' : `${only.by}'s`} rollback${toTarget(only)}`
    return `${whose} failed${recovery === 'restored' ? ', but' : ':'} ${service}.`
  }
  const what = statuses.length > 1 ? ` ${names([only, ...others])}` : ''
  const did =
    only.by !== 'helm-gate' && others.every(({ by }) => by === only.by) ? `${only.by} rolled back` : 'Rolled back'
  const pause = statuses.find((status) => status.pause)?.pause
  return `${did}${what}${others.length ? '' : toTarget(only)}${pause ? `, but ${pause.where}` : ''}: ${service}.`
}

/** If a rollback `isOnly` one, the headline says how it has ended, and its finding need only say what went wrong. */
function findingOf(status: RollbackStatus, isOnly: boolean): Finding {
  const { failed: release, by, error, recovery, keptServing, seen, details, retry, pause } = status
  const repeats = isOnly ? 'headline' : undefined
  if (recovery === 'not-needed') {
    const message = `was not rolled back, because revision ${release.record.revision} failed before it changed the manifest's objects`
    return finding('rollback-not-needed', { release }, message, { details, repeats })
  }
  const back = `rolled back${toTarget(status)}${by === 'helm-gate' ? '' : ` by ${by}`}`
  const isRestored = recovery === 'restored'
  const state = `${isRestored === !error ? 'and' : 'but'} ${describeService(recovery, keptServing)}`
  if (!error) {
    const message = joinMessage(`was ${back}, ${state}`, seen, pause?.where)
    const fix =
      pause && (pause.promote ? 'Complete the rollback with:' : 'Let that rollout go on, to complete the rollback.')
    return finding(isRestored ? 'rollback-succeeded' : 'rollback-not-ready', { release }, message, {
      details,
      fix,
      snippet: pause?.promote,
      repeats: isRestored ? repeats : undefined,
      beyondHeadline: isOnly ? seen : isRestored ? joinMessage(`was ${back}`, seen) : undefined,
    })
  }
  const message = joinMessage(`could not be ${back}, ${state}${seen ? ` (${seen})` : ''}`, error)
  const beyondHeadline = isOnly ? joinMessage(`${seen ? `${seen}. ` : ''}The rollback's error`, error) : undefined
  const particulars: Particulars = isRestored
    ? { level: 'warning', place: 'release' }
    : { fix: retry && 'Correct that cause, and go back with:', snippet: retry }
  return finding('rollback-failed', { release }, message, { details, beyondHeadline, ...particulars })
}

function describeHarm({ failed: release, plan, hasBegun, error }: RollbackStatus): Finding[] {
  const { spared = [], overwritten = [] } = (hasBegun && plan) || {}
  const stillMarked =
    'It keeps helm.sh/resource-policy: keep, so that another try spares it too. No uninstall deletes it until you remove that annotation.'
  return [
    ...spared.map(({ ref }) =>
      finding(
        'rollback-kept-object',
        { release, ref },
        'is not in the earlier revision, and was kept through the rollback with what it holds',
        {
          details: error ? [stillMarked] : [],
          fix: 'The next upgrade that has it takes it up again. If it is not needed, delete it:',
          snippet: kubectl('delete', ref),
        },
      ),
    ),
    ...overwritten.map(({ ref, path, manager }) => {
      const message = `the rollback had to overwrite ${path}, which ${quoted(manager)} had changed during the step`
      return finding('rollback-overwrote-field', { release, ref }, message)
    }),
  ]
}
