import { failed, ready, waiting, type HealthRule } from '../decision/verdict.js'
import type { Pod } from '../kube/kinds.js'
import { isPodReady } from '../kube/pods.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'

export const judgePod: HealthRule<Pod> = (pod) => {
  const { phase = 'Pending', reason, message } = pod.status ?? {}
  if (phase === 'Succeeded') return ready('has completed')
  if (phase === 'Failed') return failed(joinMessage('has failed', reason, quoted(message)))
  return isPodReady(pod) ? ready('is ready') : waiting(`is ${phase.toLowerCase()} and not ready`)
}
