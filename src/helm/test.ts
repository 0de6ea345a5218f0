import type { Problem } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { runHelm, timeoutFlag, type HelmOptions } from './binary.js'
import type { ReleaseId } from './release.js'

/** Runs the real `helm test`, without the tests named in `skipped`. `hookTimeoutMs` is how long Helm may wait for one. */
export async function helmTest(
  { namespace, name }: ReleaseId,
  skipped: string[],
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  const flags = [
    `--namespace=${namespace}`,
    timeoutFlag(hookTimeoutMs),
    ...skipped.map((test) => `--filter=!name=${test}`),
  ]
  const exit = await runHelm(['test', ...flags, '--', name], options)
  switch (exit.type) {
    case 'succeeded':
      return undefined
    case 'not-installed':
      return { type: 'fatal', message: 'helm is not on PATH, and test needs it' }
    case 'killed':
      return { type: 'fatal', message: 'helm test did not finish in time, and was killed' }
    case 'failed':
      return { type: typeOf(exit.error), message: `helm test failed: ${quoted(exit.error)}` }
  }
}

/** Only a Helm that never connected is run again. A test that passes at the second try has still failed. */
function typeOf(error: string): Problem['type'] {
  if (/^kubernetes cluster unreachable/i.test(error)) return 'transient'
  // Helm's error begins with "warning" if it could not create the test.
  return /^warning: Hook test |User "[^"]*" cannot|Unauthorized/.test(error) ? 'forbidden' : 'fatal'
}
