import { withRepairs, type Repair, type Repairable } from '../audit/stuck.js'
import { withAudit } from '../audit/verify.js'
import { updateObject } from '../cluster/writes.js'
import { inventoryOf } from '../helm/inventory.js'
import { isPermanent, type Problem } from '../model/result.js'
import type { Snapshot } from '../model/snapshot.js'
import type { OptionsOf } from '../options/inputs.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import type { Assessment, RankedFinding } from '../report/assessment.js'
import { SECOND } from '../text/duration.js'
import { ask } from './loop.js'
import { loadRules } from './rules.js'
import type { Session } from './session.js'

/** Is what I just deployed up? */
export const installWait = (session: Session, options: OptionsOf<'install-wait'>): Promise<Assessment> =>
  gate(session, options, (readiness) => readiness)

/** Is it sound right now? The same question without patience, and with the audit on top. */
export const verify = (session: Session, options: OptionsOf<'verify'>): Promise<Assessment> =>
  gate(session, options, (readiness, snapshot) => withAudit(readiness, snapshot, options))

/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * SECOND

async function gate(
  session: Session,
  options: OptionsOf<'install-wait'> | OptionsOf<'verify'>,
  check: (readiness: Readiness, snapshot: Snapshot) => Readiness,
): Promise<Assessment> {
  const { client, snapshot, inventories, deadline } = session
  const policy = {
    ...options,
    ...session.selection,
    rules: await loadRules(options.rules),
    patient: options.mode === 'install-wait',
  }
  const accounts: RankedFinding[] = []
  const refusals = new Map<string, Problem>()

  async function carryOut(repairs: Repair[]): Promise<void> {
    const { withStatus } = await import('../helm/repair.js')
    for (const { release, stored, status, account } of repairs) {
      // After a conflict the record is judged again, so a Helm that is still alive wins.
      const problem = await updateObject(client, snapshot, withStatus(stored, status))
      if (problem && isPermanent(problem)) refusals.set(release, problem)
      if (!problem && account) accounts.push(account)
    }
  }

  const answer = await ask<Repairable>(session, {
    assess(view, previous) {
      const readiness = assessReadiness(view, policy, previous?.memory)
      const audited = check(readiness, view.snapshot)
      return withRepairs(audited, view, policy, { accounts, refusals, canWait: Date.now() < deadline - REPAIR_MARGIN })
    },
    writesFor: ({ repairs }) => (repairs.length ? () => carryOut(repairs) : undefined),
  })
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release, objects } of answer.judged) {
    if (release && objects.every(({ ref }) => snapshot.resource(ref).ok)) {
      inventories.save(inventoryOf(snapshot, release))
    }
  }
  return answer
}
