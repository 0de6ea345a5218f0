import type { Context } from '../../decision/context.js'
import { awaitsDeploy, hasNewRevision } from '../../decision/deploy-state.js'
import { blocked, failed, ready, waiting, type Verdict } from '../../decision/verdict.js'
import { isPattern, type History } from '../../helm/history.js'
import { describesLiveObjects, releaseStateOf, type ReleaseState, type StateRules } from '../../helm/release-state.js'
import { releaseKey, type ReleaseId } from '../../helm/release.js'
import { orElse } from '../../kube/result.js'
import { hasLostRace, ownRevisions } from '../authorship.js'
import { judgeAsApplied, judgeObjects, judgeUndone } from '../revision.js'
import { notDeployed, notRead, type JudgedRelease } from './source.js'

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

/**
 * Judges a release by Helm's records: the state of the revision under judgement, and its objects. A record that cannot
 * be read gives the verdict `unknown`.
 */
export function judgeHistory(history: History, context: Context): JudgedRelease {
  const id = { namespace: history.namespace, name: history.name }
  return {
    ...orElse(
      () => judgeNewest(id, history, context),
      (problem) => notRead(id, problem),
    ),
    history,
  }
}

function judgeNewest(id: ReleaseId, history: History, context: Context): JudgedRelease {
  const { snapshot, observations, now } = context
  const { deploy } = context
  if (awaitsDeploy(history, deploy)) return notDeployed(id)
  const judgedSoFar = observations.revisions.get(releaseKey(id))
  const made = ownRevisions(snapshot, history, deploy)
  // Somebody else was quicker, and their revision says nothing about this command.
  if (deploy && !made.length && hasLostRace(deploy) && awaitsDeploy(undefined, deploy)) {
    return notDeployed(id)
  }
  const own = made.map(({ record }) => record.revision)
  // While the deploy command runs, it may still make another revision.
  const lastOwn = deploy?.state === 'running' ? undefined : made[0]
  const pinned = observations.pinned.has(releaseKey(id)) ? judgedSoFar : lastOwn
  const releaseState = releaseStateOf(snapshot, history, pinned, stateRulesOf(history, context), now)

  const { state, release, undone } = releaseState
  if (context.ignoreRecordStatus?.has(releaseKey(id)) && describesLiveObjects(releaseState)) {
    return {
      id,
      releaseState,
      release,
      verdict: ready(releaseState.message),
      objects: judgeAsApplied(release, context),
    }
  }
  const judged = { id, own, releaseState, release, verdict: VERDICTS[state](releaseState.message) }
  if (describesLiveObjects(releaseState)) {
    observations.revisions.set(releaseKey(id), release)
    if (deploy?.state !== 'running') observations.pinned.add(releaseKey(id))
    return { ...judged, objects: judgeObjects(release, context) }
  }
  if (undone) return { ...judged, objects: judgeUndone(undone, 'rolled back', context) }
  const wasUninstalled = state === 'uninstalled' && judgedSoFar
  return { ...judged, objects: wasUninstalled ? judgeUndone(judgedSoFar, 'uninstalled', context) : [] }
}

/** How to read the newest record of a release, given who made it. */
function stateRulesOf(history: History, { settings, deploy, abandoned }: Context): StateRules {
  const { expect, allowRollback, staleAfter, releases } = settings
  const rules = { expect, allowRollback, staleAfter, abandoned }
  if (!deploy) return rules
  if (!hasNewRevision(history, deploy)) {
    // Among several releases, one that the command left alone is judged on its health, even if it was once rolled back.
    return { ...rules, allowRollback: allowRollback || releases.length > 1 || releases.some(isPattern) }
  }
  const isFirst = history.revisions[0].number - 1 === deploy.before.get(releaseKey(history))?.number
  const succeeded = deploy.state === 'succeeded'
  return {
    expect,
    // A rollback that is the command's first revision is intended. A command that undoes its own upgrade has not
    // deployed.
    allowRollback: isFirst || (succeeded && allowRollback),
    anyRollbackIsFailure: true,
    staleAfter: succeeded ? staleAfter : Infinity,
  }
}
