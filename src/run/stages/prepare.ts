import { tryRequests } from '../../checks/checks.js'
import { withSettings } from '../../decision/context.js'
import type { Outcome } from '../../decision/outcome.js'
import { findingsOf } from '../../decision/part.js'
import { releaseKey } from '../../helm/release.js'
import { NOT_RUN } from '../../release/deploy/findings.js'
import { describeDryRun, prepareDeploy } from '../../release/deploy/prepare.js'
import { assessProtections } from '../../teardown/protections.js'
import type { Stage } from '../stage.js'

/**
 * Does what must come before the first write. It checks what protects objects from the post step, notes each release's
 * revision and what is serving, and repairs those that are stuck. It ends when the records have been read. If it cannot
 * pass, it returns that outcome, and the deploy command is not run.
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
      facts: state,
      assess: (context) => prepareDeploy(withSettings(context, { repair }), command?.rollbacks ?? [], tryRequests),
    })
    log.note(...findingsOf(records))
    // Without the revisions from before, the command's own could not be told from an old one.
    if (records.outcome !== 'pass') return giveUp(records.outcome)
    const { serving, releases: before } = records.baseline ?? {}
    if (!command) return { serving }
    if (expired.aborted) return giveUp('wait')
    if (settings.dryRun) return { judgement: describeDryRun(records) }
    const newest = new Map(records.histories.map((history) => [releaseKey(history), history.revisions[0]]))
    const baselines = [...(before?.values() ?? [])]
    return {
      serving,
      before,
      wasUp: new Set(baselines.map(({ wasUp }) => wasUp)),
      passedBefore: new Set(baselines.flatMap(({ passedRequests = [] }) => passedRequests)),
      deploy: { state: 'running', before: newest, helms: [], messages: [], output: [] },
    }
  })
