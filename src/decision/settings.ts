// What the inputs ask of a run. It is read-only, and every decision gets the same one.
import type { Finding } from '../findings/finding.js'
import type { FindingCode } from '../findings/table.js'
import type { Expectation } from '../helm/expectation.js'
import type { ManifestObject } from '../helm/manifest.js'
import type { ReleaseId } from '../helm/release.js'
import type { Selection } from '../helm/selection.js'
import type { ObjectPattern } from '../kube/pattern.js'
import type { SmokeRequest } from './smoke-request.js'
import type { UserRules } from './verdict.js'

/** What an inspection does about a fault. */
export type Strictness = 'off' | 'warn' | 'fail'

/** Applies the input `drift` or `audit` to the findings that it governs. */
export const withStrictness = (findings: Finding[], strictness: Strictness): Finding[] =>
  findings.flatMap((each): Finding | [] => {
    if (each.tag !== 'asked') return each
    return strictness === 'off' ? [] : { ...each, level: strictness === 'fail' ? 'error' : 'warning' }
  })

/** An entry of the input `findings`. */
export interface FindingRule {
  code: FindingCode
  effect: 'off' | 'fail'
}

/** Counts the warnings for a headline. Those that the input `findings` hides or makes errors are none. */
export const countWarnings = (findings: Finding[], { findings: rules }: Settings): number =>
  findings.filter(({ level, code }) => level === 'warning' && !rules.some((rule) => rule.code === code)).length

/** Each field is the input of its name, unless it has a comment. */
export interface Settings extends Selection, LikeHelm {
  mode: string
  /** The input `release`, with a namespace for each entry. */
  named: ReleaseId[]
  /** The entries of `named`, without those that `exclude` leaves out. */
  releases: ReleaseId[]
  /** The namespace for the entries of `wait-for` that name none. */
  namespace: string
  /** The name of the kubeconfig's context. */
  context: string
  manifest?: ManifestObject[]
  workingDirectory?: string
  dryRun: boolean
  findings: readonly FindingRule[]

  /** False if the step looks only once, so that what is not ready has failed. */
  waits: boolean
  timeout: number
  /** No `timeout` was given beside a Helm, so Helm's own applies, and the step's time stands still while Helm runs. */
  helmKeepsTime: boolean
  expect: readonly Expectation[]
  allowRollback: boolean
  /** An Application is judged only for as long as it stays at the sync that has passed. */
  holdsSync?: boolean
  ignore: ObjectPattern[]
  waitFor: ObjectPattern[]
  rules?: UserRules
  failFast: boolean
  grace: number
  /** How often a container may be restarted and crash again before that fails the step. */
  crashLoopRestarts: number
  /** No `grace` was given, so the two limits above are lowered once users are affected. */
  mayHurry: boolean
  stableFor: number | 'auto'
  staleAfter: number
  maxDowntime?: number
  logLines: number
  followLogs: boolean
  /** The name of an input that is set, and that a controller's status alone cannot answer. */
  needsObjects?: string

  /** There is a deploy command. */
  deploys: boolean
  rollback: boolean | 'all'
  repair: boolean

  test: boolean
  smoke: SmokeRequest[]
  check?: string
  checkUrl?: SmokeRequest
  monitor: number

  drift: Strictness
  audit: Strictness
  nextManifest?: ManifestObject[]

  teardown: boolean
  uninstall: boolean
  leftovers: 'report' | 'fail' | 'delete'
  deleteNamespace: boolean
  olderThan?: number
}

export const hasChecks = ({ test, smoke, check }: Settings): boolean => test || smoke.length > 0 || check !== undefined

/** Whether the inputs ask for anything that changes the cluster. With `dry-run` they never do. */
export function mayWrite(settings: Settings): boolean {
  const { mode, dryRun, deploys, rollback, test, repair, uninstall, leftovers, deleteNamespace } = settings
  if (dryRun) return false
  return mode === 'delete-wait'
    ? uninstall || deleteNamespace || leftovers === 'delete'
    : deploys || rollback !== false || test || repair
}

/** Where a run stands in for one of Helm's own commands, and does as Helm would. */
export interface LikeHelm {
  /** Helm's `--timeout`, which stands in for the input. */
  timeout?: number
  /** The planned upgrade has `--take-ownership`, so it adopts whatever exists. */
  takesOwnership?: boolean
  /** What is planned is `helm install`, which refuses a name that is in use. Its dry run does not. */
  mustBeNew?: boolean
  /** The planned upgrade has `--force-conflicts`. */
  forcesConflicts?: boolean
  /** What the user has asked of `helm uninstall`, such as `--keep-history`. */
  uninstallFlags?: string[]
  /** A release that is stored under another driver than HELM_DRIVER names is not uninstalled. */
  keepsToDriver?: boolean
  /** It is an error to uninstall a release that does not exist. */
  mustExist?: boolean
  /** A release of which only the history is left is uninstalled once more, which deletes that. */
  purgesHistory?: boolean
}
