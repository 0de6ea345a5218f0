import { groupBy, unique, uniqueBy } from '../kube/collections.js'
import { isPermanent, type Access, type Problem } from '../kube/result.js'
import { finding, type Finding } from './finding.js'
import type { FindingCode } from './table.js'

/** One finding for each distinct failure, and one for all refusals, with the Role that would end them. */
export function problemFindings(problems: Problem[]): Finding[] {
  const distinct = uniqueBy(problems, ({ message }) => message).sort(
    (a, b) => Number(isPermanent(b)) - Number(isPermanent(a)),
  )
  const releases = unique(problems.map(({ release }) => release))
  const about = { release: releases.length === 1 ? releases[0] : undefined }
  const others = distinct
    .filter(({ access }) => !access)
    .map((problem) => finding(codeOf(problem), about, problem.message, { level: 'error', place: 'access' }))
  const [refused, ...more] = distinct.filter(({ access }) => access)
  if (!refused) return others
  const refusal = finding('rbac-forbidden', about, refused.message, {
    details: more.slice(0, 10).map(({ message }) => message),
    fix: 'Bind this RBAC role to the user or service account, or add its rules to the role that it has:',
    snippet: rolesFor(distinct.flatMap(({ access }) => access ?? [])),
  })
  return [refusal, ...others]
}

function codeOf({ code, type, status }: Problem): FindingCode {
  if (code) return code
  if (status === 401) return 'credentials-rejected'
  if (type === 'forbidden') return 'request-forbidden'
  return type === 'transient' ? 'cluster-unavailable' : 'operation-failed'
}

export function rolesFor(accesses: Access[]): string {
  const roles = [...groupBy(accesses, ({ namespace }) => namespace)].map(([namespace, needed]) => [
    'apiVersion: rbac.authorization.k8s.io/v1',
    `kind: ${namespace ? 'Role' : 'ClusterRole'}`,
    `metadata: { name: helm-gate${namespace && `, namespace: ${JSON.stringify(namespace)}`} }`,
    'rules:',
    ...[...groupBy(needed, ({ group, resource }) => `${resource}.${group}`).values()].map(ruleFor),
  ])
  return roles.map((lines) => lines.join('\n')).join('\n---\n')
}

/** `accesses` are all to one resource. */
function ruleFor(accesses: [Access, ...Access[]]): string {
  const [{ group, resource }] = accesses
  const verbs = unique(accesses.flatMap(verbsFor))
  return `  - { apiGroups: [${JSON.stringify(group)}], resources: [${resource}], verbs: [${verbs.join(', ')}] }`
}

function verbsFor({ verb, resource }: Access): string[] {
  // A WebSocket is opened with a GET, for which Kubernetes 1.35 and later also ask for create.
  if (resource === 'pods/portforward') return ['get', 'create']
  const reading = ['get', 'list', 'watch']
  return reading.includes(verb) ? reading : [verb]
}
