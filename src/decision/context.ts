import type { Finding } from '../findings/finding.js'
import type { Inventory } from '../helm/inventory.js'
import type { ObjectRef } from '../kube/object.js'
import { matchesAny } from '../kube/pattern.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { Attempts } from './action.js'
import type { DeployState } from './deploy-state.js'
import { Observations } from './observations.js'
import type { Settings } from './settings.js'

/** What the earlier stages of a run have learnt. */
export interface Facts {
  /** What the deploy command has done so far. It is absent if there is none. */
  deploy?: DeployState
  /** By `refKey`, the workloads that had a ready pod before the step. */
  serving?: ReadonlySet<string>
  /** By `requestKey`, the requests of `smoke` that passed before the deploy. */
  passedBefore?: ReadonlySet<string>
  /** The UIDs of the records whose revisions were up before the step, whatever those records say. */
  wasUp?: ReadonlySet<string | undefined>
  /** The UIDs of pending records whose deployer is known to be dead. */
  abandoned?: readonly string[]
  /** By `releaseKey`, the releases that a janitor leaves alone, because somebody is at work on them. */
  busy?: readonly string[]
  /** By `releaseKey`, the releases whose objects are judged as if Helm had finished its work on them. */
  ignoreRecordStatus?: ReadonlySet<string>
  /** The inventories that earlier steps of the job have saved. */
  saved?: readonly Inventory[]
  observations?: Observations
}

/** All that a decision may go by in one evaluation. */
export interface Context extends Facts {
  snapshot: Snapshot
  settings: Settings
  /** The time on the API server's clock. */
  now: number
  /** The time until the stage's deadline. */
  timeLeft: number
  /** This evaluation may be the last, so it is worth fetching what only the report needs. */
  confirming: boolean
  /** What has become of the actions that earlier evaluations asked for. */
  attempts: Attempts
  observations: Observations
}

/** What the step expects and awaits belongs to the revision that it deploys, and to no other. */
const ANY_REVISION = { expect: [], waitFor: [], allowRollback: true }

/** How readiness is judged when it is not for the wait itself. */
const PURPOSES = {
  /** What runs before the deploy command. */
  baseline: { ...ANY_REVISION, waits: false },
  /** The releases during the checks of `verify`. A pod that an autoscaler adds meanwhile gets time to start. */
  checksOfVerify: { waits: true, stableFor: 0 },
  /** A test of the chart, which is not expected to stay up. */
  test: { stableFor: 0, rules: undefined },
  /** Releases that have passed. `monitor` measures downtime by a rule of its own. */
  monitor: { ...ANY_REVISION, stableFor: 0, holdsSync: true, maxDowntime: undefined },
  /** What a rollback has left. */
  confirm: { ...ANY_REVISION, staleAfter: Infinity, mayHurry: false },
  /** A pre-delete or post-delete hook. */
  deleteHook: { waits: true, stableFor: 'auto', rules: undefined },
} satisfies Record<string, Partial<Settings>>

export const withSettings = <C extends Context>(context: C, changes: Partial<Settings>): C => ({
  ...context,
  settings: { ...context.settings, ...changes },
})

export const contextFor = (purpose: keyof typeof PURPOSES, context: Context): Context =>
  withSettings(context, PURPOSES[purpose])

/** Returns a context for a side check, which leaves no observations and fetches nothing that only a report needs. */
export const atAGlance = (context: Context): Context => ({
  ...context,
  confirming: false,
  observations: new Observations(),
})

export const isIgnored = (ref: ObjectRef, { settings, snapshot }: Context): boolean =>
  matchesAny(settings.ignore, ref, snapshot)

/** Drops the findings about objects that the input `ignore` names. */
export const withoutIgnored = (findings: Finding[], context: Context): Finding[] =>
  findings.filter(({ ref }) => !ref || !isIgnored(ref, context))

/** Notes that `fact` holds, and returns for how many milliseconds it has been noted in every evaluation. */
export const durationOf = (fact: string, { observations, now }: Context): number => now - observations.since(fact, now)
