import type { Assessment } from '../engine/assessment.js'
import { runUntilDecided } from '../engine/loop.js'
import type { OptionsOf } from '../options/inputs.js'
import { assessTeardown, type Teardown } from '../teardown/assess.js'
import type { Session } from './session.js'

/** Waits until the releases are gone, and uninstalls them first if that was asked for. */
export async function deleteWait(session: Session, options: OptionsOf<'delete-wait'>): Promise<Assessment> {
  const { inventories } = session
  const policy = { ...options, ...session.basePolicy, saved: inventories.load() }
  const teardown = await runUntilDecided<Teardown>(
    session,
    (view, previous) => assessTeardown(view, policy, previous),
    // Saved first, so that a run that is killed from here on can be run again.
    ({ progress }) =>
      progress.filter(({ actions }) => actions.length).forEach(({ target }) => inventories.save(target.inventory)),
  )
  for (const { outcome, target } of teardown.finished.values()) {
    inventories.save({ ...target.inventory, gone: outcome === 'pass' && !options.dryRun })
  }
  return teardown
}
