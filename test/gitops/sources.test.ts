// A change that reaches a release through its source, while the controller's own status still describes the chart before it.
import { describe, expect, test } from '@jest/globals'
import { argoStateOf } from '../../src/gitops/argo.js'
import { fluxStateOf } from '../../src/gitops/flux.js'
import { FakeCluster } from '../support/fake-cluster.js'
import * as o from '../support/objects.js'
import { recording } from './replay.js'

const contextOf = (cluster, expect = {}) => ({
  snapshot: cluster.snapshot(),
  settings: { expect: Object.entries(expect).map(([key, value]) => ({ key, value })), ignore: [] },
})

const [OLD, NEW] = ['a', 'b'].map((digit) => `sha256:${digit.repeat(64)}`)

describe('Flux', () => {
  const condition = (type, status, more) => ({ type, status, observedGeneration: 1, ...more })
  const source = (kind, revision, status = {}, metadata = {}, spec = {}) =>
    o.object('source.toolkit.fluxcd.io/v1', kind, 'chart', {
      metadata,
      spec,
      status: { observedGeneration: 1, conditions: [condition('Ready', 'True')], artifact: { revision }, ...status },
    })
  const chart = (revision, status) =>
    source('HelmChart', revision, status, {}, { sourceRef: { kind: 'GitRepository', name: 'chart' } })

  /** Of a HelmRelease that is ready on this version, and takes its chart from the first source. */
  function stateOf(sources, chartVersion, { digest, expect } = {}) {
    const cluster = new FakeCluster()
    for (const each of sources) cluster.add(each)
    const helmRelease = cluster.add(
      o.object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'shop', {
        spec: { chartRef: { kind: sources[0].kind, name: 'chart' } },
        status: {
          conditions: [condition('Ready', 'True')],
          history: [{ status: 'deployed', chartVersion }],
          lastAttemptedRevisionDigest: digest,
        },
      }),
    )
    const { stage, verdict } = fluxStateOf(helmRelease, contextOf(cluster, expect))
    return `${stage}: ${verdict.reason}`
  }

  const failing = { conditions: [condition('Ready', 'False', { message: '2.0.0: manifest unknown' })] }
  const stalled = { conditions: [...failing.conditions, condition('Stalled', 'True')] }

  test.each([
    ['is as it was', `1.0.0@${OLD}`, {}, {}, /^applied/],
    ['has a new tag that it has yet to fetch', `1.0.0@${OLD}`, {}, { generation: 2 }, /^behind: .*yet to fetch/],
    ['has a new tag that does not exist', `1.0.0@${OLD}`, failing, { generation: 2 }, /^behind: .*manifest unknown/],
    ['has given up on its spec', `1.0.0@${OLD}`, stalled, {}, /^behind: .*manifest unknown/],
    ['has fetched its tag, and cannot reach the registry now', `1.0.0@${OLD}`, failing, {}, /^applied/],
    ['has fetched a new chart', `2.0.0@${NEW}`, {}, {}, /^behind: .*yet to install/],
  ])('an OCIRepository that %s', (_, revision, status, metadata, state) => {
    expect(stateOf([source('OCIRepository', revision, status, metadata)], '1.0.0+aaa', { digest: OLD })).toMatch(state)
  })

  test.each([
    ['ExternalArtifact', '2.0.0', '1.0.0', 'behind'],
    ['ExternalArtifact', '1.0.0', '1.0.0', 'applied'],
    ['ExternalArtifact', 'nightly', '1.0.0', 'applied'],
    ['HelmChart', '11.0.0', '1.0.0', 'behind'],
    ['HelmChart', '1.14.5', 'v1.14.5', 'applied'],
    ['HelmChart', 'v1.14.5_3', '1.14.5+3', 'applied'],
  ])('a %s at %s, of a release at %s, is %s', (kind, revision, version, stage) => {
    expect(stateOf([source(kind, revision)], version)).toMatch(new RegExp(`^${stage}`))
  })

  test.each([
    ['has yet to fetch its new ref', { generation: 2 }, 'main@sha1:1', /^behind: .*yet to fetch/],
    ['has a commit that the chart is not built from', {}, 'main@sha1:2', /^behind: .*yet to build/],
    ['has nothing new', {}, 'main@sha1:1', /^applied/],
  ])('a chart whose GitRepository %s', (_, metadata, revision, state) => {
    const built = chart('1.0.0', { observedSourceArtifactRevision: 'main@sha1:1' })
    expect(stateOf([built, source('GitRepository', revision, {}, metadata)], '1.0.0')).toMatch(state)
  })

  test('an expected version may have the v that Flux drops', () => {
    const options = { digest: OLD, expect: { 'chart-version': 'v1.0.0' } }
    expect(stateOf([source('OCIRepository', `v1.0.0@${OLD}`)], '1.0.0+aaa', options)).toMatch(/^applied/)
  })
})

describe('Argo CD', () => {
  const { commit, clusterAt } = recording('argo-good')
  const synced = () => clusterAt().find('Application/shop')

  test.each([
    [{ chart: 'web' }, '2.0.0', 'applied'],
    [{ path: '.' }, '2.0.0', 'applied'],
    [{ path: '.' }, '3.0.0', 'behind'],
  ])('an oci:// source with %j at 2.0.0, where %s is expected, is %s', (more, wanted, stage) => {
    const application = synced()
    const source = { repoURL: 'oci://registry.test/web', targetRevision: '2.0.0', ...more }
    application.spec.source = application.status.sync.comparedTo.source = source
    application.status.sync.revision = NEW
    expect(argoStateOf(application, contextOf(new FakeCluster(), { 'chart-version': wanted })).stage).toBe(stage)
  })

  test("a child outside Argo CD's namespace waits for its parent inside", () => {
    const cluster = new FakeCluster()
    const annotations = { 'argocd.argoproj.io/tracking-id': 'root:argoproj.io/Application:team/shop' }
    const child = cluster.add(synced(), { namespace: 'team', annotations })
    child.status.controllerNamespace = 'argocd'
    const parent = cluster.add(synced(), { name: 'root' })
    const entry = { group: 'argoproj.io', kind: 'Application', namespace: 'team', name: 'shop' }
    const stageIf = (status) => {
      parent.status.resources = [{ ...entry, status }]
      return argoStateOf(child, contextOf(cluster, { commit })).stage
    }
    expect(['OutOfSync', 'Synced'].map(stageIf)).toEqual(['behind', 'applied'])
  })
})
