// Defaults from the environment, such as HELM_GATE_TIMEOUT, so that an organisation sets an input once for all its
// steps.
import { longestTimeoutIn, onlyRollbacksIn } from '../helm/script.js'
import { oneLine, truncate } from '../text/words.js'
import { inputEntries, inputName, INPUTS } from './inputs.js'
import { readInput, type InputSource } from './read.js'

export interface Defaults {
  /** The inputs, with the defaults in place of those that are not given. */
  source: InputSource
  /** The defaults that were taken, each as `VARIABLE=value`. */
  taken: string[]
  warnings: string[]
}

/** What a step is given besides its inputs. */
interface Arguments {
  deployArguments?: string[]
  likeHelm?: { timeout?: number }
}

export const variableOf = (name: string): string => `HELM_GATE_${name.toUpperCase().replaceAll('-', '_')}`

/** Fills in the inputs that are not given. It throws a `UserError` for an invalid value. */
export function withDefaults(given: InputSource, env: NodeJS.ProcessEnv, step: Arguments): Defaults {
  const mode = readInput('Input mode', INPUTS.mode, given('mode'))
  const taken = new Map<string, string>()
  const warnings: string[] = []
  for (const [key, input] of inputEntries()) {
    const name = inputName(key)
    const [variable, text] = [variableOf(name), env[variableOf(name)]]
    if (!text?.trim()) continue
    if (!input.tunesRun) warnings.push(`${variable} does nothing, because ${name} can only be given as an input`)
    else if (mode && input.modes.includes(mode) && !given(name)?.trim()) {
      const usable = adaptToStep(name, text, readInput(variable, input, text), given, step)
      if (usable) taken.set(name, usable)
    }
  }
  return {
    source: (name) => taken.get(name) ?? given(name),
    taken: [...taken].map(([name, text]) => `${variableOf(name)}=${truncate(oneLine(text), 100)}`),
    warnings,
  }
}

/**
 * One default serves many different steps. Returns it as this step can use it, or nothing if the step passes it over.
 */
function adaptToStep(
  name: string,
  text: string,
  value: unknown,
  given: InputSource,
  { deployArguments, likeHelm }: Arguments,
): string | undefined {
  const line = deployArguments ?? given('deploy')?.trim() ?? ''
  if (name === 'timeout') {
    // Under one of Helm's own commands, its flag stands in for the input. No default cuts short the time of any Helm.
    return likeHelm?.timeout === undefined && Number(value) > longestTimeoutIn(line) ? text : undefined
  }
  if (name !== 'rollback') return text
  // A manifest file leaves no record to roll back, and whoever rolls back by hand wants to get away from a revision.
  if (given('manifest')?.trim() || onlyRollbacksIn(line).length) return undefined
  // Without a deploy command, no release is known to have gone along with the one that fails.
  return value === 'all' && !line.length ? 'true' : text
}
