// What the revision under judgement has changed, by the plan's comparison of its manifest with an earlier one.
import type { RevisionChanges } from '../decision/assessment.js'
import type { Context } from '../decision/context.js'
import { hasNewRevision } from '../decision/deploy-state.js'
import { fieldChanges } from '../diff/field-changes.js'
import type { PlannedChange } from '../findings/report.js'
import { subjectKey } from '../findings/subject.js'
import type { History } from '../helm/history.js'
import { pairUp, place } from '../helm/pairs.js'
import { declaredIn, findEarlier, hasWorked, previousRevision } from '../helm/previous.js'
import { failedAtFirstHooks, operationOf, releaseKey, type StoredRelease } from '../helm/release.js'
import { memoize } from '../kube/collections.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { drivenBy } from '../kube/drivers.js'
import { Deployment } from '../kube/kinds.js'
import { needsOf } from '../kube/needs.js'
import type { KubeObject, ObjectRef } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { Readiness } from '../readiness/readiness.js'
import { changeTo, fieldsOf, hookChanges } from './changes.js'

/**
 * Adds what each judged revision has changed since an earlier one. It adds nothing for a first install, for a revision
 * that the deploy command found in place, or if the earlier records cannot be read.
 */
export function addChanges<R extends Readiness>(readiness: R, { snapshot, deploy, wasUp }: Context): R {
  const compared = readiness.judged.flatMap(({ id, history, releaseState, sync, outcome }) => {
    if (!history || !releaseState || releaseState.state === 'unexpected' || releaseState.state === 'replaced') return []
    if (deploy && !sync && !hasNewRevision(history, deploy)) return []
    const release = releaseState.undone ?? releaseState.release
    if (operationOf(release) === 'install') return []
    const since = memoize((base: StoredRelease) => compare(base, release, snapshot))
    const differs = (base: StoredRelease) => since(base).changes.length > 0
    const base = bestEffort(() => baseOf(snapshot, history, release, differs, outcome !== 'pass', wasUp))
    if (!base) return []
    const previous = bestEffort(() => findEarlier(snapshot, history, release, () => true))
    const caveat =
      previous && previous.record.revision !== base.record.revision
        ? explainBase(base, previous, differs(previous))
        : undefined
    return { key: releaseKey(id), changes: { ...since(base), caveat } }
  })
  return { ...readiness, changes: new Map(compared.map(({ key, changes }) => [key, changes])) }
}

/**
 * Chooses the revision to compare with: the last that worked. After a failure it must also differ, since a broken
 * deploy is often simply run again. If it does not differ, this revision may undo a failed one, so the last that
 * reached the cluster is chosen.
 */
function baseOf(
  snapshot: Snapshot,
  history: History,
  release: StoredRelease,
  differs: (earlier: StoredRelease) => boolean,
  hasFailed: boolean,
  wasUp: Context['wasUp'],
): StoredRelease | undefined {
  const last = (isWanted: (earlier: StoredRelease) => boolean) => findEarlier(snapshot, history, release, isWanted)
  const good = last((earlier) => hasWorked(earlier, wasUp) && (!hasFailed || differs(earlier)))
  if (!good) return previousRevision(snapshot, history, release)
  return differs(good) ? good : last((earlier) => !failedAtFirstHooks(earlier))
}

const explainBase = ({ record: base }: StoredRelease, { record: previous }: StoredRelease, differs: boolean): string =>
  differs
    ? `This revision is compared with revision ${base.revision}, because revision ${previous.revision} failed.`
    : `This revision is the same as revision ${previous.revision}, so it is compared with revision ${base.revision}.`

function compare(previous: StoredRelease, release: StoredRelease, snapshot: Snapshot): RevisionChanges {
  const { pairs, dropped } = pairUp(
    place(snapshot, previous, previous.objects),
    place(snapshot, release, release.objects),
  )
  const changed = pairs.flatMap(({ before, ...after }): PlannedChange | [] => {
    if (!before) return changeTo(after, 'added')
    const changes = fieldChanges(before.object, after.declared.object)
    const fields = fieldsOf(changes, after.ref.kind)
    return changes.length ? { ...changeTo(after, fields.length ? 'changed' : 'relabelled'), fields } : []
  })
  const deploying = release.hooks.filter(({ events }) => events.some((event) => event.endsWith(operationOf(release))))
  const hooks = hookChanges(place(snapshot, previous, previous.hooks), place(snapshot, release, deploying))
  return {
    since: previous.record.revision,
    changes: [
      ...changed,
      ...dropped.map((object) => changeTo(object, 'removed')),
      ...hooks.flatMap(({ kind, namespace, name, change, fields }) =>
        change === 'unchanged' ? [] : { kind, namespace, name, change, fields },
      ),
    ],
    reads: new Map(
      [...pairs, ...place(snapshot, release, release.hooks)].map(({ ref, declared }) => [
        subjectKey(ref),
        [...readBy(declared.object), ...readThroughDeployment(ref, declared.object, release)].map((read) =>
          subjectKey({ namespace: ref.namespace, ...read }),
        ),
      ]),
    ),
  }
}

/** A Rollout or a Canary runs the pods of the Deployment that it drives, so a change to that is a change to it. */
function readThroughDeployment({ namespace }: ObjectRef, driver: KubeObject, release: StoredRelease) {
  const name = drivenBy(driver)
  const deployment = name && declaredIn(release, { ...Deployment, namespace, name })
  return deployment ? [{ kind: Deployment.kind, name }, ...readBy(deployment)] : []
}

function readBy(object: KubeObject): { kind: string; name: string }[] {
  const pod = declaredPodOf(object)
  return (pod ? needsOf(pod) : []).map(({ kind, name }) => ({ kind: kind.kind, name }))
}
