// An Argo Rollout with `workloadRef` and a Flagger Canary drive a Deployment: they roll out its template in its place.
// The Deployment and its driver are one workload.
import { stringAt, valueAt } from './json.js'
import { Canary, Deployment, Rollout, type Pod } from './kinds.js'
import { isKind, nameOf, namespaceOf, type KubeObject } from './object.js'
import { controllerOf, currentPods, isActive, podsOf } from './pods.js'
import { need } from './result.js'
import type { Snapshot } from './snapshot.js'

export const DRIVERS = [Rollout, Canary]

/** The name of the Deployment that the object drives, if it is a Rollout or a Canary that has one. */
export function drivenBy(object: KubeObject): string | undefined {
  const field = isKind(object, Rollout) ? 'workloadRef' : isKind(object, Canary) ? 'targetRef' : undefined
  const target = field && valueAt(object, 'spec', field)
  return (stringAt(target, 'kind') ?? Deployment.kind) === Deployment.kind ? stringAt(target, 'name') : undefined
}

export const drives = (driver: KubeObject | undefined, driven: KubeObject | undefined): boolean =>
  driver !== undefined &&
  driven !== undefined &&
  isKind(driven, Deployment) &&
  namespaceOf(driver) === namespaceOf(driven) &&
  drivenBy(driver) === nameOf(driven)

/** The name of Flagger's copy of an object, which holds what it has last promoted. */
export const primaryOf = (name: string): string => `${name}-primary`

/** The workload whose pods serve in place of a driven Deployment's: the Rollout itself, or Flagger's primary. */
export function substituteOf(
  deployment: KubeObject,
  driver: KubeObject | undefined,
  snapshot: Snapshot,
): KubeObject | undefined {
  if (!driver || isKind(driver, Rollout)) return driver
  return need(snapshot.get(Deployment, namespaceOf(deployment), primaryOf(nameOf(deployment))))
}

/** The active pods of the version that a Rollout or a Canary has last promoted. Throws if they cannot be read. */
export function promotedPodsOf(snapshot: Snapshot, driver: KubeObject): Pod[] {
  if (isKind(driver, Rollout)) {
    const stable = `${nameOf(driver)}-${stringAt(driver, 'status', 'stableRS')}`
    return podsOf(snapshot, driver).flatMap(({ pod }) =>
      isActive(pod) && controllerOf(pod)?.name === stable ? pod : [],
    )
  }
  const name = drivenBy(driver)
  const primary = name && need(snapshot.get(Deployment, namespaceOf(driver), primaryOf(name)))
  return primary ? currentPods(snapshot, primary).filter(isActive) : []
}
