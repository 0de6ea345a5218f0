// What is said after each change that the real controllers made. No stage may be `applied` before the commit is.
import { describe, expect, test } from '@jest/globals'
import { argoStateOf } from '../../src/gitops/argo.js'
import { followRoutes, originOf } from '../../src/gitops/commit.js'
import { fluxStateOf } from '../../src/gitops/flux.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { recording } from './replay.js'

function stateAt(cluster, commit) {
  const context = { snapshot: cluster.snapshot(), settings: { expect: [{ key: 'commit', value: commit }], ignore: [] } }
  const helmRelease = cluster.find('HelmRelease/shop')
  return helmRelease ? fluxStateOf(helmRelease, context) : argoStateOf(cluster.find('Application/shop'), context)
}

const statesOf = ({ changes, clusterAt }, commit) =>
  Array.from({ length: changes.length + 1 }, (_, count) => stateAt(clusterAt(count), commit))

const withoutRepeats = (words) => words.filter((word, index) => word !== words[index - 1]).join(', ')

// The watches of different kinds are not in step, and both controllers write their status in two parts. So a stage can go back.
const RECORDINGS = [
  ['flux-good', 'behind, applying, behind, applied', 'HelmRelease', /UpgradeSucceeded/],
  ['flux-values', 'behind, applying, applied', 'HelmRelease', /UpgradeSucceeded/],
  ['flux-hook-rolled-back', 'behind, applying, failed', 'HelmRelease', /rolled it back: .*pre-upgrade hooks failed/],
  ['flux-template-error', 'behind, failed', 'HelmRelease', /db.url is required/],
  ['flux-chart-missing', 'behind, blocked', 'HelmChart', /no such file or directory/],
  ['flux-kustomization-broken', 'behind, blocked', 'Kustomization', /dry-run failed/],
  ['flux-suspended', 'blocked', 'HelmRelease', /is suspended/],
  ['flux-source-suspended', 'blocked', 'GitRepository', /is suspended/],
  ['flux-queued', 'behind', 'HelmRelease', /still at an earlier attempt/],
  ['flux-kustomization-busy', 'behind', 'Kustomization', /earlier attempt: .Running health checks/],
  ['argo-good', 'behind, applying, blocked, applied', 'Application', /is Synced/],
  ['argo-unchanged', 'behind, applied', 'Application', /is Synced/],
  ['argo-two-sources', 'behind, applying, blocked, applied', 'Application', /is Synced/],
  ['argo-unpruned', 'behind, applying, blocked, applied', 'Application', /is Synced/],
  ['argo-hook', 'behind, applying', 'Application', /waiting for completion of hook/],
  ['argo-refused', 'behind, applying, failed', 'Application', /Invalid value: 99999/],
  ['argo-manual', 'behind, blocked', 'Application', /needs a manual sync/],
]

test.each(RECORDINGS)('%s: %s', (name, stages, kind, reason) => {
  const states = statesOf(recording(name), recording(name).commit)
  expect(withoutRepeats(states.map(({ stage, verdict }) => (verdict.blocked ? 'blocked' : stage)))).toBe(stages)
  expect(states.at(-1)).toMatchObject({ about: { kind }, verdict: { reason: expect.stringMatching(reason) } })
})

test.each(RECORDINGS)('%s stays behind a commit that it never gets', (name) => {
  expect(withoutRepeats(statesOf(recording(name), 'f'.repeat(40)).map(({ stage }) => stage))).toBe('behind')
})

test.each(['flux-good', 'argo-good'])('%s has overtaken a commit only if Git says so', (name) => {
  const stateIf = (answer) => stateAt(Object.assign(recording(name).clusterAt(), { contains: () => answer }), 'fff0fff')
  expect(stateIf(true)).toMatchObject({ stage: 'applied', notes: [{ code: 'commit-overtaken' }] })
  expect(stateIf(false)).toMatchObject({ stage: 'behind', details: [] })
  expect(stateIf(undefined)).toMatchObject({ stage: 'behind', details: [expect.stringContaining('Git cannot tell')] })
})

describe('a commit that has come by one route', () => {
  const [before, commit] = ['a', 'b'].map((digit) => digit.repeat(40))
  const route = (url, ref, at) => ({
    origin: originOf(url, ref),
    fetched: at,
    applied: at,
    explain: () => ({ verdict: { code: 'sync-pending' } }),
  })
  const ours = 'https://git.test/shop/apps'

  test.each([
    ['HEAD', 'https://git.test/Shop/apps.git', 'main', [], true],
    ['master', 'git@git.test:shop/apps.git', 'refs/heads/master', [], true],
    ['main', 'ssh://git@git.test:22/shop/apps/', undefined, [], true],
    ['HEAD', ours, 'trunk', ['refs/heads/trunk'], true],
    ['trunk', ours, 'HEAD', ['HEAD'], true],
    ['HEAD', ours, 'release', ['refs/heads/trunk'], false],
    ['HEAD', 'https://git.test/shop/charts', 'HEAD', ['HEAD'], false],
  ])('from %s, beside %s at %s, where Git finds it in %j, is awaited: %s', (ref, url, otherRef, having, isAwaited) => {
    const cluster = Object.assign(new FakeCluster(), { contains: (revision) => having.includes(revision) })
    const value = followRoutes([route(ours, ref, commit), route(url, otherRef, before)], commit, cluster.snapshot())
    expect(value.holdUp !== undefined).toBe(isAwaited)
  })
})
