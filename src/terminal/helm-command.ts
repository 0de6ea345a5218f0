// Helm's own command line under the gate: `helm gate upgrade --install web ./chart`, and the words after `--`.
import type { LikeHelm } from '../run/host.js'
import {
  flagValue,
  hasSwitch,
  isDryRun,
  parseHelm,
  releaseNamesOf,
  type HelmInvocation,
} from '../subprocess/helm-invocation.js'
import { parseDuration } from '../text/duration.js'
import { UserError } from '../text/errors.js'

export const HELM_COMMANDS = ['install', 'upgrade', 'rollback', 'uninstall']

export const PREFIX = '--gate-'

type Inputs = Record<string, string | undefined>

/** Helm's command, if the words begin with one. As with Helm, the namespace and the cluster may come before it. */
export function leadingCommandOf([first = '', ...rest]: string[]): string | undefined {
  const [isFlag, hasValue] = /^(?:-n|--namespace|--kube-context|--kubeconfig)(=.*)?$/.exec(first) ?? []
  if (isFlag) return leadingCommandOf(rest.slice(hasValue ? 0 : 1))
  return HELM_COMMANDS.includes(first) ? first : undefined
}

/** Which release, in which namespace and cluster, a Helm with these arguments works on. */
export function inputsOfHelm(argv: string[]): Inputs {
  const helm = parseHelm(argv)
  if (!/(^|\/)helm[^/]*$/.test(argv[0] ?? '') || !HELM_COMMANDS.includes(helm.command)) return {}
  return {
    release: releaseNamesOf(helm).join('\n'),
    namespace: flagValue(helm, '--namespace'),
    context: flagValue(helm, '--kube-context'),
    kubeconfig: flagValue(helm, '--kubeconfig'),
  }
}

/** Our flags, without their prefix, and Helm's words. `takesValue` says whether one of our flags has the next word as its value. */
export function splitFlags(
  words: string[],
  takesValue: (flag: string, next: string) => boolean,
): { ours: string[]; helms: string[] } {
  const [ours, helms, rest] = [[] as string[], [] as string[], [...words]]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (!word.startsWith(PREFIX)) {
      helms.push(word)
      continue
    }
    const flag = `--${word.slice(PREFIX.length)}`
    ours.push(flag, ...(!flag.includes('=') && takesValue(flag, rest[0] ?? '') ? rest.splice(0, 1) : []))
  }
  return { ours, helms }
}

/** Those that change what `helm uninstall` does. helm-gate sets the connection itself, and does the waiting. */
function uninstallFlags(helm: HelmInvocation): string[] {
  const isOurs = /^(-n|--(namespace|kube-context|kubeconfig|wait|debug|dry-run|ignore-not-found))$/
  return helm.flags.flatMap(({ name, value }) => {
    if (/^--(keep-history|no-hooks|cascade|description|timeout)$/.test(name)) return `${name}=${value}`
    if (isOurs.test(name)) return []
    throw new UserError(`helm-gate cannot pass ${name} on to helm uninstall`)
  })
}

export interface HelmCommand {
  inputs: Inputs
  /** The whole command. A dry run deploys nothing, so it is run without the gate. */
  deployArguments?: string[]
  isUngated?: boolean
  /** Helm was asked for output that a program will read. */
  helmHasStdout?: boolean
  likeHelm?: Omit<LikeHelm, 'helmKeepsTime'>
}

/** `argv` begins with the program. */
export function helmCommandOf(argv: string[]): HelmCommand {
  const helm = parseHelm(argv)
  const timeout = flagValue(helm, '--timeout') ?? ''
  // A timeout of 0 does not tell Helm to give up at once.
  const inputs: Inputs = { ...inputsOfHelm(argv), timeout: parseDuration(timeout) === 0 ? '' : timeout }
  // To the gate these would be a pattern and a namespace.
  if (/[*/,]/.test(inputs.release ?? '')) throw new UserError("A release's name has no *, / or comma")
  const connection = helm.flags.find(({ name }) => /^--kube-(?!context$)/.test(name))?.name
  if (connection) throw new UserError(`${connection} would reach only Helm. Set its HELM_KUBE variable instead`)
  const { command } = helm
  if (command === 'uninstall') {
    const dryRun = String(isDryRun(helm))
    return {
      inputs: { ...inputs, mode: 'delete-wait', uninstall: 'true', 'dry-run': dryRun },
      likeHelm: {
        uninstallFlags: uninstallFlags(helm),
        mustExist: !hasSwitch(helm, '--ignore-not-found'),
        purgesHistory: !hasSwitch(helm, '--keep-history'),
      },
    }
  }
  if (isDryRun(helm)) return { inputs, deployArguments: argv, isUngated: true }
  if (!inputs.release) throw new UserError(`${command} needs the release's name, as in helm ${command}`)
  const helmHasStdout = /^(json|yaml)$/.test(flagValue(helm, '--output') ?? '')
  return { inputs: { ...inputs, mode: 'install-wait' }, deployArguments: argv, helmHasStdout }
}
