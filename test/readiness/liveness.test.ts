import { describe, expect, test } from '@jest/globals'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { installWeb, POD, restarted, running, setContainers } from '../support/pod-status.js'

const started = (livenessProbe, container) =>
  setContainers(installWeb({ container: { readinessProbe: undefined, livenessProbe, ...container } }), POD, {
    app: running({ age: 0, ready: true }),
  })

test.each([
  ['until its first result is in', {}, {}, {}, 13],
  ['no longer than any container, if that comes soon', { periodSeconds: 1 }, {}, {}, 6],
  ['after its initial delay', { initialDelaySeconds: 20 }, {}, {}, 33],
  ['not at all for a result that would come too late', { initialDelaySeconds: 120 }, {}, {}, 6],
  ['nor for one that would take half of the timeout', { initialDelaySeconds: 20 }, { timeout: '45s' }, {}, 6],
  ['until it would have been killed, without events', {}, {}, { fails: denying('events') }, 62],
  ['not in verify', {}, { mode: 'verify' }, {}, 0],
])('a healthy container with only a liveness probe waits %s', async (_, probe, inputs, options, seconds) => {
  expect(await gate(started(probe), inputs, { every: 1, timeout: 300, ...options })).toMatchObject({
    result: 'pass',
    seconds,
  })
})

test.each([
  [24, 13],
  [25, 62],
])('after %d other events it waits %d s, since the kubelet drops those after a burst', async (count, seconds) => {
  const cluster = started({}).addEvent(`Pod/${POD}`, 'Unhealthy', 'Startup probe failed: refused')
  cluster.objects.at(-1).count = count
  expect(await gate(cluster, {}, { every: 1, timeout: 300 })).toMatchObject({ result: 'pass', seconds })
})

test('one with a readiness probe does not wait', async () => {
  expect((await gate(started({}, { readinessProbe: {} }))).seconds).toBe(0)
})

function failingAt(...times) {
  const cluster = started({})
  const meanwhile = (seconds) => {
    if (times.includes(seconds)) {
      cluster.addEvent(`Pod/${POD}`, 'Unhealthy', 'Liveness probe failed: 500', { age: -seconds })
    }
    if (times.length > 2 && seconds === 30) {
      cluster.addEvent(`Pod/${POD}`, 'Killing', 'will be restarted', { age: -seconds })
    }
  }
  return gate(cluster, {}, { every: 1, meanwhile })
}

test('a probe that fails holds the step until the container has been killed', async () => {
  expect(await failingAt(10, 20, 30)).toMatchObject({
    result: 'timeout',
    reason: expect.stringContaining('fails its liveness probe: Liveness probe failed: 500'),
  })
})

test('a probe that failed once holds it only until the next result', async () => {
  expect(await failingAt(10)).toMatchObject({ result: 'pass', seconds: 23 })
})

describe('beside a readiness probe', () => {
  const ALIVE = { httpGet: { path: '/alive', port: 8080 } }
  const ready = (livenessProbe, app = running({ age: 20, ready: true })) =>
    setContainers(installWeb({ container: { livenessProbe } }), POD, { app }, { readyAge: 2 })

  test.each([
    ['that it has failed', ALIVE, 'statuscode: 404', 3, 10],
    ['that it failed long ago', ALIVE, 'statuscode: 404', 15, 0],
    ['a closed port that the readiness probe has since found open', ALIVE, 'connect: connection refused', 3, 0],
    ['a closed port of its own', { tcpSocket: { port: 9090 } }, 'connect: connection refused', 3, 10],
    ['a failure of the same request, which has since passed', o.PROBE, 'statuscode: 503', 3, 0],
    ['a failure of the same request since', o.PROBE, 'statuscode: 503', 1, 12],
  ])('an event of %s', async (_, probe, said, age, seconds) => {
    const cluster = ready(probe).addEvent(`Pod/${POD}`, 'Unhealthy', `Liveness probe failed: ${said}`, { age })
    expect(await gate(cluster, {}, { every: 1 })).toMatchObject({ result: 'pass', seconds })
  })

  test('a probe that keeps failing never passes', async () => {
    const cluster = ready(ALIVE)
    const meanwhile = (seconds) =>
      cluster.addEvent(`Pod/${POD}`, 'Unhealthy', 'Liveness probe failed: 404', { age: -seconds })
    expect((await gate(cluster, {}, { meanwhile })).reason).toMatch(/^Timed out.*fails its liveness probe.*404$/)
  })

  test('a container that it has killed before waits for its first result', async () => {
    const again = restarted(1, { age: 0, ready: true }, { exitCode: 137, age: 40, ranFor: 30 })
    expect(await gate(ready(ALIVE, again), {}, { every: 1 })).toMatchObject({ result: 'pass', seconds: 13 })
  })

  test('events that may not be read hold nothing up', async () => {
    expect(await gate(ready(ALIVE), {}, { fails: denying('events') })).toMatchObject({ result: 'pass', seconds: 0 })
  })
})
