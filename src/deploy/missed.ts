// A command that ends well may still not have deployed. The old revision must not then answer for the new one.
import { readRevision } from '../helm/history.js'
import type { HelmMessage } from '../helm/messages.js'
import { releaseKey } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { AssessedRelease } from '../readiness/assess.js'
import { errorsOf } from '../readiness/authorship.js'
import { hasNewRevision, type DeployState } from '../readiness/deploy-state.js'
import type { FurtherResult } from '../readiness/further-results.js'
import { RANK, runFinding, type RankedFinding } from '../report/draft.js'
import { deployedBy } from '../subprocess/helm-arguments.js'
import type { HelmRun } from '../subprocess/helm-runs.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo } from '../text/words.js'
import { errorOf, isHelmError, templateIn } from './output.js'

export function missedDeploy(judged: AssessedRelease[], deploy: DeployState, snapshot: Snapshot): FurtherResult[] {
  if (deploy.state !== 'succeeded' || judged.some(({ verdict }) => verdict.state === 'unknown')) return []
  const changed = judged.filter(({ history }) => history && hasNewRevision(history, deploy))
  const failing = (finding: RankedFinding, releases: AssessedRelease[]): FurtherResult[] => [
    { release: undefined, outcome: 'fail', findings: [finding] },
    ...releases.filter((each) => !changed.includes(each)).map(({ id }) => ({ release: id, outcome: 'fail' as const })),
  ]

  for (const helm of deploy.helms.toReversed()) {
    const meant = judged.filter((release) => isMeant(release, helm))
    const error = errorsOf(helm, deploy).at(-1)
    if (error && meant.length && !meant.some((release) => wasStoredSince(release, helm, deploy, snapshot))) {
      return failing(swallowed(error, deploy), meant)
    }
  }
  // A Helm that fails at once may have been too quick to be seen.
  const last = deploy.messages.at(-1)
  if (!changed.length && last?.type === 'error' && isHelmError(last.text)) {
    return failing(swallowed(last.text, deploy), judged)
  }
  const others = changed.length ? [] : deployedElsewhere(deploy)
  return others.length ? failing(elsewhere(others, judged), judged) : []
}

function isMeant({ id }: AssessedRelease, helm: HelmRun): boolean {
  const target = deployedBy(helm)
  return target?.name === id.name && (target.namespace ?? id.namespace) === id.namespace
}

/** By that Helm, or by a later one. */
function wasStoredSince({ history }: AssessedRelease, helm: HelmRun, deploy: DeployState, snapshot: Snapshot): boolean {
  if (!history || !hasNewRevision(history, deploy)) return false
  const newest = readRevision(snapshot, history.revisions[0])
  return !newest.ok || newest.value.record.deployedAt >= helm.startedAfter
}

function deployedElsewhere({ helms, messages }: DeployState): string[] {
  const stored = messages.filter((said): said is HelmMessage & { type: 'stored' } => said.type === 'stored')
  const seen = helms
    .flatMap((helm) => deployedBy(helm) ?? [])
    .filter(({ name }) => !stored.some((said) => said.name === name))
  return unique([...stored, ...seen].map(({ namespace, name }) => (namespace ? `${namespace}/${name}` : name)))
}

function swallowed(start: string, { output }: DeployState): RankedFinding {
  // Only the command's last lines are fit to be quoted.
  const error = errorOf(output.slice(0, output.findLastIndex((line) => line.includes(start.slice(0, 80).trim())) + 1))
  const template = templateIn(error ?? '')
  const message = joinMessage('The deploy command exited with code 0, but its Helm failed', quoted(error))
  return {
    ...runFinding('error', 'helm-error-swallowed', message),
    rank: RANK.access,
    fix: "Correct that error, and let the script end with Helm's exit code.",
    source: template && { ...template, anchors: [] },
  }
}

function elsewhere(others: string[], judged: AssessedRelease[]): RankedFinding {
  const ours = listUpTo(judged.map(({ id }) => releaseKey(id)))
  const message = `The deploy command ran Helm for ${quoted(listUpTo(others))}, and made no revision of ${ours} in the step's cluster`
  return {
    ...runFinding('error', 'deployed-elsewhere', message),
    rank: RANK.access,
    fix: "Make the command's release, namespace and cluster agree with the step's. Without -n and --kubeconfig, Helm takes the step's.",
  }
}
