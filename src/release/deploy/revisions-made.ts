// What the report says of the revisions that a deploy command has made, once it has ended well.
import { hasNewRevision, type DeployState } from '../../decision/deploy-state.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { FindingCode } from '../../findings/table.js'
import type { AssessedRelease, Readiness } from '../../readiness/readiness.js'

/**
 * Says in the report if the deploy command made no revision, made a rollback, or was not seen to make the judged
 * revision. It never changes the outcome, and adds nothing unless the command has succeeded.
 */
export function describeRevisionsMade(readiness: Readiness, deploy: DeployState): Readiness {
  const { outcome, judged, findings, success } = readiness
  if (deploy.state !== 'succeeded') return readiness
  const hasMissed = findings.some(({ tag }) => tag === 'missed')
  const notices = judged.flatMap((each) => rollbackNotice(each) ?? (hasMissed ? [] : authorNotice(each, deploy)))
  const isTrueOfAll = (code: FindingCode) =>
    outcome === 'pass' && notices.filter((each) => each.code === code).length === judged.length
  // The notices stay beside the headline, since the input `findings` may make them fail the step.
  const headlined = (sentence: string): Readiness => ({
    ...readiness,
    success: `${success}. ${sentence}`,
    findings: [...findings, ...notices.map((each): Finding => ({ ...each, repeats: 'headline' }))],
  })
  if (isTrueOfAll('no-new-revision')) return headlined('The deploy command made no new revision')
  if (isTrueOfAll('rollback-by-command') && judged.length === 1) {
    return headlined(`It is a rollback to revision ${judged[0]?.releaseState?.release.record.rollbackTo}`)
  }
  return { ...readiness, findings: [...findings, ...notices] }
}

/** A command that rolls back need not name a revision, so the report says where it went. */
function rollbackNotice({ id: release, own = [], releaseState }: AssessedRelease): Finding | undefined {
  const { revision = 0, rollbackTo } = releaseState?.release.record ?? {}
  if (!rollbackTo || own.length !== 1 || !own.includes(revision)) return undefined
  return finding(
    'rollback-by-command',
    { release },
    `revision ${revision} is the deploy command's rollback to revision ${rollbackTo}`,
  )
}

function authorNotice({ id: release, history, own, sync }: AssessedRelease, deploy: DeployState): Finding[] {
  if (!history || sync) return []
  const [{ number }] = history.revisions
  if (!hasNewRevision(history, deploy)) {
    return [
      finding(
        'no-new-revision',
        { release },
        `the deploy command made no new revision, so revision ${number} was judged`,
      ),
    ]
  }
  const message = `no Helm of the deploy command was seen to make revision ${number}, which was judged`
  return own?.length === 0 ? [finding('revision-author-unknown', { release }, message)] : []
}
