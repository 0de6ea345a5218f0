import { describe, expect, test } from '@jest/globals'
import { gate } from '../support/fake-gate.js'
import { crashLoop, installWeb, POD, restarted, running, setContainers } from '../support/pod-status.js'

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
