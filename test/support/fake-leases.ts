import { failure, ok } from '../../src/kube/result.js'

const status = (code) => failure({ type: 'transient', status: code, message: `HTTP ${code}` })
let version = 0

/** Keeps the Leases in `cluster.leases`, by name, and refuses a change to a version that is out of date. */
export function fakeLeases(cluster, problemOf) {
  const leases = (cluster.leases ??= new Map())
  const request = (verb, answer) => async (lease) => {
    const problem = problemOf({
      verb,
      group: 'coordination.k8s.io',
      resource: 'leases',
      namespace: lease.metadata.namespace,
    })
    return problem ? failure(problem) : answer(lease, leases.get(keyOf(lease)))
  }
  const store = (lease) => ok(putLease(cluster, lease))
  const swap = (change) => (lease, stored) =>
    !stored
      ? status(404)
      : stored.metadata.resourceVersion === lease.metadata.resourceVersion
        ? change(lease)
        : status(409)
  return {
    get: request('get', (_, stored) => ok(stored)),
    create: request('create', (lease, stored) => (stored ? status(409) : store(lease))),
    update: request('update', swap(store)),
    delete: request(
      'delete',
      swap((lease) => ok(leases.delete(keyOf(lease)))),
    ),
  }
}

const keyOf = ({ metadata }) => `${metadata.namespace}/${metadata.name}`

export function putLease(cluster, lease) {
  const stored = { ...lease, metadata: { ...lease.metadata, resourceVersion: String(++version) } }
  ;(cluster.leases ??= new Map()).set(keyOf(lease), stored)
  return stored
}
