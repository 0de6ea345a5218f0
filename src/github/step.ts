import * as core from '@actions/core'

export const getInput = (name: string): string => core.getInput(name, { trimWhitespace: false })

export const log = (line: string): void => core.info(line)
