// A Helm command line, read as Helm reads it. Nothing else looks at Helm's words.
import { isKnownFlag, longNameOf, takesValue } from './helm-flags.js'

export interface HelmInvocation {
  program: string
  /** By its main name, also if it was given by an alias. It is empty if there is none. */
  command: string
  operands: string[]
  /** In the order given. */
  flags: HelmFlag[]
}

/** Helm's field manager is the name that it was called by, so a run in its place needs both that name and its path. */
export interface HelmProgram {
  program: string
  executable?: string | undefined
}

/** A flag by its long name. A switch that is given without a value has the value `true`. */
export interface HelmFlag {
  name: string
  value: string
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

/** Such as `helm`, `/opt/bin/helm3` and `helm-v3.19.0`. */
export const isHelmProgram = (program: string): boolean => /(^|\/)helm([\d._-][^/]*)?$/.test(program)

/** `argv` begins with the program. As in Go's pflag, `-if values.yaml` is two flags, and `--` ends the flags. */
export function parseHelm([program = '', ...words]: readonly string[]): HelmInvocation {
  const positionals: string[] = []
  const flags: HelmFlag[] = []
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, spelled, rest = ''] = /^(--[^=]+|-[^-])(.*)/s.exec(word) ?? []
    if (!spelled) {
      positionals.push(...(word === '--' ? words.splice(0) : [word]))
      continue
    }
    const name = longNameOf(spelled)
    if (rest.startsWith('=')) flags.push({ name, value: rest.slice(1) })
    else if (takesValue(name, positionals[0])) flags.push({ name, value: rest || (words.shift() ?? '') })
    else {
      flags.push({ name, value: 'true' })
      if (rest) words.unshift(`-${rest}`)
    }
  }
  const [command = '', ...operands] = positionals
  return { program, command: ALIASES.get(command) ?? command, operands, flags }
}

/** The first Helm among the words of a command, which may begin with a wrapper such as `timeout 600`. */
export function findHelm(argv: readonly string[]): HelmInvocation | undefined {
  const start = argv.findIndex(isHelmProgram)
  return start < 0 ? undefined : parseHelm(argv.slice(start))
}

/** The value that counts, which is the last. */
export const flagValue = ({ flags }: HelmInvocation, name: string): string | undefined =>
  flags.findLast((flag) => flag.name === name)?.value

/** Whether one of these switches is on, by the spellings of Go's ParseBool. */
export const hasSwitch = (helm: HelmInvocation, ...names: string[]): boolean =>
  names.some((name) => /^(1|t|true)$/i.test(flagValue(helm, name) ?? ''))

/** Helm 3 deploys on an empty `--dry-run=`, so only the values that ask for a dry run count as one. */
export const isDryRun = (helm: HelmInvocation): boolean =>
  hasSwitch(helm, '--dry-run') || ['client', 'server', 'unset'].includes(flagValue(helm, '--dry-run') ?? '')

export const changesRelease = (helm: HelmInvocation): boolean =>
  WRITING_COMMANDS.includes(helm.command) && !isDryRun(helm) && !hasSwitch(helm, '--help')

export const namespaceOf = (helm: HelmInvocation): string | undefined => flagValue(helm, '--namespace') || undefined

/** A newer Helm may give such a flag the next word as its value, so the operands after it are not certain. */
export const unknownFlagOf = ({ flags }: HelmInvocation): string | undefined =>
  flags.find(({ name }) => !isKnownFlag(name))?.name

/** The releases that it names. With a generated name, the only operand of `install` is the chart. */
export function releaseNamesOf({ command, operands }: HelmInvocation): string[] {
  if (command === 'uninstall') return operands
  return command === 'rollback' || operands.length > 1 ? operands.slice(0, 1) : []
}

/** Whether its arguments allow that it works on this release. */
export function mayWorkOn(helm: HelmInvocation, { name, namespace }: { name: string; namespace: string }): boolean {
  const names = unknownFlagOf(helm) ? helm.operands : releaseNamesOf(helm)
  const generatesName = hasSwitch(helm, '--generate-name') || Boolean(flagValue(helm, '--name-template'))
  return (generatesName || names.includes(name)) && (namespaceOf(helm) ?? namespace) === namespace
}

/** The release of which it stores a revision if it succeeds, where that is certain. */
export function deployedBy(helm: HelmInvocation): { name: string; namespace: string | undefined } | undefined {
  const [name] = releaseNamesOf(helm)
  const deploys = changesRelease(helm) && ['install', 'upgrade'].includes(helm.command)
  return name && deploys && !unknownFlagOf(helm) ? { name, namespace: namespaceOf(helm) } : undefined
}
