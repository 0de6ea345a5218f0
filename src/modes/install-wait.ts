import { inventoryOf } from '../helm/inventory.js'
import type { Options } from '../options/inputs.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import type { Assessment } from '../report/assessment.js'
import { ask } from './loop.js'
import type { Session } from './session.js'

/** Is what I just deployed up? */
export async function installWait(session: Session, options: Options): Promise<Assessment> {
  const policy = { ...options, ...session.selection, patient: true }
  const readiness = await ask<Readiness>(session, {
    assess: (view, previous) => assessReadiness(view, policy, previous?.memory),
  })
  for (const { release } of readiness.judged)
    if (release) session.inventories.save(inventoryOf(session.snapshot, release))
  return readiness
}
