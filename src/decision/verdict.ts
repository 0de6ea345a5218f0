import type { FindingCode } from '../findings/table.js'
import type { Condition, KubeObject } from '../kube/object.js'
import type { Problem } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'

export type HealthState = 'ready' | 'idle' | 'waiting' | 'failed' | 'unknown'

export interface Verdict {
  state: HealthState
  reason: string
  /** The code of the finding or warning, where a general one such as `object-not-ready` would say too little. */
  code?: FindingCode
  /** What the owner of a passing object should know. */
  warning?: { message: string; fix?: string; snippet?: string }
  /** The remedy for an object that does not pass, if one is known. */
  fix?: string
  /** The object has failed, but could still come up. */
  recoverable?: boolean
  /** The object waits for something that nobody is working on. */
  blocked?: boolean
  /** Only a person can let its rollout go on. */
  waitsForPerson?: boolean
  /** The object passes, and its rollout stays unfinished until a person promotes it. */
  pause?: Pause
  /** For a Deployment, the Argo Rollout or Flagger Canary that drives it. */
  driver?: KubeObject
  /** The failed read that makes the state `unknown`. */
  problem?: Problem
}

export interface Pause {
  /** The Rollout or Canary. */
  driver: KubeObject
  /** A sentence that names the driver, and says where it stands. */
  where: string
  /** Some traffic still goes to the version that ran before. */
  servesOtherVersion: boolean
  /** The command that completes the rollout, if there is one. */
  promote?: string
}

export interface HealthContext {
  snapshot: Snapshot
  now: number
  /** The object as the chart wrote it, if a chart did. */
  declared?: KubeObject
  /** When this rollout began; 0 if that is not known. */
  rolloutStartedAt: number
}

export type HealthRule<T extends KubeObject = KubeObject> = (object: T, context: HealthContext) => Verdict

export const ready = (reason: string): Verdict => ({ state: 'ready', reason })
export const idle = (reason: string): Verdict => ({ state: 'idle', reason })
export const waiting = (reason: string, code?: FindingCode): Verdict => ({ state: 'waiting', reason, code })
export const blocked = (reason: string, code?: FindingCode): Verdict => ({ ...waiting(reason, code), blocked: true })
export const failed = (reason: string, code?: FindingCode): Verdict => ({ state: 'failed', reason, code })
export const unknown = (problem: Problem): Verdict => ({ state: 'unknown', reason: problem.message, problem })

export const warn = (verdict: Verdict, message = verdict.reason): Verdict => ({ ...verdict, warning: { message } })

export const passes = ({ state }: Pick<Verdict, 'state'>): boolean => state === 'ready' || state === 'idle'

/** A condition in the cluster's own words. */
export const describeCondition = (condition: Condition | undefined): string =>
  quoted(joinMessage(condition?.reason, condition?.message)) ?? ''

/** The user's own rules, by `kindKey` in lower case. */
export type UserRules = ReadonlyMap<string, HealthRule>
