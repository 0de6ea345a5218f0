// Helm's side of a teardown: its record, its uninstall and its hooks.
import { passes } from '../health/verdict.js'
import { findHistories, readRevision, type History, type Revision } from '../helm/history.js'
import { isDeleteHook, releaseKey, type Release } from '../helm/release.js'
import { uniqueBy } from '../model/collections.js'
import { createdAt } from '../model/object.js'
import { bestEffort, ok, problemsOf } from '../model/result.js'
import { outlastsGrace } from '../readiness/fail-early.js'
import type { Judged } from '../readiness/object.js'
import { RANK, type RankedFinding } from '../report/assessment.js'
import { releaseSubject } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import { shellLine } from '../text/words.js'
import { hookFindings, judgeDeleteHooks } from './hooks.js'
import type { Census } from './members.js'
import type { Part, UninstallOrder } from './part.js'
import type { HelmRun, TeardownBench } from './policy.js'

/** A failure that comes back word for word so many times is no accident. */
const MAX_REPEATS = 6

export interface RecordPart extends Part {
  /** Helm has not finished with the release, so nothing of it is a leftover yet. */
  installed: boolean
  secrets: string[]
}

interface Situation {
  census: Census
  history: History | undefined
  run: HelmRun | undefined
  hooks: Judged[]
  installed: boolean
  /** Objects of the release are on their way out. */
  busy: boolean
}

interface Step {
  state: Part['state']
  message?: string
  fix?: string
  order?: UninstallOrder
}

export function judgeRecord(census: Census, busy: boolean, bench: TeardownBench): RecordPart {
  const { snapshot, policy, work } = bench
  const { inventory, release } = census.doomed
  const run = work.uninstalls.get(releaseKey(inventory))
  const found = policy.manifest ? ok([]) : findHistories(snapshot, inventory, policy.driver)
  const [history] = found.ok ? found.value : []
  const [problem] = problemsOf([found])
  const status = history?.revisions[0].status
  const recorded = policy.manifest
    ? policy.uninstall && !run
    : problem !== undefined || (status ?? 'uninstalled') !== 'uninstalled'
  const installed = recorded || run?.running === true
  const hooks = release && (run || status === 'uninstalling') ? judgeDeleteHooks(release, bench) : []
  const step: Step = problem ? { state: 'working' } : nextStep({ census, history, run, hooks, installed, busy }, bench)

  const { state, message, fix, order } = step
  const subject = releaseSubject(inventory)
  const error = (words: string, rank: number): RankedFinding => ({ ...subject, level: 'error', rank, message: words })
  const own =
    message && message !== run?.failed?.message ? [{ ...error(message, busy ? RANK.note : RANK.release + 2), fix }] : []
  // Helm's failures are never swallowed, not even those that a later attempt made good.
  const helmSaid = uniqueBy((run?.failures ?? []).toReversed(), (failure) => failure.message).map(
    (failure): RankedFinding => ({
      ...error(failure.message, RANK.release + 1),
      level: failure === run?.failed && state !== 'done' ? 'error' : 'warning',
    }),
  )
  return {
    state,
    installed,
    objects: message ? [{ ...subject, state: status ?? 'present', reason: message, blocking: true }] : [],
    findings: [...(state === 'done' ? [] : hookFindings(hooks)), ...helmSaid, ...own],
    problems: problem ? [problem] : [],
    writes: order ? [order] : [],
    secrets: hooks.flatMap(({ causes }) => causes.flatMap(({ secrets = [] }) => secrets)),
  }
}

function nextStep(situation: Situation, bench: TeardownBench): Step {
  const { census, history, run, installed } = situation
  if (run?.running) return { state: 'working', message: 'helm uninstall is running' }
  const newest = history?.revisions[0]
  if (installed && newest && isRedeployment(newest, census.doomed.release)) {
    return {
      state: 'failed',
      message: `was deployed again (revision ${newest.number}) during the teardown, and is left alone`,
    }
  }
  if (installed && bench.policy.uninstall && (!run || isWorthRetrying(run))) return startUninstall(situation)
  if (run?.failed && (installed || run.failed.type !== 'transient')) {
    return { state: 'failed', message: run.failed.message }
  }
  return installed && history ? unattended(history, situation, bench) : { state: 'done' }
}

/** While Helm purges the records, an older one may be the newest for a moment. */
function isRedeployment({ status, stored }: Revision, chosen: Release | undefined): boolean {
  const record = chosen?.record
  return (
    status !== 'superseded' &&
    createdAt(stored) >= (record?.storedAt ?? 0) &&
    stored.metadata.uid !== record?.stored.metadata.uid
  )
}

const isWorthRetrying = ({ failed, failures }: HelmRun): boolean =>
  failed?.type === 'transient' &&
  failures.slice(-MAX_REPEATS).filter(({ message }) => message === failed.message).length < MAX_REPEATS

function startUninstall({
  census: {
    doomed,
    adopted: [adopted],
  },
  history,
}: Situation): Step {
  if (adopted) {
    const object = `${adopted.ref.kind} ${adopted.ref.name}`
    const message = `is not uninstalled, because Helm would delete ${object}, which now belongs to release ${releaseKey(adopted.owner)}`
    return { state: 'failed', message }
  }
  // Helm's requests have no timeout. Without hooks to wait for, a run that takes longer than this is hung.
  const patience = doomed.release?.hooks.some(isDeleteHook)
    ? undefined
    : (15 + doomed.inventory.entries.length / 2) * SECOND
  return {
    state: 'working',
    message: 'is about to be uninstalled',
    order: { uninstall: doomed.inventory, driver: history?.driver, patience },
  }
}

/** The release is installed, and this step is not the one to uninstall it. */
function unattended(history: History, { hooks, busy }: Situation, bench: TeardownBench): Step {
  const [newest] = history.revisions
  const command = shellLine('helm', 'uninstall', history.name, '-n', history.namespace)
  const blocked = (message: string, fix: string): Step => ({
    state: outlastsGrace(releaseKey(history), bench) ? 'failed' : 'working',
    message,
    fix,
  })
  if (newest.status !== 'uninstalling') {
    return blocked(
      `revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`,
      `Set uninstall: true, or run ${command} first.`,
    )
  }
  const onRecord = bestEffort(readRevision(bench.snapshot, newest))?.hooks.find(
    (hook) => isDeleteHook(hook) && hook.phase === 'Failed',
  )
  const failed = hooks.find(({ verdict }) => verdict.state === 'failed')?.ref.name ?? onRecord?.object.metadata.name
  if (failed) {
    return blocked(
      `is stuck in uninstalling: its hook ${failed} failed`,
      `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`,
    )
  }
  if (busy || hooks.some(({ live, verdict }) => live && !passes(verdict))) {
    return { state: 'working', message: 'is uninstalling' }
  }
  return blocked(
    'is stuck in uninstalling, and nothing of it is being deleted',
    `Set uninstall: true, or run ${command} again.`,
  )
}
