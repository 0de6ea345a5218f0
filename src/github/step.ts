import * as core from '@actions/core'

export const getInput = (name: string): string => core.getInput(name, { trimWhitespace: false })

export const log = (line: string): void => core.info(line)

/** The runner starts the same program for the step and for its post step. Saved state tells them apart. */
export type PostStep = 'nothing' | 'teardown'

export const planPostStep = (plan: PostStep): void => core.saveState('post', plan)

/** Empty in the step itself. */
export const plannedPostStep = (): string => core.getState('post')
