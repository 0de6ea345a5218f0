import { provenAbsent } from '../helm/history.js'
import { releaseKey } from '../helm/release.js'
import { isPresent } from '../model/collections.js'
import { isTerminating } from '../model/object.js'
import { isPermanent } from '../model/result.js'
import { outlastsGrace } from '../readiness/fail-early.js'
import { subjectOf } from '../report/report.js'
import { rehearse } from './dry-run.js'
import { fateFindings, fatesOf, fateStatus, type Fate } from './fate.js'
import { caveatsOf, takeCensus, type Census } from './members.js'
import { nextDeletions } from './order.js'
import { NOTHING_TO_DO, type ReleasePart } from './part.js'
import type { TeardownBench } from './policy.js'
import { judgeRecord } from './record.js'
import type { Doomed } from './selection.js'

/** Where the teardown of one release stands, and what to write next. */
export function judgeTeardown(chosen: Doomed, bench: TeardownBench): ReleasePart {
  if (chosen.problem) {
    return { ...NOTHING_TO_DO, state: 'failed', problems: [chosen.problem], doomed: chosen, fates: [] }
  }
  const { policy, work } = bench
  const census = takeCensus(chosen, bench)
  const { members, doomed } = census
  const { name, namespace } = doomed.inventory
  const terminating = members
    .filter(({ object, ignored }) => isTerminating(object) && !ignored)
    .map(({ object }) => object)
  const record = judgeRecord(census, terminating.length > 0, bench)
  const circumstances = { namespace, installed: record.installed, restraint: restraintOn(census, bench) }
  const fates = fatesOf(members, circumstances, bench)
  const having = (effect: Fate['effect']) => fates.filter((fate) => fate.effect === effect)
  const problems = [...census.problems, ...record.problems]
  const deletable = having('delete').map(({ member }) => member.object)

  const part: ReleasePart = {
    state: 'working',
    doomed: {
      ...doomed,
      secrets: [...new Set([...doomed.secrets, ...record.secrets])],
      existed: doomed.existed || deletable.length > 0,
    },
    fates,
    problems: [
      ...problems,
      ...members.map(({ object }) => work.refusals.get(object.metadata.uid ?? '')).filter(isPresent),
    ],
    objects: [
      ...record.objects,
      ...fates.map((fate) => fateStatus(name, fate)),
      ...census.gone.map((ref) => ({ ...subjectOf(name, ref), state: 'gone', reason: '', blocking: false })),
    ],
    findings: [
      ...record.findings,
      // While Helm is not done, it is too early to call anything left over.
      ...fates
        .filter(({ state }) => !record.installed || state === 'terminating')
        .flatMap((fate) => fateFindings(name, fate)),
      ...caveatsOf(census),
    ],
    writes: [],
  }
  if (problems.some(isPermanent) || record.state === 'failed') return { ...part, state: 'failed' }
  if (problems.length) return part
  if (policy.dryRun && (record.writes.length || (deletable.length && !record.installed))) return rehearse(part, census)
  if (record.state === 'working') return { ...part, writes: record.writes }

  if (deletable.length) {
    return { ...part, writes: nextDeletions(deletable, terminating).map((object) => ({ delete: object })) }
  }
  if (having('wait').length) return part
  // A namespace that is being deleted takes the record first, and the other objects a moment later.
  if (having('overdue').length) {
    return outlastsGrace(`overdue ${releaseKey(doomed.inventory)}`, bench) ? { ...part, state: 'failed' } : part
  }
  return { ...part, state: having('fail').length ? 'failed' : 'done' }
}

/** Leftovers are deleted only when the release is known to be gone. */
function restraintOn({ doomed, members }: Census, { snapshot, policy }: TeardownBench): string | undefined {
  if (policy.leftovers !== 'delete') return undefined
  if (policy.manifest) {
    const standing = members.some(({ tie, kept, object }) => tie === 'manifest' && !kept && !isTerminating(object))
    return standing && !(policy.dryRun && policy.uninstall) ? 'the release may still be installed' : undefined
  }
  return !doomed.release && !provenAbsent(snapshot, doomed.inventory).ok
    ? "the release's record may be where it cannot be read"
    : undefined
}
