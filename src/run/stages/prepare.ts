import { withSettings } from '../../decision/context.js'
import type { Outcome } from '../../decision/outcome.js'
import { findingsOf } from '../../decision/part.js'
import { releaseKey } from '../../helm/release.js'
import { describeDryRun, NOT_RUN } from '../../release/deploy/findings.js'
import { prepareDeploy } from '../../release/deploy/records.js'
import { assessProtections } from '../../teardown/protections.js'
import type { Stage } from '../stage.js'
import { factsOf } from '../state.js'

/**
 * Does what must come before the first write. It checks what protects objects from the post step, notes each release's
 * revision and what is serving, and repairs those that are stuck. It ends when the records have been read.
 */
export const prepare: Stage = (run, state) =>
  run.connection.until(state.deadline, async ({ decide, expired }) => {
    const { log, command, settings } = run
    function giveUp(outcome: Outcome) {
      if (command) log.note(NOT_RUN)
      return { outcome }
    }
    if (settings.teardown) {
      const protections = await decide({ assess: assessProtections })
      log.note(...findingsOf(protections))
      if (protections.outcome !== 'pass') return giveUp(protections.outcome)
    }
    if (!command && settings.maxDowntime === undefined) return {}

    // Without a command, Wait makes the repairs.
    const repair = settings.repair && command !== undefined
    const records = await decide({
      facts: factsOf(state),
      assess: (context) => prepareDeploy(withSettings(context, { repair }), command?.rollbacks),
    })
    log.note(...findingsOf(records))
    // Without the revisions from before, the command's own could not be told from an old one.
    if (records.outcome !== 'pass') return giveUp(records.outcome)
    if (!command) return { baseline: records.baseline && { ...records.baseline, releases: new Map() } }
    if (expired.aborted) return giveUp('wait')
    if (settings.dryRun) log.seen = describeDryRun(records)
    const before = new Map(records.histories.map((history) => [releaseKey(history), history.revisions[0]]))
    return { baseline: records.baseline, deploy: { state: 'running', before, helms: [], messages: [], output: [] } }
  })
