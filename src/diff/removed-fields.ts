import type { KubeObject } from '../kube/object.js'
import { differences, type Difference } from './difference.js'
import { pathsOf } from './paths.js'

export interface ObjectVersions {
  /** The object as the installed revision has it, if it does. */
  current: KubeObject | undefined
  live: KubeObject
  next: KubeObject
}

/** The API server's defaults. Removing a field with this value from a chart changes nothing. */
const DEFAULTS = new Map<unknown, unknown>(
  Object.entries({
    podManagementPolicy: 'OrderedReady',
    volumeMode: 'Filesystem',
    type: 'Opaque',
    apiGroup: 'rbac.authorization.k8s.io',
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    completions: 1,
    completionMode: 'NonIndexed',
    imagePullPolicy: 'IfNotPresent',
    protocol: 'TCP',
    dnsPolicy: 'ClusterFirst',
    terminationGracePeriodSeconds: 30,
    reclaimPolicy: 'Delete',
    volumeBindingMode: 'Immediate',
  }),
)

/** What the `next` manifest takes out of the `current` one, and the live object still has. */
export function removedFields({ current, live, next }: ObjectVersions): Difference[] {
  if (!current) return []
  const missingFromLive = new Set(pathsOf(differences(current, live).filter(({ found }) => found === undefined)))
  return differences(current, next).filter(
    ({ segments, path, expected, found }) =>
      found === undefined && DEFAULTS.get(segments.at(-1)) !== expected && !missingFromLive.has(path),
  )
}
