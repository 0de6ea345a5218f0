// What the report may quote of the deploy command's output.
import { errorLineOf } from '../../diagnosis/error-line.js'
import { isHelmError } from '../../helm/errors.js'
import { credentialsOf } from '../../secrets/configured.js'
import { credentialsIn } from '../../secrets/credentials.js'
import { printedSecrets, type YamlPosition } from '../../secrets/printed.js'
import { cutRaw } from '../../secrets/redactor.js'
import { printable } from '../../text/printable.js'

const MAX_LINES = 1000
/** The characters that are kept of the last lines. */
const MAX_TAIL = 2 ** 20
/** Output is searched for credentials in batches of this many characters. */
const BATCH = 64 * 1024
/** A batch is searched with the end of the one before it, which may have the name of a value or the start of a key. */
const OVERLAP = 8 * 1024
/** A Secret's largest value fits, in base64. A longer line is searched in parts. */
const MAX_LINE = 1.5 * 2 ** 20
/** The room for credentials, in characters. Each takes `OVERHEAD` more than its length. */
const MAX_SECRETS = 2 ** 19
const OVERHEAD = 64

const WITHHELD = 'Its output has too many credentials to be redacted, so it is only in the log.'
const ADD_MASK = /^[ \t]*::add-mask::(.*)/gm

/** Copies a string to free memory: in V8 a slice keeps the whole string alive, and a concatenation all its parts. */
const copyOf = (text: string): string => structuredClone(text)

interface Stream {
  /** What has not been searched yet. */
  unread: string
  /** Where the last whole line of `unread` ends. Searching a concatenated string for that would copy it each time. */
  wholeLines: number
  overlap: string
  position: YamlPosition
  /** The start of the line that has not ended. */
  line: string
}

const newStream = (): Stream => ({ unread: '', wholeLines: 0, overlap: '', position: {}, line: '' })

/** Keeps the command's last lines, and the credentials that it is given or prints, in bounded memory. */
export class CommandOutput {
  readonly #streams = { stdout: newStream(), stderr: newStream() }
  readonly #secrets = new Set<string>()
  #room = MAX_SECRETS
  #tail = ''
  /** Caches `secrets` until there is more output. */
  #allSecrets: string[] | undefined

  constructor(commandLine: string, env: NodeJS.ProcessEnv) {
    const variables = Object.entries(env).flatMap(([name, value = '']) => credentialsOf(name, value))
    this.#remember([...variables, ...credentialsIn(commandLine)])
  }

  /** Takes the next chunk of a stream. It may end anywhere, even inside a credential. */
  add(chunk: string, name: 'stdout' | 'stderr'): void {
    this.#allSecrets = undefined
    for (let at = 0; at < chunk.length && this.#room >= 0; at += BATCH) {
      const part = chunk.slice(at, at + BATCH)
      this.#keep(part, this.#streams[name])
      this.#search(part, this.#streams[name])
    }
  }

  /** The last lines, not redacted. A notice replaces them if there were too many credentials to remember. */
  get lines(): string[] {
    if (!this.#unreadSecrets()) return [WITHHELD]
    const { stdout, stderr } = this.#streams
    const lines = (this.#tail + quotable(`${stdout.line}\n${stderr.line}\n`)).split('\n')
    return lines.slice(-MAX_LINES - 1, -1)
  }

  get secrets(): string[] {
    return (this.#allSecrets ??= [...this.#secrets, ...(this.#unreadSecrets() ?? [])])
  }

  /**
   * The new credentials in output that has not been searched yet. They are not remembered, since the last may be cut
   * off. Returns undefined if there is no room for them, or was none for earlier ones.
   */
  #unreadSecrets(): string[] | undefined {
    const found = Object.values(this.#streams).flatMap(({ unread, overlap, position }) =>
      secretsIn(unread, overlap, { ...position }),
    )
    const fresh = [...new Set(found)].filter((value) => !this.#secrets.has(value))
    return fresh.reduce((room, { length }) => room - length - OVERHEAD, this.#room) < 0 ? undefined : fresh
  }

  #keep(part: string, stream: Stream): void {
    const end = endOfLines(part)
    if (end) {
      this.#tail += quotable(stream.line + part.slice(0, end))
      stream.line = ''
    }
    if (stream.line.length <= 2 * BATCH) stream.line += part.slice(end)
    if (this.#tail.length > 2 * MAX_TAIL) this.#tail = copyOf(this.#tail.slice(this.#tail.indexOf('\n', MAX_TAIL) + 1))
  }

  #search(part: string, stream: Stream): void {
    const batches = Math.floor(stream.unread.length / BATCH)
    if (endOfLines(part)) stream.wholeLines = stream.unread.length + endOfLines(part)
    stream.unread += part
    if (Math.floor(stream.unread.length / BATCH) === batches) return
    const end = stream.wholeLines || (stream.unread.length > MAX_LINE ? stream.unread.length : 0)
    if (!end) return
    const text = stream.unread.slice(0, end)
    this.#remember(secretsIn(text, stream.overlap, stream.position))
    stream.overlap = copyOf((stream.overlap + text).slice(-OVERLAP))
    stream.unread = copyOf(stream.unread.slice(end))
    stream.wholeLines = 0
  }

  #remember(values: string[]): void {
    for (const value of values) {
      if (!this.#secrets.has(value) && (this.#room -= value.length + OVERHEAD) >= 0) this.#secrets.add(copyOf(value))
    }
  }
}

const endOfLines = (text: string): number =>
  text.includes('\n') || text.includes('\r') ? Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1 : 0

/** Whole lines, without those that are blank or name a value to mask. */
function quotable(text: string): string {
  const lines = printable(text).replace(/^[ \t]*(::add-mask::.*)?\n+/gm, '')
  const cut = lines.length > BATCH ? lines.split('\n').map(cutRaw).join('\n') : lines
  // What is left of a large chunk must not keep that chunk alive.
  const kept = cut.length < text.length / 2 ? copyOf(cut) : cut
  return !kept || kept.endsWith('\n') ? kept : `${kept}\n`
}

function secretsIn(raw: string, overlap: string, position: YamlPosition): string[] {
  const text = printable(raw)
  // The runner undoes the escaping of `%` and of line breaks.
  const masked = [...text.matchAll(ADD_MASK)].flatMap(([, value = '']) => [
    value,
    value.replace(/%(25|0A|0D)/g, decodeURIComponent),
  ])
  return [...masked, ...credentialsIn(overlap + text), ...printedSecrets(text, position)].filter(Boolean)
}

/** Helm's error if the output ends with one, else the line that most likely says what went wrong. */
export function errorOf(lines: string[]): string | undefined {
  const start = lines.findLastIndex((line) => /^\s*Error: /.test(line))
  if (start < 0) return errorLineOf(lines)
  const { error, end } = errorAt(lines, start)
  const after = end < 0 ? [] : lines.slice(end).filter((line) => line.trim())
  // A script may have tolerated an earlier error, as in `helm status web || true`.
  const wentOn = !after.every((line) => line.startsWith('Usage: '))
  return wentOn && !isHelmError(error, 'deploy-failed') ? errorLineOf(lines.slice(end)) : error
}

/** Returns the error that begins on line `start`, and the index of the first line after it, or -1 if there is none. */
export function errorAt(lines: string[], start: number): { error: string; end: number } {
  const continues = (line: string, index: number) =>
    index <= start || /^(\s|- |conflicts with |ensure CRDs )/.test(line) || lines[index - 1]?.endsWith(':')
  const end = lines.findIndex((line, index) => !continues(line, index))
  // The error keeps its line breaks, so that the redactor recognises a secret of several lines.
  const error = lines
    .slice(start, end < 0 ? undefined : end)
    .join('\n')
    .trim()
    .replace('Error: ', '')
  return { error, end }
}

/** The template that one of Helm's rendering errors names. The line of a YAML error counts in the rendered text. */
export function templateIn(error: string): { template: string; line: number | undefined } | undefined {
  const [, template, line] =
    [...error.matchAll(/([\w.-][\w./-]*)(?::(\d+))?/g)].find(([, path = '']) => /\/templates\/./.test(path)) ?? []
  return template ? { template, line: line ? Number(line) : undefined } : undefined
}
