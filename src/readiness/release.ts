import { blocked, failed, ready, unknown, waiting, type Verdict } from '../health/verdict.js'
import { mismatch } from '../helm/expectation.js'
import { findHistories, isPattern, isUninstalled, matchesRelease, type History } from '../helm/history.js'
import { standingOf, type Standing } from '../helm/release-state.js'
import { releaseFromManifest, releaseKey, targetNamespaceOf, type Release, type ReleaseId } from '../helm/release.js'
import { declaredNames } from '../helm/secrets.js'
import { suggestions } from '../helm/suggestions.js'
import { ruleOutTiller } from '../helm/tiller.js'
import { uniqueBy } from '../kube/collections.js'
import { refKey } from '../kube/object.js'
import { isIgnored } from '../kube/pattern.js'
import { locate } from '../kube/snapshot.js'
import { judgeTarget, type Judged, type Rollout } from './object.js'
import type { Bench, Policy } from './policy.js'

export interface JudgedRelease {
  id: ReleaseId
  /** Of the record, apart from the objects. */
  verdict: Verdict
  release?: Release
  history?: History
  standing?: Standing
  objects: Judged[]
}

export function judgeReleases(bench: Bench<Policy>): JudgedRelease[] {
  return uniqueBy(
    bench.policy.releases.flatMap((pattern) => judgeMatches(pattern, bench)),
    ({ id }) => releaseKey(id),
  )
}

function judgeMatches(pattern: ReleaseId, bench: Bench<Policy>): JudgedRelease[] {
  const { snapshot, policy, memory } = bench
  if (policy.manifest) {
    const release = releaseFromManifest(pattern, policy.manifest)
    const differs = mismatch(release, policy.expect)
    const verdict = differs
      ? failed(`the manifest is not the one asked about: ${differs}`)
      : ready('is read from a manifest file')
    return [{ id: pattern, verdict, release, objects: differs ? [] : judgeObjects(release, bench) }]
  }

  const histories = findHistories(snapshot, pattern, policy.driver)
  if (!histories.ok) return [{ id: pattern, verdict: unknown(histories.problem), objects: [] }]
  const present = histories.value.filter((history) => !isPattern(pattern) || !isUninstalled(history))
  const vanished = [...memory.revisions.values()]
    .filter(
      (release) =>
        matchesRelease(pattern, release) && !present.some((history) => releaseKey(history) === releaseKey(release)),
    )
    .map((release) => ({
      id: release,
      release,
      verdict: failed(`revision ${release.record.revision} was uninstalled during the wait`),
      objects: judgeObjects(release, bench),
    }))
  const judged = [...present.map((history) => judgeHistory(history, bench)), ...vanished]
  return judged.length ? judged : [{ id: pattern, verdict: absent(pattern, bench), objects: [] }]
}

function absent(pattern: ReleaseId, { snapshot, policy, closing }: Bench<Policy>): Verdict {
  const notTiller = ruleOutTiller(snapshot, pattern)
  if (!notTiller.ok) return unknown(notTiller.problem)
  const hints = closing ? suggestions(snapshot, pattern, policy.driver) : []
  return blocked([`not found in namespace ${pattern.namespace} of context ${policy.context}`, ...hints].join('; '))
}

const VERDICTS: Record<Standing['state'], (message: string) => Verdict> = {
  deployed: ready,
  pending: waiting,
  unexpected: waiting,
  uninstalled: blocked,
  stuck: failed,
  failed,
  replaced: failed,
  'rolled-back': failed,
}

function judgeHistory(history: History, bench: Bench<Policy>): JudgedRelease {
  const { snapshot, policy, memory, now } = bench
  const id = { namespace: history.namespace, name: history.name }
  const found = standingOf(snapshot, history, memory.revisions.get(releaseKey(id)), policy, now)
  if (!found.ok) return { id, history, verdict: unknown(found.problem), objects: [] }

  const standing = found.value
  const { state, release, abandoned } = standing
  const current = ['deployed', 'pending', 'stuck', 'failed'].includes(state)
  if (current) memory.revisions.set(releaseKey(id), release)
  // After a rollback the live objects are the old version's, and their health must not be mistaken for an answer.
  const objects = current ? judgeObjects(release, bench) : abandoned ? recall(abandoned, bench) : []
  return { id, history, standing, release, objects, verdict: VERDICTS[state](standing.message) }
}

export function rolloutOf(release: Release): Rollout {
  const { name, record } = release
  return {
    release: name,
    startedAt: record?.storedAt ?? 0,
    pending: record?.status.startsWith('pending-') ?? false,
    appliedByHelm: Boolean(record),
    publicNames: declaredNames(release),
  }
}

function judgeObjects(release: Release, bench: Bench<Policy>): Judged[] {
  const rollout = rolloutOf(release)
  const objects = release.objects.map((declared) => {
    return judgeTarget(
      { ref: locate(bench.snapshot, declared.object, targetNamespaceOf(release)), rollout, declared },
      bench,
    )
  })
  return [...judgeHooks(release, bench), ...objects]
}

/** What is known of a revision that has been rolled back: its hooks, and whatever was seen to go wrong while it ran. */
function recall(release: Release, bench: Bench<Policy>): Judged[] {
  const { snapshot, policy, memory } = bench
  const seenFailing = release.objects.flatMap((declared): Judged[] => {
    const ref = locate(snapshot, declared.object, targetNamespaceOf(release))
    const causes = memory.evidence.get(refKey(ref))?.filter(({ stage }) => stage !== 'starting') ?? []
    const ignored = isIgnored(policy.ignore, ref)
    return causes.length
      ? [{ ref, rollout: rolloutOf(release), declared, ignored, causes, verdict: failed('was rolled back') }]
      : []
  })
  return [...judgeHooks(release, bench), ...seenFailing]
}

/** The hooks that Helm is running or gave up on. Those that succeeded are often deleted, and are no longer of interest. */
function judgeHooks(release: Release, bench: Bench<Policy>): Judged[] {
  if (release.record?.status === 'deployed') return []
  const unfinished = release.hooks.filter(
    ({ phase, events }) => ['Running', 'Failed'].includes(phase) && !events.includes('test'),
  )
  return unfinished.flatMap((hook) => {
    const ref = locate(bench.snapshot, hook.object, targetNamespaceOf(release))
    const judged = judgeTarget({ ref, rollout: rolloutOf(release), declared: hook, hook: hook.events }, bench)
    if (judged.live || judged.verdict.state === 'unknown') return judged
    // Helm deletes a hook by its policy before it records the outcome.
    return hook.phase === 'Failed' ? { ...judged, verdict: failed('failed, and has been deleted') } : []
  })
}
