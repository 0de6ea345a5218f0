// Defaults from the environment, such as HELM_GATE_TIMEOUT, so that an organisation sets an input once for all its steps.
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

interface Step {
  deploys: boolean
  /** The longest `--timeout` that the step gives to a Helm, or 0. */
  helmTimeout: number
}

export const variableOf = (name: string): string => `HELM_GATE_${name.toUpperCase().replaceAll('-', '_')}`

/**
 * Fills in the inputs that are not given. One default serves many different steps, so a step that cannot use it passes
 * it over. It throws a `UserError` for an invalid value.
 */
export function withDefaults(given: InputSource, env: NodeJS.ProcessEnv, { deploys, helmTimeout }: Step): Defaults {
  const mode = readInput('Input mode', INPUTS.mode, given('mode'))
  const set = inputEntries().flatMap(([key, input]) => {
    const name = inputName(key)
    const text = env[variableOf(name)]
    return text?.trim() ? { ...input, name, text, variable: variableOf(name) } : []
  })
  const taken = set
    .filter(({ name, tunesRun, modes }) => tunesRun && mode && modes.includes(mode) && !given(name)?.trim())
    .filter((input) => {
      const value = readInput(input.variable, input, input.text)
      // A manifest file leaves no record to roll back, and a default must not cut short the time that Helm was given.
      if (input.name === 'rollback') return !given('manifest')?.trim()
      return input.name !== 'timeout' || Number(value) >= helmTimeout
    })
    // Without a deploy command, no release is known to have gone along with the one that fails.
    .map((input) =>
      input.name === 'rollback' && !deploys ? { ...input, text: input.text.replace(/all/i, 'true') } : input,
    )
  return {
    source: (wanted) => taken.find(({ name }) => name === wanted)?.text ?? given(wanted),
    taken: taken.map(({ variable, text }) => `${variable}=${truncate(oneLine(text), 100)}`),
    warnings: set
      .filter(({ tunesRun }) => !tunesRun)
      .map(({ variable, name }) => `${variable} does nothing, because ${name} can only be given as an input`),
  }
}
