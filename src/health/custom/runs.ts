// Kinds that do one piece of work. The words that mean health for a service mean only that this work has begun.
import { valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import type { Signal } from './signal.js'

const BEGUN = /(accepted|active|admitted|approved|created|initialized|running|scheduled|started|validated)$/i

const runsOnce = (object: KubeObject): boolean =>
  /(Backup|Job|Restore|Run)$/.test(object.kind) &&
  !/Cron|Schedule/.test(object.kind) &&
  !valueAt(object, 'spec', 'schedule')

/** The signals, with the good ones made busy if none of them says more than that the work has begun. */
export function forRun(signals: Signal[], object: KubeObject): Signal[] {
  const good = signals.filter(({ meaning }) => meaning === 'good')
  const onlyBegun = runsOnce(object) && good.every(({ word = '' }) => BEGUN.test(word))
  return signals.map((signal) => (onlyBegun && good.includes(signal) ? { ...signal, meaning: 'busy' } : signal))
}
