import { withRepairs, type Repair, type Repairable } from '../audit/stuck.js'
import { withAudit } from '../audit/verify.js'
import { updateObject } from '../cluster/writes.js'
import { inventoryOf } from '../helm/inventory.js'
import { isPermanent, type Problem } from '../model/result.js'
import type { Options } from '../options/inputs.js'
import { assessReadiness } from '../readiness/assess.js'
import type { Assessment, RankedFinding } from '../report/assessment.js'
import { SECOND } from '../text/duration.js'
import { ask } from './loop.js'
import type { Session } from './session.js'

/** Is what I just deployed up? */
export const installWait = (session: Session, options: Options): Promise<Assessment> => gate(session, options, 'wait')

/** Is it sound right now? The same question without patience, and with the audit on top. */
export const verify = (session: Session, options: Options): Promise<Assessment> => gate(session, options, 'look')

/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * SECOND

async function gate(session: Session, options: Options, manner: 'wait' | 'look'): Promise<Assessment> {
  const { client, snapshot, inventories, deadline } = session
  const policy = { ...options, ...session.selection, patient: manner === 'wait' }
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
      const audited = policy.patient ? readiness : withAudit(readiness, view.snapshot, policy)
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
