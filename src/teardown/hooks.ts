import { isDeleteHook, targetNamespaceOf, type Release } from '../helm/release.js'
import { locate } from '../model/snapshot.js'
import { objectFindings } from '../readiness/findings.js'
import { judgeTarget, type Judged } from '../readiness/object.js'
import type { Bench, Selection } from '../readiness/policy.js'
import { RANK, type RankedFinding } from '../report/assessment.js'

/** The pre-delete and post-delete hooks that Helm waits for, judged like any other workload. */
export function judgeDeleteHooks(release: Release, given: Bench<Selection>): Judged[] {
  const bench: Bench = { ...given, policy: { ...given.policy, rules: undefined, patient: true, stableFor: 'auto' } }
  const rollout = { release: release.name, startedAt: 0, pending: false, appliedByHelm: true }
  const awaited = release.hooks.filter((hook) => isDeleteHook(hook) && ['Job', 'Pod'].includes(hook.object.kind))
  return awaited.map((declared) => {
    const ref = locate(bench.snapshot, declared.object, targetNamespaceOf(release))
    return judgeTarget({ ref, rollout, declared, hook: declared.events }, bench)
  })
}

/** A hook in trouble is the cause of whatever Helm then says, so it comes first. */
export const hookFindings = (hooks: Judged[]): RankedFinding[] =>
  hooks
    .filter(({ verdict, causes }) => verdict.state === 'failed' || causes.some(({ stage }) => stage !== 'starting'))
    .flatMap((hook) => objectFindings(hook, true))
    .map((finding) => ({ ...finding, rank: RANK.release }))
