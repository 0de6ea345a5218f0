import { dig } from '../../kube/json.js'
import { conditionsOf } from '../custom/conditions.js'
import type { Rule } from '../verdict.js'
import { requires, statusless, type Operator } from './operator.js'

const whenReady = requires('Ready')

/** For kinds that were once reconciled, and are now only read by others. */
const ifReconciled: Rule = (object, context) =>
  (conditionsOf(dig(object, 'status')).length ? whenReady : statusless)(object, context)

export const flux: Operator = {
  groups: ['*.toolkit.fluxcd.io'],
  kinds: {
    HelmRepository: (repository, context) =>
      (dig(repository, 'spec', 'type') === 'oci' ? ifReconciled : whenReady)(repository, context),
    Alert: ifReconciled,
    Provider: ifReconciled,
    '*': whenReady,
  },
}
