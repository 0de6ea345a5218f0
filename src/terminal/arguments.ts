import { parseArgs, type ParseArgsConfig } from 'node:util'
import type { LikeHelm } from '../decision/settings.js'
import {
  hasSwitch,
  isDryRun,
  isHelmProgram,
  parseHelm,
  WRITING_COMMANDS,
  type HelmInvocation,
} from '../helm/invocation.js'
import { stringAt } from '../kube/json.js'
import { inputEntries, inputName, INPUTS, MODES } from '../options/inputs.js'
import { readInput } from '../options/read.js'
import { messageOf, UserError } from '../text/errors.js'
import {
  argumentsOf,
  helmCommandOf,
  planCommandOf,
  PREFIX,
  splitHelmCommand,
  type OwnFlags,
  type SplitCommand,
} from './helm-command.js'
import { connectionOf, refuseUncertain, releasesOf, withoutConnection, type HelmConnection } from './helm-target.js'

export interface Invocation {
  command: 'help' | 'version' | 'judge' | 'gate' | 'helm'
  json: boolean
  markdown?: boolean
  debug?: boolean
  /** Where to write the JSON report too. */
  reportFile?: string
  /** The text of each input by its name, as the action would get it. */
  inputs: Record<string, string | undefined>
  operands: string[]
  /** The program to run beside `install-wait`, with its arguments. */
  deployArguments?: string[]
  /** Helm's command line, if the command is one of Helm's own, such as `upgrade`. */
  helm?: HelmInvocation
  plannedUpgrade?: HelmInvocation
  likeHelm?: LikeHelm
  /** The cluster, identity and namespace that Helm's flags name. */
  connection?: HelmConnection
  /** Whether standard output is left to Helm, so that the report goes to standard error. */
  helmHasStdout?: boolean
}

/** The inputs that are flags of the command. The mode and the releases are its operands. */
export const FLAGS = inputEntries()
  .filter(([, { actionOnly }]) => !actionOnly)
  .map(([key, input]) => ({ ...input, name: inputName(key), isSwitch: input.default === 'false' }))

/** Under one of Helm's own commands, its arguments say what these inputs would. */
const SAID_BY_HELM = ['deploy', 'release', 'namespace', 'context', 'kubeconfig', 'uninstall', 'next-manifest']

const OWN_FLAGS: OwnFlags = {
  spellingOf(flag) {
    const name = flag.slice(2)
    if (name === 'context') return '--kube-context'
    const isOurs = ['json', 'markdown', 'report-file', ...FLAGS.map((each) => each.name)].includes(name)
    return isOurs && !SAID_BY_HELM.includes(name) ? `${PREFIX}${name}` : undefined
  },
  takesNext: (flag, next) =>
    flag === '--report-file' || (FLAGS.some(({ name }) => flag === `--${name}`) && completeSwitch(flag, next) === flag),
}

export const isHelmCommand = (argv: string[]): boolean => splitHelmCommand(['helm', ...argv], OWN_FLAGS) !== undefined

/**
 * Parses the command line into the command to run and its inputs. `helm` is the program that runs Helm's own commands.
 * It throws a `UserError` for an unknown command or flag, and for Helm arguments whose meaning is uncertain.
 */
export function parseArguments(argv: string[], helm = 'helm'): Invocation {
  const helmCommand = splitHelmCommand([helm, ...argv], OWN_FLAGS)
  if (helmCommand) return underTheGate(helmCommand)
  const separator = argv.indexOf('--')
  const deployArguments = separator < 0 ? [] : argv.slice(separator + 1)
  const before = deployArguments.length ? parse(argv.slice(0, separator)) : undefined
  const [verb, ...releases] = before?.positionals ?? []
  const isNamed = Boolean(releases.length || before?.values.release)
  // Anywhere else, `--` only ends the flags.
  if (verb?.toLowerCase() !== 'install-wait' || !(isNamed || isCommand(deployArguments))) return invocationOf(argv)
  if (before?.values.deploy) throw new UserError('Give the deploy command either with --deploy or after --')
  const invocation = withDeployCommand(invocationOf(argv.slice(0, separator)), deployArguments)
  if (!invocation.inputs.release?.trim()) {
    throw new UserError("Name the release before --. It is taken only from Helm's install, upgrade and rollback")
  }
  return invocation
}

/** Adds the deploy command. If that is Helm, its arguments supply the release and cluster that our flags leave open. */
function withDeployCommand(invocation: Invocation, deployArguments: string[]): Invocation {
  const helm = parseHelm(deployArguments)
  const { inputs } = invocation
  if (!isHelmProgram(helm.program) || !WRITING_COMMANDS.includes(helm.command)) {
    return { ...invocation, deployArguments }
  }
  const isNamed = Boolean(inputs.release?.trim())
  if (!isNamed) refuseUncertain(helm)
  const { variables, kubeconfig } = connectionOf(helm)
  const namesCluster = Boolean(inputs.context || inputs.kubeconfig)
  return {
    ...invocation,
    inputs: { ...inputs, release: isNamed ? inputs.release : releasesOf(helm).join('\n') },
    connection: { variables, kubeconfig },
    deployArguments: namesCluster ? deployArguments : argumentsOf(withoutConnection(helm)),
  }
}

/** Whether the words after `--` look like a command, as opposed to the names of releases. */
const isCommand = (words: string[]): boolean =>
  (/^helm\d*$/.test(words[0] ?? '') && words.length > 1) || words.some((word) => /^[-./]/.test(word))

function underTheGate({ helm, isPlan, ours }: SplitCommand): Invocation {
  const plain = { json: false, inputs: {}, operands: [isPlan ? 'plan' : helm.command], helm }
  if (hasSwitch(helm, '--help')) return { ...plain, command: 'help' }
  // The mode is a placeholder, which Helm's command replaces below.
  const invocation = invocationOf(['verify', ...ours], PREFIX)
  const deploys = helm.command === 'install' || helm.command === 'upgrade'
  const plans = isPlan || (deploys && readInput(`${PREFIX}dry-run`, INPUTS.dryRun, invocation.inputs['dry-run']))
  // Helm's own dry run deploys nothing, so there is nothing to wait for.
  if (!plans && helm.command !== 'uninstall' && isDryRun(helm)) {
    // A script would otherwise read the report of an earlier run.
    if (invocation.reportFile) throw new UserError(`--dry-run makes no report. For a plan, use ${PREFIX}dry-run`)
    return { ...plain, command: 'helm' }
  }
  const { inputs, helmHasStdout, ...rest } = plans ? planCommandOf(helm) : helmCommandOf(helm)
  const taken = SAID_BY_HELM.find((name) => invocation.inputs[name]?.trim())
  if (taken) throw new UserError(`${PREFIX}${taken} has no place here: the arguments of helm ${helm.command} say that`)
  return {
    ...invocation,
    ...rest,
    helm,
    inputs: { ...invocation.inputs, ...inputs },
    helmHasStdout: helmHasStdout && !invocation.json && !invocation.markdown,
  }
}

function invocationOf(argv: string[], prefix?: string): Invocation {
  const { values, positionals } = parse(argv, prefix)
  const [verb = '', ...operands] = positionals
  // A list may be given in several flags. For any other input, the last flag counts.
  const given = FLAGS.map(
    ({ name, default: fallback }) =>
      [
        name,
        [values[name] ?? []]
          .flat()
          .slice(fallback === '' ? 0 : -1)
          .join('\n'),
      ] as const,
  )
  const inputs = applyHelmFlags(Object.fromEntries(given), values)
  const json = values.json === true
  if (json && values.markdown) throw new UserError('Give either --json or --markdown')
  if (values.help ?? verb === 'help') {
    return { command: 'help', json, inputs, operands: verb === 'help' ? operands : [verb] }
  }
  if (values.version) return { command: 'version', json, inputs, operands }
  if (verb === 'judge') return { command: 'judge', json, inputs, operands }
  if (WRITING_COMMANDS.includes(verb) || verb === 'plan') throw new UserError(`Put ${verb} first, before any flag`)
  if (!MODES.some((mode) => mode === verb.toLowerCase())) {
    throw new UserError(
      `${verb ? `There is no command ${verb}` : 'A command is missing'}: use ${[...MODES, ...WRITING_COMMANDS, 'plan'].join(', ')} or judge. See helm-gate --help`,
    )
  }
  return {
    command: 'gate',
    json,
    markdown: values.markdown === true,
    debug: values.debug === true,
    reportFile: stringAt(values, 'report-file'),
    operands,
    inputs: { ...inputs, mode: verb, release: [...operands, inputs.release].join('\n') },
  }
}

/** Helm's spellings of two inputs. As in Helm, `-A` wins over `-n`. */
function applyHelmFlags(inputs: Invocation['inputs'], values: Record<string, unknown>): Invocation['inputs'] {
  const context = stringAt(values, 'kube-context')
  if (context && inputs.context && context !== inputs.context) {
    throw new UserError('--context and --kube-context name different contexts: give only one')
  }
  return { ...inputs, ...(context && { context }), ...(values['all-namespaces'] === true && { namespace: '*' }) }
}

/** `--uninstall`, `--uninstall true` and `--uninstall=true` are the same. */
function completeSwitch(word: string, next = ''): string {
  const isSwitch = FLAGS.some((candidate) => candidate.isSwitch && word === `--${candidate.name}`)
  const hasValue = /^(true|false|yes|no|on|off)$/i.test(next) || (word === '--rollback' && next === 'all')
  return isSwitch && !hasValue ? `${word}=true` : word
}

/** `prefix` is what the user has typed before each flag's name, so that an error quotes the flag as it was written. */
function parse(argv: string[], prefix = '--') {
  const args = argv.map((word, index) => completeSwitch(word, argv[index + 1]))
  const options: NonNullable<ParseArgsConfig['options']> = {
    ...Object.fromEntries(FLAGS.map(({ name }) => [name, { type: 'string', multiple: true }])),
    namespace: { type: 'string', multiple: true, short: 'n' },
    'all-namespaces': { type: 'boolean', short: 'A' },
    'kube-context': { type: 'string' },
    json: { type: 'boolean' },
    markdown: { type: 'boolean' },
    'report-file': { type: 'string' },
    debug: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean' },
  }
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new UserError(`${messageOf(error).split(/\.\s/)[0]?.replace("'--", `'${prefix}`)}. See helm-gate --help`)
  }
}
