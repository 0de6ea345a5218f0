// The Helms that a deploy command spells out. They tell what it is about to do, before any of them can be seen to run.
import { changesRelease, findHelm, type HelmInvocation } from './helm-invocation.js'

/** A comment, what ends a simple command, a redirection, or a word with its quoted parts. */
const TOKEN =
  /#.*|(?<end>[\n;|&()])|(?<redirection>\d?[<>]+&?[ \t]*)?(?<word>(?:[^\s;|&()<>"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+)/g

/** `line` is lines for bash, or a program with its arguments. Variables stay as they are written. */
export function helmsWrittenIn(line: string | string[]): HelmInvocation[] {
  const commands = typeof line === 'string' ? simpleCommandsOf(line) : [line]
  return commands.flatMap((words) => findHelm(words) ?? []).filter(changesRelease)
}

function simpleCommandsOf(script: string): string[][] {
  const commands: string[][] = [[]]
  for (const { groups: { end, redirection, word } = {} } of script.replaceAll('\\\n', '').matchAll(TOKEN)) {
    if (end) commands.push([])
    else if (word && !redirection) commands.at(-1)?.push(word.replace(/["']/g, ''))
  }
  return commands
}
