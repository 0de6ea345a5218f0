import { isJsonObject, valueAt } from '../kube/json.js'
import { mapResult, type Access, type Result } from '../kube/result.js'
import type { Client } from './client.js'

/** `kubectl auth can-i`. It is a POST, but stores nothing, and every signed-in user may ask. */
export async function reviewAccess(client: Client, resourceAttributes: Access): Promise<Result<boolean>> {
  const apiVersion = 'authorization.k8s.io/v1'
  const body = { apiVersion, kind: 'SelfSubjectAccessReview', spec: { resourceAttributes } }
  const access = { verb: 'create', group: 'authorization.k8s.io', resource: 'selfsubjectaccessreviews', namespace: '' }
  const review = await client.json(
    { method: 'POST', path: `/apis/${apiVersion}/${access.resource}`, body, access },
    isJsonObject,
  )
  return mapResult(review, (answer) => valueAt(answer, 'status', 'allowed') === true)
}
