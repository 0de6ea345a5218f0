import { idle, ready, waiting, warn, type HealthRule } from '../decision/verdict.js'
import type { Ingress, Service } from '../kube/kinds.js'
import { createdAt } from '../kube/object.js'
import { addressOf } from '../kube/services.js'
import { MINUTE } from '../text/duration.js'

export const judgeService: HealthRule<Service> = (service) => {
  if (service.spec?.type !== 'LoadBalancer') return ready('exists')
  const address = addressOf(service) ?? service.spec.externalIPs?.[0]
  return address
    ? ready(`has the address ${address}`)
    : waiting('its load balancer has no address: EXTERNAL-IP is <pending>', 'load-balancer-pending')
}

/** A cloud's load balancer can take minutes. */
const TIME_FOR_ADDRESS = 5 * MINUTE

/** Many ingress controllers never publish an address, so its absence proves nothing. */
export const judgeIngress: HealthRule<Ingress> = (ingress, { now }) => {
  const address = addressOf(ingress)
  if (address) return ready(`has the address ${address}`)
  const verdict = idle('has no address yet')
  return now - createdAt(ingress) < TIME_FOR_ADDRESS ? verdict : { ...warn(verdict), code: 'ingress-address-pending' }
}
