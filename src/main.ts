// The action: its step, and its post step.
import { publish } from './github/publish.js'
import { getInput, log, plannedPostStep, planPostStep } from './github/step.js'
import { cancellation, exit } from './modes/process.js'
import { run } from './modes/run.js'
import type { Options } from './options/inputs.js'
import { readOptions } from './options/read.js'
import { ProgressLog } from './report/progress.js'

/** What the post step does differently. What was awaited may belong to the cluster, and need not go. */
const TEARDOWN: Record<string, string> = {
  mode: 'delete-wait',
  uninstall: 'true',
  teardown: '',
  'wait-for': '',
  expect: '',
  rules: '',
  repair: '',
}

function stepOptions(): Options {
  const options = readOptions(getInput)
  if (options.teardown) planPostStep('teardown')
  return options
}

async function gate(read: () => Options): Promise<void> {
  const progress = new ProgressLog()
  const { report, options } = await run(read, {
    env: process.env,
    startedAt: Date.now(),
    cancelled: cancellation(),
    onProgress: (update) => progress.lines(update).forEach(log),
  })
  await publish(report, options, process.env)
}

if (!plannedPostStep()) {
  planPostStep('nothing')
  await gate(stepOptions)
} else if (plannedPostStep() === 'teardown') {
  await gate(() => readOptions((name) => TEARDOWN[name] ?? getInput(name)))
}
exit()
