import { failed, ready, type HealthRule } from '../../decision/verdict.js'
import { quoteCondition } from '../custom/conditions.js'
import { outdatedStatus, terminalFailure } from '../custom/general.js'
import { findCondition, findTrueCondition, requires, type Operator } from './operator.js'

const whenReady = requires('Ready')

const judgeCertificate: HealthRule = (certificate, context) => {
  const issuing = findCondition(certificate, 'Issuing')
  const valid = findTrueCondition(certificate, 'Ready')
  // `Issuing` is false only after a request has failed or was denied, and the next attempt is then an hour away.
  // See https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/trigger/trigger_controller.go#L286-L355
  if (issuing?.status === 'False' && !valid) {
    return outdatedStatus(certificate) ?? terminalFailure(quoteCondition(issuing), certificate)
  }
  // The certificate in the Secret still matches the spec.
  if (issuing?.reason === 'Renewing' && valid) return outdatedStatus(certificate) ?? ready(quoteCondition(valid))
  return whenReady(certificate, context)
}

/** A request is never tried again. */
const judgeRequest: HealthRule = (request, context) => {
  const outcome = findCondition(request, 'Ready')
  const refusal =
    findTrueCondition(request, 'Denied') ??
    findTrueCondition(request, 'InvalidRequest') ??
    (outcome?.reason === 'Failed' ? outcome : undefined)
  return refusal ? failed(quoteCondition(refusal)) : whenReady(request, context)
}

export const certManager: Operator = {
  groups: ['cert-manager.io'],
  kinds: { Certificate: judgeCertificate, CertificateRequest: judgeRequest, '*': whenReady },
}
