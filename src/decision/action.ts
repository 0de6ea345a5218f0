// Every write, as data. Pure code plans actions, and only the executor carries them out.
import type { Finding } from '../findings/finding.js'
import type { RecordEdit } from '../helm/edit-record.js'
import { findHistories, type Driver, type History } from '../helm/history.js'
import type { HelmProgram } from '../helm/invocation.js'
import { releaseKey, type ReleaseId, type StoredRelease } from '../helm/release.js'
import { refKey, refOf, type KubeObject } from '../kube/object.js'
import type { Problem } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

/** The Helm records that an action was planned on. They are read again just before it, and must not have changed. */
export interface Precondition {
  /** A release, or with the name `*` all those of a namespace. */
  release: ReleaseId
  driver: Driver
  versions: string
  /** The action finishes the work of a Helm that helm-gate has killed, and Helm needs no Lease. */
  needsNoLease?: boolean
}

export interface DeleteAction {
  type: 'delete'
  precondition: Precondition
  object: KubeObject
  /** The rule of `mayDelete` that allows it. */
  rule: string
}

export interface UninstallAction {
  type: 'uninstall'
  precondition: Precondition
  /** The storage driver that holds the record. Without one, Helm's own setting stands. */
  driver: Driver | undefined
  /** A record to annotate first. Of two runs that start together, only one can, so the hooks run once. */
  lock: KubeObject | undefined
  /**
   * The state of the hook that a running uninstall is at. While Helm only `waits` for it, the action gives its place to
   * the next in the queue. If the hook is `hopeless`, Helm is stopped.
   */
  hook?: 'waits' | 'hopeless'
}

/** Changes one of Helm's records. */
export interface EditAction {
  type: 'edit'
  precondition: Precondition
  /** The Secret or ConfigMap that holds the record, with its data and not only its metadata. */
  record: KubeObject
  edit: RecordEdit
  /** What to tell the user once it is done. */
  finding?: Finding
}

export interface RollbackAction {
  type: 'rollback'
  precondition: Precondition
  /** The storage driver that holds the record. */
  driver: Driver
  /** The revision to go back to. */
  target: StoredRelease
  flags: string[]
  /** The deploy command's Helm that this rollback stands in for, and whose executable it runs. */
  helm?: HelmProgram
}

/** A server-side apply to one of the release's objects, before or after a rollback. */
export interface ApplyAction {
  type: 'apply'
  precondition: Precondition
  /** The words that complete the sentence "The object is changed". */
  purpose: string
  /** The object to apply, with only the fields that `manager` is to own. */
  object: KubeObject
  manager: string
  force: boolean
  /** What to tell the user once it is done. */
  note?: string
}

export interface TestAction {
  type: 'test'
  precondition: Precondition
  /** The storage driver that holds the record. */
  driver: Driver
  /** The names of the tests to leave out. */
  skipped: string[]
  /** Set while a running Helm only waits for a test. The action then gives its place to the next in the queue. */
  hook?: 'waits'
}

export type Action = DeleteAction | UninstallAction | EditAction | RollbackAction | ApplyAction | TestAction

/** What has become of an action so far. */
export interface Attempt {
  action: Action
  /**
   * `outdated` means that what the action was planned on had changed. A `failed` action is tried again if it is still
   * wanted, and a `refused` one is not.
   */
  state: 'queued' | 'running' | 'done' | 'outdated' | 'failed' | 'refused'
  /** Whether it has ever got past its precondition. */
  started: boolean
  /** The problems of all failed tries, the oldest first. */
  failures: Problem[]
}

/** The attempts so far, by `actionKey`. */
export type Attempts = ReadonlyMap<string, Attempt>

/** Set on a record by the run that is about to uninstall it. Helm drops it with its first write. */
export const UNINSTALL_LOCK = 'helm-gate/uninstall-started'

export const deleteKey = ({ metadata }: KubeObject): string => `delete ${metadata.uid}`

export const uninstallKey = (release: ReleaseId): string => `uninstall ${releaseKey(release)}`

export const rollbackKey = (release: ReleaseId): string => `rollback ${releaseKey(release)}`

export const testKey = (release: ReleaseId): string => `test ${releaseKey(release)}`

export function actionKey(action: Action): string {
  switch (action.type) {
    case 'delete':
      return deleteKey(action.object)
    case 'uninstall':
      return uninstallKey(action.precondition.release)
    case 'rollback':
      return rollbackKey(action.precondition.release)
    case 'test':
      return testKey(action.precondition.release)
    case 'apply':
      return `apply ${refKey(refOf(action.object))} ${action.purpose}`
    case 'edit':
      return `edit ${action.record.metadata.uid} ${action.edit.status ?? Object.keys(action.edit).join()}`
  }
}

/** What is about to be done, and why. */
export function describeAction(action: Action): string {
  const release = releaseKey(action.precondition.release)
  switch (action.type) {
    case 'delete':
      return `Deleting ${refKey(refOf(action.object))}, because the rule "${action.rule}" allows it`
    case 'uninstall':
      return `Uninstalling ${release}, because that was asked for and nothing speaks against it`
    case 'rollback':
      return `Rolling ${release} back to revision ${action.target.record.revision}, because its newest revision has failed`
    case 'test':
      return `Testing ${release}, because it is ready`
    case 'apply':
      return `Changing ${refKey(refOf(action.object))} ${action.purpose}`
    case 'edit':
      return `Changing the ${Object.keys(action.edit).join(' and ')} of ${action.record.metadata.name}`
  }
}

/** Why an action has been given up, if it has. */
export const refusalOf = (attempt: Attempt | undefined): Problem | undefined =>
  attempt?.state === 'refused' ? attempt.failures.at(-1) : undefined

/** Whether an action has yet to be done, and has not been given up. */
export const isOpen = (attempt: Attempt | undefined): boolean =>
  attempt?.state !== 'done' && attempt?.state !== 'refused'

/**
 * Notes the version of each release's newest record, so that a write can be dropped if one has changed. `histories`
 * must be those that `findHistories` gave for the release and the driver.
 */
export function preconditionOf(
  { namespace, name }: ReleaseId,
  driver: Driver,
  histories: readonly History[],
): Precondition {
  const newest = histories.map(({ revisions: [{ stored }] }) => stored.metadata)
  const versions = newest.map(({ uid, resourceVersion }) => `${uid}@${resourceVersion}`).join()
  return { release: { namespace, name }, driver, versions }
}

export const isPreconditionMet = (snapshot: Snapshot, { release, driver, versions }: Precondition): boolean =>
  preconditionOf(release, driver, findHistories(snapshot, release, driver)).versions === versions
