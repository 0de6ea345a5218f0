// The only requests that change anything, apart from those for Leases. Each resolves with its problem, if it has one.
import { isJsonObject } from '../kube/json.js'
import { kindOf, namespaceOf, type KubeObject } from '../kube/object.js'
import type { Problem } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { requestFor } from './api.js'
import type { ApiRequest, Client } from './client.js'

/** Deletes exactly the object that was judged: if it has changed or been replaced since, the answer is 409. */
export function deleteObject(client: Client, snapshot: Snapshot, object: KubeObject): Promise<Problem | undefined> {
  const { uid, resourceVersion } = object.metadata
  const body = {
    apiVersion: 'v1',
    kind: 'DeleteOptions',
    propagationPolicy: 'Background',
    preconditions: { uid, resourceVersion },
  }
  return write(client, snapshot, 'delete', object, { method: 'DELETE', body })
}

/** Replaces an object. It carries its resource version, so if anybody has written it since, the answer is 409. */
export function updateObject(client: Client, snapshot: Snapshot, object: KubeObject): Promise<Problem | undefined> {
  return write(client, snapshot, 'update', object, { method: 'PUT', body: object })
}

/** A server-side apply. Sending it twice does no more than sending it once. */
export function applyObject(
  client: Client,
  snapshot: Snapshot,
  object: KubeObject,
  fieldManager: string,
  force: boolean,
): Promise<Problem | undefined> {
  const request = {
    method: 'PATCH',
    contentType: 'application/apply-patch+yaml',
    query: { fieldManager, force },
  } as const
  return write(client, snapshot, 'patch', object, { ...request, body: object })
}

/**
 * Sends a write, unless the kind is not served. The client may retry it, since each has a precondition or is an apply.
 */
async function write(
  client: Client,
  snapshot: Snapshot,
  verb: string,
  object: KubeObject,
  request: Partial<ApiRequest>,
): Promise<Problem | undefined> {
  const served = snapshot.resource(kindOf(object))
  if (!served.ok) return served.problem
  if (!served.value) return undefined
  const scope = { resource: served.value, namespace: namespaceOf(object), metadataOnly: true }
  const answer = await client.json({ ...requestFor(verb, scope, object.metadata.name), ...request }, isJsonObject)
  return answer.ok ? undefined : answer.problem
}
