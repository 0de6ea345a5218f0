import { isFault } from '../diagnosis/cause.js'
import { blocked, failed, ready, unknown, waiting, type Verdict } from '../health/verdict.js'
import { describeMismatch } from '../helm/expectation.js'
import { findHistories, isPattern, isUninstalled, matchesRelease, type History } from '../helm/history.js'
import { describesLiveObjects, releaseStateOf, type ReleaseState } from '../helm/release-state.js'
import {
  isPending,
  releaseFromManifest,
  releaseKey,
  targetNamespaceOf,
  type Release,
  type ReleaseId,
} from '../helm/release.js'
import { declaredNames } from '../helm/secrets.js'
import { suggestions } from '../helm/suggestions.js'
import { ruleOutTiller } from '../helm/tiller.js'
import { uniqueBy } from '../kube/collections.js'
import { refKey } from '../kube/object.js'
import { isIgnored } from '../kube/pattern.js'
import { resolveRef } from '../kube/snapshot.js'
import { judgeObject, type JudgedObject, type Rollout } from './object.js'
import type { ReadinessPolicy, WaitContext } from './policy.js'

export interface JudgedRelease {
  id: ReleaseId
  /** Of the record, apart from the objects. */
  verdict: Verdict
  release?: Release
  history?: History
  releaseState?: ReleaseState
  objects: JudgedObject[]
}

export function judgeReleases(context: WaitContext<ReadinessPolicy>): JudgedRelease[] {
  return uniqueBy(
    context.policy.releases.flatMap((pattern) => judgeMatches(pattern, context)),
    ({ id }) => releaseKey(id),
  )
}

function judgeMatches(pattern: ReleaseId, context: WaitContext<ReadinessPolicy>): JudgedRelease[] {
  const { snapshot, policy, observations } = context
  if (policy.manifest) {
    const release = releaseFromManifest(pattern, policy.manifest)
    const differs = describeMismatch(release, policy.expect)
    const verdict = differs
      ? failed(`the manifest is not the one asked about: ${differs}`)
      : ready('is read from a manifest file')
    return [{ id: pattern, verdict, release, objects: differs ? [] : judgeObjects(release, context) }]
  }

  const histories = findHistories(snapshot, pattern, policy.driver)
  if (!histories.ok) return [{ id: pattern, verdict: unknown(histories.problem), objects: [] }]
  const present = histories.value.filter((history) => !isPattern(pattern) || !isUninstalled(history))
  const vanished = [...observations.revisions.values()]
    .filter(
      (release) =>
        matchesRelease(pattern, release) && !present.some((history) => releaseKey(history) === releaseKey(release)),
    )
    .map((release) => ({
      id: release,
      release,
      verdict: failed(`revision ${release.record.revision} was uninstalled during the wait`),
      objects: judgeObjects(release, context),
    }))
  const judged = [...present.map((history) => judgeHistory(history, context)), ...vanished]
  return judged.length ? judged : [{ id: pattern, verdict: absent(pattern, context), objects: [] }]
}

function absent(pattern: ReleaseId, { snapshot, policy, confirming }: WaitContext<ReadinessPolicy>): Verdict {
  const notTiller = ruleOutTiller(snapshot, pattern)
  if (!notTiller.ok) return unknown(notTiller.problem)
  const hints = confirming ? suggestions(snapshot, pattern, policy.driver) : []
  return blocked([`not found in namespace ${pattern.namespace} of context ${policy.context}`, ...hints].join('; '))
}

const VERDICTS: Record<ReleaseState['state'], (message: string) => Verdict> = {
  deployed: ready,
  pending: waiting,
  unexpected: waiting,
  uninstalled: blocked,
  stuck: failed,
  failed,
  replaced: failed,
  'rolled-back': failed,
}

function judgeHistory(history: History, context: WaitContext<ReadinessPolicy>): JudgedRelease {
  const { snapshot, policy, observations, now } = context
  const id = { namespace: history.namespace, name: history.name }
  const found = releaseStateOf(snapshot, history, observations.revisions.get(releaseKey(id)), policy, now)
  if (!found.ok) return { id, history, verdict: unknown(found.problem), objects: [] }

  const releaseState = found.value
  const { state, release, undone } = releaseState
  const current = describesLiveObjects(releaseState)
  if (current) observations.revisions.set(releaseKey(id), release)
  // After a rollback the live objects are the old version's, and their health must not be mistaken for an answer.
  const objects = current ? judgeObjects(release, context) : undone ? judgeUndone(undone, context) : []
  return { id, history, releaseState, release, objects, verdict: VERDICTS[state](releaseState.message) }
}

export function rolloutOf(release: Release): Rollout {
  const { name, record } = release
  return {
    release: name,
    startedAt: record?.storedAt ?? 0,
    pending: record !== undefined && isPending(record.status),
    appliedByHelm: Boolean(record),
    publicNames: declaredNames(release),
  }
}

function judgeObjects(release: Release, context: WaitContext<ReadinessPolicy>): JudgedObject[] {
  const rollout = rolloutOf(release)
  const objects = release.objects.map((declared) => {
    return judgeObject(
      { ref: resolveRef(context.snapshot, declared.object, targetNamespaceOf(release)), rollout, declared },
      context,
    )
  })
  return [...judgeHooks(release, context), ...objects]
}

/** What is known of a revision that has been rolled back: its hooks, and whatever was seen to go wrong while it ran. */
function judgeUndone(release: Release, context: WaitContext<ReadinessPolicy>): JudgedObject[] {
  const { snapshot, policy, observations } = context
  const seenFailing = release.objects.flatMap((declared): JudgedObject[] => {
    const ref = resolveRef(snapshot, declared.object, targetNamespaceOf(release))
    const causes = observations.causes.get(refKey(ref))?.filter(isFault) ?? []
    const ignored = isIgnored(policy.ignore, ref)
    return causes.length
      ? [{ ref, rollout: rolloutOf(release), declared, ignored, causes, verdict: failed('was rolled back') }]
      : []
  })
  return [...judgeHooks(release, context), ...seenFailing]
}

/**
 * The hooks that Helm is running or gave up on. Those that succeeded are often deleted, and are no longer of interest.
 */
function judgeHooks(release: Release, context: WaitContext<ReadinessPolicy>): JudgedObject[] {
  if (release.record?.status === 'deployed') return []
  const unfinished = release.hooks.filter(
    ({ phase, events }) => ['Running', 'Failed'].includes(phase) && !events.includes('test'),
  )
  return unfinished.flatMap((hook) => {
    const ref = resolveRef(context.snapshot, hook.object, targetNamespaceOf(release))
    const judged = judgeObject({ ref, rollout: rolloutOf(release), declared: hook, hook: hook.events }, context)
    if (judged.live || judged.verdict.state === 'unknown') return judged
    // Helm deletes a hook by its policy before it records the outcome.
    return hook.phase === 'Failed' ? { ...judged, verdict: failed('failed, and has been deleted') } : []
  })
}
