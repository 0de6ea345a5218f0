#!/usr/bin/env node
// The command.
import { helmProgram } from './helm/binary.js'
import { exit } from './run/cancellation.js'
import { safeLogLine } from './report/escape.js'
import { parseArguments } from './terminal/arguments.js'
import { COMMANDS, EXIT_CODES } from './terminal/commands.js'
import { describeError } from './text/errors.js'

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined)

try {
  const invocation = parseArguments(process.argv.slice(2), helmProgram(process.env))
  process.exitCode = EXIT_CODES[await COMMANDS[invocation.command](invocation)]
} catch (error) {
  process.stderr.write(`${safeLogLine(`✗ ${describeError(error)}`)}\n`)
  process.exitCode = EXIT_CODES.error
}
exit()
