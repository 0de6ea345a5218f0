// A failure that is not the revision's fault fails the step, and rolls nothing back.
import { describe, expect, test } from '@jest/globals'
import { trackPods } from '../../src/readiness/disruption.js'
import { after, crashing, deploying, hookJob, rollbacksOf, serving, textOf, version } from '../support/deploying.js'
import { secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, exited, POD, restarted, running, setContainers, waiting } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const slow = version(2, { readyAfter: o.NEVER })
const at = (second, act) => ({ meanwhile: (seconds, { cluster }) => seconds === second && act(cluster) })
const EVICTED = { conditions: [{ type: 'DisruptionTarget', status: 'True', reason: 'EvictionByEvictionAPI' }] }

function replacePod(cluster, app) {
  const { metadata, ...pod } = cluster.find(`Pod/${POD}`)
  cluster.remove(`Pod/${POD}`).add({ ...pod, metadata }, { name: 'web-abc-1', uid: 'replacement' })
  setContainers(cluster, 'web-abc-1', { app })
}

test('the pods of the ReplicaSet before are not lost to a Deployment that is scaled and changed at once', () => {
  const atRevision = (revision) => ({
    kind: 'Deployment',
    metadata: { uid: 'web', generation: 2, annotations: { 'deployment.kubernetes.io/revision': revision } },
    status: { observedGeneration: 2 },
  })
  const ready = {
    metadata: { uid: 'old' },
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] },
  }
  const scaled = trackPods(atRevision('1'), [ready], undefined, 0)
  expect(trackPods(atRevision('1'), [], scaled, 1)).toMatchObject({ lostAt: 1, hasBeenReady: true })
  expect(trackPods(atRevision('2'), [], scaled, 1)).toMatchObject({ lostAt: undefined, hasBeenReady: false })
})

describe('a pod that is evicted', () => {
  test.each([
    ['is ready only after the timeout', 70, 'has become ready since the timeout', []],
    ['never gets ready, although it has the whole timeout too', undefined, 'is restored', ['roll web back to 1']],
  ])('and whose replacement %s', async (_, readyAt, said, rollbacks) => {
    function meanwhile(seconds, { cluster }) {
      if (seconds === 20) replacePod(cluster, running())
      if (seconds === readyAt) setContainers(cluster, 'web-abc-1', { app: running({ ready: true }) })
    }
    const run = await gate(await serving(), ROLLBACK, { ...deploying([slow]), meanwhile })
    expect([run.result, Math.floor(run.seconds), rollbacksOf(run)]).toEqual(['timeout', readyAt ?? 80, rollbacks])
    expect(textOf(run)).toContain(said)
  })

  test("and whose replacement never gets ready is not given as the rollback's cause", async () => {
    function evict(cluster) {
      const { metadata, ...pod } = cluster.find(`Pod/${POD}`)
      cluster.add({ ...pod, metadata }, { name: 'web-abc-1', uid: 'replacement' })
      setContainers(cluster, 'web-abc-1', { app: running() })
      cluster.patch(`Pod/${POD}`, { status: { ...EVICTED, phase: 'Failed', reason: 'Evicted' } })
    }
    const run = await gate(await serving(), ROLLBACK, { ...deploying([slow]), ...at(20, evict) })
    expect([rollbacksOf(run), run.reason]).toEqual([['roll web back to 1'], expect.not.stringContaining('Evicted')])
  })

  test('and whose replacement crashes', async () => {
    const world = { ...deploying([slow]), ...at(20, (cluster) => replacePod(cluster, crashLoop(3, { age: -20 }))) }
    expect(rollbacksOf(await gate(await serving(), ROLLBACK, world))).toEqual(['roll web back to 1'])
  })

  test('after it was ready has shown that the revision works', async () => {
    const world = { ...deploying([version(2)]), ...at(20, (cluster) => replacePod(cluster, running())) }
    const run = await gate(await serving(), { ...ROLLBACK, monitor: '40s' }, world)
    expect([run.result, rollbacksOf(run)]).toEqual(['fail', []])
    expect([textOf(run), run.writes]).toEqual([expect.stringContaining('web was evicted or deleted'), []])
  })

  test('excuses no other pod that has had all the time to start', async () => {
    const two = { ...slow, spec: { ...slow.spec, replicas: 2 } }
    const evict = (cluster) => cluster.remove('Pod/web-abc-1')
    const run = await gate(await serving(), ROLLBACK, { ...deploying([two]), ...at(20, evict) })
    expect(rollbacksOf(run)).toEqual(['roll web back to 1'])
  })

  test('for exceeding its own limit is the fault of the revision', async () => {
    const status = {
      phase: 'Failed',
      reason: 'Evicted',
      message: 'Pod ephemeral local storage usage exceeds the total limit',
    }
    const evict = (cluster) => cluster.patch(`Pod/${POD}`, { status })
    const run = await gate(await serving(), ROLLBACK, { ...deploying([slow]), ...at(20, evict) })
    expect(rollbacksOf(run)).toEqual(['roll web back to 1'])
  })
})

describe('a test', () => {
  const tested = (script) => deploying([version(2), hookJob('test', script, 'check')])

  test('whose pod is evicted has given no answer', async () => {
    const evict = (cluster) => cluster.patch('Pod/check-0', { status: EVICTED })
    const world = { ...tested({ runFor: 20, exitCode: 137 }), ...at(10, evict) }
    const run = await gate(await serving(), { ...ROLLBACK, test: true }, world)
    expect([run.result, run.report.findings[0].code, rollbacksOf(run)]).toEqual(['error', 'tests-cannot-run', []])
  })

  test.each([
    ['app', 'proxy', []],
    ['proxy', 'app', ['roll web back to 1']],
  ])('whose container %s has ended well while %s runs on', async (ended, runsOn, rollbacks) => {
    const hold = (cluster) => {
      cluster.patch('Pod/check-0', { spec: { containers: [{ name: 'app' }, { name: 'proxy' }] } })
      setContainers(cluster, 'check-0', { [ended]: exited({ exitCode: 0 }), [runsOn]: running({ ready: true }) })
    }
    const run = await gate(
      await serving(),
      { ...ROLLBACK, test: true },
      { ...tested({ runFor: o.NEVER }), ...at(10, hold) },
    )
    expect([run.result, rollbacksOf(run)]).toEqual(['timeout', rollbacks])
  })
})

test.each([
  ['Container app resize requires restart', 'pass'],
  ['Stopping container app', 'fail'],
])('a container that is killed during monitor with the event "%s" gives %s', async (message, result) => {
  const restart = (cluster) => {
    cluster.addEvent(`Pod/${POD}`, 'Killing', message, { type: 'Normal', age: -19 })
    cluster.objects.at(-1).involvedObject.fieldPath = 'spec.containers{app}'
    setContainers(cluster, POD, { app: restarted(1, { ready: true, age: -20 }, { exitCode: 137, age: 0, ranFor: 20 }) })
  }
  const run = await gate(
    await serving(),
    { ...ROLLBACK, monitor: '40s' },
    { ...deploying([version(2)]), ...at(20, restart) },
  )
  expect([run.result, rollbacksOf(run).length]).toEqual([result, Number(result === 'fail')])
})

describe('a pod that was stuck before the revision', () => {
  const worker = version(1, {}, 'worker')
  const withStuckWorker = async () => {
    const cluster = await serving(worker)
    const stick = () => {
      cluster.patch('Pod/worker-abc-0', { metadata: { creationTimestamp: secondsAgo(500) } })
      setContainers(cluster, 'worker-abc-0', { app: waiting('InvalidImageName') }, { readyAge: 500 })
    }
    return { cluster, stick }
  }

  test.each([
    ['a healthy change', version(2), []],
    ['a change that crashes too', crashing(2), ['roll web back to 1']],
    ['a change that never gets ready', slow, ['roll web back to 1']],
  ])('beside %s', async (_, web, rollbacks) => {
    const { cluster, stick } = await withStuckWorker()
    const script = async ({ upgrade }) => (await upgrade([web, worker]), stick(), 0)
    const run = await gate(cluster, ROLLBACK, { script })
    expect([run.result === 'pass', rollbacksOf(run)]).toEqual([false, rollbacks])
  })

  test('and that the revision has replaced is neither its cause nor its excuse', async () => {
    const cluster = setContainers(await serving(), POD, { app: crashLoop(3) }, { readyAge: 100 })
    const run = await gate(cluster, ROLLBACK, { ...deploying([slow, hookJob('pre-upgrade')]), every: 1 })
    expect([run.report.findings[0].code, rollbacksOf(run)]).toEqual(['readiness-probe-failed', ['roll web back to 1']])
  })

  test.each([
    ['a healthy change passes', version(2), 30, ['pass', []]],
    ['a change that crashes is rolled back after the timeout', crashing(2), 70, ['timeout', ['roll web back to 1']]],
  ])('is all that shows while the controller lags, and %s', async (_, web, lag, expected) => {
    const cluster = await serving()
    let catchUp
    async function script({ upgrade }) {
      await upgrade([web])
      const [deployment, pod] = [cluster.find('Deployment/web'), cluster.find(`Pod/${POD}`)]
      cluster.remove(`Pod/${POD}`).add(pod, { name: 'web-abc-old', uid: 'old', creationTimestamp: secondsAgo(500) })
      setContainers(cluster, 'web-abc-old', { app: waiting('InvalidImageName') }, { readyAge: 500 })
      cluster.patch('Deployment/web', { status: { observedGeneration: deployment.metadata.generation - 1 } })
      catchUp = () => {
        cluster.remove('Pod/web-abc-old').add(pod)
        cluster.add(deployment)
      }
    }
    const onStage = (stage, { clock }) => stage === 'Wait' && clock.after(lag * 1000, () => catchUp())
    const run = await gate(cluster, ROLLBACK, { script, onStage })
    expect([run.result, rollbacksOf(run)]).toEqual(expected)
  })

  test('counts against a revision that only repeats the one which broke it', async () => {
    const cluster = await after(async ({ upgrade }) => {
      for (const web of [version(1), crashing(2), crashing(2)]) await upgrade([web])
    })
    const brokenAt = Date.parse(cluster.find('Secret/sh.helm.release.v1.web.v2').metadata.creationTimestamp)
    const readyAge = (Date.parse(secondsAgo(0)) - brokenAt) / 1000
    const run = await gate(setContainers(cluster, POD, { app: waiting('InvalidImageName') }, { readyAge }), ROLLBACK)
    expect(rollbacksOf(run)).toHaveLength(1)
  })
})

test('a rollout that waits for a person is left where it stands', async () => {
  const status = { phase: 'Paused', pauseConditions: [{ reason: 'InconclusiveAnalysisRun' }] }
  const rollout = o.object('argoproj.io/v1alpha1', 'Rollout', 'web', { status })
  const run = await gate(await serving(), ROLLBACK, deploying([version(2), rollout]))
  expect([rollbacksOf(run), textOf(run)]).toEqual([[], expect.stringContaining('Rollout web waits for a person')])
})
