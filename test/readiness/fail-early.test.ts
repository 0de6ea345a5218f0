import { describe, expect, test } from '@jest/globals'
import { FakeCluster, secondsAgo } from '../support/fake-cluster.js'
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
  setUnscheduled,
  waiting,
} from '../support/pod-status.js'

const OLD = { metadata: { creationTimestamp: secondsAgo(3600) } }
const setApp = (cluster, status) => setContainers(cluster, POD, { app: status })
/** One more restart every ten seconds, counted from `first`. */
const keepsCrashing =
  (cluster, first = 0) =>
  (seconds) =>
    setApp(cluster, crashLoop(first + Math.floor(seconds / 10), { age: -Math.floor(seconds / 10) * 10 }))

describe('a container that crashes', () => {
  test.each([
    ['fails at its third restart', {}, 'fail', 30],
    ['fails then, however long the grace period', { grace: '5m' }, 'fail', 30],
    ['is waited for without fail-fast', { 'fail-fast': false }, 'timeout', 90],
  ])('%s', async (_, inputs, result, seconds) => {
    const cluster = installWeb()
    expect(await gate(cluster, inputs, { meanwhile: keepsCrashing(cluster), timeout: 90 })).toMatchObject({
      result,
      seconds,
      reason: expect.stringMatching(/Deployment web: .*CrashLoopBackOff/),
    })
  })

  test('passes if it comes up on the start after its third crash', async () => {
    const cluster = setApp(installWeb(), crashLoop(2))
    const meanwhile = (seconds) => seconds >= 10 && setApp(cluster, restarted(3, { age: -10, ready: seconds >= 20 }))
    expect(await gate(cluster, {}, { meanwhile })).toMatchObject({ result: 'pass', seconds: 20 })
  })

  test('is not charged with the restarts from before the rollout', async () => {
    const cluster = installWeb().patch(`Pod/${POD}`, OLD)
    expect(await gate(cluster, {}, { meanwhile: keepsCrashing(cluster, 40) })).toMatchObject({
      result: 'fail',
      seconds: 30,
    })
  })

  test.each([
    ['is still starting', 60, () => running()],
    ['becomes ready after 35 s', 40, (seconds) => running({ ready: seconds >= 35 })],
    ['crashes too', 30, () => crashLoop(2)],
  ])('beside a database that %s fails after %d s', async (_, seconds, database) => {
    const cluster = installWeb({}, [o.statefulSet('db')])
    const meanwhile = (now) => {
      keepsCrashing(cluster)(now)
      setContainers(cluster, 'db-0', { app: database(now) }, { readyAge: -35 })
    }
    expect(outcomeOf(await gate(cluster, {}, { meanwhile, timeout: 90 }))).toMatchObject({
      result: 'fail',
      seconds,
      blames: 'Deployment/web',
    })
  })
})

test('a frontend may crash while its API makes its first start after the database', async () => {
  const cluster = installWeb({}, [o.deployment('api'), o.statefulSet('db')])
  setContainers(cluster, 'db-0', { app: running({ ready: true }) }, { readyAge: 20 })
  setApp(cluster, crashLoop(3, { age: 5 }))
  const meanwhile = (seconds) => {
    const ready = seconds >= 20
    setContainers(cluster, 'api-abc-0', { app: restarted(3, { age: 5, ready }, { age: 40 }) }, { readyAge: -20 })
    if (seconds >= 40) setApp(cluster, restarted(4, { age: -35, ready: true }))
  }
  expect(await gate(cluster, {}, { meanwhile })).toMatchObject({ result: 'pass', seconds: 40 })
})

describe('a missing Secret', () => {
  const lacking = (others, record) =>
    setApp(
      installWeb({ container: o.fromSecret('login', 'password') }, others, record),
      waiting('CreateContainerConfigError', 'secret "login" not found'),
    )
  const widget = (name, spec, phase) => o.object('example.com/v1', 'Widget', name, { spec, status: { phase } })

  test.each([
    [{}, 'fail', 30],
    [{ grace: '10s' }, 'fail', 10],
    [{ grace: '0s' }, 'fail', 0],
    [{ 'fail-fast': false }, 'timeout', 60],
    [{ mode: 'verify' }, 'fail', 0],
  ])('with the inputs %j is a %s after %d s', async (inputs, result, seconds) => {
    expect(await gate(lacking(), inputs)).toMatchObject({ result, seconds, reason: expect.stringContaining('"login"') })
  })

  test('that arrives within the grace period passes, even if the kubelet is slower than that', async () => {
    const cluster = lacking()
    const meanwhile = (seconds) => {
      if (seconds === 20) cluster.add(o.secret('login', { password: 'hunter2' }))
      if (seconds === 45) setApp(cluster, running({ ready: true }))
    }
    expect(await gate(cluster, {}, { meanwhile })).toMatchObject({ result: 'pass', seconds: 45 })
  })

  test.each([
    ['is at work and names it', 'timeout', widget('issuer', { secretName: 'login' }, 'Provisioning')],
    ['is at work and has its name', 'timeout', widget('login', {}, 'Provisioning')],
    ['is at work on another', 'fail', widget('issuer', { secretName: 'other' }, 'Provisioning')],
    ['names it, but is done', 'fail', widget('issuer', { secretName: 'login' }, 'Ready')],
  ])('beside a custom resource that %s is a %s', async (_, result, resource) => {
    expect(outcomeOf(await gate(lacking([resource])))).toMatchObject({ result, blames: 'Deployment/web' })
  })

  test.each([
    ['login', 'timeout'],
    ['other', 'fail'],
  ])('beside a running Job that creates the Secret %s is a %s', async (name, result) => {
    const job = o.job('setup', o.pod({}, { container: { args: ['create', 'secret', name] } }))
    expect((await gate(lacking([job]).patch('Job/setup', { status: { conditions: [] } }))).result).toBe(result)
  })

  test.each([
    ['Provisioning', 'timeout'],
    ['Ready', 'fail'],
  ])('whose Job itself lacks the Secret of a custom resource that is %s is a %s', async (phase, result) => {
    const job = o.job('setup', o.pod({}, { container: { args: ['create', 'login'], ...o.fromSecret('tls', 'key') } }))
    const cluster = lacking([job, widget('issuer', { secretName: 'tls' }, phase)])
    cluster.patch('Job/setup', { status: { conditions: [] } })
    setContainers(cluster, 'setup-0', { app: waiting('CreateContainerConfigError', 'secret "tls" not found') })
    expect((await gate(cluster)).result).toBe(result)
  })

  test('is waited for while Helm is still installing', async () => {
    expect((await gate(lacking([], { status: 'pending-install' }))).result).toBe('timeout')
  })
})

test.each([
  ['that this upgrade created fails it', {}, 'fail'],
  ['from the previous revision does not, since the upgrade may mend it', OLD, 'timeout'],
])('while Helm is upgrading, a broken pod %s', async (_, age, result) => {
  const cluster = setApp(installWeb({}, [], { status: 'pending-upgrade' }), waiting('InvalidImageName', 'invalid'))
  expect((await gate(cluster.patch(`Pod/${POD}`, age))).result).toBe(result)
})

test.each([
  [true, 'fail', 0],
  [false, 'timeout', 60],
])('ProgressDeadlineExceeded with fail-fast: %s is a %s after %d s', async (failFast, result, seconds) => {
  const conditions = [
    {
      type: 'Progressing',
      status: 'False',
      reason: 'ProgressDeadlineExceeded',
      message: 'ReplicaSet "web-abc" has timed out progressing.',
      lastUpdateTime: secondsAgo(1),
    },
  ]
  const cluster = setApp(installWeb(), running()).patch('Deployment/web', { status: { conditions } })
  const answer = await gate(cluster, { 'fail-fast': failFast })
  expect(answer).toMatchObject({ result, seconds })
  expect(JSON.stringify(answer.report.findings)).toContain('ProgressDeadlineExceeded')
})

describe('an object that does not exist', () => {
  test.each([
    ['deployed', 'fail', 30],
    ['pending-install', 'timeout', 60],
  ])('in a release that is %s is a %s after %d s', async (status, result, seconds) => {
    const answer = await gate(
      new FakeCluster().install([o.configMap('settings')], { status }).remove('ConfigMap/settings'),
    )
    expect(answer).toMatchObject({ result, seconds })
    expect(answer.findings).toContain('error: ConfigMap settings: does not exist')
  })

  test('in wait-for gets its grace period only once the operator is ready', async () => {
    const cluster = setApp(installWeb(), running())
    const meanwhile = (seconds) => seconds === 20 && setApp(cluster, running({ ready: true }))
    expect(outcomeOf(await gate(cluster, { 'wait-for': 'ConfigMap/made' }, { meanwhile }))).toMatchObject({
      result: 'fail',
      seconds: 50,
      blames: 'ConfigMap/made',
      fix: expect.stringContaining('raise grace'),
    })
  })
})

describe('a cause comes before its effect', () => {
  const blamed = async (...question) =>
    (await gate(...question)).report.findings.map(({ kind, name }) => `${kind}/${name}`)

  test("a database's PVC before the application that crashes without it", async () => {
    const database = o.statefulSet('db', o.pod(), {
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast') }],
    })
    const cluster = setApp(installWeb({}, [database]), crashLoop(6))
    cluster.patch('PersistentVolumeClaim/data-db-0', { status: { phase: 'Pending' } })
    setUnscheduled(cluster, 'db-0', 'pod has unbound immediate PersistentVolumeClaims')
    expect(await blamed(cluster)).toEqual(['StatefulSet/db', 'Deployment/web'])
  })

  test('an operator that crashes before what it has not created', async () => {
    expect(await blamed(setApp(installWeb(), crashLoop(3)), { 'wait-for': 'ConfigMap/made', grace: '0s' })).toEqual([
      'Deployment/web',
      'ConfigMap/made',
    ])
  })

  test("a pod before Helm's timeout", async () => {
    const record = { status: 'failed', info: { description: 'context deadline exceeded' } }
    expect(await blamed(setApp(installWeb({}, [], record), crashLoop(1)))).toEqual(['Deployment/web', 'Release/web'])
  })
})
