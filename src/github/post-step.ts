// What a step saves for its post step. That cannot go by its own inputs: in a nested composite action, the runner
// evaluates them in the wrong context. See https://github.com/actions/runner/issues/2030
import * as core from '@actions/core'
import { tmpdir } from 'node:os'
import { saveTarget, type SavedTarget } from '../cluster/saved-target.js'
import type { Target } from '../cluster/target.js'
import { parseJson, stringAt } from '../kube/json.js'
import { inputEntries, inputName } from '../options/inputs.js'
import type { InputSource } from '../options/read.js'
import { seal, unseal, type SealedFile } from './sealed-file.js'
import { getInput } from './step.js'

/** All that the post step of `teardown` goes by. It holds no credential. */
export interface TeardownPlan {
  target: SavedTarget
  /** HELM_DRIVER as the step had it. */
  driver: string | undefined
  inputs: Record<string, string>
  /** The inputs that may hold a credential, kept in an encrypted file. */
  credentials: SealedFile
}

const CREDENTIALS = ['kubeconfig', 'github-token']

/**
 * The inputs that differ in the post step. The objects of `wait-for` may belong to the cluster and need not go, and the
 * main step's files must not be overwritten.
 */
const OVERRIDES = { mode: 'delete-wait', uninstall: 'true', 'wait-for': '', evidence: '', junit: '' }

export const isPostStep = (): boolean => core.getState('post') !== ''

export const planNothing = (): void => core.saveState('post', 'nothing')

/** Saves the target and the inputs in the step's state, for the post step. Credentials go into a sealed file. */
export function planTeardown(target: Target, env: NodeJS.ProcessEnv): void {
  const names = inputEntries()
    .filter(([, { modes }]) => modes.includes('delete-wait'))
    .map(([key]) => inputName(key))
  const plan: TeardownPlan = {
    target: saveTarget(target),
    driver: env.HELM_DRIVER,
    inputs: { ...valuesOf(names.filter((name) => !CREDENTIALS.includes(name))), ...OVERRIDES },
    credentials: seal(JSON.stringify(valuesOf(CREDENTIALS)), env.RUNNER_TEMP ?? tmpdir()),
  }
  core.saveState('post', plan)
}

const valuesOf = (names: string[]) => Object.fromEntries(names.map((name) => [name, getInput(name)]))

/** Returns the plan that the main step has saved, if any. It warns if the runner has lost the state of a `teardown`. */
export function plannedTeardown(): TeardownPlan | undefined {
  if (!isPostStep() && /true/i.test(getInput('teardown'))) {
    core.warning('Nothing was torn down, because the runner gave the post step none of the state that the step saved')
  }
  return parseJson(core.getState('post')) as TeardownPlan | undefined
}

export function inputsOf({ inputs, credentials }: TeardownPlan): InputSource {
  // A later step may have emptied the temporary folder. The target is then checked against whatever the runner gives.
  const secret = parseJson(unseal(credentials) ?? '') ?? valuesOf(CREDENTIALS)
  return (name) => inputs[name] ?? stringAt(secret, name)
}
