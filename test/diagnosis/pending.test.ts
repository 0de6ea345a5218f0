// Pods that are Pending, or that run and are not ready. Most of that may pass, so it is named and waited for.
import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import {
  creating,
  installWeb,
  outcomeOf,
  POD,
  running,
  setContainers,
  setPodStatus,
  setUnscheduled,
} from '../support/pod-status.js'

const DESCRIBE = `kubectl describe pod ${POD} -n shop`
const UNBOUND = '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
const NO_CPU = '0/3 nodes are available: 3 Insufficient cpu. preemption: 0/3 nodes are available: 3 No victims found.'

test.each([
  [
    'too little CPU',
    'insufficient-resources',
    NO_CPU,
    /Pending.*FailedScheduling.*3 Insufficient cpu$/,
    'resources.requests',
  ],
  [
    'a node selector',
    'pod-unschedulable',
    "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.",
    /Pending.*FailedScheduling.*node affinity\/selector/,
    DESCRIBE,
  ],
  ['a scheduler that has not answered', 'pod-starting', undefined, /Pending, and has no node yet/, DESCRIBE],
])('a pod that is Pending for %s is waited for, since a node may come', async (_, code, said, message, fix) => {
  expect(outcomeOf(await gate(setUnscheduled(installWeb(), POD, said)))).toMatchObject({
    code,
    result: 'timeout',
    blames: 'Deployment/web',
    message: expect.stringMatching(message),
    fix: expect.stringContaining(fix),
  })
})

describe('a pod that is Pending on a PVC', () => {
  const CLAIM = 'PersistentVolumeClaim/data'
  function pendingOn(className, said = UNBOUND) {
    const cluster = setUnscheduled(installWeb(o.mounting('data')), POD, said)
    cluster.add(o.lazyClass('lazy'))
    if (className) cluster.add(o.claim('data', className))
    return cluster
  }

  test.each([
    ['StorageClasses', undefined],
    ["the claim's events", denying('storageclasses')],
  ])('whose StorageClass does not exist fails after the grace period, as %s show', async (_, fails) => {
    const cluster = pendingOn('fast').addEvent(
      CLAIM,
      'ProvisioningFailed',
      'storageclass.storage.k8s.io "fast" not found',
    )
    expect(outcomeOf(await gate(cluster, {}, { fails }))).toMatchObject({
      result: 'fail',
      seconds: 30,
      code: 'storage-class-not-found',
      fix: expect.stringContaining('get storageclass'),
    })
  })

  test('that does not exist fails after the grace period', async () => {
    expect(outcomeOf(await gate(pendingOn(undefined, 'persistentvolumeclaim "data" not found')))).toMatchObject({
      result: 'fail',
      seconds: 30,
      code: 'pvc-not-found',
      message: 'PersistentVolumeClaim "data" not found',
      fix: expect.stringContaining('claimName'),
    })
  })

  test.each([
    [
      'whose provisioner is silent',
      pendingOn('lazy').patch(CLAIM, { metadata: { annotations: { 'volume.kubernetes.io/selected-node': 'node' } } }),
      'waiting for provisioner storage.test/none',
      DESCRIBE,
    ],
    [
      'whose provisioner fails',
      pendingOn('lazy')
        .addEvent(CLAIM, 'ProvisioningFailed', 'disk quota exceeded')
        .addEvent(CLAIM, 'Provisioning', 'External provisioner is provisioning volume', { type: 'Normal', age: 1 }),
      'disk quota exceeded',
      DESCRIBE,
    ],
  ])('%s is waited for', async (_, cluster, why, fix) => {
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      result: 'timeout',
      code: 'pvc-pending',
      message: expect.stringMatching(`^PVC data is Pending.*${why}`),
      fix: expect.stringContaining(fix),
    })
  })

  test.each([
    ['that only waits for the pod to get a node', pendingOn('lazy', NO_CPU), 'Insufficient cpu'],
    [
      'that is bound in another zone',
      pendingOn('lazy', '1 node(s) had volume node affinity conflict').patch(CLAIM, { status: { phase: 'Bound' } }),
      'volume node affinity conflict',
    ],
  ])("%s gets the scheduler's reason", async (_, cluster, why) => {
    expect((await gate(cluster)).reason).toMatch(new RegExp(`FailedScheduling.*${why}`))
  })
})

test('a PVC of the release that stays Pending is blamed itself', async () => {
  expect(outcomeOf(await gate(new FakeCluster().install([o.claim('data', 'fast')])))).toMatchObject({
    result: 'fail',
    seconds: 30,
    blames: 'PersistentVolumeClaim/data',
    message: expect.stringMatching(/Pending.*StorageClass "fast" not found/),
  })
})

test.each([
  ['Lost', { status: { phase: 'Lost' } }],
  ['Terminating', { status: { phase: 'Bound' }, metadata: { deletionTimestamp: secondsAgo(5) } }],
])('a PVC that is %s is not called Pending', async (word, change) => {
  const { reason } = await gate(
    new FakeCluster().install([o.claim('data', 'fast')]).patch('PersistentVolumeClaim/data', change),
  )
  expect(reason).toContain(word)
  expect(reason).not.toContain('Pending')
})

test('a PVC of the release that waits for its pod is not blamed when that pod cannot be scheduled', async () => {
  const cluster = setUnscheduled(
    installWeb(o.mounting('data'), [o.claim('data', 'lazy'), o.lazyClass('lazy')]),
    POD,
    NO_CPU,
  )
  expect((await gate(cluster)).reason).toMatch(/Deployment web: .*Insufficient cpu/)
})

test.each([
  [
    'a later event',
    (cluster) => cluster.addEvent(`Pod/${POD}`, 'SuccessfulAttachVolume', 'attached', { type: 'Normal', age: 5 }),
  ],
  [
    'its conditions',
    (cluster) =>
      cluster.patch(`Pod/${POD}`, { status: { conditions: [{ type: 'PodReadyToStartContainers', status: 'True' }] } }),
  ],
])('a Multi-Attach error is no cause once the pod has got past it, by %s', async (_, progress) => {
  const cluster = setContainers(installWeb(), POD, { app: creating }).addEvent(
    `Pod/${POD}`,
    'FailedAttachVolume',
    'Multi-Attach error',
  )
  expect((await gate(progress(cluster))).reason).toMatch(/\(ContainerCreating\)$/)
})

describe('a node that is not ready', () => {
  const node = (status) =>
    o.object('v1', 'Node', 'node', {
      status: { conditions: [{ type: 'Ready', status, message: 'Kubelet stopped posting node status.' }] },
    })
  const onNode = (status, app) => {
    const cluster = setContainers(installWeb(), POD, { app })
    cluster.add(node(status))
    return cluster
  }

  test.each([creating, running()])('is named in place of the status that it left behind', async (app) => {
    expect((await gate(onNode('Unknown', app))).reason).toContain(
      'its node node is not ready (NodeNotReady): Kubelet stopped',
    )
    expect((await gate(onNode('True', app))).reason).not.toContain('its node')
  })

  test("is known from the pod's event if nodes may not be read", async () => {
    const cluster = onNode('Unknown', running()).addEvent(`Pod/${POD}`, 'NodeNotReady', 'Node is not ready')
    expect((await gate(cluster, {}, { fails: denying('nodes') })).reason).toContain('is not ready (NodeNotReady)')
  })
})

test('a pod with a scheduling gate is called SchedulingGated', async () => {
  const conditions = [{ type: 'PodScheduled', status: 'False', reason: 'SchedulingGated' }]
  const cluster = setUnscheduled(installWeb(), POD).patch(`Pod/${POD}`, { status: { conditions } })
  expect((await gate(cluster)).reason).toContain('cannot be scheduled (SchedulingGated)')
})

test.each([
  ['Pulling', 'Normal', 'Pulling image "registry.test/app:1"', /ContainerCreating.*Pulling image/],
  ['FailedCreatePodSandBox', 'Warning', 'failed to assign an IP address', /ContainerCreating.*an IP address/],
  ['FailedAttachVolume', 'Warning', 'Multi-Attach error for volume "pvc-1"', /FailedAttachVolume.*Multi-Attach/],
  ['FailedScheduling', 'Warning', 'a reason that no longer holds', /\(ContainerCreating\)$/],
])('ContainerCreating after the event %s is waited for', async (reason, type, said, message) => {
  const cluster = setContainers(installWeb(), POD, { app: creating }).addEvent(`Pod/${POD}`, reason, said, { type })
  expect(outcomeOf(await gate(cluster))).toMatchObject({ result: 'timeout', message: expect.stringMatching(message) })
})

describe('a pod that runs and is not ready is waited for', () => {
  test.each([
    ['readiness probe (GET /healthz on port 8080)', {}, 'on 0.0.0.0 rather than 127.0.0.1'],
    ['readiness probe (GET / on port http)', { readinessProbe: { httpGet: { port: 'http' } } }, 'no port named http'],
    [
      'readiness probe (TCP port 5432)',
      { readinessProbe: { tcpSocket: { port: 5432 } }, ports: [{ containerPort: 80 }] },
      'declares 80',
    ],
    ['readiness probe (gRPC port 9000)', { readinessProbe: { grpc: { port: 9000 } } }, 'listens on port 9000'],
    ['readiness probe', { readinessProbe: { exec: { command: ['true'] } } }, DESCRIBE],
    ['startup probe (GET /healthz on port 8080)', { startupProbe: o.PROBE }, 'listens on port 8080'],
  ])('on its %s', async (probe, container, fix) => {
    const said = `${container.startupProbe ? 'Startup' : 'Readiness'} probe failed: connection refused`
    const cluster = setContainers(installWeb({ container }), POD, {
      app: running({ started: !container.startupProbe }),
    }).addEvent(`Pod/${POD}`, 'Unhealthy', said)
    cluster.logs = { app: 'warming up\n' }
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      result: 'timeout',
      code: container.startupProbe ? 'startup-probe-failed' : 'readiness-probe-failed',
      message: `container app has not passed its ${probe}: ${said}`,
      log: ['warming up'],
      fix: expect.stringContaining(fix),
    })
  })

  test('on an init container', async () => {
    const cluster = setContainers(installWeb({ initContainers: [{ name: 'setup' }] }), POD, { setup: running() })
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      result: 'timeout',
      code: 'init-container-unfinished',
      message: 'init container setup has not finished',
    })
  })

  test("on a readiness gate that is closed, with its controller's reason", async () => {
    const closed = { type: 'example.com/lb', status: 'False', reason: 'Target.Timeout', message: 'Request timed out' }
    const cluster = setPodStatus(
      installWeb(),
      POD,
      {
        conditions: [{ type: 'Ready', status: 'False', reason: 'ReadinessGatesNotReady' }, closed],
        containerStatuses: [{ name: 'app', restartCount: 0, ...running({ ready: true }) }],
      },
      { readinessGates: [{ conditionType: closed.type }] },
    )
    expect(outcomeOf(await gate(cluster)).message).toBe(
      'its pod waits for the readiness gate example.com/lb: Target.Timeout: Request timed out',
    )
  })

  test('on a readiness gate', async () => {
    const message = 'corresponding condition of pod readiness gate "example.com/lb" does not exist.'
    const cluster = setPodStatus(installWeb(), POD, {
      conditions: [{ type: 'Ready', status: 'False', reason: 'ReadinessGatesNotReady', message }],
      containerStatuses: [{ name: 'app', restartCount: 0, ...running({ ready: true }) }],
    })
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      result: 'timeout',
      message: expect.stringContaining(message),
    })
  })
})

test.each([
  ['of this rollout is quoted', 40, /<pending>: SyncLoadBalancerFailed: no free address$/],
  ['from before this rollout is not', 600, /<pending>$/],
])("a LoadBalancer Service's warning %s", async (_, age, message) => {
  const cluster = new FakeCluster().install([o.service('web', { type: 'LoadBalancer' })])
  cluster.addEvent('Service/web', 'SyncLoadBalancerFailed', 'no free address', { age })
  expect(outcomeOf(await gate(cluster))).toMatchObject({
    result: 'timeout',
    code: 'load-balancer-pending',
    blames: 'Service/web',
    message: expect.stringMatching(message),
    fix: expect.stringContaining('kubectl describe service web -n shop'),
  })
})
