import type { Ingress, Service } from '../kube/kinds.js'
import { addressOf } from '../kube/services.js'
import { idle, ready, waiting, warn, type HealthRule } from './verdict.js'

export const judgeService: HealthRule<Service> = (service) => {
  if (service.spec?.type !== 'LoadBalancer') return ready('exists')
  const address = addressOf(service) ?? service.spec.externalIPs?.[0]
  return address
    ? ready(`has the address ${address}`)
    : waiting('its load balancer has no address: EXTERNAL-IP is <pending>')
}

/** Many ingress controllers never publish an address, so its absence proves nothing. */
export const judgeIngress: HealthRule<Ingress> = (ingress) => {
  const address = addressOf(ingress)
  return address ? ready(`has the address ${address}`) : warn(idle('has no address yet'))
}
