import type { StoredRelease } from '../helm/release.js'
import type { Cause } from './cause.js'
import type { Verdict } from './verdict.js'

/** What one evaluation hands to the next. Each evaluation works on a copy, so it can be repeated without effect. */
export class Observations {
  /** The revision being judged, by release. */
  readonly revisions: Map<string, StoredRelease>
  /** The releases whose revision is fixed. While the deploy command runs, it may still make another. */
  readonly pinned: Set<string>
  /** By Application, the revisions of its latest sync. */
  readonly syncs: Map<string, string>
  /** The restart count at first sight, for containers that are older than the rollout. */
  readonly restarts: Map<string, number>
  /** What was last seen of each object that did not pass. */
  readonly notReady: Map<string, { verdict: Verdict; causes: Cause[]; existed: boolean }>
  /** By `refKey`, what has become of each workload's pods. */
  readonly pods: Map<string, PodHistory>
  /** The UIDs of pods that were not ready even before the revision. */
  readonly stuckPods: Set<string | undefined>
  /** The kinds of `wait-for` that the cluster has been seen to serve. */
  readonly served: Set<string>
  readonly #before: ReadonlyMap<string, number>
  readonly #since = new Map<string, number>()

  constructor(previous?: Observations) {
    this.revisions = new Map(previous?.revisions)
    this.pinned = new Set(previous?.pinned)
    this.syncs = new Map(previous?.syncs)
    this.restarts = new Map(previous?.restarts)
    this.notReady = new Map(previous?.notReady)
    this.pods = new Map(previous?.pods)
    this.stuckPods = new Set(previous?.stuckPods)
    this.served = new Set(previous?.served)
    this.#before = previous ? previous.#since : new Map()
  }

  /** Since when `fact` has been true in every evaluation. */
  since(fact: string, now: number): number {
    const time = this.#before.get(fact) ?? now
    this.#since.set(fact, time)
    return time
  }
}

/** What has been seen of the pods of one workload. */
export interface PodHistory {
  /** Identifies one rollout of one workload. A new rollout replaces pods on purpose, so the history starts again. */
  version: string
  active: ReadonlySet<string | undefined>
  lost: ReadonlySet<string | undefined>
  /** The pods that have had their time to start: they have been ready, or are as old as the first that was lost. */
  established: ReadonlySet<string | undefined>
  /** When the first pod was lost, on the server's clock. */
  lostAt: number | undefined
  hasBeenReady: boolean
}
