// What these credentials may do. Both reviews are a POST, but store nothing, and every signed-in user may ask.
import { isJsonObject, listAt, valueAt } from '../kube/json.js'
import type { Access, Result } from '../kube/result.js'
import type { ApiResource } from '../kube/snapshot.js'
import type { Client } from './client.js'
import { mapResult } from './results.js'

async function review(client: Client, kind: string, spec: object): Promise<Result<unknown>> {
  const group = 'authorization.k8s.io'
  const body = { apiVersion: `${group}/v1`, kind, spec }
  const access = { verb: 'create', group, resource: `${kind.toLowerCase()}s`, namespace: '' }
  const path = `/apis/${body.apiVersion}/${access.resource}`
  return mapResult(await client.json({ method: 'POST', path, body, access }, isJsonObject), ({ status }) => status)
}

/** Asks whether a request is allowed, as `kubectl auth can-i` does. */
export async function reviewAccess(client: Client, resourceAttributes: Access): Promise<Result<boolean>> {
  const status = await review(client, 'SelfSubjectAccessReview', { resourceAttributes })
  return mapResult(status, (answer) => valueAt(answer, 'allowed') === true)
}

/** Asks for the caller's RBAC rules in a namespace, as `kubectl auth can-i --list` does. */
export async function reviewRules(client: Client, namespace: string): Promise<Result<unknown[]>> {
  const status = await review(client, 'SelfSubjectRulesReview', { namespace })
  return mapResult(status, (answer) => listAt(answer, 'resourceRules'))
}

/** See RuleAllows in https://github.com/kubernetes/kubernetes/blob/v1.34.0/plugin/pkg/auth/authorizer/rbac/rbac.go */
export const grantsList = (rules: unknown[], { group, plural }: ApiResource): boolean =>
  rules.some((rule) => {
    const has = (field: string, value: string) => listAt(rule, field).some((each) => each === value || each === '*')
    return has('verbs', 'list') && has('apiGroups', group) && has('resources', plural)
  })
