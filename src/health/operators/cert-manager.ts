import { quoteCondition } from '../custom/conditions.js'
import { terminalFailure, outdatedStatus } from '../custom/general.js'
import { findCondition, requires, findTrueCondition, type Operator } from './operator.js'

const whenReady = requires('Ready')

export const certManager: Operator = {
  groups: ['cert-manager.io'],
  kinds: {
    Certificate: (certificate, context) => {
      const issuing = findCondition(certificate, 'Issuing')
      // After a failed issuance the next attempt is an hour away.
      const failed =
        issuing?.status === 'False' && issuing.reason === 'Failed' && !findTrueCondition(certificate, 'Ready')
      return failed
        ? (outdatedStatus(certificate) ?? terminalFailure(quoteCondition(issuing), certificate))
        : whenReady(certificate, context)
    },
    '*': whenReady,
  },
}
