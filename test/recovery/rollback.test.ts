import { describe, expect, test } from '@jest/globals'
import {
  after,
  crashing,
  deploying,
  hookJob,
  recoveryOf,
  rollbacksOf,
  serving,
  textOf,
  version,
} from '../support/deploying.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, running, setContainers, waiting } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const neverReady = (tag, name) => version(tag, { readyAfter: o.NEVER }, name)
const comeUp = (cluster) => setContainers(cluster, POD, { app: running({ ready: true }) })
const BROKEN = deploying([crashing(9)])
const descriptionsOf = ({ system }) =>
  system.helm
    .revisions()
    .map(({ record }) => record.description)
    .reverse()

describe('it goes back', () => {
  const fails = { type: 'fatal', message: 'refused' }
  test.each([
    ['to the previous revision', 2, async ({ upgrade }) => upgrade([version(2)])],
    ['past one that Helm has failed', 1, async ({ upgrade }) => upgrade([neverReady(2)], { wait: 3 })],
    ['past one that was failing before the command ran', 1, async ({ upgrade }) => upgrade([crashing(2)])],
    [
      'past two of the same failing manifest',
      1,
      async ({ upgrade }) => (await upgrade([crashing(2)]), upgrade([crashing(2)])),
    ],
    ['to one that was only starting', 2, async ({ upgrade }) => upgrade([neverReady(2)])],
    [
      'to one that crashes today, although it once rolled out',
      2,
      async ({ upgrade, cluster }) => (await upgrade([version(2)]), setContainers(cluster, POD, { app: crashLoop(9) })),
    ],
    [
      'to one that Helm has failed, and that came up later',
      2,
      async ({ upgrade, cluster }) => (await upgrade([neverReady(2)], { wait: 3 }), comeUp(cluster)),
    ],
    [
      'past a healthy one that never got past its hook',
      1,
      async ({ upgrade }) => upgrade([version(2), hookJob('pre-upgrade', { exitCode: 1 })]),
    ],
    ['to an earlier rollback', 3, async ({ upgrade, rollback }) => (await upgrade([version(2)]), rollback(1))],
    [
      'to one that somebody has tried in vain to leave',
      2,
      async ({ upgrade, rollback }) => (await upgrade([version(2)]), rollback(1, { fails })),
    ],
  ])('%s', async (_, target, history) => {
    const cluster = await after(async (helm) => (await helm.upgrade([version(1)]), history(helm)))
    expect(rollbacksOf(await gate(cluster, ROLLBACK, BROKEN))).toEqual([`roll web back to ${target}`])
  })

  test.each(['failed over to eu-west', 'Uninstallation complete', 'Upgrade "web" failed: no', 'Rollback to 1'])(
    'to a revision that a user has described as: %s',
    async (description) => {
      const cluster = await after(async ({ upgrade }) => {
        await upgrade([version(1)])
        await upgrade([version(2)], { description })
        await upgrade([crashing(3)], { description })
      })
      expect(rollbacksOf(await gate(cluster, ROLLBACK, BROKEN))).toEqual(['roll web back to 2'])
    },
  )

  test.each([
    [undefined, 1],
    [{ type: 'OnDelete' }, 2],
    [{ type: 'RollingUpdate', rollingUpdate: { partition: 1 } }, 2],
  ])(
    'with a crashing StatefulSet that is updated by %j and has older pods, to revision %i',
    async (updateStrategy, target) => {
      const db = (script) => o.statefulSet('db', o.pod(script), { updateStrategy })
      const cluster = await after(async ({ upgrade }) => {
        await upgrade([version(1), db()])
        await upgrade([version(2), db(o.CRASH)])
      })
      expect(rollbacksOf(await gate(cluster, ROLLBACK, BROKEN))).toEqual([`roll web back to ${target}`])
    },
  )

  test('past a revision that this step made', async () => {
    const script = async ({ upgrade }) => (await upgrade([version(2)]), upgrade([crashing(3)]))
    const run = await gate(await serving(), ROLLBACK, { script })
    expect([rollbacksOf(run), textOf(run)]).toEqual([
      ['roll web back to 1'],
      expect.stringContaining('this step made it'),
    ])
  })

  test('to one that an earlier step timed out on, and that came up later', async () => {
    const cluster = await serving()
    await gate(cluster, {}, deploying([neverReady(2)]))
    expect(rollbacksOf(await gate(comeUp(cluster), ROLLBACK, BROKEN))).toEqual(['roll web back to 2'])
  })

  test.each([
    [500, 1],
    [200, 2],
  ])('from one whose requests failed an earlier step and now get %d, to revision %d', async (status, target) => {
    const site = (tag) => [o.server('web', {}, {}, { image: `app:${tag}` }), o.httpService('web')]
    const inputs = { smoke: 'http://web/', grace: '5s' }
    const cluster = await after(({ upgrade }) => upgrade(site(1)))
    const answering =
      (statuses) =>
      ({ pod }) => {
        return { type: 'answer', status: statuses[pod.spec.containers[0].image], statusText: '', body: '' }
      }
    cluster.respond = answering({ 'app:2': 500 })
    await gate(cluster, inputs, deploying(site(2)))
    cluster.respond = answering({ 'app:1': 200, 'app:2': status, 'app:3': 500 })
    const run = await gate(cluster, { ...inputs, ...ROLLBACK }, deploying(site(3)))
    expect([rollbacksOf(run), recoveryOf(run)]).toEqual([[`roll web back to ${target}`], 'restored'])
    expect(/earlier step failed it: .*500/.test(textOf(run))).toBe(target === 1)
  })

  test.each([
    [1, 2],
    [0, 1],
  ])(
    'without a deploy command, past a failed one with %d ready pods of its own, to %d',
    async (readyReplicas, target) => {
      const cluster = await after(async ({ upgrade, cluster }) => {
        await upgrade([version(1)])
        await upgrade([neverReady(2)], { wait: 3 })
        const kept = cluster.find('ReplicaSet/web-abc')
        await upgrade([crashing(3)])
        const { ownerReferences } = cluster.find('ReplicaSet/web-abc').metadata
        cluster.add({ ...kept, status: { readyReplicas } }, { name: 'web-old', uid: 'old', ownerReferences })
      })
      expect(rollbacksOf(await gate(cluster, ROLLBACK))).toEqual([`roll web back to ${target}`])
    },
  )

  test('out of a stuck revision, without a deploy command', async () => {
    const cluster = await after(
      async ({ upgrade }) => (await upgrade([version(1)]), void upgrade([crashing(2)], { wait: o.NEVER }), upgrade([])),
    )
    expect(rollbacksOf(await gate(cluster, { ...ROLLBACK, 'stale-after': '1m' }))).toEqual(['roll web back to 1'])
  })
})

describe('nothing is rolled back', () => {
  const upgraded = (more) => after(async (helm) => (await helm.upgrade([version(1)]), more(helm)))
  const broken = () => upgraded(({ upgrade }) => upgrade([crashing(2)]))
  const onStop = (act) => ({ onStage: (stage, { helm }) => stage === 'Rollback' && act(helm) })
  const unreachable = ({ resource }) => resource === 'deployments' && { type: 'transient', message: 'timeout' }

  test.each([
    ['after a first install', () => new FakeCluster(), {}, BROKEN, /no earlier revision\./],
    [
      'to a first install that failed, which Helm later calls superseded',
      () => after(async ({ upgrade }) => (await upgrade([neverReady(1)], { wait: 3 }), upgrade([crashing(2)]))),
      {},
      {},
      /no earlier revision/,
    ],
    [
      'to a revision that is just as broken',
      () => after(({ upgrade }) => upgrade([crashing(1)])),
      {},
      BROKEN,
      /known to have worked/,
    ],
    ['on cancellation', serving, {}, { ...deploying([neverReady(2)]), cancelAt: 10 }, /cancelled/],
    ['on an error', broken, {}, { fails: denying('pods') }, /an error is no sign/],
    ['for what was only unreadable', broken, {}, { fails: unreachable }, /could not be read/],
    ['if Helm does it meanwhile', broken, {}, onStop((helm) => helm.rollback(1)), /already done so/],
    [
      'if somebody deploys meanwhile',
      broken,
      {},
      onStop((helm) => helm.upgrade([version(3)])),
      /deployed another revision/,
    ],
    [
      'if somebody uninstalls meanwhile',
      broken,
      {},
      onStop((helm) => helm.uninstall({ name: 'web' })),
      /not installed/,
    ],
    [
      'under a Helm that may be running',
      () => upgraded(({ upgrade }) => (void upgrade([crashing(2)], { wait: o.NEVER }), upgrade([]))),
      {},
      {},
      /still be at work/,
    ],
    ['if the revision is not the expected one', broken, { expect: 'revision=3' }, {}, /not the one asked about/],
    ['if the deploy command made no revision', broken, {}, { script: () => 0 }, /made no revision/],
    [
      'from a rollback to what it undid',
      () =>
        after(
          async ({ upgrade, rollback }) => (await upgrade([crashing(1)]), await upgrade([version(2)]), rollback(1)),
        ),
      {},
      {},
      /itself a rollback/,
    ],
    ['in a dry run', broken, { 'dry-run': true }, {}, /would be rolled back to revision 1/],
  ])('%s', async (_, make, inputs, world, why) => {
    const run = await gate(await make(), { ...ROLLBACK, ...inputs }, world)
    expect([rollbacksOf(run), recoveryOf(run), textOf(run)]).toEqual([[], '', expect.stringMatching(why)])
  })

  test('if the record is stored apart from the objects', async () => {
    const cluster = new FakeCluster()
      .install([version(1)], { storedIn: 'flux' })
      .install([version(2)], { storedIn: 'flux', revision: 2 })
    const run = await gate(setContainers(cluster, POD, { app: crashLoop(3) }), { ...ROLLBACK, namespace: 'flux' })
    expect([rollbacksOf(run), textOf(run)]).toEqual([[], expect.stringContaining('stored apart')])
  })

  test('if the revision failed before it changed anything', async () => {
    const run = await gate(await serving(), ROLLBACK, deploying([version(2), hookJob('pre-upgrade', { exitCode: 1 })]))
    expect([rollbacksOf(run), recoveryOf(run)]).toEqual([[], 'not-needed'])
    expect(run.reason).toMatch(/^Job migrate: .*\. The manifest is unchanged, so no rollback was needed\.$/)
  })
})

describe('of several releases', () => {
  const three = () =>
    after(async ({ upgrade }) => {
      for (const name of ['web', 'api', 'db']) await upgrade([version(1, {}, name)], { name })
    })
  const release = 'web, api, db'
  const upgrading = (api) => ({
    script: async ({ upgrade }) => (await upgrade([api], { name: 'api' }), upgrade([crashing(2)])),
  })

  test('each is judged to its end, and only those that failed go back', async () => {
    const cluster = await three()
    const meanwhile = (seconds) =>
      seconds === 20 && setContainers(cluster, 'api-abc-0', { app: waiting('InvalidImageName') })
    const run = await gate(cluster, { release, ...ROLLBACK }, { ...upgrading(neverReady(2, 'api')), meanwhile })
    expect([rollbacksOf(run), recoveryOf(run)]).toEqual([
      ['roll web back to 1', 'roll api back to 1'],
      'restored,restored,',
    ])
  })

  test.each([
    [true, ['roll web back to 1']],
    ['all', ['roll web back to 1', 'roll api back to 1']],
  ])('with rollback: %s, %j', async (rollback, writes) => {
    expect(rollbacksOf(await gate(await three(), { release, rollback }, upgrading(version(2, {}, 'api'))))).toEqual(
      writes,
    )
  })

  test('all takes back the first if the command never got to the second', async () => {
    const script = async ({ upgrade }) => (await upgrade([version(2, {}, 'api')], { name: 'api' }), 1)
    expect(rollbacksOf(await gate(await three(), { release, rollback: 'all' }, { script }))).toEqual([
      'roll api back to 1',
    ])
  })

  test('all is refused without a deploy command', async () => {
    expect(await gate(await three(), { release, rollback: 'all' })).toMatchObject({ result: 'error', writes: [] })
  })
})

describe('the verdict', () => {
  test('replaces the description, leaves the status, and is quoted by later steps', async () => {
    const cluster = await serving(o.secret('db', { url: 'hunter2' }))
    const run = await gate(cluster, {}, deploying([version(2, { exitCode: 1, log: 'cannot use hunter2' })]))
    expect([run.system.helm.history(), descriptionsOf(run)[1]]).toEqual([
      ['superseded', 'deployed'],
      expect.stringMatching(/^Failed by helm-gate: Deployment web: .*cannot use \*\*\*$/),
    ])
    setContainers(cluster, POD, { app: running({ ready: true }) })
    expect(await gate(cluster, { mode: 'verify', drift: 'off', audit: 'off' })).toMatchObject({
      result: 'pass',
      findings: expect.arrayContaining([
        expect.stringMatching(/^warning: .*earlier step failed revision 2: .*cannot use/),
      ]),
    })
  })

  test.each([
    ['a step that only judges', {}, {}],
    ['a step that is cancelled', {}, { ...deploying([neverReady(3)]), cancelAt: 10 }],
    [
      'a command that fails while the revision is coming up',
      {},
      { script: async ({ upgrade }) => (await upgrade([neverReady(3)]), 1) },
    ],
  ])('is not written by %s', async (_, inputs, world) => {
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade([crashing(2)])))
    const { result, writes } = await gate(cluster, inputs, world)
    expect([result === 'pass', writes]).toEqual([false, []])
  })

  test('is done without if it may not be written', async () => {
    const refuses = ({ type }) => type === 'edit' && { type: 'forbidden', message: 'no' }
    const run = await gate(await serving(), ROLLBACK, { ...BROKEN, refuses })
    expect([run.result, recoveryOf(run), run.seconds < 5]).toEqual(['fail', 'restored', true])
  })
})

describe('the job is finished', () => {
  const failing = (times, problem) => () => (times-- > 0 ? problem : undefined)
  const CURABLE = { type: 'transient', message: 'no ConfigMap with the name "a" found' }

  test('at the second try', async () => {
    const run = await gate(await serving(), ROLLBACK, { ...BROKEN, rollbackFails: failing(1, CURABLE) })
    expect([run.system.helm.history(), recoveryOf(run)]).toEqual([
      ['superseded', 'superseded', 'failed', 'deployed'],
      'restored',
    ])
  })

  test('if the API server is away at the timeout', async () => {
    const fails = (_, seconds) => seconds >= 50 && seconds < 90 && { type: 'transient', message: 'refused' }
    const run = await gate(await serving(), ROLLBACK, { ...deploying([neverReady(2)], { wait: 600 }), fails })
    expect([run.result, recoveryOf(run), run.system.helm.history()]).toEqual([
      'timeout',
      'restored',
      ['superseded', 'failed', 'deployed'],
    ])
    expect(run.reason).toContain('Deployment web: container app has not passed')
  })

  test('after an outage that is shorter than the timeout', async () => {
    let since = Infinity
    const onStage = (stage, { clock }) => stage === 'Rollback' && (since = clock.seconds)
    const fails = (_, seconds) => seconds >= since && seconds < since + 100 && { type: 'transient', message: 'refused' }
    expect(recoveryOf(await gate(await serving(), ROLLBACK, { ...BROKEN, onStage, fails, timeout: 120 }))).toBe(
      'restored',
    )
  })

  test('however often Helm finds the cluster unreachable', async () => {
    const unreachable = failing(10, { type: 'transient', code: 'cluster-unavailable', message: 'unreachable' })
    const refuses = ({ type }) => type === 'rollback' && unreachable()
    expect(recoveryOf(await gate(await serving(), ROLLBACK, { ...BROKEN, refuses }))).toBe('restored')
  })

  test('past a record that a lost connection has left pending', async () => {
    const lost = failing(1, { type: 'transient', message: 'connection reset', leavesPending: true })
    const run = await gate(await serving(), ROLLBACK, { ...BROKEN, rollbackFails: lost })
    expect([run.system.helm.history(), recoveryOf(run)]).toEqual([
      ['superseded', 'superseded', 'failed', 'deployed'],
      'restored',
    ])
  })

  test('or else the advice names the good revision, and gets past what has failed', async () => {
    const run = await gate(
      await serving(hookJob('pre-rollback', { exitCode: 1, log: 'cannot drain' }, 'drain')),
      ROLLBACK,
      BROKEN,
    )
    expect([recoveryOf(run), run.report.releases[0].rolledBackTo]).toEqual(['failed', undefined])
    expect(run.reason).toMatch(/\. The rollback to revision 1 failed: service is not restored\.$/)
    expect(textOf(run)).toContain('helm rollback web 1 -n shop --no-hooks')
    expect(run.system.helm.history()).toEqual(['superseded', 'deployed', 'failed'])
    expect(textOf(run)).toMatch(/after the rollback: pre-rollback hook: .*cannot drain/)
  })

  test('and where Helm has failed and the old version serves anyway, the report says both', async () => {
    const run = await gate(await serving(hookJob('post-rollback', { exitCode: 1 }, 'notify')), ROLLBACK, BROKEN)
    expect([recoveryOf(run), run.reason]).toEqual([
      'restored',
      expect.stringMatching(/failed, but service is restored\.$/),
    ])
    expect(run.system.helm.history()).toEqual(['superseded', 'deployed', 'failed'])
  })
})

describe('a Helm with --atomic', () => {
  const atomic = (...more) => deploying([crashing(2), ...more], { wait: 600, flags: ['--atomic'] })

  test('that has upgrade hooks is killed, and helm-gate rolls back in its place', async () => {
    const run = await gate(await serving(), {}, atomic(hookJob('post-upgrade')))
    expect([run.writes, run.system.helm.history()]).toEqual([
      ['mark v2 failed', 'roll web back to 1'],
      ['superseded', 'failed', 'deployed'],
    ])
    expect([recoveryOf(run), textOf(run)]).toEqual(['restored', expect.stringContaining('was killed, because')])
  })

  const stalling = (...more) => deploying([neverReady(2), ...more], { wait: 600, flags: ['--atomic'] })
  const loseLease = (seconds, { cluster }) => seconds === 5 && cluster.leases.clear()

  test.each([
    ['the step is cancelled', { ...stalling(hookJob('post-upgrade')), cancelAt: 10 }],
    ['the step is cancelled and there are no hooks', { ...stalling(), cancelAt: 10 }],
    ['the Lease is lost', { ...stalling(hookJob('post-upgrade')), meanwhile: loseLease }],
  ])('has its work done although %s', async (_, world) => {
    const run = await gate(await serving(), {}, world)
    expect([rollbacksOf(run), run.system.helm.history()]).toEqual([
      ['roll web back to 1'],
      ['superseded', 'failed', 'deployed'],
    ])
  })

  test('is stood in for at the revision that it would have chosen, whatever an earlier step has said of that', async () => {
    const cluster = await serving()
    await gate(cluster, {}, deploying([crashing(2)]))
    const run = await gate(
      cluster,
      {},
      deploying([crashing(3), hookJob('post-upgrade')], { wait: 600, flags: ['--atomic', '--force'] }),
    )
    expect(rollbacksOf(run)).toEqual(['roll web back to 2 --force=true'])
  })

  test('is not killed by a step that may not write in its place', async () => {
    const fails = ({ verb }) => verb === 'update' && { type: 'forbidden', message: 'no' }
    const run = await gate(await serving(), {}, { ...atomic(hookJob('post-upgrade')), fails })
    expect([rollbacksOf(run), run.system.helm.history()]).toEqual([[], ['superseded', 'failed', 'deployed']])
  })

  test('is not killed if it has credentials of its own', async () => {
    const flags = ['--atomic', '--kube-as-user=admin']
    const run = await gate(await serving(), {}, deploying([crashing(2), hookJob('post-upgrade')], { wait: 600, flags }))
    expect([rollbacksOf(run), run.system.helm.history()]).toEqual([[], ['superseded', 'failed', 'deployed']])
  })

  test('that has none rolls back by itself, which is then confirmed', async () => {
    const run = await gate(await serving(), {}, atomic())
    expect([run.writes, run.report.releases[0].rolledBackTo]).toEqual([['mark v2 description'], undefined])
    expect(run.reason).toMatch(/DATABASE_URL is not set\. Helm rolled back to revision 1: there was no outage\.$/)
  })
})

test('a stop that defeats --cleanup-on-fail is told', async () => {
  const run = await gate(await serving(), {}, deploying([crashing(2)], { wait: 600, flags: ['--cleanup-on-fail'] }))
  expect(textOf(run)).toContain('Helm skips --cleanup-on-fail')
})

describe('a rollback by hand', () => {
  const byHand = (cluster, line, target, world) =>
    gate(cluster, { deploy: line }, { script: ({ rollback }) => rollback(target), ...world })
  async function rolledBack() {
    const cluster = await serving()
    await gate(cluster, ROLLBACK, BROKEN)
    return cluster
  }

  test('without a number is refused where it would go to the revision that has just failed', async () => {
    const run = await byHand(await rolledBack(), 'helm rollback web', 2)
    expect([run.result, run.system.command]).toEqual(['fail', undefined])
    expect(run.report.findings[0]).toMatchObject({
      code: 'rollback-refused',
      message: expect.stringMatching(/revision 2, but an earlier step failed it: .*DATABASE_URL/),
      snippet: 'helm rollback web 1 -n shop',
    })
  })

  test('goes to a revision that is named, and says so', async () => {
    const run = await byHand(await rolledBack(), 'helm rollback web 2', 2)
    expect(run.report.findings.map(({ code }) => code)).toEqual(['container-crashed', 'rollback-by-command'])
  })

  test('does not wait for a revision that is pending', async () => {
    const cluster = await serving()
    cluster.install([version(2)], { revision: 2, status: 'pending-upgrade', age: 5 })
    const run = await byHand(cluster, 'helm rollback web 1', 1)
    expect([run.result, run.reason]).toEqual(['pass', expect.stringMatching(/It is a rollback to revision 1$/)])
  })
})
