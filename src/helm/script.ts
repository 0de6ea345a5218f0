// The Helms that a deploy command spells out. They tell what it is about to do, before any of them can be seen to run.
import { changesRelease, findHelm, isHelmProgram, parseHelm, timeoutOf, type HelmInvocation } from './invocation.js'

/** A comment, what ends a simple command, a redirection, or a word with its quoted parts. */
const TOKEN =
  /#.*|(?<end>[\n;|&()])|(?<redirection>\d?[<>]+&?[ \t]*)?(?<word>(?:[^\s;|&()<>"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+)/g

/**
 * Returns the Helm commands in `line` that change a release. `line` is a bash script, or a program with its arguments.
 * Variables are not expanded.
 */
export function helmsWrittenIn(line: string | string[]): HelmInvocation[] {
  return simpleCommandsOf(line)
    .flatMap((words) => findHelm(words) ?? [])
    .filter(changesRelease)
}

/** The longest `--timeout` that `line` gives to a Helm, or 0 if it gives none. */
export const longestTimeoutIn = (line: string | string[]): number =>
  Math.max(0, ...helmsWrittenIn(line).flatMap((helm) => timeoutOf(helm) ?? []))

/**
 * Returns the command's Helms if all that it does is roll back, and otherwise none. Any other program in it may deploy,
 * with the rollback as its fallback.
 */
export function onlyRollbacksIn(line: string | string[]): HelmInvocation[] {
  const deploysNothing = (words: string[]) =>
    isHelmProgram(words[0] ?? '')
      ? ['rollback', 'history', 'status'].includes(parseHelm(words).command)
      : [undefined, 'cd', 'echo', 'set'].includes(words[0])
  return simpleCommandsOf(line).every(deploysNothing) ? helmsWrittenIn(line) : []
}

function simpleCommandsOf(script: string | string[]): string[][] {
  if (typeof script !== 'string') return [script]
  const commands: string[][] = [[]]
  for (const { groups: { end, redirection, word } = {} } of script.replaceAll('\\\n', '').matchAll(TOKEN)) {
    if (end) commands.push([])
    else if (word && !redirection) commands.at(-1)?.push(word.replace(/["']/g, ''))
  }
  return commands
}
