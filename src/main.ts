// The action: its step, and its post step.
import { restoreTarget } from './cluster/saved-target.js'
import { resolveTarget } from './cluster/target.js'
import { inputsOf, isPostStep, plannedTeardown, planNothing, planTeardown } from './github/post-step.js'
import { publish } from './github/publish.js'
import { getInput, log } from './github/step.js'
import { cancellation, exit } from './modes/process.js'
import { run } from './modes/run.js'
import type { Host } from './modes/session.js'
import type { InputSource } from './options/read.js'
import { ProgressLog } from './report/progress.js'

async function gate(inputs: InputSource, env: NodeJS.ProcessEnv, findTarget: Host['findTarget']): Promise<void> {
  const progress = new ProgressLog()
  const { report, options } = await run(inputs, {
    env,
    findTarget,
    startedAt: Date.now(),
    cancelled: cancellation(),
    onProgress: (update) => progress.lines(update).forEach(log),
  })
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

await (isPostStep() ? postStep : step)(process.env)
exit()
