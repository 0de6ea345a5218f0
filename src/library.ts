// The library. Unlike the action and the command, it leaves the process, its signals and its output alone.
import { resolveTarget } from './cluster/target.js'
import { inputEntries, inputName, type Options } from './options/inputs.js'
import { ProgressLog } from './report/progress.js'
import type { Report } from './report/report.js'
import { runGate } from './run/run.js'
import { UserError } from './text/errors.js'

/** The published type has each option's own, and is made by scripts/library-types.js. */
export type GateOptions = Partial<Record<keyof Options, string | number | boolean | readonly string[]>> & {
  signal?: AbortSignal
  onOutput?: (text: string) => void
}

export async function gate({ signal, onOutput, ...given }: GateOptions): Promise<Report> {
  const { env } = process
  const known = inputEntries().filter(([key, { actionOnly }]) => !actionOnly || key === 'mode')
  const unknown = Object.keys(given).find((name) => !known.some(([key]) => key === name))
  const inputs = new Map(Object.entries(given).map(([key, value]) => [inputName(key), [value].flat().join('\n')]))
  const progress = new ProgressLog()
  const line = (text: string) => onOutput?.(`${text}\n`)
  const never = new AbortController().signal

  const report = await runGate(
    (name) => {
      // A misspelt option would otherwise be a rollback or a check that silently never happens.
      if (unknown) throw new UserError(`There is no option ${unknown}`)
      return inputs.get(name)
    },
    {
      env,
      findTarget: (options) => resolveTarget(options, env),
      cancelled: signal ?? never,
      forced: never,
      crashed: never,
      display: {
        line,
        progress: (now) => progress.lines(now).forEach(line),
        relay(text) {
          onOutput?.(text)
          return undefined
        },
        group: (_, work) => work(),
      },
      publish: () => undefined,
    },
  )
  // As the report file has it, without the fields that are undefined.
  return JSON.parse(JSON.stringify(report)) as Report
}
