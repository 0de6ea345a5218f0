import type { Declared } from '../helm/pairs.js'
import type { KubeObject } from '../kube/object.js'
import type { JudgedObject } from '../readiness/object.js'

/** An object of the release that exists. */
export interface DeployedObject extends Declared {
  live: KubeObject
}

export const deployedObjects = (objects: JudgedObject[]): DeployedObject[] =>
  objects.flatMap(({ release, ref, declared, live, hook, ignored }) =>
    declared && live && !hook && !ignored ? { release, ref, declared, live } : [],
  )
