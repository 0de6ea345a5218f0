// Taking turns, and knowing whose revision it is.
import { describe, expect, test } from '@jest/globals'
import { heldBy, holderOf, leaseOf, queueOf, withQueue } from '../../src/helm/lease.js'
import { awaitTurn, handOver } from '../../src/run/turns.js'
import { after, crashing, deploying, hookJob, rollbacksOf, serving, textOf, version } from '../support/deploying.js'
import { FakeClock } from '../support/fake-clock.js'
import { denying, NOW } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import { fakeLeases, putLease } from '../support/fake-leases.js'
import * as o from '../support/objects.js'

const OTHER = 'https://ci.test/runs/7_0123456789abcdef'
const UNINSTALL = { mode: 'delete-wait', uninstall: true }
const GOOD = deploying([version(3)])
const neverReady = version(2, { readyAfter: o.NEVER })

const hold = (cluster, seconds = 0, name = 'web') =>
  putLease(
    cluster,
    heldBy(
      OTHER,
      cluster.leases?.get(`shop/helm-gate.${name}`) ?? leaseOf({ namespace: 'shop', name }),
      NOW + seconds * 1000,
    ),
  )

/** Another step renews its Lease until it ends, or dies. */
const heldUntil = (end, how = 'ends') => ({
  meanwhile(seconds, { cluster }) {
    if (seconds < end) hold(cluster, seconds)
    else if (seconds === end && how === 'ends') cluster.leases.clear()
  },
})
const leasesAt = (stage, seen) => ({
  onStage: (name, { cluster }) => name === stage && seen.push(...(cluster.leases?.values() ?? [])),
})

describe('a Lease', () => {
  test.each([
    [{}, GOOD, 1],
    [{ rollback: true }, {}, 1],
    [{ mode: 'verify', repair: true }, {}, 1],
    [{ release: 'w*' }, GOOD, 1],
    [{}, {}, 0],
    [{ mode: 'verify' }, {}, 0],
    [{ rollback: true, 'dry-run': true }, {}, 0],
  ])('is taken by a step that may write, and deleted at its end: %j', async (inputs, world, count) => {
    const [cluster, seen] = [await serving(), []]
    await gate(cluster, inputs, { ...world, ...leasesAt('Wait', seen) })
    expect([seen.length, cluster.leases.size]).toEqual([count, 0])
  })

  test("names the workflow's run, and is renewed", async () => {
    const seen = []
    const env = { GITHUB_REPOSITORY: 'shop/web', GITHUB_RUN_ID: '42' }
    await gate(await serving(), {}, { ...deploying([neverReady]), ...leasesAt('Stop', seen), env })
    expect(seen).toMatchObject([
      {
        metadata: { name: 'helm-gate.web' },
        spec: {
          holderIdentity: expect.stringMatching(/^https:\/\/github.com\/shop\/web\/actions\/runs\/42_/),
          renewTime: '2030-01-01T12:00:56.000000Z',
        },
      },
    ])
  })

  test('of another is waited for, and the step then has its whole timeout', async () => {
    const run = await gate(await serving(), {}, { ...deploying([neverReady]), ...heldUntil(50) })
    expect([run.lines[0], Math.floor(run.seconds)]).toEqual([
      'Waiting for https://ci.test/runs/7, which is at work on shop/web',
      110,
    ])
  })

  test('that is held until the timeout keeps the command from running, and stays', async () => {
    const cluster = await serving()
    const run = await gate(cluster, { rollback: true }, { ...GOOD, ...heldUntil(o.NEVER) })
    expect([run.result, run.system.helm.history(), cluster.leases.size]).toEqual(['timeout', ['deployed'], 1])
    expect(run.reason).toBe('Timed out after 1m: Release web: https://ci.test/runs/7 is still at work on it')
  })

  test('whose holder has died expires after 25 s, whatever time it gives', async () => {
    const cluster = await serving()
    hold(cluster, 3600)
    expect(await gate(cluster, {}, GOOD)).toMatchObject({ result: 'pass', seconds: expect.toBeWithin(25, 27) })
  })

  test('that was last renewed a month ago is taken at once', async () => {
    const cluster = await serving()
    putLease(cluster, withQueue(hold(cluster, -30 * 24 * 3600), ['dead', 'dead too']))
    expect(await gate(cluster, {}, { ...GOOD, timeout: 5 })).toMatchObject({ result: 'pass' })
  })

  test('whose holder has given no sign of life is not said to be at work', async () => {
    const cluster = await serving()
    hold(cluster)
    expect((await gate(cluster, {}, { ...GOOD, timeout: 5 })).reason).toMatch(/has its Lease, which has yet to expire/)
  })

  test('that may not be deleted is left without a holder, and delays nobody', async () => {
    const cluster = await serving()
    const fails = (request) => request.verb === 'delete' && denying('leases')(request)
    await gate(cluster, {}, { ...GOOD, fails })
    expect([...cluster.leases.values()].map(holderOf)).toEqual([''])
    expect(await gate(cluster, {}, deploying([version(4)]))).toMatchObject({
      findings: [],
      seconds: expect.toBeWithin(0, 1),
    })
  })

  test('is taken as soon as the command has created the namespace', async () => {
    const [cluster, seen] = [await serving(), []]
    const missing = { type: 'transient', status: 404, message: 'no namespace' }
    const fails = ({ resource }, seconds) => resource === 'leases' && seconds < 3 && missing
    const meanwhile = (seconds) => [2, 4].includes(seconds) && seen.push(cluster.leases.size)
    await gate(cluster, {}, { ...deploying([neverReady]), fails, meanwhile, every: 1 })
    expect([...seen, cluster.leases.size]).toEqual([0, 1, 0])
  })

  test('does not expire during an outage', async () => {
    const cluster = await serving()
    hold(cluster)
    const fails = (_, seconds) => seconds >= 5 && seconds < 30 && { type: 'transient', message: 'refused' }
    expect((await gate(cluster, {}, { ...GOOD, fails })).seconds).toBeGreaterThanOrEqual(55)
  })

  test.each([
    ['without the right to it', { fails: denying('leases') }],
    [
      'before the namespace exists',
      { fails: ({ resource }) => resource === 'leases' && { type: 'transient', status: 404, message: 'no namespace' } },
    ],
    ['inside the command of its holder', { ...heldUntil(o.NEVER), env: { HELM_GATE_HOLDERS: OTHER } }],
  ])('is done without %s', async (_, world) => {
    expect(await gate(await serving(), {}, { ...GOOD, ...world })).toMatchObject({
      result: 'pass',
      findings: [],
      seconds: expect.toBeWithin(0, 1),
    })
  })

  test.each([
    ['taken', (cluster) => hold(cluster), 1],
    ['deleted', (cluster) => cluster.leases.clear(), 0],
  ])('that is %s ends the writes of its step', async (_, lose, left) => {
    const cluster = await serving()
    const meanwhile = (seconds) => seconds === 60 && lose(cluster)
    const run = await gate(cluster, { rollback: true }, { ...deploying([neverReady]), meanwhile })
    expect([run.writes, cluster.leases.size, textOf(run)]).toEqual([
      [],
      left,
      expect.stringContaining('has lost its Lease'),
    ])
  })

  test('is taken in the order of the names', async () => {
    const taken = []
    const cluster = await serving()
    await gate(cluster, { release: 'web, api, db', rollback: true }, leasesAt('Wait', taken))
    expect(taken.map(({ metadata }) => metadata.name)).toEqual(['helm-gate.api', 'helm-gate.db', 'helm-gate.web'])
  })
})

describe('steps that wait', () => {
  const WEB = { namespace: 'shop', name: 'web' }

  /** Each step comes at its second, works for 10 s once it has its turn, and waits for `patience` seconds at most. */
  async function turnsOf(arrivals, cluster = {}) {
    const [clock, api, turns] = [new FakeClock(), fakeLeases(cluster, () => undefined), []]
    async function step([name, [comesAt, patience = 600]]) {
      await clock.wait(comesAt)
      const expired = new AbortController()
      const cancel = clock.after(patience * 1000, () => expired.abort())
      const waiter = { api, clock, holders: [name], now: () => NOW + clock.seconds * 1000 }
      const turn = await awaitTurn(waiter, WEB, expired.signal, () => false).finally(cancel)
      if (turn.type !== 'taken') return
      turns.push([name, Math.floor(clock.seconds)])
      await clock.wait(10)
      await handOver(api, turn.lease, name)
    }
    await clock.run(Promise.all(Object.entries(arrivals).map(step)))
    return { turns: Object.fromEntries(turns), order: turns.map(([name]) => name).join(''), left: cluster.leases.size }
  }

  test('are served in the order in which they came, and leave nothing behind', async () => {
    const { order, left } = await turnsOf({ a: [0], b: [1.9], c: [2.5], d: [3.1], e: [10.05] })
    expect([order, left]).toEqual(['abcde', 0])
  })

  test('leave the queue when they give up', async () => {
    expect((await turnsOf({ a: [0], b: [1, 3], c: [2] })).turns).toEqual({ a: 0, c: expect.toBeWithin(10, 12) })
  })

  test('pass over one that has died in the queue', async () => {
    const cluster = {}
    putLease(cluster, withQueue(leaseOf(WEB), ['dead']))
    expect(await turnsOf({ a: [0] }, cluster)).toMatchObject({ turns: { a: expect.toBeWithin(5, 7) }, left: 0 })
  })

  test('do not cost the holder its Lease by joining the queue', async () => {
    const cluster = await serving()
    const lease = () => cluster.leases.get('shop/helm-gate.web')
    const meanwhile = (seconds) => seconds === 5 && putLease(cluster, withQueue(lease(), [OTHER]))
    const run = await gate(cluster, { rollback: true }, { ...deploying([neverReady]), meanwhile })
    expect([rollbacksOf(run), holderOf(lease()), queueOf(lease())]).toEqual([['roll web back to 1'], '', [OTHER]])
  })
})

describe('a plain Helm', () => {
  const beside = (objects, options) => ({
    onStage: (stage, { helm }) => stage === 'Lock' && void helm.upgrade(objects, options),
  })

  test('is waited for', async () => {
    const run = await gate(await serving(), {}, { ...GOOD, ...beside([neverReady], { wait: 20 }) })
    expect([run.result, run.system.helm.history()]).toEqual(['pass', ['superseded', 'failed', 'deployed']])
  })

  test('is waited for by a teardown while it may still apply something', async () => {
    const cluster = await serving()
    const run = await gate(cluster, UNINSTALL, beside([version(2), hookJob('pre-upgrade', { runFor: 45 })]))
    expect([run.result, run.seconds >= 45, cluster.find('Deployment/web')]).toEqual(['pass', true, undefined])
  })

  test.each([
    ['is running', {}, 43],
    ['has failed', { exitCode: 1 }, 0],
  ])(
    'that was stopped at a hook which %s holds the next deploy only until that has ended',
    async (_, script, seconds) => {
      const stop = new AbortController()
      const cluster = await serving()
      const onStage = (stage, { helm }) => {
        if (stage !== 'Lock') return
        void helm.upgrade([version(2), hookJob('pre-upgrade', { ...script, runFor: seconds })], { signal: stop.signal })
        if (seconds) queueMicrotask(() => stop.abort('SIGTERM'))
      }
      const run = await gate(cluster, {}, { ...GOOD, onStage })
      expect([run.result, run.seconds]).toEqual(['pass', expect.toBeWithin(seconds, seconds + 6)])
    },
  )
})

describe('repair', () => {
  const killedAt = (stage) => ({
    onStage: (name, { helm }) =>
      name === stage && void helm.upgrade([neverReady], { wait: 600, signal: AbortSignal.abort('SIGKILL') }),
  })

  test('unlocks at once what a dead holder of the Lease has left', async () => {
    const run = await gate(await serving(), { repair: true }, { ...GOOD, ...killedAt('Lock'), ...heldUntil(5, 'dies') })
    expect([run.result, run.writes, run.seconds]).toEqual(['pass', ['mark v2 failed'], expect.toBeWithin(25, 27)])
  })

  test('never touches what a living one is at work on', async () => {
    const run = await gate(
      await serving(),
      { repair: true, 'stale-after': '0s' },
      { ...GOOD, ...killedAt('Lock'), ...heldUntil(o.NEVER) },
    )
    expect([run.result, run.writes]).toEqual(['timeout', []])
  })

  test('nor what a plain Helm began after that holder had died', async () => {
    const cluster = await serving()
    hold(cluster, -300)
    expect(await gate(cluster, { repair: true }, { ...GOOD, ...killedAt('Lock') })).toMatchObject({
      result: 'timeout',
      writes: [],
    })
  })
})

test('a janitor skips a release that is being deployed, and takes no Lease for one that is young', async () => {
  const cluster = await after(async ({ upgrade }) => {
    for (const name of ['web', 'web-old']) await upgrade([o.configMap(name)], { name })
  })
  cluster.install([o.configMap('young')], { name: 'web-young', age: 1 })
  const seen = []
  const run = await gate(
    cluster,
    { ...UNINSTALL, release: 'web*', 'older-than': '5m' },
    { ...heldUntil(o.NEVER), ...leasesAt('Teardown', seen) },
  )
  expect([run.result, run.writes, run.seconds < 10]).toEqual(['pass', ['uninstall web-old'], true])
  expect(seen.map(({ metadata }) => metadata.name)).toEqual(['helm-gate.web', 'helm-gate.web-old'])
})

describe("somebody else's revision", () => {
  const colleague = (objects, options) => ({
    meanwhile: (seconds, { helm }) => seconds === 5 && void helm.upgrade(objects, options),
  })

  test.each([
    ['while the command does something else', ({ sleep }) => sleep(20), 0],
    ['while the command never ends', ({ sleep }) => sleep(o.NEVER), 600],
    [
      'while our Helm keeps being refused',
      async ({ upgrade, sleep }) => {
        for (await sleep(5); ; await sleep(3)) await upgrade([version(3)]).catch(() => undefined)
      },
      600,
    ],
  ])('that fails %s is left alone', async (_, script, wait) => {
    const run = await gate(await serving(), { rollback: true }, { script, ...colleague([crashing(2)], { wait }) })
    expect([run.result === 'pass', run.writes, run.seconds >= 20]).toEqual([false, [], true])
    expect(textOf(run)).toMatch(
      /not rolled back by helm-gate, because (no Helm of the deploy command|the deploy command made no)/,
    )
  })

  test('does not answer for ours, and is not rolled back', async () => {
    const script = async ({ upgrade, sleep }) => (await upgrade([version(2)]), sleep(10))
    const run = await gate(await serving(), { rollback: true }, { script, ...colleague([version(3)]) })
    expect([run.reason, rollbacksOf(run)]).toEqual([
      expect.stringContaining('revision 2 was replaced by revision 3'),
      [],
    ])
  })

  test('is told from ours by what Helm prints, where its process cannot be seen', async () => {
    const printed =
      'Release "web" has been upgraded. Happy Helming!\nNAME: web\nLAST DEPLOYED: now\nNAMESPACE: shop\nSTATUS: deployed\nREVISION: 2'
    const script = async ({ sleep, print }) => (await sleep(6), print(printed))
    expect(
      rollbacksOf(await gate(await serving(), { rollback: true }, { script, ...colleague([crashing(2)]) })),
    ).toEqual(['roll web back to 1'])
  })
})

test('of several releases, one that the command did not touch is judged on its health', async () => {
  const cluster = await after(async ({ upgrade, rollback }) => {
    await upgrade([version(1)])
    await upgrade([version(1, {}, 'api')], { name: 'api' })
    await upgrade([version(2, { readyAfter: o.NEVER }, 'api')], { name: 'api', wait: 3 })
    await rollback(1, { name: 'api' })
  })
  expect((await gate(cluster, { release: 'api, web' }, GOOD)).result).toBe('pass')
  expect((await gate(cluster, { release: 'api' }, { script: () => 0 })).result).toBe('fail')
})
