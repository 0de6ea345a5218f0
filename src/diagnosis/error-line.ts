// The line of a log that most likely says why it ended. A stack trace may stand above it, below it, or both.
import { gistOf } from './structured-log.js'

/** Frames that are not indented: Ruby's, and Go's calls and their headings. */
const FRAME =
  /^(from )?\S+:\d+(:in [`']?[^']*'?)?$|^[\w./*()[\]{}-]+\((.*0x.*|\.\.\.)?\)$|^(goroutine \d+ |created by |runtime stack:)/

/** Go puts a frame's file on the line below its function. */
const GO_FILE = /^\t\S+\.go:\d+/

/** The heading of a Python traceback. A logger may put its level before it. */
const TRACEBACK = /Traceback \(most recent call last\):$/

/** What a runtime or a launcher adds to every failure. */
const BOILERPLATE = new RegExp(
  `^(${[
    String.raw`\(See full trace|Tasks: TOP|\S+ aborted!$|Caused by:$`,
    String.raw`gunicorn\.errors\.HaltServer|(Statement|Error Code) +: `,
    String.raw`During handling of the above|The above exception was|\(Background on this error`,
    String.raw`Node\.js v\d|Emitted 'error' event|npm (ERR!|error) (?!Missing)|error Command failed|info Visit https|[\]}]$`,
    String.raw`--- End of |Aborted( \(core dumped\))?$`,
    String.raw`exit status \d+$|make(\[\d+\])?: \*\*\* .* Error \d+$`,
  ].join('|')})`,
)

/** .NET indents the exception that caused another. */
const INNER_EXCEPTION = /^ ---> /

/** .NET's logger puts a message on the line below its level. */
const LEVEL_LINE = /^(fail|crit): \S+\[\d+\]$/

/** Spring Boot explains a failure below this heading. */
const ANALYSIS = 'APPLICATION FAILED TO START'

/** Words that mark an error, the most telling first. */
const ERROR_WORDS = [
  /(?<!non-)\b(fatal|panic)\b/i,
  /(?<!\b(0|no) )(error|exception)s?\b/i,
  /\b(fail(ed|ure)?|cannot|can't|unable|denied|refused|missing|invalid|not found)\b/i,
]

/** An error further up than this many lines, not counting traces, is more likely one that the program has survived. */
const NEAR_THE_END = 20

/**
 * Returns the index of the line that best explains a failure. Without any sign of an error, that is the last line that
 * is not blank, and -1 if there is none.
 */
export function errorIndexOf(log: string[]): number {
  const analysis = log.lastIndexOf(ANALYSIS)
  const explained = analysis < 0 ? -1 : log.findIndex((line, index) => index > analysis && /^\w+ /.test(line))
  if (explained >= 0) return explained

  const isLogged = (index: number) => LEVEL_LINE.test(log[index - 1] ?? '')
  const said = [...log.keys()].filter((index) => {
    const [line = '', next = ''] = log.slice(index, index + 2)
    const isNoise = [FRAME, TRACEBACK, BOILERPLATE, LEVEL_LINE].some((noise) => noise.test(line)) || GO_FILE.test(next)
    return (/^\S/.test(line) && !isNoise) || isLogged(index) || INNER_EXCEPTION.test(line)
  })
  const near = said.slice(-NEAR_THE_END)
  // Python's exception follows its last frame, whatever it is called.
  const raised = near.findLast((index) =>
    TRACEBACK.test(log.slice(0, index).findLast((line) => /^\S/.test(line)) ?? ''),
  )
  const [fatal, ...others] = ERROR_WORDS.map((words) =>
    near.findLast((index) => words.test(`${isLogged(index) ? 'error' : ''} ${log[index]}`)),
  )
  // A program that has gone on to throw has survived what it called fatal.
  const thrown = near.findLast((index) => index === raised || /^\s+at \S/.test(log[index + 1] ?? '')) ?? -1
  const found = [(fatal ?? -1) < thrown ? undefined : fatal, raised, ...others].find((index) => index !== undefined)
  return (
    found ??
    (log.some((line) => /^\s+(at|from) \S/.test(line) || FRAME.test(line)) ? near.at(-1) : undefined) ??
    log.findLastIndex((line) => line.trim())
  )
}

export function errorLineOf(log: string[]): string | undefined {
  const line = log[errorIndexOf(log)]
  return line && gistOf(line.replace(INNER_EXCEPTION, '').trim())
}

/**
 * Returns the last `lines` lines of a log. If the error is above them, it and the lines after it replace the first few.
 */
export function excerptOf(log: string[], lines: number): string[] {
  const error = errorIndexOf(log)
  if (error >= log.length - lines) return log.slice(-lines)
  const head = log.slice(error, error + Math.max(Math.floor(lines / 4), 1))
  const rest = lines - head.length - 1
  return rest > 0 ? [...head, '…', ...log.slice(-rest)] : head
}
