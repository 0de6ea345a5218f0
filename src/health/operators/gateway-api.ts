import { listAt, stringAt, valueAt } from '../../kube/json.js'
import { namespaceOf } from '../../kube/object.js'
import { areOutdated, conditionSignals, conditionsOf } from '../custom/conditions.js'
import { verdictFromSignals } from '../custom/general.js'
import { idle, waiting, type HealthRule } from '../verdict.js'
import { awaitsStatus, findCondition, readyIfExists, requires, type Operator } from './operator.js'

/** Each parent's controller reports for itself, so one parent's acceptance says nothing of another's. */
const judgeRoute: HealthRule = (route, context) => {
  const identify = (ref: unknown) =>
    `${stringAt(ref, 'namespace') ?? namespaceOf(route)}/${stringAt(ref, 'name') ?? ''}`
  const reports = listAt(route, 'status', 'parents').map((parent) => ({
    parent: identify(valueAt(parent, 'parentRef')),
    conditions: conditionsOf(parent),
  }))
  const parents = listAt(route, 'spec', 'parentRefs').map(identify)
  if (!parents.length) return reports.length ? awaitsStatus(route, context) : idle('has no parent')

  const current = reports.filter(
    ({ parent, conditions }) => parents.includes(parent) && !areOutdated(conditions, route.metadata.generation ?? 0),
  )
  const verdict = verdictFromSignals(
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
      requires(findCondition(gateway, 'Ready') && !findCondition(gateway, 'Programmed') ? 'Ready' : 'Programmed')(
        gateway,
        context,
      ),
    ...Object.fromEntries(['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map((protocol) => [`${protocol}Route`, judgeRoute])),
    ReferenceGrant: readyIfExists,
  },
}
