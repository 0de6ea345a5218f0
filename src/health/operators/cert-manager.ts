import { quoteCondition } from '../custom/conditions.js'
import { outdatedStatus, terminalFailure } from '../custom/general.js'
import { findCondition, findTrueCondition, requires, type Operator } from './operator.js'

const whenReady = requires('Ready')

export const certManager: Operator = {
  groups: ['cert-manager.io'],
  kinds: {
    Certificate: (certificate, context) => {
      const issuing = findCondition(certificate, 'Issuing')
      // After a failed issuance the next attempt is an hour away.
      // See https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/trigger/trigger_controller.go#L286-L355
      const failed =
        issuing?.status === 'False' && issuing.reason === 'Failed' && !findTrueCondition(certificate, 'Ready')
      return failed
        ? (outdatedStatus(certificate) ?? terminalFailure(quoteCondition(issuing), certificate))
        : whenReady(certificate, context)
    },
    '*': whenReady,
  },
}
