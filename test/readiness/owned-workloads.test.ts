// A custom resource is held to the workloads that its operator has made for it.
import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, ownedBy, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, setContainers, waiting } from '../support/pod-status.js'

const condition = (type, status, reason, message) => ({ type, status, reason, message })
const READY = { observedGeneration: 1, conditions: [condition('Ready', 'True')] }
const NOT_READY = { observedGeneration: 1, conditions: [condition('Ready', 'False', 'NoPodReady')] }
const NO_IMAGE = { app: waiting('InvalidImageName', 'no such tag') }

const widget = (status) =>
  new FakeCluster().install([o.object('example.com/v1', 'Widget', 'main', { spec: {}, status })])

function withServer(status, template = o.pod(), metadata = {}) {
  const cluster = widget(status)
  cluster.run(o.statefulSet('server', template), { ...ownedBy(cluster.find('Widget/main')), ...metadata })
  return cluster
}

const wrote = (field, age) => ({ manager: field, time: secondsAgo(age), fieldsV1: { [`f:${field}`]: {} } })

describe('a resource that calls itself ready', () => {
  const broken = (status = READY) => setContainers(withServer(status), 'server-0', NO_IMAGE, { phase: 'Pending' })

  test('passes at once with a workload that has rolled out', async () => {
    expect(await gate(withServer(READY))).toMatchObject({ result: 'pass', seconds: 0, findings: [] })
  })

  test.each([
    ['a status', READY],
    ['no status', undefined],
  ])('fails early on the pods of its workload, with %s', async (_, status) => {
    const cluster = broken().patch('Widget/main', { status })
    expect(await gate(cluster)).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(/Widget main.*no such tag/),
    })
  })

  test('gets a warning for pods that OnDelete has left', async () => {
    const stale = { spec: { updateStrategy: { type: 'OnDelete' } }, status: { updatedReplicas: 0 } }
    const { result, report } = await gate(withServer(READY).patch('StatefulSet/server', stale))
    expect([result, report.findings.map(({ code }) => code)]).toEqual(['pass', ['pods-not-replaced']])
  })

  test('is held to a workload below another resource of its operator', async () => {
    const cluster = widget(READY)
    const gadget = cluster.add(o.object('parts.example.com/v1', 'Gadget', 'main'), ownedBy(cluster.find('Widget/main')))
    cluster.run(o.statefulSet('server', o.pod()), ownedBy(gadget))
    setContainers(cluster, 'server-0', NO_IMAGE, { phase: 'Pending' })
    expect((await gate(cluster)).result).toBe('fail')

    cluster.patch('StatefulSet/server', { metadata: { creationTimestamp: secondsAgo(900) } })
    expect((await gate(cluster)).result).toBe('pass')
  })

  test.each([
    ['is switched off', (cluster) => cluster.patch('Widget/main', { spec: { suspend: true } }), {}],
    ['has a workload that is ignored', () => {}, { ignore: 'StatefulSet/server' }],
    ["has a user's rule", () => {}, { rules: '- {apiVersion: example.com/v1, kind: Widget, current: "true"}' }],
  ])('passes if it %s', async (_, change, inputs) => {
    const cluster = broken()
    change(cluster)
    expect((await gate(cluster, inputs)).result).toBe('pass')
  })

  test.each(['statefulsets', 'pods'])('passes with a warning if %s may not be listed', async (resource) => {
    const { result, report } = await gate(withServer(READY), {}, { fails: denying(resource) })
    expect([result, report.findings.map(({ code }) => code)]).toEqual(['pass', ['check-incomplete']])
  })
})

describe('a resource whose spec this revision has just changed', () => {
  const changed = (cluster, observedGeneration, statusAge) =>
    cluster.patch('Widget/main', {
      metadata: { generation: 2, managedFields: [wrote('spec', 1), wrote('status', statusAge)] },
      status: { observedGeneration },
    })
  const secondsOf = async (cluster, inputs) => (await gate(cluster, inputs, { every: 1 })).seconds

  test.each([
    ['has workloads that have not changed', 5, () => changed(withServer(READY), 2, 0)],
    ['has a status from before that', 9, () => changed(widget(READY), undefined, 50)],
    ['has no workload, and a current status', 0, () => changed(widget(READY), 2, 0)],
    [
      'has a pod that was created since',
      0,
      () => changed(withServer(READY, o.pod(), { creationTimestamp: secondsAgo(0) }), 2, 0),
    ],
    [
      'has a workload that was only written to',
      5,
      () => changed(withServer(READY, o.pod(), { managedFields: [wrote('spec', 0)] }), 2, 0),
    ],
    ['got only new labels', 0, () => changed(withServer(READY), 2, 50)],
  ])('and that %s passes after %d s', async (_, seconds, cluster) => expect(await secondsOf(cluster())).toBe(seconds))

  test('is not waited for by verify', async () => {
    expect(await gate(changed(withServer(READY), 2, 0), { mode: 'verify' })).toMatchObject({
      result: 'pass',
      seconds: 0,
    })
  })

  test('fails if its operator breaks a workload a moment after it has said that all is well', async () => {
    const cluster = changed(withServer(READY), 2, 0)
    const meanwhile = (seconds) => seconds === 3 && setContainers(cluster, 'server-0', NO_IMAGE, { phase: 'Pending' })
    expect((await gate(cluster, {}, { every: 1, meanwhile })).result).toBe('fail')
  })
})

describe('the cause of a resource that is not ready', () => {
  const reasonOf = async (cluster) => (await gate(cluster, {}, { timeout: 0 })).reason
  const complaining = (cluster) => cluster.addEvent('Widget/main', 'Unhappy', 'the event')
  const CONDITIONS = {
    conditions: [...NOT_READY.conditions, condition('Reconciled', 'False', 'Invalid', 'the condition')],
  }

  test('is in a workload that cannot create its pods, and ends the wait', async () => {
    const cluster = withServer(CONDITIONS, o.pod({}, { serviceAccountName: 'scraper' })).remove('Pod/server-0')
    expect(await gate(complaining(cluster))).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(/its StatefulSet server cannot create pods.*"scraper"/),
    })
  })

  test('is in an owned resource, before another condition', async () => {
    const cluster = complaining(widget(CONDITIONS))
    const status = { conditions: [condition('Ready', 'False', 'Pending', 'the request')] }
    cluster.add(o.object('example.com/v1', 'Request', 'main-1', { status }), ownedBy(cluster.find('Widget/main')))
    expect(await reasonOf(cluster)).toMatch(/its Request main-1.*the request/)
  })

  test('is in another condition, before an event', async () => {
    expect(await reasonOf(complaining(widget(CONDITIONS)))).toMatch(/Reconciled.*the condition/)
  })

  test('is in an event of this revision, and not in a pod that the one before has left', async () => {
    const cluster = withServer(NOT_READY, o.pod(), { creationTimestamp: secondsAgo(900) })
    setContainers(cluster, 'server-0', { app: crashLoop(9) }).addEvent('Widget/main', 'Unhappy', 'long ago', {
      age: 800,
    })
    expect(await reasonOf(complaining(cluster))).toMatch(/exit/)
    cluster
      .remove('StatefulSet/server')
      .patch('Pod/server-0', { metadata: ownedBy(cluster.find('Widget/main')), status: { phase: 'Failed' } })
    cluster.addEvent('Widget/main', 'PolicyViolation', 'an audit')
    expect(await reasonOf(cluster)).toMatch(/NoPodReady: Unhappy: the event$/)
  })
})

test('a resource without a status gets a warning for an event since its last change', async () => {
  const rule = () =>
    new FakeCluster().install([o.object('monitoring.coreos.com/v1', 'PrometheusRule', 'alerts', { spec: {} })])
  const codesAfter = async (age) =>
    (
      await gate(rule().addEvent('PrometheusRule/alerts', 'InvalidConfiguration', 'was rejected', { age }))
    ).report.findings.map(({ code }) => code)
  expect([await codesAfter(40), await codesAfter(900)]).toEqual([['object-rejected'], []])
})
