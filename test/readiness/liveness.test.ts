import { expect, test } from '@jest/globals'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import { installWeb, POD, running, setContainers } from '../support/pod-status.js'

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
