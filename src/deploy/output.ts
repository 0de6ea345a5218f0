// What the report may quote of the deploy command's output.
import { errorLineOf } from '../diagnosis/logs.js'
import { printable } from '../text/printable.js'
import { createRedactor, type Secrets } from '../text/redact.js'
import { credentialsIn, isLikelyCredential, isSensitiveName } from '../text/sensitive.js'
import { oneLine } from '../text/words.js'

const MAX_LINES = 1000
/** Far more than a report shows of a line, so a secret that is cut here is never seen. */
const MAX_LINE_LENGTH = 64 * 1024

/** Keeps the last lines, and the credentials that the command is known to have. */
export class CommandOutput {
  readonly #lines: string[] = []
  readonly #secrets: string[]

  constructor(commandLine: string, env: NodeJS.ProcessEnv) {
    const variables = Object.entries(env).flatMap(([name, value = '']) =>
      name !== 'PWD' && isSensitiveName(name) ? value : [],
    )
    this.#secrets = [...variables, ...credentialsIn(commandLine)]
  }

  get secrets(): string[] {
    return [...this.#secrets, ...credentialsIn(this.#lines.join('\n'))].filter(isLikelyCredential)
  }

  add(line: string): void {
    const masked = /^\s*::add-mask::(.*)/.exec(line)?.[1]
    if (masked !== undefined) this.#secrets.push(masked)
    else if (line.trim()) this.#lines.push(printable(line.slice(0, MAX_LINE_LENGTH)))
    if (this.#lines.length > MAX_LINES) this.#lines.shift()
  }

  /** The last lines, without those credentials or the `known` ones. */
  redacted(known: Secrets): string[] {
    const text = this.#lines.join('\n')
    const redactor = createRedactor({ ...known, values: [...known.values, ...this.secrets] })
    return text ? redactor.text(text).split('\n') : []
  }
}

/** The first words of `helm install` and `helm upgrade` when they fail. */
export const isHelmError = (error: string): boolean =>
  /^((UPGRADE|INSTALLATION) FAILED: |release \S+ failed, )/.test(error)

/** Helm's error if the output ends with one, else the line that most likely says what went wrong. */
export function errorOf(lines: string[]): string | undefined {
  const start = lines.findLastIndex((line) => /^\s*Error: /.test(line))
  if (start < 0) return errorLineOf(lines)
  const continues = (line: string, index: number) =>
    index <= start || /^(\s|- )/.test(line) || lines[index - 1]?.endsWith(':')
  const end = lines.findIndex((line, index) => !continues(line, index))
  const error = oneLine(lines.slice(start, end < 0 ? undefined : end).join(' ')).replace('Error: ', '')
  // A script may have tolerated an earlier error, as in `helm status web || true`.
  return end < 0 || isHelmError(error) ? error : errorLineOf(lines.slice(end))
}

/** The template that one of Helm's rendering errors names. The line of a YAML error counts in the rendered text. */
export function templateIn(error: string): { template: string; line: number | undefined } | undefined {
  const [, template, line] = /([\w.-]+\/(?:[\w.-]+\/)*templates\/[\w./-]+)(?::(\d+))?/.exec(error) ?? []
  return template ? { template, line: line ? Number(line) : undefined } : undefined
}
