// The requests for a Lease. Each change names the version that it is made on, so of two that race, one gets a 409.
import type { Lease } from '../kube/kinds.js'
import { namespaceOf } from '../kube/object.js'
import { ok, type Result } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { hasName } from './api.js'
import type { ApiRequest, Client } from './client.js'
import { mapResult } from './results.js'

export interface LeaseApi {
  get(lease: Lease): Promise<Result<Lease | undefined>>
  create(lease: Lease): Promise<Result<Lease>>
  update(lease: Lease): Promise<Result<Lease>>
  delete(lease: Lease): Promise<Result<void>>
}

/** A Lease outlives every stage, so its requests end only with `signal`. */
export function leaseApi(client: Client, signal: AbortSignal): LeaseApi {
  function requestFor(verb: string, lease: Lease): ApiRequest {
    const [group, namespace, name] = ['coordination.k8s.io', namespaceOf(lease), lease.metadata.name]
    return {
      path: `/apis/${group}/v1/namespaces/${namespace}/leases${verb === 'create' ? '' : `/${name}`}`,
      access: { verb, group, resource: 'leases', namespace },
      timeoutsMs: [3 * SECOND, 5 * SECOND],
      signal,
    }
  }
  const isLease = (value: unknown): value is Lease => hasName(value)
  return {
    async get(lease) {
      const found = await client.json(requestFor('get', lease), isLease)
      return !found.ok && found.problem.status === 404 ? ok(undefined) : found
    },
    create: (lease) => client.json({ ...requestFor('create', lease), method: 'POST', body: lease }, isLease),
    update: (lease) => client.json({ ...requestFor('update', lease), method: 'PUT', body: lease }, isLease),
    async delete(lease) {
      const { uid, resourceVersion } = lease.metadata
      const body = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid, resourceVersion } }
      return mapResult(
        await client.read({ ...requestFor('delete', lease), method: 'DELETE', body }, String),
        () => undefined,
      )
    },
  }
}
