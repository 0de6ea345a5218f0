import { parseArgs, type ParseArgsConfig } from 'node:util'
import { stringAt } from '../kube/json.js'
import { inputEntries, inputName, MODES } from '../options/inputs.js'
import type { LikeHelm } from '../run/host.js'
import { messageOf, UserError } from '../text/errors.js'
import { HELM_COMMANDS, helmCommandOf, inputsOfHelm, leadingCommandOf, PREFIX, splitFlags } from './helm-command.js'

export interface Invocation {
  command: 'help' | 'version' | 'judge' | 'gate' | 'helm'
  json: boolean
  markdown?: boolean
  debug?: boolean
  /** By input name, as the action would get them. */
  inputs: Record<string, string | undefined>
  operands: string[]
  /** The program to run beside `install-wait`, with its arguments. */
  deployArguments?: string[] | undefined
  likeHelm?: LikeHelm | undefined
  /** Standard output is left to Helm. */
  helmHasStdout?: boolean | undefined
}

/** The inputs that are flags of the command. The mode and the releases are its operands. */
export const FLAGS = inputEntries()
  .filter(([, { actionOnly }]) => !actionOnly)
  .map(([key, input]) => ({ ...input, name: inputName(key), isSwitch: input.default === 'false' }))

/** `helm` is the program that runs one of Helm's own commands. */
export function parseArguments(argv: string[], helm = 'helm'): Invocation {
  const helmCommand = leadingCommandOf(argv)
  if (helmCommand) return underTheGate(helmCommand, argv, helm)
  const separator = argv.indexOf('--')
  const deployArguments = separator < 0 ? [] : argv.slice(separator + 1)
  const before = deployArguments.length ? parse(argv.slice(0, separator)) : undefined
  const [verb, ...releases] = before?.positionals ?? []
  const ofHelm = inputsOfHelm(deployArguments)
  const isNamed = Boolean(releases.length || before?.values.release || ofHelm.release)
  // Anywhere else, `--` only ends the flags.
  if (verb?.toLowerCase() !== 'install-wait' || !(isNamed || isCommand(deployArguments))) return invocationOf(argv)
  if (!isNamed) {
    throw new UserError("Name the release before --. It is taken only from Helm's install, upgrade and rollback")
  }
  if (before?.values.deploy) throw new UserError('Give the deploy command either with --deploy or after --')
  const invocation = invocationOf(argv.slice(0, separator))
  return { ...invocation, inputs: fillIn(invocation.inputs, ofHelm), deployArguments }
}

/** As opposed to the names of releases. */
const isCommand = (words: string[]): boolean =>
  (/^helm\d*$/.test(words[0] ?? '') && words.length > 1) || words.some((word) => /^[-./]/.test(word))

function underTheGate(command: string, argv: string[], helm: string): Invocation {
  if (argv.includes('--help') || argv.includes('-h')) {
    return { command: 'help', json: false, inputs: {}, operands: [command] }
  }
  const isOurs = (flag: string) => FLAGS.some(({ name }) => flag === `--${name}`)
  const { ours, helms } = splitFlags(argv, (flag, next) => isOurs(flag) && completeSwitch(flag, next) === flag)
  const { inputs, isUngated, deployArguments, likeHelm, helmHasStdout } = helmCommandOf([helm, ...helms])
  const invocation = invocationOf([inputs.mode ?? 'install-wait', ...ours], PREFIX)
  const taken = ['deploy', 'release', 'namespace', 'context', 'kubeconfig'].find((name) =>
    invocation.inputs[name]?.trim(),
  )
  if (taken) throw new UserError(`${PREFIX}${taken} has no place here: the arguments of helm ${command} say that`)
  return {
    ...invocation,
    ...(isUngated && { command: 'helm' }),
    inputs: fillIn(invocation.inputs, inputs),
    deployArguments,
    helmHasStdout: helmHasStdout && !invocation.json && !invocation.markdown,
    likeHelm: { ...likeHelm, helmKeepsTime: !invocation.inputs.timeout?.trim() },
  }
}

/** What our own flags say comes first. */
const fillIn = (given: Invocation['inputs'], ofHelm: Invocation['inputs']): Invocation['inputs'] => ({
  ...ofHelm,
  ...Object.fromEntries(Object.entries(given).filter(([, value]) => value?.trim())),
})

function invocationOf(argv: string[], prefix?: string): Invocation {
  const { values, positionals } = parse(argv, prefix)
  const [verb = '', ...operands] = positionals
  // A list may be given in several flags. Of any other, the last counts.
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
  if (HELM_COMMANDS.includes(verb)) throw new UserError(`Put ${verb} first, before any flag`)
  if (!MODES.some((mode) => mode === verb.toLowerCase())) {
    throw new UserError(
      `${verb ? `There is no command ${verb}` : 'A command is missing'}: use ${[...MODES, ...HELM_COMMANDS].join(', ')} or judge. See helm-gate --help`,
    )
  }
  return {
    command: 'gate',
    json,
    markdown: values.markdown === true,
    debug: values.debug === true,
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

/** `prefix` is how the user has begun each flag. */
function parse(argv: string[], prefix = '--') {
  const args = argv.map((word, index) => completeSwitch(word, argv[index + 1]))
  const options: NonNullable<ParseArgsConfig['options']> = {
    ...Object.fromEntries(FLAGS.map(({ name }) => [name, { type: 'string', multiple: true }])),
    namespace: { type: 'string', multiple: true, short: 'n' },
    'all-namespaces': { type: 'boolean', short: 'A' },
    'kube-context': { type: 'string' },
    json: { type: 'boolean' },
    markdown: { type: 'boolean' },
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
