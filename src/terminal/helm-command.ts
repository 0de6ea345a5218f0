// Helm's own command line under the gate, as in `helm gate upgrade --install web ./chart --gate-rollback`.
import type { LikeHelm } from '../decision/settings.js'
import { isKnownFlag } from '../helm/flags.js'
import {
  flagValue,
  hasSwitch,
  isDryRun,
  parseHelm,
  spelledOut,
  timeoutOf,
  withCommand,
  withoutFlags,
  wordsOf,
  WRITING_COMMANDS,
  type HelmFlag,
  type HelmInvocation,
} from '../helm/invocation.js'
import { UserError } from '../text/errors.js'
import {
  connectionOf,
  isConnectionFlag,
  refuseUncertain,
  releasesOf,
  withoutConnection,
  type HelmConnection,
} from './helm-target.js'

export const PREFIX = '--gate-'

/** What `splitHelmCommand` has to know of helm-gate's own flags, which it passes here without their prefix. */
export interface OwnFlags {
  /** Returns how to write one of our flags among Helm's, if it has a place there. */
  spellingOf: (flag: string) => string | undefined
  takesNext: (flag: string, next: string) => boolean
}

export interface SplitCommand {
  helm: HelmInvocation
  /** The command is `plan`, and `helm` is the upgrade that it stands for. */
  isPlan: boolean
  /** The words of helm-gate's own flags, without their prefix. */
  ours: string[]
}

/**
 * Separates the `--gate-` flags from Helm's arguments. As with Helm, flags may come before the command. It returns
 * `undefined` unless that is `plan` or one of Helm's writing commands, and throws if a flag of ours lacks its prefix.
 */
export function splitHelmCommand(argv: string[], own: OwnFlags): SplitCommand | undefined {
  const unprefixed = (word: string) => `--${word.slice(PREFIX.length)}`
  const isOurs = ({ name }: Pick<HelmFlag, 'name'>) => name.startsWith(PREFIX)
  const whole = parseHelm(argv, (name, next) => isOurs({ name }) && own.takesNext(unprefixed(name), next))
  const isPlan = whole.command === 'plan'
  const isForeign = (flag: HelmFlag) => !isOurs(flag) && !isKnownFlag(flag.name)
  const isAfterForeignFlag = whole.flags.some((flag) => flag.isBeforeCommand && isForeign(flag))
  if (!(WRITING_COMMANDS.includes(whole.command) || isPlan) || isAfterForeignFlag) return undefined

  const misspelt = whole.flags.find((flag) => isForeign(flag) && own.spellingOf(flag.name))?.name
  if (misspelt) throw new UserError(`${misspelt} is no flag of Helm's. Write ${own.spellingOf(misspelt)}`)
  const ours = whole.flags.filter(isOurs)
  const helm = withoutFlags(whole, ours)
  return {
    helm: isPlan ? withCommand(helm, ['upgrade', '--install']) : helm,
    isPlan,
    ours: ours.flatMap((flag) => wordsOf(whole, flag).map((word, index) => (index ? word : unprefixed(word)))),
  }
}

export interface HelmCommand {
  inputs: Record<string, string>
  connection: HelmConnection
  /** Helm's command line, unless it is `uninstall`, which the teardown runs itself. */
  deployArguments?: string[]
  plannedUpgrade?: HelmInvocation
  /** Whether Helm was asked for JSON or YAML, which a program will read from standard output. */
  helmHasStdout?: boolean
  likeHelm: LikeHelm
}

/**
 * Translates a Helm command into the gate's inputs: `uninstall` becomes `delete-wait`, and any other the deploy command
 * of `install-wait`. It throws a `UserError` if the release is not named, or the arguments are uncertain.
 */
export function helmCommandOf(helm: HelmInvocation): HelmCommand {
  refuseUncertain(helm)
  const release = releasesOf(helm).join('\n')
  if (!release) throw new UserError(`${helm.command} needs the release's name, as in helm ${helm.command} web`)
  const [connection, timeout] = [connectionOf(helm), timeoutOf(helm)]
  if (helm.command === 'uninstall') {
    return {
      inputs: { mode: 'delete-wait', release, uninstall: 'true', ...(isDryRun(helm) && { 'dry-run': 'true' }) },
      connection,
      likeHelm: {
        timeout,
        uninstallFlags: uninstallFlagsOf(helm),
        keepsToDriver: true,
        mustExist: !hasSwitch(helm, '--ignore-not-found'),
        purgesHistory: !hasSwitch(helm, '--keep-history'),
      },
    }
  }
  return {
    inputs: { mode: 'install-wait', release },
    connection,
    deployArguments: argumentsOf(withoutConnection(helm)),
    helmHasStdout: /^(json|yaml)$/.test(flagValue(helm, '--output') ?? ''),
    likeHelm: { timeout },
  }
}

/**
 * The inputs that are about the revision that an upgrade makes. A plan makes none, and takes them all the same, so that
 * one list of arguments serves both commands.
 */
const OF_NEW_REVISION = [
  'rollback',
  'max-downtime',
  'monitor',
  'expect',
  'wait-for',
  'repair',
  'test',
  'smoke',
  'check',
  'check-url',
]

/** Translates an install or an upgrade into `verify` with the plan of it. It throws as `helmCommandOf` does. */
export function planCommandOf(helm: HelmInvocation): HelmCommand {
  const { inputs, connection, likeHelm } = helmCommandOf(helm)
  return {
    inputs: {
      ...inputs,
      ...Object.fromEntries(OF_NEW_REVISION.map((name) => [name, ''])),
      'stable-for': 'auto',
      mode: 'verify',
    },
    connection,
    plannedUpgrade: withoutConnection(helm),
    likeHelm: {
      ...likeHelm,
      takesOwnership: hasSwitch(helm, '--take-ownership'),
      mustBeNew: helm.command === 'install' && !hasSwitch(helm, '--replace'),
      forcesConflicts: hasSwitch(helm, '--force-conflicts'),
    },
  }
}

export const argumentsOf = ({ program, words }: HelmInvocation): string[] => [program, ...words]

/**
 * Returns the flags to pass on to `helm uninstall`. The teardown sets the connection itself, and does the waiting and
 * the dry run. Helm's debug log would print manifests.
 */
function uninstallFlagsOf({ flags }: HelmInvocation): string[] {
  const isDoneByUs = (flag: HelmFlag) =>
    isConnectionFlag(flag) ||
    ['--namespace', '--wait', '--debug', '--dry-run', '--ignore-not-found', '--help'].includes(flag.name)
  return flags.filter((flag) => !isDoneByUs(flag)).map(spelledOut)
}
