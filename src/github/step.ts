import * as core from '@actions/core'

export const getInput = (name: string): string => core.getInput(name, { trimWhitespace: false })

/** Without what the runner gives only to an action, and not to a `run:` step: its inputs and the runner's own token. */
export const withoutActionVariables = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ACTIONS_RUNTIME_TOKEN$)/.test(name)))
