// How long a fault is waited for, once users are affected. The fake cluster keeps no old pod beside a new one.
import { describe, expect, test } from '@jest/globals'
import { GAVE_UP_SOONER } from '../../src/readiness/urgency.js'
import { after, deploying, hookJob, rollbacksOf, serving, textOf, version } from '../support/deploying.js'
import { secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { POD, running, setContainers } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const crashed = (times, name) => version(2, { ...o.CRASH, restarts: times - 1 }, name)
const noImage = (name) => version(2, { pull: true }, name)
const outcomeOf = (run) => [run.result, Math.floor(run.seconds / 10) * 10, textOf(run).includes(GAVE_UP_SOONER)]

const UNAVAILABLE = { type: 'transient', status: 503, message: 'unavailable' }
/** Fails each read of the first revision's record, from just after the baseline to the second `until`. */
const unreadable = (problem, until) => ({
  fails: ({ object }, seconds) =>
    object === 'sh.helm.release.v1.web.v1' && seconds > 2 && seconds < until ? problem : undefined,
})

/** Gives Deployment web the condition of an old Deployment that lost its last ready pod `age` seconds ago. */
const goDown = (cluster, age) =>
  cluster.patch('Deployment/web', {
    metadata: { creationTimestamp: secondsAgo(7200) },
    status: { conditions: [{ type: 'Available', status: 'False', lastTransitionTime: secondsAgo(age) }] },
  })

describe('when a workload that was serving has no ready pod', () => {
  test.each([
    ['its third crash', [crashed(3)], 0],
    ['an image that is missing for 10 s', [noImage()], 10],
  ])('%s is rolled back, and the report says how to allow more', async (_, objects, seconds) => {
    const run = await gate(await serving(), ROLLBACK, deploying(objects))
    expect(outcomeOf(run)).toEqual(['fail', seconds, true])
    expect(rollbacksOf(run)).toHaveLength(1)
  })

  test('a Helm with --atomic is stopped as soon', async () => {
    const { script } = deploying([noImage()], { wait: 300, flags: ['--atomic'] })
    const onStage = (stage, { cluster, clock }) => stage === 'Wait' && clock.after(1000, () => goDown(cluster, 0))
    const run = await gate(await serving(), {}, { script, onStage })
    expect(outcomeOf(run)).toEqual(['fail', 10, true])
  })

  test.each([
    ['two crashes', [crashed(2)]],
    ['a slow start', [version(2, { readyAfter: 99 })]],
    ['crashes while another workload starts', [crashed(3), version(2, { readyAfter: 99 }, 'db')]],
    ['crashes while a hook runs', [crashed(3), hookJob('post-upgrade', { runFor: 99 })]],
  ])('the step still waits after %s', async (_, objects) => {
    expect(outcomeOf(await gate(await serving(), ROLLBACK, deploying(objects)))).toEqual(['timeout', 60, false])
  })

  test('a container that has been created for its third run has crashed only twice', async () => {
    const cluster = await serving()
    async function script({ upgrade }) {
      await upgrade([crashed(3)])
      const [status] = cluster.find(`Pod/${POD}`).status.containerStatuses
      setContainers(cluster, POD, { app: { ...status, state: { waiting: {} } } })
    }
    expect((await gate(cluster, ROLLBACK, { script })).result).toBe('timeout')
  })

  test.each([
    ['without rollback', {}],
    ['with a grace of 30s', { ...ROLLBACK, grace: '30s' }],
  ])('the usual limits hold %s', async (_, inputs) => {
    expect(outcomeOf(await gate(await serving(), inputs, deploying([noImage()])))).toEqual(['fail', 30, false])
    expect((await gate(await serving(), inputs, deploying([crashed(3)]))).result).toBe('timeout')
  })

  test('a failure that comes no sooner than usual gets no remark', async () => {
    expect(outcomeOf(await gate(await serving(), ROLLBACK, deploying([crashed(4)])))).toEqual(['fail', 0, false])
  })
})

describe('the usual limits hold', () => {
  test('for a new workload, while the old ones serve', async () => {
    const run = await gate(await serving(), ROLLBACK, deploying([version(1), noImage('db')]))
    expect(outcomeOf(run)).toEqual(['fail', 30, false])
  })

  test('for a new workload beside one that is only slow to start', async () => {
    const run = await gate(await serving(), ROLLBACK, deploying([version(2, { readyAfter: 99 }), noImage('db')]))
    expect(outcomeOf(run)).toEqual(['fail', 30, false])
  })

  test('for a workload that was down before', async () => {
    const cluster = await serving()
    setContainers(cluster, POD, { app: running() })
    // A Deployment without replicas counts as available until it is scaled up.
    const onStage = (stage, { clock }) => stage === 'Wait' && clock.after(1000, () => goDown(cluster, 0))
    expect(outcomeOf(await gate(cluster, ROLLBACK, { ...deploying([noImage()]), onStage }))).toEqual([
      'fail',
      30,
      false,
    ])
  })

  test('if no earlier revision has worked', async () => {
    const cluster = await after(async ({ upgrade }) => {
      await upgrade([crashed(4)], { wait: 5 })
      await upgrade([noImage()])
    })
    goDown(cluster, 0)
    expect(outcomeOf(await gate(cluster, ROLLBACK))).toEqual(['fail', 30, false])
  })

  test('for a first install', async () => {
    const run = await gate(await after(async () => {}), ROLLBACK, deploying([noImage()]))
    expect(outcomeOf(run)).toEqual(['fail', 30, false])
  })
})

describe('if the record of the earlier revision cannot be read', () => {
  test('for a while, the step gives up once it has read it', async () => {
    const run = await gate(await serving(), ROLLBACK, { ...deploying([noImage()]), ...unreadable(UNAVAILABLE, 21) })
    expect(outcomeOf(run)).toEqual(['fail', 20, true])
    expect(rollbacksOf(run)).toHaveLength(1)
  })

  test('for good, the usual limits hold', async () => {
    const damaged = { type: 'fatal', code: 'release-record-damaged', message: 'damaged' }
    const run = await gate(await serving(), ROLLBACK, { ...deploying([noImage()]), ...unreadable(damaged, Infinity) })
    expect(outcomeOf(run)).toEqual(['fail', 30, false])
  })
})

test.each([
  ['with the upgrade', 0, 10],
  ['before it', 3600, 30],
])('without deploy, a Deployment that became unavailable %s', async (_, age, seconds) => {
  const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade([noImage()])))
  goDown(cluster, age)
  expect(outcomeOf(await gate(cluster, ROLLBACK)).slice(0, 2)).toEqual(['fail', seconds])
})

describe('a request of smoke', () => {
  const site = (tag) => [o.server('web'), o.httpService('web'), o.configMap('version', { tag })]
  async function run(before, now, world) {
    const cluster = await after(({ upgrade }) => upgrade(site('1')))
    const answer = (status) => (status ? { type: 'answer', status, statusText: '', body: '' } : { type: 'refused' })
    cluster.respond = () => answer(cluster.find('ConfigMap/version').data.tag === '1' ? before : now)
    return outcomeOf(await gate(cluster, { ...ROLLBACK, smoke: 'http://web/' }, { ...deploying(site('2')), ...world }))
  }

  test('that passed before the deploy may get a 5xx for 10 s', async () => {
    expect(await run(200, 500)).toEqual(['fail', 10, true])
  })

  test('is not given up on while the earlier revision cannot be read', async () => {
    expect(await run(200, 500, unreadable(UNAVAILABLE, 15))).toEqual(['fail', 20, true])
  })

  test.each([
    [200, 404],
    [404, 503],
    [500, 500],
  ])('that got %i before and gets %i now has the usual grace', async (before, now) => {
    const [result, seconds, isSooner] = await run(before, now)
    expect([result, seconds >= 30, isSooner]).toEqual(['fail', true, false])
  })
})
