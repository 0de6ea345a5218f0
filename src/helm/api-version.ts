import { joinApiVersion, kindOf, splitApiVersion, type KubeObject } from '../kube/object.js'
import { together } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

/** An object of a manifest whose API version the cluster does not serve. */
export interface UnservedVersion {
  /** The version in which the cluster serves its kind, if it does at all. */
  replacement: string | undefined
}

/**
 * Returns undefined if the cluster serves the object's API version, and otherwise the version to use, if there is one.
 * Throws if discovery fails.
 */
export function unservedVersion(snapshot: Snapshot, object: KubeObject): UnservedVersion | undefined {
  const { apiVersion, kind } = object
  const [exact, any] = together(
    snapshot.resource({ ...splitApiVersion(apiVersion), kind }),
    snapshot.resource(kindOf(object)),
  )
  return exact && joinApiVersion(exact) === apiVersion ? undefined : { replacement: any && joinApiVersion(any) }
}

/** Helm needs the installed revision's manifest to compute a patch, so fixing the chart is not enough. */
export const STORED_MANIFEST_FIX =
  'Rewrite the stored manifest with the helm-mapkubeapis plugin. Nothing needs to be deleted.'
