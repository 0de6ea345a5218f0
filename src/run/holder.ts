import { randomBytes } from 'node:crypto'
import { hostname, userInfo } from 'node:os'

/** By this variable, a helm-gate inside a deploy command knows the Leases of the steps around it. */
export const HOLDERS_VARIABLE = 'HELM_GATE_HOLDERS'

/**
 * Returns a new identity under which this run holds Leases, followed by those of any helm-gate runs that started it.
 */
export function holdersOf(env: NodeJS.ProcessEnv): [string, ...string[]] {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = env
  const workflowRun =
    GITHUB_REPOSITORY && GITHUB_RUN_ID && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`
  const who = workflowRun || env.CI_JOB_URL || env.BUILD_URL || `${userName()}@${hostname()}`
  return [`${who}_${randomBytes(8).toString('hex')}`, ...(env[HOLDERS_VARIABLE]?.split('\n') ?? [])]
}

function userName(): string {
  try {
    return userInfo().username
  } catch {
    // A container may run under a user ID that has no name.
    return String(process.getuid?.())
  }
}
