// Server-side apply refuses to change a field that another manager owns.
// See https://kubernetes.io/docs/reference/using-api/server-side-apply/#conflicts
import { fieldManagersOf, isHelm, isPerson, type FieldManager, type PathSegment } from '../kube/field-managers.js'
import { listAt, stringAt, valueAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { differences } from './difference.js'
import { formatPath } from './paths.js'

export interface Conflict {
  path: string
  manager: string
}

export const isByPerson = ({ manager }: Conflict): boolean => isPerson({ manager })

/** Whether Helm's apply would conflict with this manager. Helm's own updates, as with --force-replace, count too. */
const isOther = (entry: FieldManager): boolean => !isHelm(entry) || entry.operation !== 'Apply'

/** Predicts the conflicts of applying `next` from the live object's `managedFields`, without asking the API server. */
export function conflictsOf(next: KubeObject, live: KubeObject): Conflict[] {
  if (!live.metadata.managedFields?.some(isOther)) return []
  const changed: PathSegment[][] = [
    ...differences(next, live)
      .filter(({ found }) => found !== undefined)
      .map(({ segments }) => segments),
    // An aggregated ClusterRole is often declared with `rules: []`, which a controller then fills.
    ...(Array.isArray(valueAt(next, 'rules')) && !listAt(next, 'rules').length && listAt(live, 'rules').length
      ? [['rules']]
      : []),
  ]
  return (
    changed
      // What a chart writes as stringData is another field than the data that it becomes.
      .filter(
        ([field, key]) =>
          !(field === 'data' && typeof key === 'string' && valueAt(next, 'stringData', key) !== undefined),
      )
      .flatMap((segments) => {
        const owner = fieldManagersOf(live, segments).find(isOther)
        return owner ? { path: formatPath(segments), manager: owner.manager ?? '' } : []
      })
  )
}

/** Reads the conflicts from the Status with which the API server refused an apply. */
export const conflictsIn = (reply: unknown): Conflict[] =>
  listAt(reply, 'details', 'causes')
    .filter((cause) => stringAt(cause, 'reason') === 'FieldManagerConflict')
    .map((cause) => ({
      path: (stringAt(cause, 'field') ?? '').replace(/^\./, '').replace(/\[name="(.*?)"\]/g, '[$1]'),
      manager: /"(.*?)"/.exec(stringAt(cause, 'message') ?? '')?.[1] ?? '',
    }))
