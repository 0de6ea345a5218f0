import { describeDryRun, NOT_RUN } from '../../deploy/findings.js'
import { prepareDeploy } from '../../deploy/records.js'
import type { Outcome } from '../../engine/outcome.js'
import { releaseKey } from '../../helm/release.js'
import { assessProtections } from '../../teardown/protections.js'
import type { Stage } from '../stage.js'

/**
 * Does what must come before the first write. It checks what protects objects from the post step, notes each release's
 * revision before the deploy command, and repairs those that are stuck. It ends when the records have been read.
 */
export const prepare: Stage = ({ policy, deadline, connection, log, command }) =>
  connection.until(deadline, async ({ decide, expired }) => {
    function giveUp(outcome: Outcome) {
      if (command) log.note(NOT_RUN)
      return { outcome }
    }
    if (policy.teardown) {
      const { outcome, findings } = await decide({ assess: (context) => assessProtections(context, policy) })
      log.note(...findings)
      if (outcome !== 'pass') return giveUp(outcome)
    }
    if (!command) return {}

    const records = await decide({ assess: (context) => prepareDeploy(context, policy) })
    log.note(...records.findings)
    // Without the revisions from before, the command's own could not be told from an old one.
    if (records.outcome !== 'pass') return giveUp(records.outcome)
    if (expired.aborted) return giveUp('wait')
    if (policy.dryRun) log.seen = describeDryRun(records)
    const before = new Map(records.histories.map((history) => [releaseKey(history), history.revisions[0]]))
    return { deploy: { state: 'running', before } }
  })
