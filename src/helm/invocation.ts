// A Helm command line, read as Helm reads it. Nothing else looks at Helm's words.
import { parseDuration } from '../text/duration.js'
import { isKnownFlag, longNameOf, takesValue } from './flags.js'

export interface HelmInvocation {
  program: string
  /** The arguments after the program, as they were given. */
  words: readonly string[]
  /** The subcommand by its main name, even if an alias was given. It is empty if there is none. */
  command: string
  operands: string[]
  /** The flags, in the order given. */
  flags: HelmFlag[]
}

/** Helm's field manager is the name that it was called by, so a run in its place needs both that name and its path. */
export interface HelmProgram {
  program: string
  executable?: string
}

/** A flag by its long name. A switch that is given without a value has the value `true`. */
export interface HelmFlag {
  name: string
  value: string
  /** How the flag was written, as in `--set=a`, `--set a`, `-fvalues.yaml` and `--wait`. */
  form: 'equals' | 'next-word' | 'glued' | 'bare'
  /** The position of its first word. */
  at: number
  isBeforeCommand: boolean
}

/** The commands that change a release. */
export const WRITING_COMMANDS = ['install', 'upgrade', 'rollback', 'uninstall']

const ALIASES = new Map([
  ['un', 'uninstall'],
  ['del', 'uninstall'],
  ['delete', 'uninstall'],
  ['dep', 'dependency'],
  ['dependencies', 'dependency'],
  ['fetch', 'pull'],
])

/** Whether the program is Helm, as `helm`, `/opt/bin/helm3` and `helm-v3.19.0` are. */
export const isHelmProgram = (program: string): boolean => /(^|\/)helm([\d._-][^/]*)?$/.test(program)

/**
 * Parses a Helm command line, with the program first in `argv`. As in Go's pflag, `-if values.yaml` is two flags, and
 * `--` ends the flags. `alsoTakes` says whether a flag that is not Helm's takes the next word. Unknown flags are kept,
 * and nothing is rejected.
 */
export function parseHelm(
  [program = '', ...words]: readonly string[],
  alsoTakes: (name: string, next: string) => boolean = () => false,
): HelmInvocation {
  const positionals: string[] = []
  const flags: HelmFlag[] = []
  /** Gives the number of words that it has read. `text` is the word, or what is left of a group of short flags. */
  function read(text: string, at: number): number {
    const [, spelled = '', rest = ''] = /^(--[^=]*|-.)(.*)/s.exec(text) ?? []
    const [name, next] = [longNameOf(spelled), words[at + 1]]
    const add = (form: HelmFlag['form'], value: string) =>
      flags.push({ name, value, form, at, isBeforeCommand: !positionals.length })
    const hasValue = takesValue(name, positionals[0]) || alsoTakes(name, next ?? '')
    // pflag reads `-n=` as `-n` and the value `=`, and only `--namespace=` as an empty value.
    if (rest.startsWith('=') && (rest !== '=' || spelled.startsWith('--'))) add('equals', rest.slice(1))
    else if (hasValue && rest) add('glued', rest)
    else if (hasValue && next !== undefined) {
      add('next-word', next)
      return 2
    } else {
      add('bare', hasValue ? '' : 'true')
      if (rest) return read(`-${rest}`, at)
    }
    return 1
  }
  for (let at = 0; at < words.length;) {
    const word = words[at] ?? ''
    if (word === '--') {
      positionals.push(...words.slice(at + 1))
      break
    }
    if (/^-./s.test(word)) at += read(word, at)
    else positionals.push(words[at++] ?? '')
  }
  const [command = '', ...operands] = positionals
  return { program, words, command: ALIASES.get(command) ?? command, operands, flags }
}

/** The words in which a flag was given. Short flags may share the first. */
export const wordsOf = ({ words }: HelmInvocation, { at, form }: HelmFlag): string[] =>
  words.slice(at, at + (form === 'next-word' ? 2 : 1))

export const spelledOut = ({ name, value, form }: HelmFlag): string => (form === 'bare' ? name : `${name}=${value}`)

/** The same command line without some of its flags. A flag that shared its word with one of them is spelled out. */
export function withoutFlags(helm: HelmInvocation, dropped: HelmFlag[]): HelmInvocation {
  const touched = helm.flags.filter((flag) => dropped.some(({ at }) => at === flag.at))
  const positions = touched.flatMap((flag) => wordsOf(helm, flag).map((_, offset) => flag.at + offset))
  const keptAt = (at: number) => touched.filter((flag) => flag.at === at && !dropped.includes(flag)).map(spelledOut)
  return parseHelm([helm.program, ...helm.words.flatMap((word, at) => (positions.includes(at) ? keptAt(at) : word))])
}

/** The same command line, with `command` in place of its subcommand. That may be followed by flags. */
export function withCommand(helm: HelmInvocation, command: string[]): HelmInvocation {
  const before = helm.flags.findLast(({ isBeforeCommand }) => isBeforeCommand)
  const at = before ? before.at + wordsOf(helm, before).length : 0
  return parseHelm([helm.program, ...helm.words.toSpliced(at, 1, ...command)])
}

/** The first Helm among the words of a command, which may begin with a wrapper such as `timeout 600`. */
export function findHelm(argv: readonly string[]): HelmInvocation | undefined {
  const start = argv.findIndex(isHelmProgram)
  return start < 0 ? undefined : parseHelm(argv.slice(start))
}

/** Returns a flag's last value, which is the one that Helm uses. */
export const flagValue = ({ flags }: HelmInvocation, name: string): string | undefined =>
  flags.findLast((flag) => flag.name === name)?.value

/** Whether one of these switches is on, by the spellings of Go's ParseBool. */
export const hasSwitch = (helm: HelmInvocation, ...names: string[]): boolean =>
  names.some((name) => /^(1|t|true)$/i.test(flagValue(helm, name) ?? ''))

/** Helm 3 deploys on an empty `--dry-run=`, so only the values that ask for a dry run count as one. */
export const isDryRun = (helm: HelmInvocation): boolean =>
  hasSwitch(helm, '--dry-run') || ['client', 'server', 'unset'].includes(flagValue(helm, '--dry-run') ?? '')

/** Whether Helm undoes its own work if that fails. Helm 4 has renamed the flag. */
export const isAtomic = (helm: HelmInvocation): boolean => hasSwitch(helm, '--atomic', '--rollback-on-failure')

export const changesRelease = (helm: HelmInvocation): boolean =>
  WRITING_COMMANDS.includes(helm.command) && !isDryRun(helm) && !hasSwitch(helm, '--help')

export const namespaceOf = (helm: HelmInvocation): string | undefined => flagValue(helm, '--namespace') || undefined

/**
 * Returns `--timeout` in milliseconds. It is undefined if that is missing or not positive, which does not tell Helm to
 * give up at once.
 */
export const timeoutOf = (helm: HelmInvocation): number | undefined =>
  parseDuration(flagValue(helm, '--timeout') ?? '') || undefined

/**
 * Returns the first unknown flag without a value. A newer Helm may give it the next word, so the operands after it are
 * not certain.
 */
export const unknownFlagOf = ({ flags }: HelmInvocation): string | undefined =>
  flags.find(({ name, form }) => form === 'bare' && !isKnownFlag(name))?.name

/** Returns the releases that the command names. With a generated name, the only operand of `install` is the chart. */
export function releaseNamesOf({ command, operands }: HelmInvocation): string[] {
  if (command === 'uninstall') return operands
  return command === 'rollback' || operands.length > 1 ? operands.slice(0, 1) : []
}

/** Too many operands come from `ps`, which shows a value with spaces as several words. */
const hasCertainOperands = (helm: HelmInvocation): boolean =>
  !unknownFlagOf(helm) && (helm.command === 'uninstall' || helm.operands.length <= 2)

/** Whether, by its arguments, this Helm could be working on the release. */
export function mayWorkOn(helm: HelmInvocation, { name, namespace }: { name: string; namespace: string }): boolean {
  const names = hasCertainOperands(helm) ? releaseNamesOf(helm) : helm.operands
  const generatesName = hasSwitch(helm, '--generate-name') || Boolean(flagValue(helm, '--name-template'))
  return (generatesName || names.includes(name)) && (namespaceOf(helm) ?? namespace) === namespace
}

/** Returns the release that a successful install or upgrade stores a revision of, if its arguments leave no doubt. */
export function deployedBy(helm: HelmInvocation): { name: string; namespace: string | undefined } | undefined {
  const [name] = releaseNamesOf(helm)
  const deploys = changesRelease(helm) && ['install', 'upgrade'].includes(helm.command)
  return name && deploys && hasCertainOperands(helm) ? { name, namespace: namespaceOf(helm) } : undefined
}
