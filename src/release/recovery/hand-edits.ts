// Changes that people had made to a release's objects before the step, such as a hotfix. They are part of what was
// running. Helm 3 overwrites them without a word, and so does Helm 4 with --force-conflicts.
import { differences } from '../../diff/difference.js'
import { pathsOf } from '../../diff/paths.js'
import { groupBy } from '../../kube/collections.js'
import { fieldManagersOf, isHelm, isPerson } from '../../kube/field-managers.js'
import { onlyFieldsOf } from '../../kube/field-sets.js'
import { objectAt } from '../../kube/json.js'
import { kindOf, namespaceOf, refOf, type KubeObject } from '../../kube/object.js'
import { getWhole, readWhole, type Snapshot } from '../../kube/snapshot.js'

export interface HandEdit {
  /** The tool that made it, such as `kubectl-set`. */
  manager: string
  /** The object, with only the fields of that manager. */
  object: KubeObject
}

/** Returns the fields that people have set on a live object, as one edit for each field manager. */
export function handEditsOf(snapshot: Snapshot, live: KubeObject): HandEdit[] {
  const { apiVersion, kind, metadata } = live
  const people = (metadata.managedFields ?? []).filter((entry) => isPerson(entry) && entry.subresource !== 'status')
  return [...groupBy(people, ({ manager = '' }) => manager)].map(([manager, entries]) => {
    const fields = objectAt(onlyFieldsOf(readWhole(snapshot, live), entries))
    const identity = { name: metadata.name, namespace: namespaceOf(live) }
    return {
      manager,
      object: { ...fields, apiVersion, kind, metadata: { ...objectAt(fields, 'metadata'), ...identity } },
    }
  })
}

/**
 * The fields of an edit that Helm has overwritten since. Returns none if somebody else has changed one of them, because
 * that later change takes precedence.
 */
export function overwrittenFields(snapshot: Snapshot, { object }: HandEdit): string[] {
  const live = getWhole(snapshot, { ...refOf(object), ...kindOf(object) })
  const lost = live ? differences(object, live) : []
  return live && lost.every(({ segments }) => fieldManagersOf(live, segments).every(isHelm)) ? pathsOf(lost) : []
}
