import * as core from '@actions/core'
import { ProgressLog } from '../report/progress.js'
import type { Display } from '../run/host.js'
import { Printer } from '../run/printer.js'

export const getInput = (name: string): string => core.getInput(name, { trimWhitespace: false })

/** Removes the variables that the runner gives to an action but not to a `run:` step: the inputs and its own token. */
export const withoutActionVariables = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ACTIONS_RUNTIME_TOKEN$)/.test(name)))

/** The step's log. A workflow command counts only at the start of a line. */
export function workflowLog(): Display {
  const printer = new Printer(process.stdout)
  const changes = new ProgressLog()
  const line = (text: string) => printer.line(text)
  function debug(text: string) {
    printer.endLine()
    core.debug(text)
  }
  return {
    line,
    debug: core.isDebug() ? debug : undefined,
    progress: (progress) => changes.lines(progress).forEach(line),
    relay: printer.relay,
    group(title, work) {
      printer.endLine()
      return core.group(title, () => work().finally(() => printer.finish()))
    },
  }
}
