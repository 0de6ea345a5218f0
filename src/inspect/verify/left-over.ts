// Where Helm has succeeded, and the cluster still does not have what the chart says.
import { describeDrift } from '../../diff/describe-drift.js'
import { differences, type Difference } from '../../diff/difference.js'
import { driftOf, ignoredFields } from '../../diff/drift.js'
import { lastNameOf, overlaps, pathsOf } from '../../diff/paths.js'
import { finding, type Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import { declaredIn, failedRevisions, previousRevision } from '../../helm/previous.js'
import type { StoredRelease } from '../../helm/release.js'
import { fieldManagersOf, isHelm } from '../../kube/field-managers.js'
import { stringAt } from '../../kube/json.js'
import { isBuiltIn } from '../../kube/kinds.js'
import type { KubeObject } from '../../kube/object.js'
import type { ObjectPattern } from '../../kube/pattern.js'
import { bestEffort } from '../../kube/result.js'
import { readWhole, type Snapshot } from '../../kube/snapshot.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'
import { isEntry } from './additions.js'

/** The most failed revisions that are read, since each costs a request. */
const MAX_FAILED = 3

interface Earlier {
  release: StoredRelease
  hasFailed: boolean
}

/**
 * The revisions that may have left fields behind: the previous one, and recent failed ones. An upgrade compares the
 * chart with the last revision that succeeded, so it is blind to what a failed one has applied.
 */
export function earlierRevisions(snapshot: Snapshot, history: History, release: StoredRelease): Earlier[] {
  const failed = failedRevisions(history, MAX_FAILED).flatMap((revision) =>
    bestEffort(() => readRevision(snapshot, revision), []),
  )
  const previous = bestEffort(() => previousRevision(snapshot, history, release))
  return [
    ...(previous?.record.status === 'superseded' ? [{ release: previous, hasFailed: false }] : []),
    ...failed.map((revision) => ({ release: revision, hasFailed: true })),
  ]
}

/** Reports fields that an earlier revision has set, that this one does not, and that the live object still has. */
export function leftByEarlier(
  about: DeployedObject,
  earlier: Earlier[],
  snapshot: Snapshot,
  ignore: readonly ObjectPattern[],
): Finding[] {
  for (const { release, hasFailed } of earlier) {
    const was = declaredIn(release, about.ref)
    // Any other field that is dropped may have been given the same value as a default.
    const suspects = (was ? differences(was, about.declared.object) : []).filter(({ segments, found }) =>
      found === undefined
        ? isEntry(segments) || segments.at(-1) === 'env' || segments.at(-1) === 'serviceAccountName'
        : hasFailed,
    )
    const live = suspects.length ? bestEffort(() => readWhole(snapshot, about.live)) : undefined
    const left = was && live ? stillThere(suspects, was, { ...about, live }, snapshot, ignore) : []
    const [first, ...more] = left
    if (!first) continue
    const origin = `revision ${release.record.revision}${hasFailed ? ', which failed' : ''}`
    return [
      finding('left-by-earlier-revision', about, `still has what Helm applied for ${origin}: ${first}`, {
        details: more,
      }),
    ]
  }
  return []
}

function stillThere(
  suspects: Difference[],
  was: KubeObject,
  { ref, declared, live }: DeployedObject,
  snapshot: Snapshot,
  ignore: readonly ObjectPattern[],
): string[] {
  const changedSince = pathsOf(differences(was, live))
  const isIgnored = ignoredFields(live, ignore, snapshot)
  const isAnyChanged = suspects.some(({ found }) => found !== undefined)
  const drifts = isAnyChanged ? (bestEffort(() => driftOf(snapshot, declared.object, live, ignore)) ?? []) : []
  return suspects.flatMap(({ segments, path, found, expected }) => {
    if (overlaps(changedSince, path) || isIgnored(path) || !fieldManagersOf(live, segments).every(isHelm)) return []
    if (found !== undefined) {
      return drifts.filter((drift) => overlaps([path], drift.path)).map((drift) => describeDrift(drift, ref.kind))
    }
    const names =
      segments.at(-1) === 'env' && Array.isArray(expected) ? expected.map((item) => stringAt(item, 'name')) : []
    // The server fills in this name where the chart has none.
    if (segments.at(-1) === 'serviceAccountName' && expected === 'default') return []
    return `${path}${names.length ? `[${names.join(', ')}]` : ''} is no longer in the chart`
  })
}

/**
 * Reports fields of a custom resource that are in the chart and not in the cluster, as the API server silently prunes
 * what the CRD does not define. In `verify`, those that somebody may have removed are left to the check for drift.
 */
export function prunedFields(
  about: DeployedObject,
  snapshot: Snapshot,
  { ignore, mode }: { ignore: readonly ObjectPattern[]; mode: string },
): Finding[] {
  if (isBuiltIn(about.ref)) return []
  const missing = (bestEffort(() => driftOf(snapshot, about.declared.object, about.live, ignore)) ?? []).filter(
    ({ found, by, asApplied, segments }) =>
      found === undefined &&
      !by &&
      segments[0] !== 'metadata' &&
      typeof segments.at(-1) === 'string' &&
      (asApplied || mode !== 'verify'),
  )
  if (!missing.length) return []
  return [
    finding(
      'field-not-stored',
      about,
      `${listUpTo(pathsOf(missing))} ${missing.length > 1 ? 'are' : 'is'} in the chart, but not in the cluster`,
      { anchors: missing.map((field) => `${lastNameOf(field)}:`) },
    ),
  ]
}
