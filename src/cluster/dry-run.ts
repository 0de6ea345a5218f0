import { isJsonObject, parseJson } from '../kube/json.js'
import type { Result } from '../kube/result.js'
import type { ApiResource, DryRun } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { requestFor } from './api.js'
import type { Client } from './client.js'

const PATCH_TYPES = {
  apply: 'application/apply-patch+yaml',
  'strategic-merge': 'application/strategic-merge-patch+json',
  merge: 'application/merge-patch+json',
}

/** The server runs its validation and admission, and stores nothing. */
export function sendDryRun(client: Client, resource: ApiResource, request: DryRun): Promise<Result<unknown>> {
  const { ref, method, body, strict, force } = request
  const scope = { resource, namespace: ref.namespace, metadataOnly: false }
  const target =
    method === 'create'
      ? { ...requestFor('create', scope), method: 'POST' as const }
      : { ...requestFor('patch', scope, ref.name), method: 'PATCH' as const, contentType: PATCH_TYPES[method] }
  // Under Helm's name, since that is who owns the fields.
  const query = { dryRun: 'All', fieldManager: 'helm', fieldValidation: strict ? 'Strict' : undefined, force }
  // A webhook may take 10 s by default.
  return client.read(
    { ...target, body, query, timeoutsMs: [12 * SECOND, 12 * SECOND] },
    (text) => isJsonObject(parseJson(text)) || undefined,
  )
}
