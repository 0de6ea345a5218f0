import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import {
  crashLoop,
  installWeb,
  outcomeOf,
  POD,
  restarted,
  running,
  setContainers,
  waiting,
} from '../support/pod-status.js'

const NO_PODS = { status: { replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0 } }
const POD_SECURITY = 'violates PodSecurity "restricted:latest": runAsNonRoot != true'

describe('FailedCreate of a Deployment', () => {
  function refused(why) {
    const message = `pods "web-abc-x" is forbidden: ${why}`
    const conditions = [{ type: 'ReplicaFailure', status: 'True', message, lastTransitionTime: secondsAgo(20) }]
    return installWeb()
      .remove(`Pod/${POD}`)
      .patch('Deployment/web', NO_PODS)
      .patch('ReplicaSet/web-abc', { status: { conditions } })
  }

  test.each([
    ['Pod Security', 'fail', 10, POD_SECURITY, 'pod-security-violation'],
    [
      'an admission webhook',
      'fail',
      10,
      'admission webhook "check.example.com" denied the request: no latest tag',
      'pod-creation-denied',
    ],
    ['a LimitRange', 'fail', 10, 'maximum cpu usage per Container is 1, but limit is 2', 'pod-creation-denied'],
    [
      'a quota that asks for limits',
      'fail',
      10,
      'failed quota: compute: must specify limits.cpu',
      'pod-creation-denied',
    ],
    ['a missing PriorityClass', 'fail', 10, 'no PriorityClass with name high was found', 'pod-creation-denied'],
    [
      'a quota that is full',
      'timeout',
      60,
      'exceeded quota: compute, requested: pods=1, used: pods=5, limited: pods=5',
      'quota-exceeded',
    ],
    [
      'a webhook that is down',
      'timeout',
      60,
      'failed calling webhook "check.example.com": connection refused',
      'pod-creation-failed',
    ],
  ])('by %s is a %s after %d s', async (_, result, seconds, why, code) => {
    expect(outcomeOf(await gate(refused(why)))).toMatchObject({
      result,
      seconds,
      blames: 'Deployment/web',
      code,
      message: `cannot create pods (FailedCreate): pods "web-abc-x" is forbidden: ${why}`,
      fix: expect.stringMatching(/kubectl describe deployment\S* web -n shop/),
    })
  })
})

describe('FailedCreate of a StatefulSet, which only an event reports,', () => {
  const podless = (podOptions, ...others) =>
    new FakeCluster()
      .install([o.statefulSet('db', o.pod({}, podOptions)), ...others])
      .remove('Pod/db-0')
      .patch('StatefulSet/db', NO_PODS)
  const refusal = (cluster, why, age) => cluster.addEvent('StatefulSet/db', 'FailedCreate', why, { age })
  const RUNNER = { serviceAccountName: 'runner' }

  test('fails at once when it has lasted for the grace period', async () => {
    expect(outcomeOf(await gate(refusal(podless(), POD_SECURITY, 40)))).toMatchObject({
      result: 'fail',
      seconds: 0,
      message: expect.stringMatching(/FailedCreate.*violates PodSecurity/),
    })
  })

  test.each([
    ['from before this rollout', refusal(podless(), POD_SECURITY, 600)],
    [
      'followed by a success',
      refusal(podless(), POD_SECURITY, 40).addEvent('StatefulSet/db', 'SuccessfulCreate', 'create Pod db-0', {
        type: 'Normal',
        age: 10,
      }),
    ],
  ])('is disregarded if it is %s', async (_, cluster) => {
    expect(outcomeOf(await gate(cluster))).toMatchObject({ result: 'timeout', message: '0 of 1 replicas ready' })
  })

  test('for a missing ServiceAccount is found without the event', async () => {
    expect(outcomeOf(await gate(podless(RUNNER)))).toMatchObject({
      code: 'service-account-not-found',
      result: 'fail',
      seconds: 30,
      blames: 'StatefulSet/db',
      message: expect.stringMatching(/FailedCreate.*ServiceAccount "runner" not found/),
      fix: expect.stringContaining('Create ServiceAccount runner in namespace shop'),
    })
  })

  test.each([
    ['has arrived since', 'timeout', [o.object('v1', 'ServiceAccount', 'runner')], undefined],
    ['may not be read', 'fail', [], denying('serviceaccounts')],
  ])('for a ServiceAccount that %s is a %s', async (_, result, others, fails) => {
    const why = 'error looking up service account shop/runner: serviceaccount "runner" not found'
    expect(await gate(refusal(podless(RUNNER, ...others), why, 40), {}, { fails })).toMatchObject({
      result,
      reason: expect.stringContaining(why),
    })
  })
})

describe('a StatefulSet whose pod of an earlier revision is not ready', () => {
  const stuck = (status, spec, container) =>
    setContainers(new FakeCluster().install([o.statefulSet('db', o.pod({}, { container }), spec)]), 'db-0', {
      app: status,
    }).patch('StatefulSet/db', { status: { updateRevision: 'new', updatedReplicas: 0 } })

  test.each([
    ['in ImagePullBackOff', 'fail', 30, waiting('ImagePullBackOff', 'app:1: not found')],
    ['in CrashLoopBackOff', 'fail', 30, crashLoop(3)],
    ['after one crash', 'timeout', 60, crashLoop(1)],
    ['while it starts', 'timeout', 60, running()],
  ])('%s is a %s after %d s, and the fix is to delete the pod', async (_, result, seconds, status) => {
    expect(outcomeOf(await gate(stuck(status)))).toMatchObject({
      result,
      seconds,
      code: 'statefulset-rollout-stuck',
      message: expect.stringContaining('pod db-0 is stuck on an earlier revision'),
      fix: expect.stringContaining('kubectl delete pod db-0 -n shop'),
    })
  })

  const configured = { envFrom: [{ configMapRef: { name: 'settings' } }] }
  test.each([
    [
      'crashed before the rollout, on a ConfigMap that may be mended now',
      'timeout',
      crashLoop(9, { age: 90 }),
      configured,
    ],
    ['has crashed on it again', 'fail', crashLoop(9), configured],
    ['crashed before the rollout, and reads nothing that could change', 'fail', crashLoop(9, { age: 90 }), {}],
    ['last crashed long ago', 'timeout', restarted(9, { age: 9000 }, { age: 90_000, ranFor: 80_000 }), {}],
  ])('one that %s is a %s', async (_, result, status, container) => {
    expect((await gate(stuck(status, {}, container))).result).toBe(result)
  })

  test('is waited for under podManagementPolicy Parallel, which does replace it', async () => {
    expect(outcomeOf(await gate(stuck(crashLoop(9), { podManagementPolicy: 'Parallel' })))).toMatchObject({
      result: 'timeout',
      message: '0 of 1 replicas ready',
    })
  })
})

describe.each([
  [o.statefulSet('db'), 'db-0'],
  [o.deployment('web', o.pod(), { strategy: { type: 'Recreate' } }), POD],
])('a pod that stays Terminating (%#)', (workload, pod) => {
  async function terminating(overdue, nodeIsReady, finalizers) {
    const cluster = new FakeCluster().install([workload])
    cluster.add(o.object('v1', 'Node', 'node', { status: { conditions: [{ type: 'Ready', status: nodeIsReady }] } }))
    setContainers(cluster, pod, { app: running() })
    cluster.patch(`Pod/${pod}`, { metadata: { deletionTimestamp: secondsAgo(overdue), finalizers } })
    return (await gate(cluster, { mode: 'verify' })).reason
  }

  test('is forgotten once it has gone', async () => {
    const cluster = setContainers(new FakeCluster().install([workload]), pod, { app: running() })
    cluster.patch(`Pod/${pod}`, { metadata: { deletionTimestamp: secondsAgo(60), finalizers: ['example.com/drain'] } })
    const meanwhile = (seconds) => seconds === 20 && cluster.remove(`Pod/${pod}`)
    expect((await gate(cluster, {}, { meanwhile })).reason).not.toContain('Terminating')
  })

  test('is named with its node or its finalizer, once its grace period is over', async () => {
    expect(await terminating(60, 'Unknown')).toMatch(`pod ${pod} is still Terminating`)
    expect(await terminating(60, 'Unknown')).toMatch('its node node is not ready')
    expect(await terminating(60, 'True', ['example.com/drain'])).toMatch('the finalizer example.com/drain')
    expect(await terminating(-10, 'True')).not.toMatch('Terminating')
  })
})
