import { findingsOf } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { Level } from '../../findings/report.js'
import { isPattern } from '../../helm/history.js'
import { isNamedBySource, releaseKey, type ReleaseId } from '../../helm/release.js'
import type { Lease } from '../../kube/kinds.js'
import { NOT_RUN } from '../../release/deploy/findings.js'
import { assessOthers, type Intent, type Others } from '../../release/deploy/other-helm.js'
import { formatDuration, SECOND } from '../../text/duration.js'
import { quoted } from '../../text/printable.js'
import type { Scope } from '../connection.js'
import { inLockOrder } from '../locks.js'
import type { Run, Stage } from '../stage.js'
import type { Busy } from '../turns.js'

/** What has come of asking for the Leases so far, by release. */
interface Turns {
  asked: Set<string>
  /** The Leases of holders that had died. */
  expired: Map<string, Lease>
  /** The holders of the Leases that this step did not get. */
  busy: Map<string, ReleaseId & Busy>
}

/**
 * Waits for the step's turn at its releases: for their Leases, and then for any Helm or hook that is still at work. A
 * janitor (a teardown with `older-than`) does not wait, and leaves a busy release alone. Once all are free, it moves
 * the deadline by the time that it has waited. If they are not free in time, it returns the outcome `wait`.
 */
export const lock: Stage = (run, state) =>
  run.connection.until(state.deadline, async (scope) => {
    const { settings, connection, log, command } = run
    const startedAt = connection.clock.now()
    const intent = intentOf(run)
    const isJanitor = settings.olderThan !== undefined
    const turns: Turns = { asked: new Set(), expired: new Map(), busy: new Map() }
    const isNew = (id: ReleaseId) => !turns.asked.has(releaseKey(id))
    function giveUp(findings: Finding[]) {
      log.note(...findings, ...(command ? [NOT_RUN] : []))
      return { outcome: 'wait' as const }
    }

    // A wildcard's releases are known only from the records, and more may appear while the step waits.
    const named = isJanitor ? [] : settings.releases.filter((id) => !isPattern(id) && !isNamedBySource(id))
    let wanted = settings.releases.some(isPattern) ? [] : named
    let others: Others
    do {
      await takeTurns(run, scope, wanted, turns)
      if (turns.busy.size && !isJanitor) {
        return giveUp([...turns.busy.values()].map((held) => heldFinding(held, 'error')))
      }
      others = await scope.decide<Others>({
        assess: (context) => assessOthers(context, intent, turns.expired),
        isAnswered: ({ outcome, present, rows }) =>
          outcome !== 'wait' || present.some(isNew) || (isJanitor && rows.length > 0),
      })
      wanted = [...others.present, ...named].filter(isNew)
    } while (wanted.length && !scope.expired.aborted)

    const atWork = others.findings
    const isStopped = isJanitor ? others.problems.length > 0 : others.outcome !== 'pass'
    if (isStopped || wanted.length) return giveUp(findingsOf(others))
    log.note(
      ...[...turns.busy.values()].map((held) => heldFinding(held, 'notice')),
      ...atWork.map((finding): Finding => ({ ...finding, level: 'notice', fix: undefined })),
    )
    // A step that got its turn late would time out, and roll back, for no fault of its release.
    const waited = connection.clock.now() - startedAt
    return {
      deadline: state.deadline + (waited >= SECOND ? waited : 0),
      abandoned: others.abandoned,
      busy: [...turns.busy.keys(), ...atWork.map(releaseKey)],
    }
  })

function intentOf({ command, settings }: Run): Intent {
  if (command) return command.rollbacks.length ? 'roll-back' : 'deploy'
  return settings.mode === 'delete-wait' ? 'delete' : 'judge'
}

async function takeTurns(
  { settings, locks, log, connection, command }: Run,
  { expired }: Scope,
  releases: ReleaseId[],
  turns: Turns,
): Promise<void> {
  const isJanitor = settings.olderThan !== undefined
  async function take(release: ReleaseId) {
    const key = releaseKey(release)
    const startedAt = connection.clock.now()
    let told: string | undefined
    turns.asked.add(key)
    const turn = await locks.take(release, expired, (holder, isAlive) => {
      if (holder !== told) log.say(`Waiting for ${quoted(holder)}, which is at work on ${key}`)
      told = holder
      return isJanitor && isAlive
    })
    if (turn.type === 'busy') turns.busy.set(key, { ...release, ...turn })
    else if (turn.type === 'unavailable') log.debug(`Going on without a Lease on ${key}, because ${turn.why}`)
    else if (turn.expired) turns.expired.set(key, turn.expired)
    if (turn.type === 'unavailable' && turn.lacksNamespace && command) locks.takeLater(release)
    if (turn.type !== 'taken' || told === undefined) return
    const message = `waited ${formatDuration(connection.clock.now() - startedAt)} for ${quoted(told)}${turn.expired ? ', which has died' : ''}`
    log.note(finding('waited-for-turn', { release }, message))
  }
  const ordered = releases.toSorted(inLockOrder)
  // A janitor never waits for a live holder, so it cannot deadlock and needs no order.
  if (isJanitor) await Promise.all(ordered.map(take))
  else for (const release of ordered) if (!turns.busy.size) await take(release)
}

const heldFinding = ({ holder, isAlive, ...release }: ReleaseId & Busy, level: Level): Finding =>
  finding(
    'release-busy',
    { release },
    `${quoted(holder) || 'another step'} ${isAlive ? 'is still at work on it' : 'has its Lease, which has yet to expire or be renewed'}`,
    { level },
  )
