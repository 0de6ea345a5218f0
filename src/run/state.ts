import type { TestRun } from '../checks/helm-test/run.js'
import type { Facts } from '../decision/context.js'
import type { DeployState } from '../decision/deploy-state.js'
import type { Observations } from '../decision/observations.js'
import type { Outcome } from '../decision/outcome.js'
import type { HelmRun } from '../helm/runs.js'
import type { TrackedRelease } from '../readiness/tracked.js'
import type { Baseline } from '../release/recovery/baseline.js'
import type { Undoing } from '../release/recovery/undoing.js'

export type StageName =
  'Lock' | 'Prepare' | 'Wait' | 'Check' | 'Monitor' | 'Stop' | 'Rollback' | 'Confirm' | 'Teardown' | 'Finish'

/** What one stage hands to the next. What can be read from the cluster is read again, and what was found is in the log. */
export interface RunState {
  /** The stage that has just ended. */
  stage: StageName | 'Start'
  asked: Asked
  /** Of the step so far. No later stage makes it better, and one that ends as `wait` is a timeout. */
  outcome: Outcome
  /** When the outcome stopped being `pass`. What follows is clean-up. */
  failedAt?: number
  cancelled: boolean
  /** When the input `timeout` ends, on this machine's clock. */
  deadline: number
  /** The same for a rollback. */
  recoverBy?: number
  /** The UIDs of pending records whose deployer is known to be dead. */
  abandoned: string[]
  /** By key, the releases that a janitor leaves alone, because somebody is at work on them. */
  busy: string[]
  baseline?: Baseline
  releases: TrackedRelease[]
  /** Given once the revisions from before the deploy command have been noted. */
  deploy?: DeployState
  /** Given if the deploy command is to be stopped before the timeout. */
  whyStop?: string
  /** How long each fact has held, for the next stage that judges the same revisions. */
  observations?: Observations
  /** The runs of `helm test` that Helm did not bring to their end. */
  brokenTests: TestRun[]
  /** By release, a Helm with `--atomic` that Stop has killed. The run owes the rollback that it would have made. */
  owed: ReadonlyMap<string, HelmRun>
  undoings: Undoing[]
}

/** What the inputs ask for beyond a look at the releases. */
export interface Asked {
  writes?: boolean
  teardown?: boolean
  /** The post step will tear the releases down, or there is a `max-downtime`. */
  preparation?: boolean
  deploy?: boolean
  checks?: boolean
  monitor?: boolean
  rollback?: boolean
  dryRun?: boolean
}

export const initialState = (asked: Asked, deadline = Infinity): RunState => ({
  stage: 'Start',
  asked,
  outcome: 'pass',
  cancelled: false,
  deadline,
  abandoned: [],
  busy: [],
  releases: [],
  brokenTests: [],
  owed: new Map(),
  undoings: [],
})

export const factsOf = ({ deploy, baseline, abandoned, busy, observations }: RunState): Facts => ({
  deploy,
  serving: baseline?.serving,
  wasUp: new Set([...(baseline?.releases.values() ?? [])].map(({ wasUp }) => wasUp)),
  abandoned,
  busy,
  observations,
})
