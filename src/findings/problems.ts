import { groupBy, isPresent, unique, uniqueBy } from '../kube/collections.js'
import { isPermanent, type Access, type Problem } from '../kube/result.js'
import { RANK, type RankedFinding } from './finding.js'
import { NO_SUBJECT, type Subject } from './report.js'
import type { FindingCode } from './table.js'

/** One finding for each distinct failure, and one for all refusals, with the Role that would end them. */
export function problemFindings(problems: Problem[], about: Subject = NO_SUBJECT): RankedFinding[] {
  const distinct = uniqueBy(problems, ({ message }) => message).sort(
    (a, b) => Number(isPermanent(b)) - Number(isPermanent(a)),
  )
  const finding = (code: FindingCode, message: string): RankedFinding => ({
    ...about,
    level: 'error',
    code,
    rank: RANK.access,
    tags: ['unreadable'],
    message,
  })
  const others = distinct.filter(({ access }) => !access).map((problem) => finding(codeOf(problem), problem.message))
  const [refused, ...more] = distinct.filter(({ access }) => access)
  if (!refused) return others
  const snippet = rolesFor(distinct.map(({ access }) => access).filter(isPresent))
  const fix = 'Bind this RBAC role to the user or service account, or add its rules to the role that it has:'
  return [
    {
      ...finding('rbac-forbidden', refused.message),
      details: more.slice(0, 10).map(({ message }) => message),
      fix,
      snippet,
    },
    ...others,
  ]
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
