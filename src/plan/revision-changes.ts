// What the revision under judgement has changed, by the plan's comparison of its manifest with the one before.
import { referencesOf } from '../diagnosis/references.js'
import { previousRevision } from '../helm/previous.js'
import { operationOf, releaseKey, type Release } from '../helm/release.js'
import { declaredSecrets } from '../helm/secrets.js'
import type { KubeObject } from '../kube/object.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { Readiness } from '../readiness/assess.js'
import { hasNewRevision, type DeployState } from '../readiness/deploy-state.js'
import type { RevisionChanges } from '../report/draft.js'
import { subjectKey, type PlannedChange } from '../report/report.js'
import { fieldChanges } from '../verify/field-changes.js'
import { fieldsOf, hookChanges, rowOf } from './changes.js'
import { pairUp, place } from '../helm/pairs.js'

/** There are none for a first install, or for a revision that the deploy command has found in place. */
export function addChanges<R extends Readiness>(readiness: R, snapshot: Snapshot, deploy: DeployState | undefined): R {
  const compared = readiness.judged.flatMap(({ id, history, releaseState, sync }) => {
    if (!history || !releaseState || releaseState.state === 'unexpected' || releaseState.state === 'replaced') return []
    if (deploy && !sync && !hasNewRevision(history, deploy)) return []
    const release = releaseState.undone ?? releaseState.release
    const previous = bestEffort(previousRevision(snapshot, history, release))
    return previous ? { key: releaseKey(id), previous, release } : []
  })
  return {
    ...readiness,
    changes: new Map(compared.map(({ key, previous, release }) => [key, compare(previous, release, snapshot)])),
    secrets: [...readiness.secrets, ...compared.flatMap(({ previous }) => declaredSecrets(previous))],
  }
}

function compare(previous: Release, release: Release, snapshot: Snapshot): RevisionChanges {
  const { pairs, dropped } = pairUp(
    place(snapshot, previous, previous.objects),
    place(snapshot, release, release.objects),
  )
  const changed = pairs.flatMap(({ before, ...after }): PlannedChange | [] => {
    if (!before) return rowOf(after, 'added')
    const changes = fieldChanges(before.object, after.declared.object)
    const fields = fieldsOf(changes, after.ref.kind)
    return changes.length ? { ...rowOf(after, fields.length ? 'changed' : 'relabelled'), fields } : []
  })
  const deploying = release.hooks.filter(({ events }) => events.some((event) => event.endsWith(operationOf(release))))
  const hooks = hookChanges(place(snapshot, previous, previous.hooks), place(snapshot, release, deploying))
  return {
    changes: [
      ...changed,
      ...dropped.map((object) => rowOf(object, 'removed')),
      ...hooks.flatMap(({ kind, namespace, name, change, fields }) =>
        change === 'unchanged' ? [] : { kind, namespace, name, change, fields },
      ),
    ],
    reads: new Map(
      [...pairs, ...place(snapshot, release, release.hooks)].map(({ ref, declared }) => [
        subjectKey({ release: '', ...ref }),
        readBy(declared.object).map((read) => subjectKey({ release: '', namespace: ref.namespace, ...read })),
      ]),
    ),
  }
}

function readBy(object: KubeObject): { kind: string; name: string }[] {
  const pod = declaredPodOf(object)
  return (pod ? referencesOf(pod) : []).map(({ kind, name }) => ({ kind: kind.kind, name }))
}
