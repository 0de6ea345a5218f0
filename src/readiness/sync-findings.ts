// What the report says of the controller that deploys a release.
import { passes } from '../decision/verdict.js'
import { RANK, type RankedFinding } from '../findings/finding.js'
import { subjectOf } from '../findings/report.js'
import { shortCommit } from '../gitops/commit.js'
import { kubectl, refOf } from '../kube/object.js'
import { rankAt } from './rank.js'
import type { JudgedRelease } from './release.js'

export function syncFindings({ id, verdict, sync }: JudgedRelease): RankedFinding[] {
  if (!sync || verdict.state === 'unknown') return []
  const { source, about, stage, commit, namesCommit, details = [], notes = [] } = sync
  const remarks = notes.map((note): RankedFinding => ({ ...subjectOf(id, refOf(source)), ...note, rank: RANK.note }))
  if (passes(verdict)) return remarks
  const where =
    commit && !namesCommit
      ? [`It ${stage === 'behind' ? 'has got as far as' : 'is at'} commit ${shortCommit(commit)}.`]
      : []
  return [
    {
      ...subjectOf(id, refOf(about)),
      level: 'error',
      code: verdict.code ?? 'sync-pending',
      // Once it has begun to apply, a pod or a hook knows more than the controller.
      rank: stage === 'behind' ? RANK.release : rankAt(stage === 'failed' ? 'consequence' : 'gave-up'),
      message: verdict.reason,
      details: [...where, ...details],
      fix: verdict.fix,
      lookAt:
        stage === 'applying' ? undefined : `Start from its status and events: ${kubectl('describe', refOf(about))}`,
    },
    ...remarks,
  ]
}
