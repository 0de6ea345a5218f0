import { isAutoscaled } from '../kube/autoscalers.js'
import { fieldManagersOf, isHelm, isKubectl, type FieldManager } from '../kube/field-managers.js'
import { refOf, splitApiVersion, type KubeObject } from '../kube/object.js'
import { matchesObject, type ObjectPattern } from '../kube/pattern.js'
import { readWhole, type Snapshot } from '../kube/snapshot.js'
import { matchesGlob } from '../text/glob.js'
import { differences, type Difference } from './difference.js'

export interface Drift extends Difference {
  /** The manager other than Helm that changed the field, if that is known. A removal leaves no trace. */
  by: FieldManager | undefined
  /** Helm's own write came out this way: admission rewrote it, or it is from another revision. */
  asApplied: boolean
}

/** Fields that others are meant to change. */
const CHANGED_BY_OTHERS =
  /\.caBundle$|\.kubectl\.kubernetes\.io\/restartedAt$|^metadata\.labels\.app\.kubernetes\.io\/managed-by$|^metadata\.annotations\.(deployment\.kubernetes\.io|meta\.helm\.sh)\/|volumeClaimTemplates\[\d+\]\.(apiVersion|kind|status)/

/** Versions of a kind can have different shapes. Those of the workloads do not. */
const sameShape = (a: KubeObject, b: KubeObject): boolean =>
  a.apiVersion === b.apiVersion || splitApiVersion(b.apiVersion).group === 'apps'

/** Tells whether `ignore` names a field of the object. */
export function ignoredFields(
  live: KubeObject,
  ignore: readonly ObjectPattern[],
  snapshot: Snapshot,
): (path: string) => boolean {
  const ignored = ignore.flatMap((pattern) =>
    pattern.field && matchesObject(pattern, refOf(live), snapshot) ? pattern.field : [],
  )
  return (path) => ignored.some((field) => ['', '.*', '[*'].some((below) => matchesGlob(field + below, path)))
}

/**
 * Returns the fields in which a live object differs from its manifest. It leaves out those that `ignore` names and
 * those that others are meant to change, such as the replicas of an autoscaled workload. Throws if a Secret's contents
 * or the autoscalers cannot be read.
 */
export function driftOf(
  snapshot: Snapshot,
  declared: KubeObject,
  live: KubeObject,
  ignore: readonly ObjectPattern[],
): Drift[] {
  const whole = readWhole(snapshot, live)
  const isIgnored = ignoredFields(live, ignore, snapshot)
  const drifts = differences(declared, whole)
    .map((difference) => attribute(difference, whole))
    .filter(
      ({ path }) =>
        !CHANGED_BY_OTHERS.test(path) &&
        !isIgnored(path) &&
        (sameShape(declared, live) || path.startsWith('metadata.')),
    )
    // A controller may fill in an empty string, and the server may fill in any zero value.
    .filter(
      ({ isZeroValue, expected, by, path }) =>
        !isZeroValue || path === 'spec.replicas' || (by && (expected !== '' || isKubectl(by))),
    )
  return drifts.filter(({ path }) => path !== 'spec.replicas' || !isAutoscaled(snapshot, live))
}

function attribute(difference: Difference, live: KubeObject): Drift {
  const managers = fieldManagersOf(live, difference.segments)
  const by = managers.find((manager) => !isHelm(manager))
  // A spec that was never changed cannot have lost a field: the server did not know it, and dropped it.
  const untouched = live.metadata.generation === 1 && difference.segments[0] === 'spec'
  // Old servers keep no account of the scale subresource.
  return {
    ...difference,
    by,
    asApplied: !by && (managers.length > 0 || untouched) && difference.path !== 'spec.replicas',
  }
}
