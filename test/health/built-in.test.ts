// The rules that look at other objects or at the clock. Those that need one object only are in fixtures.test.ts.
import { describe, expect, test } from '@jest/globals'
import { judgeExpiredJob } from '../../src/health/job.js'
import { judge } from '../../src/health/judge.js'
import { denying, FakeCluster, NOW, secondsAgo } from '../support/fake-cluster.js'
import * as o from '../support/objects.js'

const contextOf = (cluster, fails) => ({
  snapshot: cluster.snapshot(fails),
  now: NOW,
  rolloutStartedAt: NOW - 3600_000,
})

/** Judges the first object, in a cluster that has them all. */
function verdictOf(objects, fails) {
  const cluster = new FakeCluster()
  const [first] = objects.map((object) => cluster.add(object))
  return judge(first, contextOf(cluster, fails))
}

test.each([
  ['that works', 'ready', false, { type: 'ScalingActive', status: 'True' }, 600],
  ['whose target is at zero', 'ready', false, { type: 'ScalingActive', reason: 'ScalingDisabled' }, 600],
  ['that cannot find its target', 'idle', true, { type: 'AbleToScale', reason: 'FailedGetScale' }, 10],
  ['without metrics for a minute', 'idle', false, { type: 'ScalingActive', reason: 'FailedGetResourceMetric' }, 60],
  ['without metrics for ten minutes', 'idle', true, { type: 'ScalingActive', reason: 'FailedGetResourceMetric' }, 600],
])('a HorizontalPodAutoscaler %s is %s (warning: %s)', (_, state, warns, condition, age) => {
  const conditions = [{ status: 'False', lastTransitionTime: secondsAgo(age), ...condition }]
  const verdict = verdictOf([{ ...o.autoscaler('web', 1), status: { conditions } }])
  expect([verdict.state, verdict.warning?.message]).toEqual([
    state,
    warns ? expect.stringContaining(condition.reason) : undefined,
  ])
})

test.each([
  [{ expectedPods: 3, desiredHealthy: 2 }, 'ready', undefined],
  [{ expectedPods: 0, desiredHealthy: 2 }, 'ready', undefined],
  [{ expectedPods: 1, desiredHealthy: 2 }, 'idle', expect.stringContaining('blocks every eviction')],
])('a PodDisruptionBudget with %j is %s', (status, state, warning) => {
  const verdict = verdictOf([o.object('policy/v1', 'PodDisruptionBudget', 'web', { status })])
  expect([verdict.state, verdict.warning?.message]).toEqual([state, warning])
})

describe('a webhook', () => {
  const webhook = (failurePolicy) =>
    o.object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'check', {
      webhooks: [{ name: 'check.test', failurePolicy, clientConfig: { service: { namespace: 'shop', name: 'web' } } }],
    })
  const slice = (endpoints) =>
    o.object('discovery.k8s.io/v1', 'EndpointSlice', 'web-x', {
      metadata: { labels: { 'kubernetes.io/service-name': 'web' } },
      endpoints,
    })
  const endpoints = (subset) => o.object('v1', 'Endpoints', 'web', { subsets: [subset] })
  const pod = [{ ip: '10.0.0.1' }]

  test.each([
    ['a ready endpoint', 'ready', slice([{ conditions: { ready: true } }]), []],
    ['an endpoint that is not ready', 'waiting', slice([{ conditions: { ready: false } }]), []],
    ['an empty EndpointSlice', 'waiting', slice(null), []],
    ['an ExternalName Service', 'ready', o.service('web', { type: 'ExternalName' }), []],
    ['only Endpoints readable, with an address', 'ready', endpoints({ addresses: pod }), ['endpointslices']],
    ['only Endpoints readable, with none ready', 'waiting', endpoints({ notReadyAddresses: pod }), ['endpointslices']],
    ['neither readable', 'unknown', endpoints({ addresses: pod }), ['endpointslices', 'endpoints']],
  ])('that fails closed, with %s, is %s', (_, state, backend, denied) => {
    expect(verdictOf([webhook('Fail'), backend], denying(...denied)).state).toBe(state)
  })

  test('that fails open is ready without an endpoint', () => {
    expect(verdictOf([webhook('Ignore')]).state).toBe('ready')
  })
})

test.each([
  ['WaitForFirstConsumer', 'Immediate', 'idle'],
  ['Immediate', 'WaitForFirstConsumer', 'waiting'],
])('an unused PVC follows the newer of two default classes: %s over %s is %s', (newer, older, state) => {
  const defaultClass = (volumeBindingMode, age) => ({
    ...o.lazyClass(`class-${age}`, {
      annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' },
      creationTimestamp: secondsAgo(age),
    }),
    volumeBindingMode,
  })
  expect(verdictOf([o.claim('data'), defaultClass(older, 900), defaultClass(newer, 100)]).state).toBe(state)
})

test('an object that is Terminating is not ready, and its finalizer is named', () => {
  const metadata = { deletionTimestamp: secondsAgo(5), finalizers: ['example.com/cleanup'] }
  expect(verdictOf([o.configMap('settings', {}, metadata)])).toMatchObject({
    state: 'waiting',
    reason: expect.stringMatching(/Terminating.*example.com\/cleanup/),
  })
})

describe('a Job that its TTL has removed', () => {
  const complete = { conditions: [{ type: 'Complete', status: 'True' }] }

  test.each([
    ['was last seen complete', complete, [], { state: 'ready' }],
    ['was last seen running, and left Completed', {}, ['Completed', 5], { state: 'ready' }],
    ['was last seen running, and left no event', {}, [], { state: 'waiting', blocked: true }],
    ['was never seen, and left Completed', undefined, ['Completed', 5], { state: 'ready' }],
    [
      'was never seen, and left BackoffLimitExceeded',
      undefined,
      ['BackoffLimitExceeded', 5],
      { state: 'failed', reason: expect.stringContaining('BackoffLimitExceeded') },
    ],
    [
      'was never seen, and failed in an earlier rollout',
      undefined,
      ['BackoffLimitExceeded', 7200],
      { state: 'idle', warning: { message: expect.stringContaining('outcome is not known') } },
    ],
  ])('and that %s', (_, status, [reason, age], verdict) => {
    const cluster = new FakeCluster()
    const job = cluster.add({ ...o.job('migrate'), status })
    if (reason) cluster.addEvent('Job/migrate', reason, '', { age })
    const ref = { group: 'batch', kind: 'Job', namespace: 'shop', name: 'migrate' }
    expect(judgeExpiredJob(ref, status && job, contextOf(cluster.remove('Job/migrate')))).toMatchObject(verdict)
  })
})
