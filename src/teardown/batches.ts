import { SECOND } from '../text/duration.js'
import type { TeardownContext } from './context.js'

const BATCH_EVERY = 30 * SECOND

/**
 * Before each round of writes, every kind is searched again. So while releases are queued for Helm, the leftovers and
 * namespaces of those that have gone are deleted in batches, and not after each uninstall.
 */
export function waitsForBatch({ attempts, observations, now }: TeardownContext): boolean {
  const all = [...attempts.values()]
  if (!all.some(({ action, state }) => action.type === 'uninstall' && state === 'queued')) return false
  const deletes = all.filter(({ action }) => action.type === 'delete').length
  return now - observations.since(`batch after ${deletes} deletes`, now) < BATCH_EVERY
}
