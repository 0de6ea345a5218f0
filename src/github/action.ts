// The action: its step, and its post step.
import { restoreTarget } from '../cluster/saved-target.js'
import { resolveTarget } from '../cluster/target.js'
import { inputsOf, isPostStep, plannedTeardown, planNothing, planTeardown } from './post-step.js'
import { publish } from './publish.js'
import { getInput, withoutActionVariables, workflowLog } from './step.js'
import { listenForCancellation, exit } from '../run/cancellation.js'
import { runGate } from '../run/run.js'
import type { Host } from '../run/host.js'
import type { InputSource } from '../options/read.js'
import { SECOND } from '../text/duration.js'

/**
 * How long Helm may go on once the step is cancelled. The runner kills the step after 10 s, and the report needs the
 * rest.
 * See https://docs.github.com/en/actions/reference/workflow-cancellation-reference
 */
const CANCELLED_HELM = 6 * SECOND

async function gate(inputs: InputSource, env: NodeJS.ProcessEnv, findTarget: Host['findTarget']): Promise<void> {
  await runGate(inputs, {
    env,
    findTarget,
    ...listenForCancellation(CANCELLED_HELM),
    display: workflowLog(),
    publish: (report, options) => publish(report, options, env),
  })
  exit()
}

/**
 * Runs the action's main step, and exits the process. With `teardown`, it saves the plan for the post step as soon as
 * the cluster is known, so that the release is removed whatever happens afterwards.
 */
export async function runStep(): Promise<void> {
  // Only a post step is given saved state, whichever file it was started by.
  if (isPostStep()) return runPostStep()
  const env = withoutActionVariables(process.env)
  planNothing()
  await gate(getInput, env, (options) => {
    const target = resolveTarget(options, env)
    if (options.mode === 'install-wait' && options.teardown) planTeardown(target, env)
    return target
  })
}

/** Runs the teardown that the main step has planned, on the same cluster. Without a plan it does nothing. */
export async function runPostStep(): Promise<void> {
  const plan = plannedTeardown()
  if (!plan) return
  const env = withoutActionVariables(process.env)
  await gate(inputsOf(plan), { ...env, HELM_DRIVER: plan.driver }, ({ kubeconfig }) =>
    restoreTarget(plan.target, kubeconfig, env),
  )
}
