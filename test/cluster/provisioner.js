// Stands in for a storage driver. The cluster does not start it, since most tests want claims that stay unbound.
import { setTimeout as sleep } from 'node:timers/promises'

export const PROVISIONED = 'provisioned'

/** Gives each claim of the class `PROVISIONED` a volume, and deletes it with the claim, until `signal` is aborted. */
export async function provisionVolumes(api, signal) {
  // The API server may end a watch at any time. A new one begins with every claim, so that none is missed.
  for (; !signal.aborted; await sleep(200)) await followClaims(api).catch(() => {})
}

async function followClaims(api) {
  for await (const { type, object } of api.watch('/api/v1/persistentvolumeclaims?watch=true')) {
    if (object.spec?.storageClassName !== PROVISIONED) continue
    const volume = volumeFor(object)
    if (type === 'DELETED') await api.send('DELETE', `/api/v1/persistentvolumes/${volume.metadata.name}`)
    else if (!object.spec.volumeName) await api.send('POST', '/api/v1/persistentvolumes', volume)
  }
}

const volumeFor = ({ metadata: { name, namespace, uid }, spec }) => ({
  metadata: { name: `pvc-${uid}` },
  spec: {
    storageClassName: PROVISIONED,
    accessModes: spec.accessModes,
    capacity: spec.resources.requests,
    claimRef: { name, namespace, uid },
    hostPath: { path: `/volumes/${uid}` },
  },
})
