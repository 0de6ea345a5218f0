import { isGlob } from '../text/glob.js'
import { UserError } from '../text/errors.js'
import { inputEntries, inputName, type Input, type Mode, type Options } from './inputs.js'

/** Text to typed options. `lookUp` gives an input's text by its name, or nothing. */
export function readOptions(lookUp: (name: string) => string | undefined): Options {
  const entries = inputEntries().map(([key, input]) => [key, readInput(inputName(key), input, lookUp(inputName(key)))])
  const options = Object.fromEntries(entries) as Options
  const conflict = conflictIn(options)
  if (conflict) throw new UserError(conflict)
  return options
}

export function readInput<T>(name: string, input: Input<T>, given: string | undefined): T | undefined {
  // Leading spaces are kept on several lines: they may be YAML's indentation.
  const text = given?.trim() ? (given.trim().includes('\n') ? given : given.trim()) : input.default
  try {
    return text === undefined ? undefined : input.parse(text)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    throw new UserError(`Input ${name}${error.message.startsWith('takes ') ? '' : ':'} ${error.message}`)
  }
}

function conflictIn(options: Options): string | undefined {
  const { release, manifest, expect } = options
  const several =
    release.length > 1 || release.some(({ name, namespace = options.namespace ?? '' }) => isGlob(name + namespace))
  if (!release.length) return 'Input release is required: the name of a Helm release'
  if (manifest && several) return 'Input manifest stands for one release, but release names several'
  if (options.nextManifest && several) return 'Input next-manifest is for one release, but release names several'
  if (manifest && expect.some(({ key }) => key !== 'image')) {
    return 'Input expect can only check image with manifest, which has no revision or chart'
  }
  if (manifest && options.olderThan !== undefined) {
    return 'Input older-than needs a release record, which manifest takes the place of'
  }
  return misplacedInput(options) ?? recklessPattern(options)
}

/** Quietly ignoring one of these would be a green step that did not do what it was asked. */
function misplacedInput({
  mode,
  teardown,
  uninstall,
  leftovers,
  deleteNamespace,
  olderThan,
  nextManifest,
}: Options): string | undefined {
  const needs: [name: string, given: boolean, mode: Mode, alsoFine?: boolean][] = [
    ['teardown', teardown, 'install-wait'],
    ['uninstall', uninstall, 'delete-wait', teardown],
    ['leftovers', leftovers !== 'report', 'delete-wait', teardown],
    ['delete-namespace', deleteNamespace, 'delete-wait', teardown],
    ['older-than', olderThan !== undefined, 'delete-wait'],
    ['next-manifest', nextManifest !== undefined, 'verify'],
  ]
  const misplaced = needs.find(([, given, needed, alsoFine]) => given && mode !== needed && !alsoFine)
  return misplaced && `Input ${misplaced[0]} works only in mode ${misplaced[2]}, and the mode is ${mode}`
}

function recklessPattern({
  release,
  namespace: home = '',
  teardown,
  uninstall,
  leftovers,
  deleteNamespace,
}: Options): string | undefined {
  if (!teardown && !uninstall && leftovers !== 'delete' && !deleteNamespace) return undefined
  const onlyWildcards = (pattern: string) => /^\*+$/.test(pattern)
  // `pr-*/*` does say which releases it means.
  const reckless = release.find(
    ({ namespace = home, name }) => onlyWildcards(name) && (!isGlob(namespace) || onlyWildcards(namespace)),
  )
  return (
    reckless &&
    `Input release is refused for deleting: ${reckless.name} is only wildcards, so it matches every release. Give part of a name, as in pr-*`
  )
}
