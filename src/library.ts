// The library. Unlike the action and the command, it leaves the process, its signals and its output alone.
import { resolveTarget } from './cluster/target.js'
import type { Report, ReportedFinding } from './findings/report.js'
import { subjectOf, THE_RUN } from './findings/subject.js'
import { isPresent } from './kube/collections.js'
import { inputEntries, inputName, type Options } from './options/inputs.js'
import { ProgressLog } from './report/progress.js'
import { runGate } from './run/run.js'
import { UserError } from './text/errors.js'

/** The options of `gate`. scripts/library-types.js generates the published form, with an exact type for each option. */
export type GateOptions = Partial<Record<keyof Options, string | number | boolean | readonly string[]>> & {
  signal?: AbortSignal
  onOutput?: (text: string) => unknown
}

const OUTPUT_LOST: ReportedFinding = {
  ...subjectOf(THE_RUN),
  level: 'warning',
  code: 'output-not-delivered',
  message: 'The function onOutput threw an error, so some of the output may be missing',
}

/**
 * Runs the gate and resolves with its report. The options are the action's inputs in camel case. Invalid options and an
 * unreachable cluster do not reject: they give a report whose result is `error`.
 */
export async function gate({ signal, onOutput, ...given }: GateOptions = {}): Promise<Report> {
  const { env } = process
  const mistake = mistakeIn({ signal, onOutput }, Object.keys(given))
  const inputs = new Map(Object.entries(given).map(([key, value]) => [inputName(key), [value].flat().join('\n')]))
  const progress = new ProgressLog()
  const never = new AbortController().signal
  const output = { isOpen: !mistake, hasFailed: false }
  // A fault in the caller's logging is no reason to stop a deploy, or to end the caller's process.
  async function deliver(text: string) {
    try {
      if (output.isOpen) await onOutput?.(text)
    } catch {
      output.hasFailed = true
    }
  }
  const line = (text: string) => void deliver(`${text}\n`)

  const report = await runGate(
    (name) => {
      if (mistake) throw new UserError(mistake)
      return inputs.get(name)
    },
    {
      env,
      findTarget: (options) => resolveTarget(options, env),
      cancelled: (!mistake && signal) || never,
      forced: never,
      crashed: never,
      display: {
        line,
        progress: (now) => progress.lines(now).forEach(line),
        relay: (text) => void deliver(text),
        group: (_, work) => work(),
      },
      publish: () => undefined,
    },
  )
  // A program that the deploy command has left in the background may go on printing.
  output.isOpen = false
  const findings = [...report.findings, ...(output.hasFailed ? [OUTPUT_LOST] : [])]
  // The round trip drops undefined fields, so that the result is what the report file would hold.
  return JSON.parse(JSON.stringify({ ...report, findings })) as Report
}

/**
 * Describes the first invalid option, if any. No compiler checks a JavaScript caller, and a misspelt option would
 * silently skip a rollback or a check.
 */
function mistakeIn({ signal, onOutput }: Record<'signal' | 'onOutput', unknown>, names: string[]): string | undefined {
  if (isPresent(signal) && !(signal instanceof AbortSignal)) return 'The option signal takes an AbortSignal'
  if (isPresent(onOutput) && typeof onOutput !== 'function') return 'The option onOutput takes a function'
  const known = inputEntries().filter(([key, { actionOnly }]) => !actionOnly || key === 'mode')
  const unknown = names.find((name) => !known.some(([key]) => key === name))
  return unknown && `There is no option ${unknown}`
}
