// See https://github.com/kubernetes-sigs/gateway-api/blob/v1.6.1/apis/v1/shared_types.go#L483-L608
import { idle, waiting } from '../../decision/verdict.js'
import { listAt, stringAt, valueAt } from '../../kube/json.js'
import { namespaceOf, type KubeObject } from '../../kube/object.js'
import { conditionSignals, conditionsOf, type CustomCondition } from '../custom/conditions.js'
import { verdictFromSignals } from '../custom/general.js'
import type { Requirement } from './row.js'

/** A controller has to write these for every generation. */
const findOutdated = (conditions: CustomCondition[], { metadata }: KubeObject): CustomCondition | undefined =>
  conditions.find(
    ({ type, generation = Infinity }) =>
      ['Accepted', 'Programmed', 'ResolvedRefs'].includes(type) && generation < (metadata.generation ?? 0),
  )

/** Each parent's controller reports for itself, so one parent's acceptance says nothing of another's. */
export const judgeRoute: Requirement = (route) => {
  const nameOf = (ref: unknown) => `${stringAt(ref, 'namespace') ?? namespaceOf(route)}/${stringAt(ref, 'name') ?? ''}`
  const kindOf = (ref: unknown) => stringAt(ref, 'kind') ?? 'Gateway'
  // Sections need no comparing: a controller reports on all those of one parent together.
  const isAbout = (reported: unknown, parent: unknown) =>
    nameOf(reported) === nameOf(parent) && kindOf(reported) === kindOf(parent)

  const reports = listAt(route, 'status', 'parents').map((parent) => ({
    ref: valueAt(parent, 'parentRef'),
    conditions: conditionsOf(parent),
  }))
  const parents = listAt(route, 'spec', 'parentRefs')
  if (!parents.length) {
    const hasParent = reports.length > 0 || stringAt(route, 'spec', 'useDefaultGateways') === 'All'
    return hasParent ? undefined : idle('has no parent')
  }

  const current = reports.filter(
    ({ ref, conditions }) => parents.some((parent) => isAbout(ref, parent)) && !findOutdated(conditions, route),
  )
  const verdict = verdictFromSignals(
    current.flatMap(({ conditions }) => conditionSignals(conditions)),
    route,
  )
  const silent = parents.find(
    (parent) =>
      !current.some(
        ({ ref, conditions }) => isAbout(ref, parent) && conditions.some(({ type }) => type === 'Accepted'),
      ),
  )
  return verdict && (verdict.state !== 'ready' || !silent)
    ? verdict
    : waiting(`its parent ${nameOf(silent)} has not accepted this generation`)
}

export const hasCurrentConditions: Requirement = (gateway) => {
  const outdated = findOutdated(conditionsOf(valueAt(gateway, 'status')), gateway)
  return outdated && waiting(`condition ${outdated.type} is older than generation ${gateway.metadata.generation}`)
}
