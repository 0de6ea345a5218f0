import type { Outcome } from '../../decision/outcome.js'
import { releaseKey } from '../../helm/release.js'
import { describeDryRun, NOT_RUN } from '../../release/deploy/findings.js'
import { prepareDeploy } from '../../release/deploy/records.js'
import { assessProtections } from '../../teardown/protections.js'
import { policyAt } from '../policy.js'
import type { Stage } from '../stage.js'

/**
 * Does what must come before the first write. It checks what protects objects from the post step, notes each release's
 * revision and what is serving, and repairs those that are stuck. It ends when the records have been read.
 */
export const prepare: Stage = (run, state) =>
  run.connection.until(state.deadline, async ({ decide, expired }) => {
    const { log, command } = run
    const policy = policyAt(run.policy, state)
    function giveUp(outcome: Outcome) {
      if (command) log.note(NOT_RUN)
      return { outcome }
    }
    if (policy.teardown) {
      const { outcome, findings } = await decide({ assess: (evaluation) => assessProtections(evaluation, policy) })
      log.note(...findings)
      if (outcome !== 'pass') return giveUp(outcome)
    }
    if (!command && policy.maxDowntime === undefined) return {}

    // Without a command, Wait makes the repairs.
    const repair = policy.repair && command !== undefined
    const records = await decide({
      assess: (evaluation) => prepareDeploy(evaluation, { ...policy, repair }, command?.rollbacks),
    })
    log.note(...records.findings)
    // Without the revisions from before, the command's own could not be told from an old one.
    if (records.outcome !== 'pass') return giveUp(records.outcome)
    if (!command) return { baseline: records.baseline && { ...records.baseline, releases: new Map() } }
    if (expired.aborted) return giveUp('wait')
    if (policy.dryRun) log.seen = describeDryRun(records)
    const before = new Map(records.histories.map((history) => [releaseKey(history), history.revisions[0]]))
    return { baseline: records.baseline, deploy: { state: 'running', before, helms: [], messages: [], output: [] } }
  })
