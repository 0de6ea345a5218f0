import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { preconditionOf } from '../../src/decision/action.js'
import { findHistories } from '../../src/helm/history.js'
import { Executor } from '../../src/run/executor.js'
import { FakeCluster } from '../support/fake-cluster.js'
import * as o from '../support/objects.js'

beforeEach(() => void jest.useFakeTimers())
afterEach(() => void jest.useRealTimers())

const CONFLICT = { type: 'transient', status: 409, message: 'conflict' }

/** An executor whose writes are only noted. `answer` says how each ends. */
function setUp({ dryRun = false, answer = () => undefined, fails } = {}) {
  const cluster = new FakeCluster()
  const writes = []
  const write = (verb) => async (subject, signal) => {
    writes.push(`${verb} ${(subject.object ?? subject).metadata?.name ?? subject.precondition.release.name}`)
    return answer(verb, subject, signal)
  }
  const writer = {
    readFresh: async (read) => read(cluster.snapshot(fails)),
    delete: write('delete'),
    lock: write('lock'),
    uninstall: write('uninstall'),
    rollback: write('rollback'),
    test: write('test'),
  }
  const executor = new Executor(writer, {
    dryRun,
    expired: new AbortController().signal,
    now: Date.now,
    mayWrite: async () => undefined,
    onStart() {},
    onChange() {},
  })
  const asOfNow = (name) => {
    const release = { namespace: 'shop', name }
    return preconditionOf(release, 'secret', findHistories(cluster.snapshot(), release, 'secret'))
  }
  return {
    cluster,
    executor,
    writes,
    deleting: (release) => ({
      type: 'delete',
      object: cluster.add(o.configMap('left')),
      rule: 'hook',
      precondition: asOfNow(release),
    }),
    uninstalling: (name, more) => (
      cluster.install([], { name }),
      { type: 'uninstall', precondition: asOfNow(name), ...more }
    ),
    /** Offers the actions every 50 ms, as a busy loop would. */
    async offer(actions, ms = 50) {
      for (let passed = 0; passed < ms; passed += 50) {
        executor.want(actions)
        await executor.startDue()
        await jest.advanceTimersByTimeAsync(50)
      }
    },
    states: () => [...executor.attempts.values()].map(({ state }) => state),
  }
}

test('a dry run writes nothing, and has nothing to wait for', async () => {
  const { executor, writes, deleting, uninstalling, offer } = setUp({ dryRun: true })
  await offer([deleting('web'), uninstalling('api')])
  expect([writes, executor.hasWork]).toEqual([[], false])
})

test.each(['web', '*'])('a delete is not made if a release has arrived as %s since it was planned', async (release) => {
  const { cluster, writes, deleting, offer, states } = setUp()
  const action = deleting(release)
  cluster.install([])
  await offer([action])
  expect([writes, states()]).toEqual([[], ['outdated']])
})

test('nor if the records cannot be read', async () => {
  const { writes, deleting, offer, states } = setUp({ fails: () => ({ type: 'transient', message: 'timeout' }) })
  await offer([deleting('web')])
  expect([writes, states()]).toEqual([[], ['failed']])
})

test('a delete that keeps answering 409 backs off, and is not given up', async () => {
  const { executor, writes, deleting, offer } = setUp({ answer: () => CONFLICT })
  await offer([deleting('web')], 20_000)
  expect([writes.length, executor.hasWork]).toEqual([9, true])
})

test('a refusal is final', async () => {
  const { executor, writes, deleting, offer } = setUp({ answer: () => ({ type: 'forbidden', message: 'no' }) })
  await offer([deleting('web')], 5000)
  expect([writes.length, executor.hasWork]).toEqual([1, false])
})

test('so is a failure of Helm that keeps coming back word for word', async () => {
  const { writes, uninstalling, offer, states } = setUp({ answer: () => ({ type: 'transient', message: 'the same' }) })
  await offer([uninstalling('web')], 30_000)
  expect([writes.length, states()]).toEqual([6, ['refused']])
})

test('a release in the queue is left alone if it is deployed again, or no longer wanted', async () => {
  const { cluster, writes, uninstalling, offer, states } = setUp({
    answer: () => new Promise((done) => setTimeout(done, 1000)),
  })
  const actions = ['a', 'b', 'c', 'd', 'redeployed', 'adopted', 'last'].map((name) => uninstalling(name))
  await offer(actions)
  expect(states().slice(3, 5)).toEqual(['running', 'queued'])
  cluster.install([], { name: 'redeployed', revision: 2 })
  await offer([actions[4], actions[6]], 1500)
  expect(writes).toEqual(['a', 'b', 'c', 'd', 'last'].map((name) => `uninstall ${name}`))
})

const untilKilled = (_verb, _action, signal) =>
  new Promise((done) => signal.addEventListener('abort', () => done({ type: 'transient', message: 'killed' })))

test.each(['uninstall', 'test'])(
  'a helm %s that waits for a hook gives up its place, but at most 16 run',
  async (type) => {
    const { writes, uninstalling, offer, executor } = setUp({ answer: untilKilled })
    const actions = Array.from({ length: 20 }, (_, n) => uninstalling(`pr-${n}`, { type }))
    const started = []
    for (let round = 0; round < 6; round++) {
      await offer(actions.map((action, n) => (n < writes.length ? { ...action, hook: 'waits' } : action)))
      started.push(writes.length)
    }
    expect(started).toEqual([4, 8, 12, 16, 16, 16])
    await executor.stop()
  },
)

test('a Helm whose hook is hopeless is stopped, alone and for good', async () => {
  const { writes, uninstalling, offer, states } = setUp({ answer: untilKilled })
  const [stuck, other] = ['stuck', 'other'].map((name) => uninstalling(name))
  await offer([stuck, other])
  await offer([{ ...stuck, hook: 'hopeless' }, other])
  await offer([stuck, other], 5000)
  expect([writes.length, states()]).toEqual([2, ['refused', 'running']])
})

test('a rollback is not made if somebody has deployed since it was planned', async () => {
  const { cluster, writes, uninstalling, offer, states } = setUp()
  const actions = ['web', 'api'].map((name) => uninstalling(name, { type: 'rollback' }))
  cluster.install([], { name: 'api', revision: 2 })
  await offer(actions)
  expect([writes, states()]).toEqual([['rollback web'], ['done', 'outdated']])
})

test.each(['test', 'rollback'])('a %s that has succeeded is not run again for a check that was late', async (type) => {
  const { writes, uninstalling, offer, states } = setUp()
  await offer([uninstalling('web', { type })], 2000)
  expect([writes.length, states()]).toEqual([1, ['done']])
})

test('a rollback that is running is waited for', async () => {
  const { executor, uninstalling, offer, states } = setUp({
    answer: () => new Promise((done) => setTimeout(done, 1000)),
  })
  await offer([uninstalling('web', { type: 'rollback' })])
  const finished = executor.finish(new AbortController().signal).then(states)
  await jest.advanceTimersByTimeAsync(1000)
  expect(await finished).toEqual(['done'])
})

test.each([
  [undefined, ['lock record', 'uninstall web']],
  [CONFLICT, ['lock record']],
  [{ type: 'forbidden', message: 'no' }, ['lock record', 'uninstall web']],
])('when the lock answers %j, the writes are %j', async (problem, expected) => {
  const { writes, uninstalling, offer } = setUp({ answer: (verb) => (verb === 'lock' ? problem : undefined) })
  await offer([uninstalling('web', { lock: o.secret('record', {}) })])
  expect(writes).toEqual(expected)
})
