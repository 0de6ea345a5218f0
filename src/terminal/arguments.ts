import { parseArgs, type ParseArgsConfig } from 'node:util'
import { stringAt } from '../kube/json.js'
import { inputEntries, inputName, MODES } from '../options/inputs.js'
import { messageOf, UserError } from '../text/errors.js'

export interface Invocation {
  command: 'help' | 'version' | 'judge' | 'gate'
  json: boolean
  markdown?: boolean
  debug?: boolean
  /** By input name, as the action would get them. */
  inputs: Record<string, string | undefined>
  operands: string[]
  /** The program to run beside `install-wait`, with its arguments. */
  deployArguments?: string[]
}

/** The inputs that are flags of the command. The mode and the releases are its operands. */
export const FLAGS = inputEntries()
  .filter(([, { actionOnly }]) => !actionOnly)
  .map(([key, input]) => ({ ...input, name: inputName(key), isSwitch: input.default === 'false' }))

export function parseArguments(argv: string[]): Invocation {
  const separator = argv.indexOf('--')
  const deployArguments = separator < 0 ? [] : argv.slice(separator + 1)
  const before = deployArguments.length ? parse(argv.slice(0, separator)) : undefined
  const [verb, ...releases] = before?.positionals ?? []
  // Anywhere else, `--` only ends the flags.
  if (verb?.toLowerCase() !== 'install-wait' || !(releases.length || before?.values.release)) return invocationOf(argv)
  if (before?.values.deploy) throw new UserError('Give the deploy command either with --deploy or after --')
  return { ...invocationOf(argv.slice(0, separator)), deployArguments }
}

function invocationOf(argv: string[]): Invocation {
  const { values, positionals } = parse(argv)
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
  if (values.help ?? verb === 'help') return { command: 'help', json, inputs, operands }
  if (values.version) return { command: 'version', json, inputs, operands }
  if (verb === 'judge') return { command: 'judge', json, inputs, operands }
  if (!MODES.some((mode) => mode === verb.toLowerCase())) {
    throw new UserError(
      `${verb ? `There is no command ${verb}` : 'A command is missing'}: use ${MODES.join(', ')} or judge. See helm-gate --help`,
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

function parse(argv: string[]) {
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
    throw new UserError(`${messageOf(error).split(/\.\s/)[0]}. See helm-gate --help`)
  }
}
