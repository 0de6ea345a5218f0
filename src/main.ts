// The action.
import { publish } from './github/publish.js'
import { getInput, log } from './github/step.js'
import { cancellation, run } from './modes/run.js'
import type { Host } from './modes/session.js'
import { readOptions } from './options/read.js'
import { ProgressLog } from './report/progress.js'

const progress = new ProgressLog()
const host: Host = {
  env: process.env,
  startedAt: Date.now(),
  cancelled: cancellation(),
  onProgress: (update) => progress.lines(update).forEach(log),
}

const { report, options } = await run(() => readOptions(getInput), host)
await publish(report, options, process.env)
