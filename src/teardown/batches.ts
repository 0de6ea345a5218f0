import { durationOf, type Context } from '../decision/context.js'
import { SECOND } from '../text/duration.js'

const BATCH_EVERY = 30 * SECOND

/**
 * Before each round of writes, every kind is searched again. So while releases are queued for Helm, the leftovers and
 * namespaces of those that have gone are deleted in batches, and not after each uninstall.
 */
export function waitsForBatch(context: Context): boolean {
  const all = [...context.attempts.values()]
  if (!all.some(({ action, state }) => action.type === 'uninstall' && state === 'queued')) return false
  const deletes = all.filter(({ action }) => action.type === 'delete').length
  return durationOf(`batch after ${deletes} deletes`, context) < BATCH_EVERY
}
