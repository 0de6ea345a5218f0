import { dig, listAt, textAt } from '../../kube/json.js'
import { namespaceOf } from '../../kube/object.js'
import { conditionSignals, conditionsOf, lagsBehind } from '../custom/conditions.js'
import { decide } from '../custom/general.js'
import { idle, waiting, type Rule } from '../verdict.js'
import { awaitsStatus, find, requires, statusless, type Operator } from './operator.js'

/** Each parent's controller reports for itself, so one parent's acceptance says nothing of another's. */
const judgeRoute: Rule = (route, context) => {
  const identify = (ref: unknown) => `${textAt(ref, 'namespace') ?? namespaceOf(route)}/${textAt(ref, 'name') ?? ''}`
  const reports = listAt(route, 'status', 'parents').map((parent) => ({
    parent: identify(dig(parent, 'parentRef')),
    conditions: conditionsOf(parent),
  }))
  const parents = listAt(route, 'spec', 'parentRefs').map(identify)
  if (!parents.length) return reports.length ? awaitsStatus(route, context) : idle('has no parent')

  const current = reports.filter(
    ({ parent, conditions }) => parents.includes(parent) && !lagsBehind(conditions, route.metadata.generation ?? 0),
  )
  const verdict = decide(
    current.flatMap(({ conditions }) => conditionSignals(conditions)),
    route,
  )
  const silent = parents.find(
    (parent) =>
      !current.some((report) => report.parent === parent && report.conditions.some(({ type }) => type === 'Accepted')),
  )
  return verdict && (verdict.state !== 'ready' || !silent)
    ? verdict
    : waiting(`its parent ${silent} has not accepted this generation`)
}

export const gatewayApi: Operator = {
  groups: ['gateway.networking.k8s.io'],
  kinds: {
    GatewayClass: requires('Accepted'),
    // Programmed was called Ready before 0.6.
    Gateway: (gateway, context) =>
      requires(find(gateway, 'Ready') && !find(gateway, 'Programmed') ? 'Ready' : 'Programmed')(gateway, context),
    ...Object.fromEntries(['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map((protocol) => [`${protocol}Route`, judgeRoute])),
    ReferenceGrant: statusless,
  },
}
