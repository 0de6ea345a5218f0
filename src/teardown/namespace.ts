import { findHistories } from '../helm/history.js'
import { hasKeepPolicy } from '../helm/inventory.js'
import { annotatedRelease, releaseKey } from '../helm/release.js'
import { Namespace } from '../model/kinds.js'
import { isTerminating, type KubeObject } from '../model/object.js'
import { failure, isPermanent, ok, type Problem, type Result } from '../model/result.js'
import { RANK } from '../report/assessment.js'
import { holdOn } from './holds.js'
import { NOTHING_TO_DO, type Part, type ReleasePart } from './part.js'
import type { TeardownBench } from './policy.js'
import { searchNamespace } from './search.js'

/** Deletes a namespace whose `releases` have gone, unless that would take along anything that is meant to stay. */
export function judgeNamespace(name: string, releases: ReleasePart[], bench: TeardownBench): Part {
  const subject = { release: releases[0]?.doomed.inventory.name ?? '', kind: 'Namespace', namespace: '', name }
  const part = (state: Part['state'], shown: string, reason: string): Part => ({
    ...NOTHING_TO_DO,
    state,
    objects: [{ ...subject, state: shown, reason, blocking: state !== 'done' }],
    findings: reason
      ? [{ ...subject, level: state === 'done' ? 'notice' : 'error', rank: RANK.cause, message: reason }]
      : [],
  })
  const troubled = (problem: Problem): Part => ({
    ...NOTHING_TO_DO,
    state: isPermanent(problem) ? 'failed' : 'working',
    problems: [problem],
  })

  if (name === 'default' || name.startsWith('kube-')) {
    return part('failed', 'kept', 'is not deleted: it belongs to Kubernetes itself')
  }
  const found = bench.snapshot.get(Namespace, '', name)
  if (!found.ok) return troubled(found.problem)
  const namespace = found.value
  if (!namespace) return part('done', 'gone', '')
  if (isTerminating(namespace)) return part('working', 'terminating', holdOn(namespace, bench).reason)
  const refusal = bench.work.refusals.get(namespace.metadata.uid ?? '')
  if (refusal) return troubled(refusal)

  const objection = objectionTo(namespace, releases, bench)
  if (!objection.ok) return troubled(objection.problem)
  if (objection.value) return part('failed', 'kept', `is not deleted: ${objection.value}`)
  if (bench.policy.dryRun) return part('done', 'would go', 'would be deleted, with all that is still in it')
  return { ...part('working', 'present', 'is about to be deleted'), writes: [{ delete: namespace }] }
}

function objectionTo(
  namespace: KubeObject,
  releases: ReleasePart[],
  { snapshot, policy }: TeardownBench,
): Result<string | undefined> {
  const { name } = namespace.metadata
  const everyRelease = { namespace: name, name: '*' }
  const histories = findHistories(snapshot, everyRelease, policy.driver)
  const contents = searchNamespace(snapshot, name)
  if (!histories.ok) return histories
  const [problem] = contents.problems
  if (problem) return failure(problem)

  const ours = new Set(releases.map(({ doomed }) => releaseKey(doomed.inventory)))
  const neighbour = histories.value.find((history) => !ours.has(releaseKey(history)))
  if (neighbour) return ok(`it holds another release, ${neighbour.name}`)

  const kept = new Set(
    releases.flatMap(({ fates }) =>
      fates.filter((fate) => fate.state === 'kept').map(({ member }) => member.object.metadata.uid),
    ),
  )
  const objections = [namespace, ...contents.objects]
    .filter((object) => !isTerminating(object))
    .map((object) => {
      const owner = annotatedRelease(object)
      const what = object === namespace ? 'it' : `it holds ${object.kind} ${object.metadata.name}, which`
      if (hasKeepPolicy(object) || kept.has(object.metadata.uid)) return `${what} is kept by helm.sh/resource-policy`
      return owner && !ours.has(releaseKey(owner))
        ? `${what} belongs to another release, ${releaseKey(owner)}`
        : undefined
    })
  return ok(objections.find(Boolean))
}
