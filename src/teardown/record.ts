import { passes } from '../health/verdict.js'
import { findHistories, readRevision, type History } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import { isDeleteHook, releaseKey } from '../helm/release.js'
import { uniqueBy } from '../model/collections.js'
import { createdAt } from '../model/object.js'
import { locate } from '../model/snapshot.js'
import { outlastsGrace } from '../readiness/fail-early.js'
import { objectFindings } from '../readiness/findings.js'
import { judgeTarget, type Judged } from '../readiness/object.js'
import { RANK, type RankedFinding } from '../report/assessment.js'
import { releaseSubject } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import { shellLine } from '../text/words.js'
import type { Census } from './members.js'
import { NOTHING_TO_DO, type Part } from './part.js'
import type { TeardownBench } from './policy.js'

/** A failure that comes back word for word so many times is no accident. */
const MAX_REPEATS = 6

/** Helm's requests have no timeout. Without hooks to wait for, a run that takes longer than this is hung. */
const patienceFor = ({ entries }: Inventory): number => 15 * SECOND + (entries.length * SECOND) / 2

export interface RecordPart extends Part {
  /** Helm has not finished with the release, so nothing of it is a leftover yet. */
  installed: boolean
  secrets: string[]
}

/** Helm's side of a teardown: its record, its uninstall and its hooks. `busy` says that objects are on their way out. */
export function judgeRecord(census: Census, busy: boolean, bench: TeardownBench): RecordPart {
  const { snapshot, policy, work } = bench
  const { inventory, release } = census.doomed
  const run = work.uninstalls.get(releaseKey(inventory))
  const histories = policy.manifest ? { value: [] } : findHistories(snapshot, inventory, policy.driver)
  const history = histories.value?.[0]
  const newest = history?.revisions[0]
  const installed = policy.manifest
    ? policy.uninstall && (!run || run.running)
    : Boolean(histories.problem ?? run?.running) || (newest !== undefined && newest.status !== 'uninstalled')

  const hooks = run || newest?.status === 'uninstalling' ? deleteHooks(census, bench) : []
  const failedHooks = hooks.filter(
    ({ verdict, causes }) => verdict.state === 'failed' || causes.some(({ stage }) => stage !== 'starting'),
  )
  const subject = releaseSubject(inventory)
  const helmSaid = uniqueBy((run?.failures ?? []).toReversed(), ({ message }) => message).map(
    (failure): RankedFinding => ({
      ...subject,
      level: failure === run?.failed ? 'error' : 'warning',
      rank: RANK.release + 0.5,
      message: failure.message,
    }),
  )
  const part = (state: Part['state'], message?: string, fix?: string): RecordPart => ({
    ...NOTHING_TO_DO,
    state,
    installed,
    secrets: hooks.flatMap(({ causes }) => causes.flatMap(({ secrets = [] }) => secrets)),
    objects: message ? [{ ...subject, state: newest?.status ?? 'present', reason: message, blocking: true }] : [],
    findings: [
      ...(state === 'done'
        ? []
        : failedHooks
            .flatMap((hook) => objectFindings(hook, true))
            .map((finding) => ({ ...finding, rank: RANK.release }))),
      ...helmSaid,
      ...(message && !run?.failed
        ? [{ ...subject, level: 'error' as const, rank: busy ? RANK.note : RANK.release + 1, message, fix }]
        : []),
    ],
  })

  if (histories.problem) return { ...part('working'), problems: [histories.problem] }
  if (run?.running) return part('working', 'helm uninstall is running')
  // While Helm purges the records, an older one may be the newest for a moment.
  const isNew =
    newest &&
    newest.status !== 'superseded' &&
    createdAt(newest.stored) >= (release?.record?.storedAt ?? 0) &&
    newest.stored.metadata.uid !== release?.record?.stored.metadata.uid
  if (installed && isNew)
    return part('failed', `was deployed again (revision ${newest.number}) during the teardown, and is left alone`)
  const retry =
    run?.failed?.type === 'transient' &&
    run.failures.slice(-MAX_REPEATS).filter(({ message }) => message === run.failed?.message).length < MAX_REPEATS
  if (installed && policy.uninstall && (!run || retry)) {
    const [adopted] = census.adopted
    if (adopted) {
      const message = `is not uninstalled, because Helm would delete ${adopted.ref.kind} ${adopted.ref.name}, which now belongs to release ${releaseKey(adopted.owner)}`
      return part('failed', message)
    }
    const ready = census.problems.length === 0
    const patience = release?.hooks.some(isDeleteHook) ? undefined : patienceFor(inventory)
    return {
      ...part('working', 'is about to be uninstalled'),
      writes: ready ? [{ uninstall: inventory, driver: history?.driver, patience }] : [],
    }
  }
  if (run?.failed && (installed || run.failed.type !== 'transient')) return part('failed', run.failed.message)
  if (!installed || !history)
    return { ...part('done'), findings: helmSaid.map((finding) => ({ ...finding, level: 'warning' })) }
  return judgeUnattended(history, hooks, busy, part, bench)
}

/** The release is installed, and this step is not the one to uninstall it. */
function judgeUnattended(
  history: History,
  hooks: Judged[],
  busy: boolean,
  part: (state: Part['state'], message: string, fix?: string) => RecordPart,
  bench: TeardownBench,
): RecordPart {
  const [newest] = history.revisions
  const command = shellLine('helm', 'uninstall', history.name, '-n', history.namespace)
  const overdue = () => (outlastsGrace(releaseKey(history), bench) ? 'failed' : 'working')
  if (newest.status !== 'uninstalling') {
    return part(
      overdue(),
      `revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`,
      `Set uninstall: true, or run ${command} first.`,
    )
  }
  const recorded = readRevision(bench.snapshot, newest).value?.hooks.find(
    ({ phase, events }) => phase === 'Failed' && events.includes('pre-delete'),
  )
  const failed = hooks.find(({ verdict }) => verdict.state === 'failed')?.ref.name ?? recorded?.object.metadata.name
  if (failed)
    return part(
      overdue(),
      `is stuck in uninstalling: its hook ${failed} failed`,
      `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`,
    )
  if (busy || hooks.some(({ live, verdict }) => live && !passes(verdict))) return part('working', 'is uninstalling')
  return part(
    overdue(),
    'is stuck in uninstalling, and nothing of it is being deleted',
    `Set uninstall: true, or run ${command} again.`,
  )
}

function deleteHooks({ doomed: { release } }: Census, bench: TeardownBench): Judged[] {
  if (!release) return []
  const rollout = { release: release.name, startedAt: 0, pending: false, appliedByHelm: true }
  return release.hooks
    .filter((hook) => isDeleteHook(hook) && ['Job', 'Pod'].includes(hook.object.kind))
    .map((hook) =>
      judgeTarget(
        { ref: locate(bench.snapshot, hook.object, release.namespace), rollout, declared: hook, hook: hook.events },
        bench,
      ),
    )
}
