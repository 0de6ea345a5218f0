// Which objects count towards the verdict, beside those in the manifest: hooks, an operator's pods, and the user's choice.
import { describe, expect, test } from '@jest/globals'
import { FakeCluster, ownedBy, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, exited, failJob, installWeb, outcomeOf, POD, setContainers } from '../support/pod-status.js'

describe('a hook', () => {
  const migrate = o.job('migrate', o.pod(), {}, o.hook('pre-install'))
  const FAILED = { status: 'failed', hookPhase: 'Failed', info: { description: 'failed pre-install: job failed' } }

  test("that failed comes before Helm's error, and what Helm never created is not mentioned", async () => {
    const cluster = failJob(installWeb({}, [migrate], FAILED).remove('Deployment/web'), 'migrate')
    setContainers(cluster, 'migrate-0', { app: exited({ exitCode: 1 }) }, { phase: 'Failed' })
    cluster.logs = { app: 'no such column' }
    expect(await gate(cluster)).toMatchObject({
      result: 'fail',
      seconds: 0,
      findings: [
        'error: Job migrate: pre-install hook: container app exits with code 1: no such column',
        expect.stringContaining('Release web: revision 1 failed'),
      ],
    })
  })

  test('that failed is named even after its deletion policy has removed it', async () => {
    expect((await gate(installWeb({}, [migrate], FAILED).remove('Job/migrate'))).findings).toContain(
      'error: Job migrate: pre-install hook: failed, and has been deleted',
    )
  })

  test.each([
    ['succeeded', {}, 'pass'],
    ['Helm still records as running', { status: 'pending-install', hookPhase: 'Running' }, 'timeout'],
  ])('that %s is not missed once it is deleted', async (_, record, result) => {
    const answer = await gate(installWeb({}, [migrate], record).remove('Job/migrate'))
    expect(answer.result).toBe(result)
    expect(answer.findings.join()).not.toContain('migrate')
  })
})

describe('the pods of a custom resource', () => {
  function operated({ owned = true, age = 60 }) {
    const cluster = new FakeCluster().install([
      o.object('example.com/v1', 'Widget', 'it', { status: { phase: 'Creating' } }),
    ])
    cluster.run(o.deployment('web'), owned ? ownedBy(cluster.find('Widget/it')) : {})
    cluster.patch(`Pod/${POD}`, { metadata: { creationTimestamp: secondsAgo(age) } })
    return setContainers(cluster, POD, { app: crashLoop(3) })
  }

  test.each([
    ['fail it when they are in CrashLoopBackOff', {}, 'fail', /CrashLoopBackOff/],
    ['explain, and do not decide, if they are older than the rollout', { age: 600 }, 'timeout', /CrashLoopBackOff/],
    ['are only those that it owns', { owned: false }, 'timeout', /status.phase is Creating/],
  ])('%s', async (_, pods, result, message) => {
    expect(outcomeOf(await gate(operated(pods)))).toMatchObject({
      result,
      blames: 'Widget/it',
      message: expect.stringMatching(message),
    })
  })
})

describe('of two releases that a glob matches, the one that crashes', () => {
  const cluster = new FakeCluster()
    .install([o.deployment('web')], { name: 'app-a' })
    .install([o.deployment('canary')], { name: 'app-b' })
  setContainers(cluster, 'canary-abc-0', { app: crashLoop(3) })

  test('fails the step, and is the only one that is not ready', async () => {
    expect((await gate(cluster, { release: 'app-*' })).report).toMatchObject({
      result: 'fail',
      notReady: [{ release: 'app-b', kind: 'Deployment', name: 'canary', state: 'waiting' }],
    })
  })

  test('is only a notice when its Deployment is ignored', async () => {
    expect(await gate(cluster, { release: 'app-*', ignore: 'deployment/can*' })).toMatchObject({
      result: 'pass',
      findings: [expect.stringMatching(/^notice: Deployment canary: ignored: .*CrashLoopBackOff/)],
    })
  })
})

test('what was seen of a revision outlives its rollback', async () => {
  const cluster = setContainers(installWeb({}, [], { revision: 2, status: 'pending-upgrade' }), POD, {
    app: crashLoop(1),
  })
  const rollBack = () =>
    cluster
      .install([o.deployment('web')], { revision: 2, status: 'failed', info: { description: 'timed out' } })
      .install([o.deployment('web')], { revision: 3, info: { description: 'Rollback to 1' } })
  const { result, seconds, findings } = await gate(cluster, {}, { meanwhile: (now) => now === 10 && rollBack() })
  expect([result, seconds]).toEqual(['fail', 10])
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.stringContaining('revision 2 failed and was rolled back'),
      expect.stringMatching(/Deployment web: .*CrashLoopBackOff/),
    ]),
  )
})

test("the user's rule replaces the built-in one, and one that matches nothing is pointed out", async () => {
  const rules = `
    - {apiVersion: v1, kind: Service, current: has(spec.ports)}
    - {apiVersion: example.com/v1, kind: Wigdet, current: "true"}`
  expect(await gate(new FakeCluster().install([o.service('web', { type: 'LoadBalancer' })]), { rules })).toMatchObject({
    result: 'pass',
    findings: [expect.stringMatching(/^notice: No object matches the rule for .*wigdet/i)],
  })
})
