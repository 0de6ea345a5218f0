// From the inputs and the target to what every decision of the run goes by.
import type { UserRules } from '../health/judge.js'
import { isExcluded } from '../helm/selection.js'
import type { Options } from '../options/inputs.js'
import type { BasePolicy, ReadinessPolicy } from '../readiness/policy.js'
import { UserError } from '../text/errors.js'
import type { LikeHelm } from './host.js'
import type { RunState } from './state.js'

export type RunPolicy = Omit<Options, keyof ReadinessPolicy> &
  ReadinessPolicy &
  Partial<LikeHelm> & { timeout: number; hasChecks: boolean }

export function policyOf(
  options: Options,
  { namespace, context }: { namespace: string; context: string },
  env: NodeJS.ProcessEnv,
  rules: UserRules | undefined,
): RunPolicy {
  const named = options.release.map((id) => ({ name: id.name, namespace: id.namespace ?? namespace }))
  const exclude = options.exclude.map((id) => ({ name: id.name, namespace: id.namespace ?? '*' }))
  const releases = named.filter((id) => !isExcluded(id, { exclude }))
  if (!releases.length && options.mode !== 'delete-wait') {
    throw new UserError('Input exclude leaves out every release that the input release names')
  }
  return {
    ...options,
    releases,
    exclude,
    namespace: options.namespace ?? named[0]?.namespace ?? namespace,
    context,
    driver: driverOf(options, env),
    rules,
    waits: options.mode === 'install-wait',
    deploy: undefined,
    hasChecks: options.test || options.smoke.length > 0 || options.check !== undefined,
    needsObjects: inputNeedingObjects(options),
  }
}

function inputNeedingObjects(options: Options): string | undefined {
  const { smoke, checkUrl, test, monitor, maxDowntime, waitFor, stableFor, expect } = options
  const given = {
    smoke: smoke.length,
    'check-url': checkUrl,
    test,
    monitor,
    'max-downtime': maxDowntime,
    'wait-for': waitFor.length,
    'stable-for': stableFor !== 'auto' && stableFor,
    expect: expect.some(({ key }) => key !== 'commit' && key !== 'chart-version'),
  }
  return Object.entries(given).find(([, value]) => value)?.[0]
}

/** With what the earlier stages have learnt. */
export const policyAt = (policy: RunPolicy, { deploy, baseline, abandoned }: RunState): RunPolicy => ({
  ...policy,
  deploy,
  serving: baseline?.serving,
  wasUp: new Set([...(baseline?.releases.values() ?? [])].map(({ wasUp }) => wasUp)),
  abandoned,
})

function driverOf({ manifest }: Options, { HELM_DRIVER = '' }: NodeJS.ProcessEnv): BasePolicy['driver'] {
  const driver = HELM_DRIVER.toLowerCase()
  if (!manifest && ['sql', 'memory'].includes(driver)) {
    throw new UserError(
      `HELM_DRIVER is ${driver}, so the release record is not in the cluster: save "helm get manifest" to a file, and set the input manifest`,
    )
  }
  return driver.startsWith('configmap') ? 'configmap' : 'secret'
}
