import { spawnSync } from 'node:child_process'
import manifest from '../../package.json' with { type: 'json' }
import { resolveTarget } from '../cluster/target.js'
import { passes } from '../decision/verdict.js'
import type { Report, RunResult } from '../findings/report.js'
import { flagValue, spelledOut, type HelmInvocation } from '../helm/invocation.js'
import { variableOf } from '../options/defaults.js'
import { readTextFile } from '../options/files.js'
import { INPUTS } from '../options/inputs.js'
import { readInput } from '../options/read.js'
import { descriptorsNamedIn } from '../process/descriptors.js'
import { safeLogLine } from '../report/escape.js'
import { renderMarkdown } from '../report/markdown.js'
import { renderText, type Colorize } from '../report/text.js'
import { listenForCancellation } from '../run/cancellation.js'
import { loadRules } from '../run/rules.js'
import { runGate } from '../run/run.js'
import { decodeText } from '../text/encoding.js'
import { messageOf, UserError } from '../text/errors.js'
import { readStream, writeFile } from '../text/file.js'
import type { Invocation } from './arguments.js'
import { isConnectionFlag } from './helm-target.js'
import { help } from './help.js'
import { judgeSaved, type Judgement } from './judge.js'
import { applyPluginVariables, asCalled, isPlugin } from './plugin.js'
import { colorizerFor, screenFor } from './screen.js'

/** The size limit of `--markdown`. A comment on GitHub may have 65,536 characters, and one on GitLab more. */
const MAX_COMMENT = 60_000

export const EXIT_CODES: Record<RunResult, number> = { pass: 0, fail: 1, timeout: 1, error: 2 }

function print(text: string): RunResult {
  process.stdout.write(`${text}\n`)
  return 'pass'
}

async function gate(invocation: Invocation, inherited: NodeJS.ProcessEnv): Promise<RunResult> {
  const { inputs, json, markdown, debug, reportFile, helm, connection, helmHasStdout } = invocation
  const { deployArguments, plannedUpgrade, likeHelm } = invocation
  const env = { ...inherited, ...connection?.variables }
  if (helm?.command === 'uninstall') checkFlags(helm, env)
  const screen = screenFor(process.stderr, env)
  const given = helm ? inputs : applyPluginVariables(inputs, env)
  const isDebugging = debug || env.RUNNER_DEBUG === '1' || (isPlugin(env) && env.HELM_DEBUG === 'true')
  const { result } = await runGate((name) => given[name], {
    env,
    deployArguments,
    plannedUpgrade,
    likeHelm,
    findTarget: (options) => resolveTarget({ ...options, helmKubeconfig: connection?.kubeconfig }, env),
    ...listenForCancellation(),
    display: {
      ...screen,
      debug: isDebugging ? (text) => screen.line(`debug: ${text}`) : undefined,
      relay: (text, from) =>
        helmHasStdout && from === 'stdout' ? void process.stdout.write(text) : screen.relay(text, from),
      group: (_, work) => work(),
    },
    publish(report) {
      screen.clear()
      if (reportFile) saveReport(reportFile, report)
      const stream = report.result === 'error' || helmHasStdout ? process.stderr : process.stdout
      if (json) print(JSON.stringify(report, null, 2))
      else if (markdown) process.stdout.write(renderMarkdown(report, MAX_COMMENT))
      else stream.write(`${renderText(report, colorizerFor(stream)).join('\n')}\n`)
    },
  })
  return result
}

/** A file that cannot be written does not change the result, since the cluster is as the report says all the same. */
function saveReport(path: string, report: Report): void {
  try {
    writeFile(path, `${JSON.stringify(report, null, 2)}\n`)
  } catch (error) {
    process.stderr.write(`${safeLogLine(`! The report file could not be written: ${messageOf(error)}`)}\n`)
  }
}

/**
 * A teardown may delete before it runs Helm, so Helm is asked first whether it takes these flags. It is given no
 * release.
 */
function checkFlags(helm: HelmInvocation, env: NodeJS.ProcessEnv): void {
  const flags = helm.flags.filter((flag) => !isConnectionFlag(flag) && flag.name !== '--namespace').map(spelledOut)
  if (!/^(background|foreground|orphan)$/.test(flagValue(helm, '--cascade') ?? 'background')) {
    throw new UserError('--cascade takes background, foreground or orphan')
  }
  if (!flags.length) return
  const { status, stderr } = spawnSync(helm.program, ['uninstall', ...flags, '--help'], { env, encoding: 'utf8' })
  if (status) {
    throw new UserError(`Helm does not take these flags: ${/^Error: (.*)/m.exec(stderr)?.[1] ?? stderr.trim()}`)
  }
}

function runUngated({ helm }: Invocation, env: NodeJS.ProcessEnv): RunResult {
  const { program = 'helm', words = [] } = helm ?? {}
  const { status, error } = spawnSync(program, words, {
    env,
    stdio: ['inherit', 'inherit', 'inherit', ...descriptorsNamedIn(words)],
  })
  if (error) throw new UserError(`${program} could not be started: ${error.message}`)
  return status === 0 ? 'pass' : 'fail'
}

async function judge(
  { inputs, json, operands: [file, ...extra] }: Invocation,
  env: NodeJS.ProcessEnv,
): Promise<RunResult> {
  if (!file || extra.length) throw new UserError('judge takes one file, or - for standard input')
  const rules = await loadRules(readInput('Input rules', INPUTS.rules, inputs.rules || env[variableOf('rules')]))
  const source = file === '-' ? 'Standard input' : file
  const text = file === '-' ? decodeText(await readStream(process.stdin, source)) : readTextFile(file)
  const judgements = judgeSaved(text, source, rules, Date.now())
  print(json ? JSON.stringify(judgements, null, 2) : table(judgements, colorizerFor(process.stdout)))
  return judgements.every(passes) ? 'pass' : 'fail'
}

const STYLES = { ready: 'success', idle: 'notice', waiting: 'warning', failed: 'error', unknown: 'error' } as const

function table(judgements: Judgement[], colorize: Colorize): string {
  const width = judgements.reduce((widest, { kind, name }) => Math.max(widest, `${kind}/${name}`.length), 0)
  return judgements
    .map(
      ({ kind, name, state, reason }) =>
        `${colorize(STYLES[state], state.padEnd(7))}  ${safeLogLine(`${`${kind}/${name}`.padEnd(width)}  ${reason}`)}`,
    )
    .join('\n')
}

export const COMMANDS: Record<
  Invocation['command'],
  (invocation: Invocation, env: NodeJS.ProcessEnv) => RunResult | Promise<RunResult>
> = {
  help: ({ operands: [topic] }, env) => print(asCalled(help(topic), env)),
  helm: runUngated,
  version: () => print(manifest.version),
  judge,
  gate,
}
