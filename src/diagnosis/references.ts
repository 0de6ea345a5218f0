// The Secrets and ConfigMaps that a pod needs. They are looked up, not inferred from events, which may be unreadable
// and which outlive the fault.
import { because, type Cause } from '../decision/cause.js'
import type { FindingCode } from '../findings/table.js'
import { Secret, type Pod } from '../kube/kinds.js'
import type { Need } from '../kube/needs.js'
import { dataKeysOf, namespaceOf, type Kind } from '../kube/object.js'
import { need, readAll } from '../kube/result.js'
import { readWhole, type Snapshot } from '../kube/snapshot.js'

/**
 * Returns a cause for the first required Secret, ConfigMap or key that does not exist. A Secret's keys are read only
 * for a pod that is known to be `failing`. Throws if a read fails.
 */
export function missingReference(snapshot: Snapshot, pod: Pod, needs: Need[], failing: boolean): Cause | undefined {
  const namespace = namespaceOf(pod)
  function check({ kind, name, keys }: Need): Cause | undefined {
    const found = need(snapshot.get(kind, namespace, name))
    const what = `${kind.kind} ${name}`
    const lacking = { key: `lacks ${what}`, severity: 'blocked', missingObject: name } as const
    if (!found) {
      return because(missingCode(kind), `${kind.kind} "${name}" not found`, {
        ...lacking,
        fix: `Create ${what} in namespace ${namespace}, or correct its name.`,
        anchors: [name, 'secretKeyRef', 'envFrom', 'volumes:'],
      })
    }
    if (!keys.length || (kind === Secret && !failing)) return undefined
    const present = dataKeysOf(readWhole(snapshot, found))
    const key = keys.find((wanted) => !present.includes(wanted))
    if (key === undefined) return undefined
    return because(missingCode(kind, key), `couldn't find key ${key} in ${what}`, {
      ...lacking,
      missingKey: key,
      fix: `Add the key to ${what}, or use one that it has: ${present.join(', ') || 'it has none'}.`,
      anchors: [key, name],
    })
  }
  return readAll(
    needs.filter(({ optional }) => !optional),
    check,
  ).find(Boolean)
}

/** The code for a Secret or a ConfigMap that is not there, or for a key that it lacks. */
export const missingCode = ({ kind }: Kind, key?: string): FindingCode =>
  `${kind === 'Secret' ? 'secret' : 'configmap'}${key === undefined ? '' : '-key'}-not-found`
