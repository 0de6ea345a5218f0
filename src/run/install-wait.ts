import { dryRunOf } from '../deploy/findings.js'
import { prepareDeploy } from '../deploy/records.js'
import type { Assessment } from '../engine/assessment.js'
import { runUntilDecided } from '../engine/loop.js'
import type { OptionsOf } from '../options/inputs.js'
import { runFinding } from '../report/draft.js'
import { assessProtections } from '../teardown/protections.js'
import { runChecks } from './checks.js'
import { deployAndWatch, type Deployed } from './deploy.js'
import type { SaveEvidence } from './evidence-folder.js'
import { checkReadiness, policyOf } from './readiness.js'
import { rollBack } from './rollback.js'
import { loadRules } from './rules.js'
import type { Session } from './session.js'

/** Deploys, waits for the releases, checks that they work, and rolls back those that fail. All but the wait is optional. */
export async function installWait(
  session: Session,
  options: OptionsOf<'install-wait'>,
  saveEvidence: SaveEvidence,
): Promise<Assessment> {
  const { host } = session
  const rules = await loadRules(options.rules)
  const policy = policyOf(options, session.basePolicy, rules)
  const command = host.deployArguments ?? options.deploy
  if (options.teardown) {
    const checked = await runUntilDecided(session, (context) => assessProtections(context, policy))
    if (checked.outcome !== 'pass') return command === undefined ? checked : notRun(checked)
  }

  let judged: Deployed
  if (command === undefined) {
    const readiness = await checkReadiness(session, options, rules)
    judged = { readiness: { ...readiness, waitEndedAt: Date.now() }, cancelled: host.cancelled.aborted }
  } else {
    const before = await runUntilDecided(session, (context) => prepareDeploy(context, policy))
    if (before.outcome !== 'pass' || session.expired.aborted) return notRun(before)
    if (options.dryRun) return dryRunOf(before)
    judged = await deployAndWatch(session, policy, command, before, saveEvidence)
  }
  const deploy = judged.deploy && { ...judged.deploy, hasJustRun: false }
  const readiness = await runChecks(session, { ...policy, deploy }, judged.readiness, saveEvidence)
  if (!options.rollback || readiness.outcome === 'pass') return readiness
  await saveEvidence(readiness)
  return rollBack(session, policy, { ...judged, readiness })
}

/** Without the revisions from before, the command's own could not be told from an old one. */
const notRun = (before: Assessment): Assessment => ({
  ...before,
  outcome: before.outcome === 'pass' ? 'wait' : before.outcome,
  findings: [...before.findings, runFinding('error', 'deploy-command-not-run', 'The deploy command was not run')],
})
