// A StatefulSet replaces no pod while one is not ready, so the broken pod of a failed revision outlives the rollback.
// See https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/#forced-rollback
import { deleteKey, isOpen, preconditionOf, type DeleteAction } from '../../decision/action.js'
import type { Context } from '../../decision/context.js'
import { finding, type Finding } from '../../findings/finding.js'
import { releaseKey } from '../../helm/release.js'
import { StatefulSet } from '../../kube/kinds.js'
import { isKind, refOf } from '../../kube/object.js'
import { ownedPods } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import { mayDelete } from '../../ownership/may-delete.js'
import type { Confirmation } from './confirm.js'

/**
 * Adds the deletes of the stuck StatefulSet pods that `mayDelete` allows after a rollback, and a notice for each that
 * has been made. It skips rollbacks by Flux, and pods that cannot be read.
 */
export function freeStatefulSets(
  confirmation: Confirmation,
  { snapshot, attempts, settings: { driver } }: Context,
): Confirmation {
  const undone = confirmation.statuses.filter(({ by }) => by !== 'Flux').map(({ failed }) => releaseKey(failed))
  const actions = confirmation.judged.flatMap(({ id, history, releaseState, objects }): DeleteAction[] => {
    const rollback = releaseState?.release
    if (!history || !rollback?.record.isRollback || !undone.includes(releaseKey(id))) return []
    const precondition = preconditionOf(id, driver, [history])
    return objects.flatMap(({ live: owner, ignored }) => {
      if (!owner || ignored || !isKind(owner, StatefulSet)) return []
      return (bestEffort(() => ownedPods(snapshot, owner)) ?? []).flatMap((pod) => {
        const decision = mayDelete(pod, { link: 'stuck-pod', owner, rollback }, precondition)
        return decision.allowed && isOpen(attempts.get(deleteKey(pod))) ? decision.action : []
      })
    })
  })
  const deleted = [...attempts.values()].flatMap(({ action, state }) =>
    action.type === 'delete' && state === 'done' ? describeDeleted(action) : [],
  )
  return { ...confirmation, actions, findings: [...confirmation.findings, ...deleted] }
}

const describeDeleted = ({ precondition, object }: DeleteAction): Finding =>
  finding(
    'rollback-deleted-pod',
    { release: precondition.release, ref: refOf(object) },
    'was deleted after the rollback, because a StatefulSet does not replace a pod that is not ready',
  )
