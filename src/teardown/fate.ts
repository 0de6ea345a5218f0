import { textAt } from '../model/data.js'
import { PersistentVolumeClaim } from '../model/kinds.js'
import { isKind, isTerminating } from '../model/object.js'
import { bestEffort } from '../model/result.js'
import { RANK, type RankedFinding } from '../report/assessment.js'
import { subjectOf, type ObjectStatus } from '../report/report.js'
import { chain } from '../text/words.js'
import { holdOn } from './holds.js'
import { isDoubtful, type Member } from './members.js'
import type { Tie } from './ownership.js'
import type { TeardownBench } from './policy.js'

/** What is to become of an object, and what that means for the step. */
export interface Fate {
  member: Member
  state: 'present' | 'terminating' | 'kept' | 'leftover'
  reason: string
  /** `delete`: it is ours to delete. `overdue`: it should have gone. `tell`: it does not matter to the verdict. */
  effect: 'wait' | 'delete' | 'overdue' | 'fail' | 'tell'
  /** Its owner's finding speaks for it. */
  follows?: boolean
  rank?: number
  fix?: string | undefined
}

export interface Circumstances {
  namespace: string
  /** Helm's record is still there, so its objects are still Helm's to delete. */
  installed: boolean
  /** Why leftovers cannot be deleted now, whatever the input says. */
  restraint: string | undefined
}

const ORIGINS: Record<Tie, string> = {
  manifest: 'it is in the manifest',
  history: 'only an earlier revision had it',
  hook: 'Helm does not delete hooks',
  crds: 'Helm does not delete what is in crds/',
  claim: 'a StatefulSet made it',
  annotation: "it has the release's ownership annotations",
  label: "it has the release's label",
  descendant: '',
}

export function fatesOf(members: Member[], circumstances: Circumstances, bench: TeardownBench): Fate[] {
  const own = new Map(members.map((member) => [member.object.metadata.uid, fateOf(member, circumstances, bench)]))
  return [...own.values()].map((fate): Fate => {
    const { member } = fate
    const root = member.root && own.get(member.root.metadata.uid)
    const shared = root && (!isTerminating(member.object) || root.state === 'kept')
    const reason = `belongs to ${member.root?.kind} ${member.root?.metadata.name}`
    const effect = root?.state === 'terminating' ? 'wait' : 'tell'
    const settled: Fate = shared ? { member, state: root.state, reason, effect, follows: true } : fate
    return member.ignored || root?.member.ignored
      ? { ...settled, effect: 'tell', reason: chain('ignored', settled.reason) }
      : settled
  })
}

function fateOf(member: Member, { namespace, installed, restraint }: Circumstances, bench: TeardownBench): Fate {
  const { object, tie, kept, ref } = member
  const { policy, work } = bench
  const doubtful = isDoubtful(member)
  if (isTerminating(object) && !doubtful) {
    const { reason, byFinalizer } = holdOn(object, bench)
    return { member, state: 'terminating', reason, effect: 'wait', rank: byFinalizer ? RANK.cause : RANK.cause + 1 }
  }
  if (kept) {
    const byPolicy = tie === 'manifest' || object.kind !== 'CustomResourceDefinition'
    const why = byPolicy ? 'helm.sh/resource-policy says so' : 'deleting a CRD would delete every object of its kind'
    return { member, state: 'kept', reason: chain(`is kept${sizeOf(member, bench)}`, why), effect: 'tell' }
  }
  if (tie === 'descendant') {
    return {
      member,
      state: 'terminating',
      reason: 'has lost its owner, and waits for the garbage collector',
      effect: 'wait',
      rank: RANK.cause + 2,
    }
  }
  if (installed && tie === 'manifest') {
    return { member, state: 'present', reason: 'has not been deleted', effect: 'wait', follows: true }
  }

  const refusal = work.refusals.get(object.metadata.uid ?? '')
  const spared = member.spared ?? restraint
  const deleting = policy.leftovers === 'delete'
  const left = chain(`is ${tie === 'manifest' ? 'still there' : 'left over'}${sizeOf(member, bench)}`, ORIGINS[tie])
  const reason = deleting && spared ? `${left}, and it is not deleted because ${spared}` : left
  const fix = deleting || spared || tie === 'manifest' ? undefined : 'Set leftovers: delete to have it deleted.'
  const leftover = (effect: Fate['effect']): Fate => ({
    member,
    state: 'leftover',
    reason: chain(reason, refusal?.message),
    effect,
    fix,
  })
  if (deleting && !spared) return leftover(refusal ? 'fail' : 'delete')
  if (tie === 'manifest') return leftover('overdue')
  const goesWithNamespace = policy.deleteNamespace && ref.namespace === namespace
  return leftover(policy.leftovers === 'fail' && !doubtful && !goesWithNamespace ? 'fail' : 'tell')
}

/** A claim that stays costs money. */
function sizeOf({ object, ref }: Member, { snapshot }: TeardownBench): string {
  if (!isKind(object, PersistentVolumeClaim)) return ''
  const claim = bestEffort(snapshot.get(PersistentVolumeClaim, ref.namespace, ref.name))
  const size =
    textAt(claim, 'status', 'capacity', 'storage') ?? textAt(claim, 'spec', 'resources', 'requests', 'storage')
  return size ? ` (${size})` : ''
}

export const fateStatus = (release: string, { member, state, reason, effect }: Fate): ObjectStatus => ({
  ...subjectOf(release, member.ref),
  state,
  reason,
  blocking: effect !== 'tell',
})

export function fateFindings(
  release: string,
  { member, state, reason, effect, follows, fix, rank = RANK.cause }: Fate,
): RankedFinding[] {
  if (follows) return []
  const worthAWarning = state === 'leftover' && !member.ignored && !isDoubtful(member)
  const level = effect !== 'tell' ? 'error' : worthAWarning ? 'warning' : 'notice'
  return [{ ...subjectOf(release, member.ref), level, rank, message: reason, fix }]
}
