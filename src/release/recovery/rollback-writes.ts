// The writes before and after `helm rollback` that keep it from costing more than the failure.
import type { ApplyAction, Precondition } from '../../decision/action.js'
import { requestFor } from '../../diff/request.js'
import { isKept } from '../../diff/upgrade.js'
import { isHelm } from '../../kube/field-managers.js'
import { withoutFieldsOf } from '../../kube/field-sets.js'
import { describeObject, describeRef, type KubeObject } from '../../kube/object.js'
import { readAll } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { listUpTo } from '../../text/words.js'
import type { RollbackPlan } from './decide-rollback.js'
import { overwrittenFields, type HandEdit } from './hand-edits.js'
import { carryingFailure, rollbackAsUpgrade } from './rollback-harm.js'

/** The field manager of the `keep` annotation. It must not look like Helm's, which is recognised by its name. */
const KEEPER = 'gate-rollback'

function annotating({ apiVersion, kind, metadata }: KubeObject, annotations: Record<string, string>): KubeObject {
  const { name, namespace = '', uid = '' } = metadata
  // With its UID, an apply cannot bring back an object that has been deleted.
  return { apiVersion, kind, metadata: { name, namespace, uid, annotations } }
}

/**
 * Annotates the objects that hold data with `helm.sh/resource-policy: keep`, so that the rollback does not delete them.
 * Helm adopts such an object again once a manifest has it.
 */
export const keepActions = ({ spared }: RollbackPlan, precondition: Precondition): ApplyAction[] =>
  spared
    .filter((object) => !isKept(object))
    .map(({ live }) => ({
      type: 'apply',
      precondition,
      purpose: 'to keep the rollback from deleting it',
      object: annotating(live, { 'helm.sh/resource-policy': 'keep' }),
      manager: KEEPER,
      force: true,
    }))

/** Removes the `keep` policy after the rollback. If it stayed, no later upgrade or teardown could delete the object. */
export const unkeepActions = ({ spared }: RollbackPlan, precondition: Precondition): ApplyAction[] =>
  spared
    .filter(({ live }) => live.metadata.managedFields?.some(({ manager }) => manager === KEEPER))
    .map(({ live }) => ({
      type: 'apply',
      precondition,
      purpose: 'to take its helm.sh/resource-policy away again',
      object: annotating(live, {}),
      manager: KEEPER,
      force: false,
    }))

/**
 * Finishes a rollback that a field conflict has stopped. Helm leaves an object unchanged if one of its fields has a
 * conflict, so these applies take back all the other fields, under Helm's field manager.
 */
export function aroundConflictActions(
  snapshot: Snapshot,
  { failed, target }: RollbackPlan,
  precondition: Precondition,
): ApplyAction[] {
  const upgrade = rollbackAsUpgrade(snapshot, failed, target)
  return carryingFailure(snapshot, upgrade.objects, failed, target).map((object) => {
    const managers = object.live?.metadata.managedFields ?? []
    const others = managers.filter((entry) => !isHelm(entry))
    return {
      type: 'apply',
      precondition,
      purpose: 'to take back all but the fields of others',
      object: withoutFieldsOf(requestFor(object, upgrade).body, others) as KubeObject,
      manager: managers.find((entry) => isHelm(entry) && entry.operation === 'Apply')?.manager ?? 'helm',
      force: false,
      note: `${describeRef(object.ref)} was taken back, but for the fields that others have set.`,
    }
  })
}

/**
 * Reapplies the edits by hand that Helm has overwritten. Each keeps its field manager, so it still shows as an edit.
 */
export const putBackActions = (snapshot: Snapshot, edits: HandEdit[], precondition: Precondition): ApplyAction[] =>
  readAll(edits, (edit): ApplyAction[] => {
    const paths = overwrittenFields(snapshot, edit)
    const note = `${describeObject(edit.object)} has the change by ${edit.manager} again that Helm had overwritten: ${listUpTo(paths)}.`
    const purpose = `to put back the change by ${edit.manager}`
    return paths.length ? [{ type: 'apply', precondition, purpose, ...edit, force: true, note }] : []
  }).flat()
