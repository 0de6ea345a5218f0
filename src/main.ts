// The action: its step, and its post step.
import { restoreTarget } from './cluster/saved-target.js'
import { resolveTarget } from './cluster/target.js'
import { inputsOf, isPostStep, plannedTeardown, planNothing, planTeardown } from './github/post-step.js'
import { publish } from './github/publish.js'
import { getInput, withoutActionVariables } from './github/step.js'
import { Printer } from './modes/printer.js'
import { listenForCancellation, exit } from './modes/process.js'
import { run } from './modes/run.js'
import type { Host } from './modes/session.js'
import type { InputSource } from './options/read.js'
import { ProgressLog } from './report/progress.js'
import { SECOND } from './text/duration.js'

/**
 * How long Helm may go on once the step is cancelled. The runner kills the step after 10 s, and the report needs the rest.
 * See https://docs.github.com/en/actions/reference/workflow-cancellation-reference
 */
const CANCELLED_HELM = 6 * SECOND

async function gate(inputs: InputSource, env: NodeJS.ProcessEnv, findTarget: Host['findTarget']): Promise<void> {
  const printer = new Printer(process.stdout)
  const log = (line: string) => printer.line(line)
  const progress = new ProgressLog()
  const { report, options } = await run(inputs, {
    env,
    findTarget,
    startedAt: Date.now(),
    ...listenForCancellation(CANCELLED_HELM),
    onProgress: (update) => progress.lines(update).forEach(log),
    log,
    relay: printer.relay,
  })
  printer.finish()
  await publish(report, options, env)
}

function step(env: NodeJS.ProcessEnv): Promise<void> {
  planNothing()
  return gate(getInput, env, (options) => {
    const target = resolveTarget(options, env)
    if (options.mode === 'install-wait' && options.teardown) planTeardown(target, env)
    return target
  })
}

async function postStep(env: NodeJS.ProcessEnv): Promise<void> {
  const plan = plannedTeardown()
  if (!plan) return
  await gate(inputsOf(plan), { ...env, HELM_DRIVER: plan.driver }, ({ kubeconfig }) =>
    restoreTarget(plan.target, kubeconfig, env),
  )
}

await (isPostStep() ? postStep : step)(withoutActionVariables(process.env))
exit()
