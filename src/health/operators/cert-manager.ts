import { quoteCondition } from '../custom/conditions.js'
import { givenUp, outdatedStatus } from '../custom/general.js'
import { find, requires, whenTrue, type Operator } from './operator.js'

const whenReady = requires('Ready')

export const certManager: Operator = {
  groups: ['cert-manager.io'],
  kinds: {
    Certificate: (certificate, context) => {
      const issuing = find(certificate, 'Issuing')
      // After a failed issuance the next attempt is an hour away.
      const failed = issuing?.status === 'False' && issuing.reason === 'Failed' && !whenTrue(certificate, 'Ready')
      return failed
        ? (outdatedStatus(certificate) ?? givenUp(quoteCondition(issuing), certificate))
        : whenReady(certificate, context)
    },
    '*': whenReady,
  },
}
