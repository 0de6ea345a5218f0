// Argo Rollouts and Flagger, and the Deployments that they take over.
import { describe, expect, test } from '@jest/globals'
import { deploying, recoveryOf, serving, textOf, version } from '../support/deploying.js'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, setContainers } from '../support/pod-status.js'

const app = (name, tag, container) =>
  o.deployment(name, o.pod({}, { container: { image: `app:${tag}`, ...container } }))
const toZero = (cluster) =>
  cluster.remove('Pod/web-abc-0').patch('Deployment/web', {
    spec: { replicas: 0 },
    status: { replicas: 0, updatedReplicas: 0, availableReplicas: 0 },
  })
const stateOf = async (cluster, options) => {
  const { state, reason } = (await gate(cluster, {}, { timeout: 0, ...options })).report.objects[0]
  return `${state}: ${reason}`
}
const rollout = (spec, status) => o.object('argoproj.io/v1alpha1', 'Rollout', 'web', { spec, status })

describe('a Rollout that is paused', () => {
  const canary = (pause) => ({ strategy: { canary: { steps: [{ pause }] } } })
  const blueGreen = (settings) => ({ strategy: { blueGreen: settings } })
  const MANUAL = blueGreen({ autoPromotionEnabled: false })

  test.each([
    ['for a person', 'idle', canary({}), {}],
    ['for a time', 'waiting', canary({ duration: '2m' }), {}],
    ['for a time, and by hand too', 'idle', { ...canary({ duration: '2m' }), paused: true }, {}],
    ['and has just been resumed', 'waiting', canary({}), { controllerPause: true, pauseConditions: [] }],
    [
      'by an inconclusive analysis',
      'waiting',
      canary({}),
      { pauseConditions: [{ reason: 'InconclusiveAnalysisRun' }] },
    ],
    [
      'for a person, with an analysis that never ends',
      'idle',
      canary({}),
      { canary: { currentBackgroundAnalysisRunStatus: { status: 'Running' } } },
    ],
    ['before a switch by hand', 'idle', MANUAL, {}],
    [
      'before one by hand, while its analysis runs',
      'waiting',
      MANUAL,
      { blueGreen: { prePromotionAnalysisRunStatus: { status: 'Running' } } },
    ],
    ['in a countdown', 'waiting', blueGreen({ autoPromotionSeconds: 60 }), {}],
  ])('%s is %s', async (_, state, spec, status) => {
    const paused = { phase: 'Paused', currentStepIndex: 0, pauseConditions: [{ reason: 'CanaryPauseStep' }], ...status }
    expect(await stateOf(new FakeCluster().install([rollout(spec, paused)]))).toMatch(new RegExp(`^${state}`))
  })
})

describe('a rollback whose Rollout stops at a pause', () => {
  async function rolledBack(stableRS, stableAge) {
    const paused = rollout(
      { strategy: { canary: { steps: [{ setWeight: 50 }, { pause: {} }] } } },
      { phase: 'Paused', currentStepIndex: 1, currentPodHash: 'good', stableRS },
    )
    const cluster = await serving(paused)
    const ownerReferences = [
      { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web-other', uid: 'set', controller: true },
    ]
    cluster.run(o.barePod('stable'), {
      ownerReferences,
      labels: { 'rollouts-pod-template-hash': 'other' },
      creationTimestamp: secondsAgo(stableAge),
    })
    return gate(cluster, { rollback: true }, deploying([version(2, o.CRASH), paused]))
  }

  test('has not restored service while the failed version gets traffic', async () => {
    const run = await rolledBack('other', -5)
    expect([recoveryOf(run), run.reason]).toEqual(['failed', expect.stringContaining('at step 2 of 2')])
    expect(textOf(run)).toContain('promoteFull')
  })

  test('has restored it if all pods are of the earlier version', async () => {
    expect(recoveryOf(await rolledBack('good', -5))).toBe('restored')
  })

  test('has restored it if the other pods served before the failed revision', async () => {
    expect(recoveryOf(await rolledBack('other', 900))).toBe('restored')
  })
})

describe('a Deployment at zero', () => {
  function takenOver(name, phase) {
    const cluster = toZero(new FakeCluster().install([app('web', 1)]))
    cluster.add(rollout({ workloadRef: { kind: 'Deployment', name } }, { phase }))
    return cluster
  }

  test.each([
    ['web', 'Healthy', /^idle: is run by Rollout web/],
    ['web', 'Progressing', /^waiting: is run by Rollout web/],
    ['web', 'Degraded', /^failed: is run by Rollout web/],
    ['other', 'Healthy', /^waiting: is scaled to zero/],
  ])('with a Rollout for %s that is %s', async (name, phase, state) =>
    expect(await stateOf(takenOver(name, phase))).toMatch(state),
  )

  test('is unknown if Rollouts may not be read', async () => {
    expect(await stateOf(takenOver('web', 'Healthy'), { fails: denying('rollouts') })).toMatch(/^unknown/)
  })
})

describe.each([0, 1])('a Deployment with %d replicas in the chart', (replicas) => {
  const web = o.deployment('web', o.pod(), { replicas })
  const degraded = rollout({ workloadRef: { kind: 'Deployment', name: 'web' } }, { phase: 'Degraded' })

  test('fails with a Rollout outside the release', async () => {
    const cluster = new FakeCluster().install([web])
    cluster.add(degraded)
    expect(await stateOf(cluster)).toMatch(/^failed: is run by Rollout web/)
  })

  test("leaves it to the release's own Rollout to fail", async () => {
    expect((await gate(new FakeCluster().install([web, degraded]))).report.notReady).toMatchObject([
      { kind: 'Rollout' },
    ])
  })
})

describe('a Deployment under Flagger', () => {
  /** The release was deployed 60 s ago. */
  function flagged(phase, decided, primary, { templateAge = 60, scale = toZero, trackedConfigs } = {}) {
    const cluster = scale(new FakeCluster().install([app('web', 2)]))
    cluster
      .patch('ReplicaSet/web-abc', { metadata: { creationTimestamp: secondsAgo(templateAge) } })
      .run(app('web-primary', primary))
    const conditions = [{ type: 'Promoted', lastUpdateTime: secondsAgo(decided) }]
    const status = { phase, conditions, trackedConfigs, lastTransitionTime: secondsAgo(1) }
    cluster.add(o.object('flagger.app/v1beta1', 'Canary', 'web', { spec: { targetRef: { name: 'web' } }, status }))
    return cluster
  }
  const NOT_STARTED = /^waiting: .*has yet to start/
  const OLD = { templateAge: 900 }

  test.each([
    ['has been promoted', flagged('Succeeded', 10, 2), /^idle: is run by Canary web/],
    ['has not changed since', flagged('Succeeded', 600, 2, OLD), /^idle/],
    ['has a new template', flagged('Succeeded', 600, 2), NOT_STARTED],
    ['has gone back to an older one', flagged('Succeeded', 600, 1, OLD), NOT_STARTED],
    [
      'is ready in the middle of its analysis',
      flagged('Progressing', 10, 1, { scale: (cluster) => cluster }),
      /^waiting: .*Progressing/,
    ],
    ['has failed its analysis', flagged('Failed', 10, 1), /^failed/],
    ['follows one that failed', flagged('Failed', 600, 1), NOT_STARTED],
    ['was rolled back after one failed', flagged('Failed', 600, 2, OLD), /^idle: .*last promoted/],
    [
      'has a primary that is down',
      flagged('Succeeded', 10, 2).patch('Deployment/web-primary', { status: { availableReplicas: 0 } }),
      /^waiting: .*web-primary/,
    ],
  ])('that %s', async (_, cluster, state) => expect(await stateOf(cluster)).toMatch(state))

  test.each([
    ['Waiting', 'before its analysis'],
    ['WaitingPromotion', 'before its promotion'],
  ])('passes in the phase %s, and the headline says so', async (phase, where) => {
    const { result, reason } = await gate(flagged(phase, 10, 1), {}, { timeout: 0 })
    expect([result, reason]).toEqual(['pass', expect.stringContaining(`Canary web waits for a person ${where}`)])
  })

  test('does not pass at a gate while its primary is down', async () => {
    const cluster = flagged('Waiting', 10, 1).patch('Deployment/web-primary', { status: { availableReplicas: 0 } })
    expect(await stateOf(cluster)).toMatch(/^waiting: .*web-primary/)
  })

  test('does not pass on the gate of the revision before', async () => {
    expect(await stateOf(flagged('WaitingPromotion', 600, 1))).toMatch(NOT_STARTED)
  })

  test('that differs from its primary only in an annotation gives Flagger two intervals to notice', async () => {
    const annotated = { spec: { template: { metadata: { annotations: { tier: 'gold', 'flagger-id': '1' } } } } }
    const cluster = flagged('Succeeded', 600, 2, OLD).patch('Deployment/web-primary', annotated)
    expect(await gate(cluster, {}, { timeout: 200 })).toMatchObject({ result: 'pass', seconds: 70 })
  })

  test('that crashes fails early, and has no downtime while its primary serves', async () => {
    const canary = o.object('flagger.app/v1beta1', 'Canary', 'web', {
      spec: { targetRef: { name: 'web' } },
      status: { phase: 'Progressing' },
    })
    const cluster = new FakeCluster().install([app('web', 2), canary])
    cluster.patch('Deployment/web', { metadata: { creationTimestamp: secondsAgo(900) } }).run(app('web-primary', 1))
    const { result, report } = await gate(setContainers(cluster, POD, { app: crashLoop(3) }))
    expect([result, report.releases[0].downtimeOf]).toEqual(['fail', undefined])
  })

  test('waits for the analysis of a changed ConfigMap', async () => {
    const cluster = flagged('Succeeded', 600, 2, { ...OLD, trackedConfigs: { 'configmap/settings': 'abc' } })
    cluster.add(o.configMap('settings', { a: 'new' }))
    cluster.add(o.configMap('settings-primary', { a: 'old' }))
    expect(await stateOf(cluster)).toMatch(NOT_STARTED)
  })

  test('that is ready passes with a warning if Canaries may not be read, and in silence if it has no primary', async () => {
    const cluster = flagged('Succeeded', 10, 2, { scale: (same) => same })
    const judge = () => gate(cluster, {}, { fails: denying('canaries') })
    expect(await judge()).toMatchObject({
      result: 'pass',
      findings: [expect.stringContaining('Flagger Canary, which was not judged')],
    })
    cluster.remove('Deployment/web-primary')
    expect(await judge()).toMatchObject({ result: 'pass', findings: [] })
  })
})
