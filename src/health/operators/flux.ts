import type { HealthRule } from '../../decision/verdict.js'
import { valueAt } from '../../kube/json.js'
import { conditionsOf } from '../custom/conditions.js'
import { readyIfExists, requires, type Operator } from './operator.js'

const whenReady = requires('Ready')

/** For kinds that were once reconciled, and are now only read by others. */
const ifReconciled: HealthRule = (object, context) =>
  (conditionsOf(valueAt(object, 'status')).length ? whenReady : readyIfExists)(object, context)

export const flux: Operator = {
  groups: ['*.toolkit.fluxcd.io'],
  kinds: {
    HelmRepository: (repository, context) =>
      (valueAt(repository, 'spec', 'type') === 'oci' ? ifReconciled : whenReady)(repository, context),
    Alert: ifReconciled,
    Provider: ifReconciled,
    '*': whenReady,
  },
}
