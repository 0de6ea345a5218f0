// Kinds that do one piece of work. The words that mean health for a service mean less for them.
import { valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import type { Signal } from './signal.js'

const TAKEN_IN = /(accepted|admitted|approved|created|initialized|scheduled|validated)$/i
const UNDER_WAY = /(active|running|started)$/i

/** The good words that say only that the work has begun. A job may be meant to run for ever, and a backup is not. */
function beginnings(object: KubeObject): RegExp[] {
  if (/Cron|Schedule/.test(object.kind) || valueAt(object, 'spec', 'schedule')) return []
  if (/(Backup|Restore)$/.test(object.kind)) return [TAKEN_IN, UNDER_WAY]
  return /(Job|Run)$/.test(object.kind) ? [TAKEN_IN] : []
}

/** The signals, with the good ones made busy if none of them says more than that the work has begun. */
export function forRun(signals: Signal[], object: KubeObject): Signal[] {
  const patterns = beginnings(object)
  const good = signals.filter(({ meaning }) => meaning === 'good')
  const onlyBegun = good.every(({ word = '' }) => patterns.some((pattern) => pattern.test(word)))
  return signals.map((signal) => (onlyBegun && good.includes(signal) ? { ...signal, meaning: 'busy' } : signal))
}
