// Go's YAML parser, which Helm uses, accepts a few things that the specification forbids, and real charts have them.
import yaml from 'js-yaml'

/** The repairs are limited, because each costs another parse of the document. */
const MAX_REPAIRS = 200

/** Each rewrites the line at which the parser has stopped, from `column` on, into YAML that means the same to Go. */
const REPAIRS: ((line: string, column: number, reason: string) => string)[] = [
  // The `|` of a block scalar on a line of its own, no deeper than its key.
  (line) => line.replace(/^ *[|>][-+\d]*\s*(#.*)?$/, ' $&'),
  // A comment right after that `|`.
  (line) => line.replace(/((?:^|[:-]) +[|>][-+\d]*)#/, '$1 #'),
  // `\'` in double quotes.
  (line, column) => (line.startsWith("\\'", column - 1) ? line.slice(0, column - 1) + line.slice(column) : line),
  // A quoted text or a list in brackets that goes on to the left of its key.
  (line, _, reason) => (reason.includes('deficient indentation') ? ' '.repeat(100) + line : line),
]

/**
 * Runs `load`, and on a syntax error that Go would accept, repairs that line and tries again. Other errors are thrown
 * on. Only what `load` stumbles on is rewritten, so the same characters inside a string stay as they are.
 */
export function loadLikeGo<T>(text: string, load: (text: string) => T): T {
  for (let repairs = 0, mended = text; ; repairs++) {
    try {
      return load(mended)
    } catch (error) {
      const mark = error instanceof yaml.YAMLException ? (error.mark as yaml.Mark | undefined) : undefined
      if (!mark || repairs === MAX_REPAIRS) throw error
      const lines = mended.split('\n')
      const line = lines[mark.line] ?? ''
      const { reason } = error as yaml.YAMLException
      const repaired = REPAIRS.map((repair) => repair(line, mark.column, reason)).find((result) => result !== line)
      if (repaired === undefined) throw error
      mended = lines.with(mark.line, repaired).join('\n')
    }
  }
}
