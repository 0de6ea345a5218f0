// From the inputs and the target to what every decision of the run goes by.
import type { Settings } from '../decision/settings.js'
import type { UserRules } from '../decision/verdict.js'
import { longestTimeoutIn } from '../helm/script.js'
import { isExcluded } from '../helm/selection.js'
import type { Options } from '../options/inputs.js'
import { MINUTE, SECOND } from '../text/duration.js'
import { UserError } from '../text/errors.js'
import type { Host } from './host.js'

/** This is the default of Helm's `--timeout` too. */
const DEFAULT_TIMEOUT = 5 * MINUTE
const DEFAULT_GRACE = 30 * SECOND
const DEFAULT_LOG_LINES = 20
const CRASH_LOOP_RESTARTS = 3

/**
 * Resolves the inputs against the target's namespace and the deploy command. It throws a `UserError` if `exclude`
 * leaves no release to judge, or if HELM_DRIVER keeps the records outside the cluster and there is no `manifest`.
 */
export function settingsOf(
  options: Options,
  { namespace, context }: { namespace: string; context: string },
  env: NodeJS.ProcessEnv,
  rules: UserRules | undefined,
  { likeHelm, deployArguments }: Pick<Host, 'likeHelm' | 'deployArguments'> = {},
): Settings {
  const named = options.release.map((id) => ({ name: id.name, namespace: id.namespace ?? namespace }))
  const exclude = options.exclude.map((id) => ({ name: id.name, namespace: id.namespace ?? '*' }))
  const releases = named.filter((id) => !isExcluded(id, { exclude }))
  if (!releases.length && options.mode !== 'delete-wait') {
    throw new UserError('Input exclude leaves out every release that the input release names')
  }
  const line = deployArguments ?? options.deploy
  return {
    ...options,
    ...likeHelm,
    timeout: options.timeout ?? likeHelm?.timeout ?? Math.max(DEFAULT_TIMEOUT, longestTimeoutIn(line ?? [])),
    helmKeepsTime: options.timeout === undefined && (likeHelm ?? line) !== undefined,
    grace: options.grace ?? DEFAULT_GRACE,
    crashLoopRestarts: CRASH_LOOP_RESTARTS,
    mayHurry: options.grace === undefined,
    logLines: options.logLines ?? DEFAULT_LOG_LINES,
    named,
    releases,
    exclude,
    namespace: options.namespace ?? named[0]?.namespace ?? namespace,
    context,
    driver: driverOf(options, env),
    rules,
    deploys: line !== undefined,
    waits: options.mode === 'install-wait',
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

function driverOf({ manifest }: Options, { HELM_DRIVER = '' }: NodeJS.ProcessEnv): Settings['driver'] {
  const driver = HELM_DRIVER.toLowerCase()
  if (!manifest && ['sql', 'memory'].includes(driver)) {
    throw new UserError(
      `HELM_DRIVER is ${driver}, so the release record is not in the cluster: save "helm get manifest" to a file, and set the input manifest`,
    )
  }
  return driver.startsWith('configmap') ? 'configmap' : 'secret'
}
