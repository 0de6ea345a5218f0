// A HelmRelease has no commit of its own. One reaches it through the Kustomization that applies it, or through its
// chart.
import { blocked, describeCondition, waiting } from '../decision/verdict.js'
import { numberAt, objectAt, stringAt, valueAt } from '../kube/json.js'
import { Kustomization } from '../kube/kinds.js'
import { conditionOf, namespaceOf, trueConditionOf, type KubeObject } from '../kube/object.js'
import { need, together } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { shortCommit } from '../text/words.js'
import { behindCommit, commitIn, originOf, type Route } from './commit.js'
import { behind, type SyncState } from './sync-state.js'

/** Where a HelmRelease's chart comes from. An OCIRepository needs no HelmChart. */
export interface ChartSource {
  repository?: KubeObject
  chart?: KubeObject
}

function readSource(snapshot: Snapshot, from: KubeObject, reference: unknown): KubeObject | undefined {
  const [kind, name] = [stringAt(reference, 'kind'), stringAt(reference, 'name')]
  const namespace = stringAt(reference, 'namespace') ?? namespaceOf(from)
  return kind && name
    ? need(snapshot.get({ group: 'source.toolkit.fluxcd.io', kind, optional: true }, namespace, name))
    : undefined
}

export function chartSourceOf(snapshot: Snapshot, helmRelease: KubeObject): ChartSource {
  const [namespace, name] = stringAt(helmRelease, 'status', 'helmChart')?.split('/') ?? []
  const found = readSource(
    snapshot,
    helmRelease,
    valueAt(helmRelease, 'spec', 'chartRef') ?? { kind: 'HelmChart', namespace, name },
  )
  if (found?.kind !== 'HelmChart') return { repository: found }
  return { repository: readSource(snapshot, found, valueAt(found, 'spec', 'sourceRef')), chart: found }
}

/**
 * Returns `behind` if Flux has yet to fetch or build the chart that the source's spec names. A commit that bumps a tag
 * edits the source and not the HelmRelease. The source keeps its old artifact while it fetches, and also when that
 * fails.
 * See isReady in https://github.com/fluxcd/helm-controller/blob/v1.6.3/internal/controller/helmrelease_controller.go
 */
export function unfetchedChart({ repository, chart }: ChartSource): SyncState | undefined {
  const outdated = [repository, chart].find((source) => source && isOutdated(source))
  if (outdated) return behind(outdated, waiting('Flux has yet to fetch what its present spec names'))
  const fetched = stringAt(artifactOf(repository), 'revision')
  const built = stringAt(chart, 'status', 'observedSourceArtifactRevision')
  const isBuilding =
    chart && ((fetched && built && fetched !== built) || conditionOf(chart, 'Ready')?.status === 'Unknown')
  return isBuilding ? behind(chart, waiting('Flux has yet to build it from the latest source')) : undefined
}

/** An ExternalArtifact and a HelmRepository of the type `oci` are not reconciled, so they observe no generation. */
function isOutdated(source: KubeObject): boolean {
  const observed = numberAt(source, 'status', 'observedGeneration')
  if (observed === undefined || stringAt(source, 'spec', 'type') === 'oci') return false
  return observed !== source.metadata.generation || trueConditionOf(source, 'Stalled') !== undefined
}

export const suspension = (object: KubeObject | undefined): SyncState | undefined =>
  object && valueAt(object, 'spec', 'suspend') === true
    ? behind(
        object,
        {
          ...blocked('is suspended, so Flux applies nothing new'),
          fix: 'Set spec.suspend to false, or run flux resume.',
        },
        'sync-suspended',
      )
    : undefined

/**
 * Returns `behind` if a Flux object is suspended or its `Ready` is false. Pass `isFinal` if it has failed on the very
 * commit that the step expects, so that it counts as blocked.
 */
export function troubleOf(object: KubeObject | undefined, isFinal = false): SyncState | undefined {
  const ready = object && conditionOf(object, 'Ready')
  if (!object || ready?.status !== 'False') return suspension(object)
  const verdict = isFinal && ready.reason !== 'DependencyNotReady' ? blocked : waiting
  return suspension(object) ?? behind(object, verdict(describeCondition(ready)), 'source-not-ready')
}

const artifactOf = (source: KubeObject | undefined) => objectAt(source, 'status', 'artifact')

/** An OCI artifact's revision is a digest. Whoever pushed it may have noted the commit. */
const fetchedBy = (source: KubeObject | undefined): string | undefined =>
  commitIn(
    stringAt(artifactOf(source), 'metadata', 'org.opencontainers.image.revision') ??
      stringAt(artifactOf(source), 'revision'),
  )

/** The fields of a source's `ref`, in order of precedence. */
const REFS = ['commit', 'digest', 'name', 'semver', 'tag', 'branch']

function routeOf(
  source: KubeObject | undefined,
  applier: KubeObject,
  commits: { attempted: string | undefined; applied: string | undefined },
  wanted: string,
): Route {
  const fetched = fetchedBy(source) ?? commits.attempted
  const url = stringAt(source, 'spec', 'url')
  const ref = REFS.map((key) => stringAt(source, 'spec', 'ref', key)).find(Boolean)
  const yetTo = (object: KubeObject, commit: string | undefined, verb: string) =>
    behindCommit(object, commit, `${verb} ${shortCommit(wanted)}`)
  return {
    origin: url ? originOf(url, ref) : undefined,
    fetched,
    applied: commits.applied,
    explain: (isFetched) =>
      source && !isFetched
        ? (troubleOf(source) ?? suspension(applier) ?? yetTo(source, fetched, 'fetch'))
        : (troubleOf(applier, isFetched && commits.attempted === fetched) ?? yetTo(applier, commits.applied, 'apply')),
  }
}

function kustomizationRoute(snapshot: Snapshot, helmRelease: KubeObject, wanted: string): Route[] {
  const { labels = {} } = helmRelease.metadata
  const [namespace, name] = ['namespace', 'name'].map((key) => labels[`${Kustomization.group}/${key}`])
  const kustomization = name && need(snapshot.get(Kustomization, namespace ?? namespaceOf(helmRelease), name))
  if (!kustomization) return []
  const source = readSource(snapshot, kustomization, valueAt(kustomization, 'spec', 'sourceRef'))
  const field = (key: string) => stringAt(kustomization, 'status', key)
  const revision = field('lastAttemptedRevision') ?? ''
  const attempted = revision === stringAt(artifactOf(source), 'revision') ? fetchedBy(source) : commitIn(revision)
  // A Kustomization calls a revision applied only after its health checks, which take minutes to fail.
  const healthy = conditionOf(kustomization, 'Healthy')
  const checksHealth =
    conditionOf(kustomization, 'Ready')?.reason === 'HealthCheckFailed' ||
    (healthy?.status === 'Unknown' && revision !== '' && healthy.message?.includes(revision))
  const applied = checksHealth
    ? attempted
    : commitIn(field('lastAppliedOriginRevision') ?? field('lastAppliedRevision'))
  return [routeOf(source, kustomization, { attempted, applied }, wanted)]
}

/**
 * Returns the route of a commit through the chart. With the reconcile strategy `Revision`, the chart's version ends in
 * 12 digits of the commit. With `ChartVersion`, few commits make a new chart.
 */
function chartRoute(
  helmRelease: KubeObject,
  { repository, chart }: ChartSource,
  version: string | undefined,
  wanted: string,
): Route[] {
  const spec = valueAt(chart, 'spec') ?? valueAt(helmRelease, 'spec', 'chart', 'spec')
  if (stringAt(spec, 'sourceRef', 'kind') !== 'GitRepository') {
    const commit = fetchedBy(repository)
    return commit ? [routeOf(repository, helmRelease, { attempted: undefined, applied: commit }, wanted)] : []
  }
  const attempted = commitIn(stringAt(chart, 'status', 'observedSourceArtifactRevision'))
  const built = chart ? stringAt(artifactOf(chart), 'revision') : version
  const isBuilt = chart && trueConditionOf(chart, 'Ready') && !trueConditionOf(chart, 'Reconciling')
  const applied = hasCommitInVersion(spec) ? /\+([\da-f]{12})/.exec(built ?? '')?.[1] : isBuilt ? attempted : undefined
  return [routeOf(repository, chart ?? helmRelease, { attempted, applied }, wanted)]
}

export const hasCommitInVersion = (chartSpec: unknown): boolean =>
  stringAt(chartSpec, 'reconcileStrategy') === 'Revision'

/**
 * Returns the routes by which a commit can reach a HelmRelease: its Kustomization and its chart. `version` is that of
 * the chart which it last tried. Throws if one of Flux's objects cannot be read.
 */
export const routesTo = (
  snapshot: Snapshot,
  helmRelease: KubeObject,
  version: string | undefined,
  wanted: string,
): Route[] =>
  together(
    () => kustomizationRoute(snapshot, helmRelease, wanted),
    () => chartRoute(helmRelease, chartSourceOf(snapshot, helmRelease), version, wanted),
  ).flat()
