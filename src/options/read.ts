import { isDeepStrictEqual } from 'node:util'
import { isNamedBySource } from '../helm/release.js'
import { UserError, WrongForm } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import { inputEntries, inputName, type Input, type Options } from './inputs.js'

/** Gives an input's text by its name, or nothing. */
export type InputSource = (name: string) => string | undefined

/**
 * Parses every input, and returns the options with a warning for each input that was set and does nothing in the mode.
 * It throws a `UserError` for an invalid value, for inputs that conflict, and for deleting by a wildcard alone.
 */
export function readOptions(source: InputSource): { options: Options; warnings: string[] } {
  const inputs = inputEntries().map(([key, input]) => {
    const name = inputName(key)
    return { ...input, key, name, value: readInput(`Input ${name}`, input, source(name)) }
  })
  const values = Object.fromEntries(inputs.map(({ key, value }) => [key, value])) as Options
  const { mode, teardown } = values

  // A runner passes every default on as if the workflow had set it.
  const isSet = (input: (typeof inputs)[number]) =>
    !isDeepStrictEqual(input.value, readInput(`Input ${input.name}`, input, undefined))
  const isForPostStep = ({ name, modes }: (typeof inputs)[number]) =>
    teardown && modes.includes('delete-wait') && name !== 'older-than'
  const misplaced = inputs.filter((input) => !input.modes.includes(mode) && isSet(input) && !isForPostStep(input))
  const refused = misplaced.find(({ refusedElsewhere }) => refusedElsewhere)
  const conflict =
    conflictIn(values) ??
    conflictWithController(values) ??
    (refused && `Input ${refused.name} works only in mode ${refused.modes.join(' or ')}, and the mode is ${mode}`) ??
    recklessPattern(values)
  if (conflict) throw new UserError(conflict)
  return {
    options: values,
    warnings: misplaced.map(
      ({ name, modes }) => `Input ${name} does nothing in mode ${mode}: it works only in ${modes.join(' and ')}`,
    ),
  }
}

/** Parses one input, or its default if it is blank. It throws a `UserError` that begins with `label`. */
export function readInput<T>(label: string, input: Input<T>, given: string | undefined): T | undefined {
  // Leading spaces are kept on several lines: they may be YAML's indentation.
  const text = given?.trim() ? (given.trim().includes('\n') ? given : given.trim()) : input.default
  try {
    return text === undefined ? undefined : input.parse(text)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    throw new UserError(`${label}${error instanceof WrongForm ? '' : ':'} ${error.message}`)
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
  if (options.checkUrl && options.check === undefined) {
    return 'Input check-url needs check, the command that is to use it'
  }
  const needsRecord = (['rollback', 'test'] as const).find((name) => manifest && options[name])
  if (needsRecord) return `Input ${needsRecord} needs a release record, which manifest takes the place of`
  return undefined
}

function conflictWithController(options: Options): string | undefined {
  const { release, expect, mode, leftovers } = options
  const [source, plain] = [release.find(isNamedBySource), release.find((id) => !isNamedBySource(id))]
  if (plain && expect.some(({ key }) => key === 'commit')) {
    return `Input expect: commit needs a release that Flux or Argo CD deploys, such as HelmRelease/${plain.name} or Application/${plain.name}`
  }
  if (!source) return undefined
  if (plain && mode === 'delete-wait') {
    return `In delete-wait, ${source.name} and the Helm release ${plain.name} need a step each`
  }
  const setAmong = (...keys: (keyof Options)[]) => keys.filter((key) => options[key]).map(inputName)[0]
  const deleting =
    setAmong('uninstall', 'teardown', 'deleteNamespace', 'olderThan') ?? (leftovers !== 'report' && 'leftovers')
  if (deleting) {
    return `Input ${deleting} does not act on ${source.name}, since its controller would put back what is deleted. Remove it from Git, and wait for that with delete-wait alone`
  }
  const application = release.find(({ name }) => name.startsWith('Application/'))
  const ofRecord = setAmong('test') ?? (expect.some(({ key }) => key === 'revision') && 'expect: revision')
  if (application && ofRecord) {
    return `Input ${ofRecord} needs a release record, and Argo CD writes none for ${application.name}`
  }
  const file = setAmong('manifest', 'nextManifest')
  return file && `Input ${file} works only with a Helm release, and not with ${source.name}`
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
