import { StorageClass, type PersistentVolumeClaim } from './kinds.js'
import { createdAt } from './object.js'
import { need } from './result.js'
import type { Snapshot } from './snapshot.js'

export const classNameOf = ({ metadata, spec }: PersistentVolumeClaim): string | undefined =>
  metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec?.storageClassName

/**
 * Returns the StorageClass that the claim names, or the newest default if it names none. An empty name asks for no
 * class. Throws if the classes cannot be listed.
 * See https://github.com/kubernetes/kubernetes/blob/791358f27231/pkg/volume/util/storageclass.go#L39-L85
 */
export function classOf(snapshot: Snapshot, claim: PersistentVolumeClaim): StorageClass | undefined {
  const name = classNameOf(claim)
  const isDefault = ({ metadata: { annotations = {} } }: StorageClass) =>
    ['kubernetes.io', 'beta.kubernetes.io'].some(
      (domain) => annotations[`storageclass.${domain}/is-default-class`] === 'true',
    )
  const classes = need(snapshot.list(StorageClass, ''))
  return name === undefined
    ? classes.filter(isDefault).sort((a, b) => createdAt(b) - createdAt(a))[0]
    : classes.find(({ metadata }) => metadata.name === name)
}
