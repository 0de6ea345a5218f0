#!/usr/bin/env node
// The entry point of the `helm-gate` command, and of the Helm plugin `helm gate`.
import { helmProgram } from './process/helm.js'
import { ownAncestors } from './process/process-table.js'
import { safeLogLine } from './report/escape.js'
import { exit } from './run/cancellation.js'
import { isHelmCommand, parseArguments } from './terminal/arguments.js'
import { COMMANDS, EXIT_CODES } from './terminal/commands.js'
import { asCalled, asTyped, isPlugin, refuseMisread } from './terminal/plugin.js'
import { describeError } from './text/errors.js'

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined)

try {
  const given = { words: process.argv.slice(2), env: process.env }
  const typed = isPlugin(given.env) ? asTyped(ownAncestors(), given.env) : undefined
  const { words, env } = typed && isHelmCommand(typed.words) ? typed : given
  const invocation = parseArguments(words, helmProgram(env))
  if (isPlugin(env) && !typed && invocation.helm) refuseMisread(invocation.helm)
  process.exitCode = EXIT_CODES[await COMMANDS[invocation.command](invocation, env)]
} catch (error) {
  process.stderr.write(`${safeLogLine(`✗ ${asCalled(describeError(error), process.env)}`)}\n`)
  process.exitCode = EXIT_CODES.error
}
exit()
