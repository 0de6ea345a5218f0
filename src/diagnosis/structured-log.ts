// A line of a log in JSON or logfmt is mostly fields that nobody needs in a headline, such as its time and its caller.
import { isJsonObject, parseJson, stringAt } from '../kube/json.js'
import { joinMessage } from '../text/words.js'

/** The fields in which the common loggers put the message and the error, the most usual first. */
const MESSAGE_FIELDS = ['msg', 'message', 'Message', '@message', '@m', 'event', 'fields.message']
const ERROR_FIELDS = ['error', 'err', 'error.message', 'err.message', 'fields.error', 'exception', 'Exception', '@x']

const LOGFMT_PAIR = /([\w.@-]+)=("(?:[^"\\]|\\.)*"|[^\s"]*)(?: +|$)/gy

/** Returns the message and the error of a line in JSON or logfmt. Any other line is returned as it is. */
export function gistOf(line: string): string {
  const fields = line.startsWith('{') ? parseJson(line) : parseLogfmt(line)
  if (!isJsonObject(fields)) return line
  const [message, error] = [MESSAGE_FIELDS, ERROR_FIELDS].map((names) =>
    names
      .map((name) => stringAt(fields, name) ?? stringAt(fields, ...name.split('.')))
      // The lines after the first are a stack trace.
      .map((text) => text?.trim().split('\n')[0])
      .find(Boolean),
  )
  return joinMessage(message, error && !message?.includes(error) && error) || line
}

function parseLogfmt(line: string): Record<string, unknown> | undefined {
  const pairs = [...line.matchAll(LOGFMT_PAIR)]
  if (pairs.map(([pair]) => pair).join('') !== line) return undefined
  const unquoted = (value: string) => (value.startsWith('"') ? (parseJson(value) ?? value.slice(1, -1)) : value)
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, unquoted(value)]))
}
