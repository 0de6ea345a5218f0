import { describe, expect, test } from '@jest/globals'
import { FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, creating, installWeb, POD, restarted, running, setContainers } from '../support/pod-status.js'

const UNPROBED = { container: { readinessProbe: undefined } }
const justStarted = running({ age: 0, ready: true })
const webWith = (podOptions, status) => setContainers(installWeb(podOptions), POD, { app: status })

test.each([
  ['with a readiness probe', 0, {}, justStarted, {}],
  ['without a probe', 6, UNPROBED, justStarted, {}],
  ['without a probe, that has run for long', 0, UNPROBED, running({ ready: true }), {}],
  [
    'without a probe, whose last run died after 20 s,',
    26,
    UNPROBED,
    restarted(1, { age: 0, ready: true }, { age: 30, ranFor: 20 }),
    {},
  ],
  [
    'without a probe, whose last run lasted an hour,',
    6,
    UNPROBED,
    restarted(1, { age: 0, ready: true }, { age: 3610, ranFor: 3600 }),
    {},
  ],
  ['without a probe, in verify,', 0, UNPROBED, justStarted, { mode: 'verify' }],
  ['without a probe, with stable-for: 0s,', 0, UNPROBED, justStarted, { 'stable-for': '0s' }],
  ['with stable-for: 20s', 20, {}, running({ ready: true }), { 'stable-for': '20s' }],
])('a ready container %s passes after %d s', async (_, seconds, podOptions, status, inputs) => {
  expect(await gate(webWith(podOptions, status), inputs, { every: 2 })).toMatchObject({ result: 'pass', seconds })
})

test.each([
  ['without a probe', UNPROBED, {}],
  ['with stable-for', {}, { 'stable-for': '20s' }],
])('a container that is ready and then dies is caught %s', async (_, podOptions, inputs) => {
  const cluster = webWith(podOptions, justStarted)
  const meanwhile = (seconds) => seconds && setContainers(cluster, POD, { app: crashLoop(seconds / 5) })
  expect(await gate(cluster, inputs, { meanwhile })).toMatchObject({
    result: 'fail',
    reason: expect.stringContaining('CrashLoopBackOff'),
  })
})

test.each(['auto', '20s'])('verify with stable-for: %s fails a container that has just crashed', async (stableFor) => {
  const cluster = webWith(UNPROBED, restarted(1, { age: 0, ready: true }, { age: 30, ranFor: 20 }))
  expect((await gate(cluster, { mode: 'verify', 'stable-for': stableFor })).result).toBe('fail')
})

test('a restart between two checks starts stable-for again', async () => {
  const cluster = webWith({}, justStarted)
  const meanwhile = (seconds) => seconds === 15 && setContainers(cluster, POD, { app: restarted(1, { ready: true }) })
  expect(await gate(cluster, { 'stable-for': '20s' }, { meanwhile })).toMatchObject({ result: 'pass', seconds: 35 })
})

describe("a Deployment's count of available replicas is not believed", () => {
  test.each([
    ['while its pod is not ready', webWith({}, running()), 'has not passed its readiness probe'],
    ['while it has no pod', installWeb().remove(`Pod/${POD}`), 'has no running pod'],
  ])('%s', async (_, cluster, reason) => {
    expect(await gate(cluster.patch('Deployment/web', { status: { availableReplicas: 1 } }))).toMatchObject({
      result: 'timeout',
      reason: expect.stringContaining(reason),
    })
  })
})

describe('a node that is slow to report a start gets three times as long to report an exit', () => {
  const SIDECAR = { initContainers: [{ name: 'proxy', restartPolicy: 'Always' }] }
  const storedAt = (age) => ({ metadata: { managedFields: [{ subresource: 'status', time: secondsAgo(age) }] } })

  test.each([
    [0, {}, 6],
    [2, {}, 11],
    [4, {}, 17],
    [20, {}, 30],
    [4, { timeout: '20s' }, 10],
  ])('seen to take %d s, with %j, it passes at an uptime of %d s', async (delay, inputs, uptime) => {
    const cluster = webWith(UNPROBED, creating)
    const meanwhile = (seconds) =>
      seconds === 1 + delay && setContainers(cluster, POD, { app: running({ age: -1, ready: true }) })
    expect(await gate(cluster, inputs, { meanwhile, every: 1, timeout: 300 })).toMatchObject({
      result: 'pass',
      seconds: 1 + uptime,
    })
  })

  test('before the step began, the time at which the status was stored tells', async () => {
    const cluster = webWith(UNPROBED, running({ age: 5, ready: true })).patch(`Pod/${POD}`, storedAt(3))
    expect((await gate(cluster, {}, { every: 1 })).seconds).toBe(9)
  })

  test("but not if that may be the time of another container's probe", async () => {
    const up = running({ age: 8, ready: true })
    const cluster = setContainers(installWeb(SIDECAR), POD, { app: up, proxy: up }).patch(`Pod/${POD}`, storedAt(1))
    expect((await gate(cluster, {}, { every: 1 })).seconds).toBe(0)
  })
})

describe("a Pod's container that is older than its spec", () => {
  const OLD = 'docker.io/library/nginx:1'
  function changedTo(image, age = 1) {
    const cluster = new FakeCluster().install([o.barePod('web', o.pod({}, { container: { image } }))])
    const managedFields = [{ time: secondsAgo(age), fieldsV1: { 'f:spec': {} } }]
    const app = running({ ready: true, image: OLD, imageID: 'docker.io/library/nginx@sha256:abc' })
    return setContainers(cluster, 'web', { app }).patch('Pod/web', { metadata: { managedFields } })
  }

  test.each(['nginx:2', 'mirror.test/nginx:1', 'nginx@sha256:def'])(
    'does not pass for %s while it is replaced',
    async (image) => {
      const cluster = changedTo(image).addEvent('Pod/web', 'Killing', 'definition changed', { age: 0, type: 'Normal' })
      expect((await gate(cluster)).reason).toBe(
        `Timed out after 1m: Pod web: container app still runs ${OLD}, and not yet ${image}`,
      )
    },
  )

  test.each([
    ['nginx:1', 1, 0],
    ['nginx:1@sha256:abc', 1, 0],
    ['nginx:another-tag-of-it', 55, 0],
    ['nginx:another-tag-of-it', 1, 29],
  ])('passes for %s, written %d s ago, after %d s', async (image, age, seconds) => {
    expect(await gate(changedTo(image, age), {}, { every: 1 })).toMatchObject({ result: 'pass', seconds })
  })
})
