import type { InventoryEntry } from '../helm/inventory.js'
import { targetNamespaceOf, type ReleaseId } from '../helm/release.js'
import { CronJob, PersistentVolumeClaim } from '../kube/kinds.js'
import { isKind, namespaceOf, type KubeObject } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'

/** How an object is connected to a release. Only some links prove that it is the release's: see `mayDelete`. */
export type Link =
  /** The inventory names it. */
  | InventoryEntry['source']
  /** It has the name of a hook, and was created after that hook's last run on record. */
  | 'later-hook'
  /** Its owner references lead to an object of the release. */
  | 'dependent'
  /** It has the name and the labels that a StatefulSet of the release gives its claims. */
  | 'claim'
  /** It has Helm's ownership annotations. */
  | 'annotations'
  /** It has both labels of one of Helm's conventions. */
  | 'labels'
  | 'one-label'

export interface Grounds {
  link: Link
  /** It is meant to outlive the release. */
  kept: boolean
  /** For a claim, a running pod that is not proven to be the release's. */
  usedBy?: string
  /** Another installed release that has it too, or `unknown` if the records cannot be read. */
  sharedWith?: ReleaseId | 'unknown'
  /** An ignored object that would be deleted along with it. */
  holdsIgnored?: string
  /** For a dependent, the live owner that it goes with. Without one, the garbage collector deletes the dependent. */
  root?: OwnedObject
}

/** A live object that is, or may be, the release's. */
export interface OwnedObject {
  object: KubeObject
  grounds: Grounds
}

export const RELEASE_LABELS = ['app.kubernetes.io/instance', 'release'] as const

export const isOutsideNamespace = (object: KubeObject, release: ReleaseId): boolean =>
  namespaceOf(object) !== targetNamespaceOf(release)

export const isWorkloadOrClaim = (object: KubeObject): boolean =>
  isWorkload(object) || isKind(object, CronJob) || isKind(object, PersistentVolumeClaim)
