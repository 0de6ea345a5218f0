import { describe, expect, test } from '@jest/globals'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import {
  crashLoop,
  exited,
  failJob,
  installWeb,
  outcomeOf,
  POD,
  restarted,
  running,
  setContainers,
  setPodStatus,
} from '../support/pod-status.js'

const withLog = (cluster, container = 'app') => Object.assign(cluster, { logs: { [container]: o.CRASH.log } })
const helper = (name, more) => ({ initContainers: [{ name, image: 'registry.test/helper:1', ...more }] })
const OOM = { exitCode: 137, reason: 'OOMKilled' }
const LOGS = `kubectl logs ${POD} -n shop -c app --previous`

describe('CrashLoopBackOff', () => {
  test.each([
    [
      'an exit code',
      'container-crashed',
      {},
      {},
      /^container app exits with code 3 .*: FATAL: DATABASE_URL is not set$/,
      LOGS,
    ],
    [
      'a process that ends',
      'container-completed',
      {},
      { exitCode: 0 },
      /exits with code 0, but is meant to keep running/,
      LOGS,
    ],
    [
      'a termination message',
      'container-crashed',
      {},
      { message: 'licence expired' },
      /exits with code 3 .*: licence expired$/,
      LOGS,
    ],
    [
      'a termination message that only repeats the log',
      'container-crashed',
      { terminationMessagePolicy: 'FallbackToLogsOnError' },
      { message: o.CRASH.log },
      /\): FATAL: DATABASE_URL is not set$/,
      LOGS,
    ],
    [
      'OOMKilled at a limit',
      'container-oom-killed',
      { resources: { limits: { memory: '64Mi' } } },
      OOM,
      /OOMKilled at its memory limit of 64Mi/,
      'resources.limits.memory',
    ],
    [
      'OOMKilled without a limit',
      'container-oom-killed',
      {},
      OOM,
      /OOMKilled.*no memory limit/,
      'resources.requests.memory',
    ],
    [
      'a command that is not in the image',
      'container-cannot-run',
      {},
      { exitCode: 128, reason: 'StartError', message: 'exec: "srve": executable file not found in $PATH' },
      /cannot start its command.*"srve": executable file not found in \$PATH$/,
      'the command exists in the image',
    ],
  ])('for %s fails at the third restart', async (_, code, container, run, message, fix) => {
    const outcome = outcomeOf(
      await gate(withLog(setContainers(installWeb({ container }), POD, { app: crashLoop(3, run) }))),
    )
    expect(outcome).toMatchObject({ result: 'fail', seconds: 0, code, blames: 'Deployment/web' })
    expect(outcome.message).toContain('(CrashLoopBackOff, 3 restarts)')
    expect(outcome.message).toMatch(message)
    expect(outcome.fix).toContain(fix)
  })

  const killedBy = (probe, age) =>
    setContainers(installWeb(), POD, { app: crashLoop(3, { exitCode: 137, age: 10, ranFor: 8 }) })
      .addEvent(`Pod/${POD}`, 'Unhealthy', `${probe} probe failed: HTTP probe failed with statuscode: 500`, { age })
      .addEvent(`Pod/${POD}`, 'Killing', `Container app failed ${probe.toLowerCase()} probe, will be restarted`, {
        type: 'Normal',
        age,
      })

  test.each(['Liveness', 'Startup'])('for a failing %s probe names the probe and its answer', async (probe) => {
    const name = probe.toLowerCase()
    expect(outcomeOf(await gate(killedBy(probe, 3)))).toMatchObject({
      result: 'fail',
      code: `${name}-probe-failed`,
      message: expect.stringMatching(`killed for failing its ${name} probe.*statuscode: 500`),
      fix: expect.stringContaining(`${name}Probe`),
    })
  })

  test('is put down to the probe that killed an earlier run, since the kubelet drops events after a burst', async () => {
    expect((await gate(killedBy('Liveness', 40))).reason).toContain('most likely for failing its liveness probe')
    expect((await gate(setContainers(killedBy('Liveness', 40), POD, { app: crashLoop(3) }))).reason).toContain(
      'exits with code 3',
    )
  })

  test.each([
    [{ livenessProbe: {} }, 25, 'most likely for failing its liveness probe'],
    [{ livenessProbe: {} }, 5, 'exits with code 137'],
    [{ livenessProbe: {}, startupProbe: {} }, 25, 'its startup probe'],
    [{ livenessProbe: {}, startupProbe: {} }, 600, 'its liveness probe'],
    [{}, 25, 'exits with code 137'],
  ])('without any event, with %j and a kill after %d s, says "%s"', async (container, ranFor, said) => {
    const cluster = setContainers(installWeb({ container }), POD, {
      app: crashLoop(3, { exitCode: 137, age: ranFor + 2, ranFor }),
    })
    expect((await gate(cluster)).reason).toContain(said)
  })

  test.each([
    [5, 'exits with code 0'],
    [28, 'with exit code 0, most likely for failing its liveness probe'],
    [300, 'exits with code 0'],
  ])('that exits with code 0 after %d s, without any event, says "%s"', async (ranFor, said) => {
    const cluster = setContainers(installWeb({ container: { livenessProbe: {} } }), POD, {
      app: crashLoop(3, { exitCode: 0, age: ranFor + 2, ranFor }),
    })
    expect((await gate(cluster)).reason).toContain(said)
  })

  test('that exits with code 0 is not blamed on a probe of which its events say nothing', async () => {
    const cluster = setContainers(installWeb({ container: { livenessProbe: {} } }), POD, {
      app: crashLoop(3, { exitCode: 0, age: 30, ranFor: 28 }),
    })
    cluster.addEvent(`Pod/${POD}`, 'Started', 'Started container app', { type: 'Normal' })
    expect((await gate(cluster)).reason).toContain('exits with code 0')
  })

  test('that exits with code 0 is put down to the probe that killed an earlier run', async () => {
    const cluster = setContainers(killedBy('Liveness', 40), POD, { app: crashLoop(3, { exitCode: 0 }) })
    expect((await gate(cluster)).reason).toContain('most likely for failing its liveness probe')
  })

  test('for a postStart hook that fails names the hook', async () => {
    const cluster = setContainers(installWeb(), POD, { app: crashLoop(3, { exitCode: 137 }) })
    expect(
      (await gate(cluster.addEvent(`Pod/${POD}`, 'FailedPostStartHook', 'PostStartHook failed'))).reason,
    ).toContain('its postStart hook fails')
  })

  test.each([
    ['app', 'killed for failing its liveness probe'],
    ['other', 'exits with code 137'],
  ])('beside a probe that killed the container %s says "%s"', async (name, message) => {
    const cluster = killedBy('Liveness', 3)
    for (const { involvedObject } of cluster.objects.filter(({ kind }) => kind === 'Event')) {
      involvedObject.fieldPath = `spec.containers{${name}}`
    }
    expect((await gate(cluster)).reason).toContain(message)
  })

  test.each([
    ['init container', {}],
    ['sidecar', { restartPolicy: 'Always' }],
  ])('of the %s names it, with its own log', async (role, more) => {
    const cluster = setContainers(installWeb(helper('setup', more)), POD, { setup: crashLoop(3) })
    expect(outcomeOf(await gate(withLog(cluster, 'setup')))).toMatchObject({
      result: 'fail',
      message: expect.stringMatching(`^${role} setup exits with code 3.*DATABASE_URL`),
      fix: expect.stringContaining('-c setup --previous'),
    })
  })

  test('of many pods is one finding, told by the pod with the most restarts', async () => {
    const cluster = new FakeCluster().install([o.deployment('web', o.pod(), { replicas: 3 })])
    for (const [n, restarts] of [1, 4, 2].entries()) {
      setContainers(cluster, `web-abc-${n}`, { app: crashLoop(restarts) })
    }
    expect((await gate(cluster)).report.findings).toMatchObject([
      {
        message: expect.stringContaining('4 restarts'),
        details: [expect.stringMatching(/0 of 3 replicas available; 3 pods: web-abc-1/)],
        fix: expect.stringContaining('kubectl logs web-abc-1'),
      },
    ])
  })
})

test.each([
  ['a crash just before this start', {}, { app: restarted(1, { age: 0 }) }, /exits with code 3 \(1 restart\)/],
  [
    'a crash that the new run has long outlasted',
    {},
    { app: restarted(1, { age: 50 }, { age: 55 }) },
    /readiness probe/,
  ],
  [
    'an init container that has completed',
    helper('setup'),
    { setup: exited({ exitCode: 0 }), app: running() },
    /^container app .*readiness probe/,
  ],
])('a container that is not ready after %s', async (_, podOptions, statuses, message) => {
  const { result, findings, report } = await gate(
    setContainers(installWeb(podOptions), POD, statuses),
    {},
    { timeout: 10 },
  )
  expect([result, findings.length, report.findings[0].message]).toEqual(['timeout', 1, expect.stringMatching(message)])
})

describe('a Job', () => {
  const installJob = (podOptions) =>
    withLog(new FakeCluster().install([o.job('migrate', o.pod({}, podOptions))])).patch('Job/migrate', {
      status: { conditions: [] },
    })

  test('that has failed fails at once, with the log of its pod', async () => {
    const cluster = failJob(setContainers(installJob(), 'migrate-0', { app: exited() }, { phase: 'Failed' }), 'migrate')
    expect(outcomeOf(await gate(cluster))).toMatchObject({
      result: 'fail',
      seconds: 0,
      blames: 'Job/migrate',
      message: 'container app exits with code 3: FATAL: DATABASE_URL is not set',
      details: [expect.stringContaining('BackoffLimitExceeded')],
      fix: expect.stringMatching(/kubectl logs migrate-0 -n shop -c app$/),
    })
  })

  test('that has failed does not blame the sidecar that was stopped with it', async () => {
    const cluster = installJob(helper('proxy', { restartPolicy: 'Always' }))
    setContainers(cluster, 'migrate-0', { proxy: exited({ exitCode: 143 }), app: exited() }, { phase: 'Failed' })
    expect((await gate(failJob(cluster, 'migrate'))).findings).toEqual([expect.stringContaining('container app exits')])
  })

  test('is left to its own backoffLimit, however often it restarts', async () => {
    const cluster = setContainers(installJob({ restartPolicy: 'OnFailure' }), 'migrate-0', { app: crashLoop(7) })
    expect(await gate(cluster)).toMatchObject({ result: 'timeout', reason: expect.stringContaining('DATABASE_URL') })
  })

  test('that deletes its pod when it gives up is still explained by that pod', async () => {
    const cluster = setContainers(installJob({ restartPolicy: 'OnFailure' }), 'migrate-0', { app: crashLoop(1) })
    const meanwhile = (seconds) => seconds === 10 && failJob(cluster.remove('Pod/migrate-0'), 'migrate')
    expect(outcomeOf(await gate(cluster, {}, { meanwhile }))).toMatchObject({
      result: 'fail',
      seconds: 10,
      message: expect.stringContaining('DATABASE_URL'),
    })
  })
})

describe('an Evicted pod', () => {
  const evicted = () =>
    setPodStatus(installWeb(), POD, {
      phase: 'Failed',
      reason: 'Evicted',
      message: 'The node was low on resource: memory.',
    })

  test('is named, and its replacement is waited for', async () => {
    expect(outcomeOf(await gate(evicted()))).toMatchObject({
      result: 'timeout',
      message: expect.stringMatching(/Evicted.*low on resource: memory/),
    })
  })

  test('from before the rollout is not blamed', async () => {
    const cluster = evicted().patch(`Pod/${POD}`, { metadata: { creationTimestamp: '2029-01-01T00:00:00Z' } })
    expect(outcomeOf(await gate(cluster))).toMatchObject({ result: 'timeout', message: '0 of 1 replicas available' })
  })
})
