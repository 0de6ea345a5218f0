// What a person has added to an object. Helm removes only what an earlier manifest had, so it outlives every upgrade.
import { fieldChanges } from '../../diff/field-changes.js'
import { finding, type Finding } from '../../findings/finding.js'
import { fieldManagersOf, isPerson, type PathSegment } from '../../kube/field-managers.js'
import { isBuiltIn } from '../../kube/kinds.js'
import type { KubeObject } from '../../kube/object.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** Whether a path is a list entry, such as a variable, or a key of `data`. Any other field may be a default. */
export const isEntry = (segments: PathSegment[]): boolean =>
  typeof segments.at(-1) === 'object' ||
  segments.at(-1) === 'envFrom' ||
  (segments.length === 2 && segments[0] === 'data')

/**
 * Reports the entries that a person has added to a built-in object. `live` must be the whole object, with its data.
 * What admission has injected has no field manager, and is not reported.
 */
export function additions(about: DeployedObject, live: KubeObject, isIgnored: (path: string) => boolean): Finding[] {
  if (!isBuiltIn(about.ref) || !live.metadata.managedFields?.some(isPerson)) return []
  const added = fieldChanges(about.declared.object, live).flatMap(({ segments, path, before }) => {
    const managers = before === undefined && isEntry(segments) ? fieldManagersOf(live, segments) : []

    return managers[0] && managers.every(isPerson) && !isIgnored(path) ? { path, by: managers[0] } : []
  })
  const [first] = added
  if (!first) return []
  const { manager, time } = first.by
  return [
    finding(
      'drift-added-field',
      about,
      `has drifted: ${listUpTo(added.map(({ path }) => path))} ${added.length > 1 ? 'were' : 'was'} added by ${manager}${time ? ` at ${time}` : ''}, and no upgrade will remove that`,
    ),
  ]
}
