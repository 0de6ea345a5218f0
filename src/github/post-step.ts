// The runner starts the same program for a step and for its post step. Saved state tells them apart.
import * as core from '@actions/core'
import { saveTarget, type SavedTarget } from '../cluster/saved-target.js'
import type { Target } from '../cluster/target.js'
import { parseJson } from '../kube/json.js'
import { inputEntries, inputName } from '../options/inputs.js'
import type { InputSource } from '../options/read.js'
import { getInput } from './step.js'

/** All that the post step of `teardown` goes by. It holds no credential. */
export interface TeardownPlan {
  target: SavedTarget
  /** HELM_DRIVER as the step had it. */
  driver: string | undefined
  inputs: Record<string, string>
}

/** They may hold a credential, so the post step reads them again. */
const NOT_SAVED = ['kubeconfig', 'github-token']

/** What was awaited may belong to the cluster, and need not go. The step's own files must not be overwritten. */
const OVERRIDES = { mode: 'delete-wait', uninstall: 'true', 'wait-for': '', evidence: '', junit: '' }

export const isPostStep = (): boolean => core.getState('post') !== ''

export const planNothing = (): void => core.saveState('post', 'nothing')

export function planTeardown(target: Target, env: NodeJS.ProcessEnv): void {
  const names = inputEntries()
    .filter(([, { modes }]) => modes.includes('delete-wait'))
    .map(([key]) => inputName(key))
    .filter((name) => !NOT_SAVED.includes(name))
  const inputs = { ...Object.fromEntries(names.map((name) => [name, getInput(name)])), ...OVERRIDES }
  core.saveState('post', { target: saveTarget(target), driver: env.HELM_DRIVER, inputs } satisfies TeardownPlan)
}

export const plannedTeardown = (): TeardownPlan | undefined =>
  parseJson(core.getState('post')) as TeardownPlan | undefined

export const inputsOf =
  ({ inputs }: TeardownPlan): InputSource =>
  (name) =>
    NOT_SAVED.includes(name) ? getInput(name) : inputs[name]
