// Whole runs: the real stages, loop and executor, on a fake cluster.
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { longestRun } from '../../src/run/time-limits.js'
import '../support/deploying.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { holdsAsync } from '../support/property.js'

const version = (script) => o.deployment('web', o.pod(script))
const [good, crashing, neverReady] = [version(), version(o.CRASH), version({ readyAfter: o.NEVER })]
const serving = (...more) => new FakeCluster().install([good, ...more])
const deploying = (objects, options) => ({ script: ({ upgrade }) => upgrade(objects, options) })
const slowTest = o.job('check', o.pod({ runFor: o.NEVER }), {}, o.testHook('hook-failed'))

describe('the stages', () => {
  test.each([
    [{}, {}, 'Wait', 'pass'],
    [{ mode: 'verify' }, {}, 'Wait', 'pass'],
    [{ mode: 'delete-wait', uninstall: true }, {}, 'Lock Teardown', 'pass'],
    [{ teardown: true, ignore: 'pvcc/data' }, deploying([good]), 'Lock Prepare Stop', 'error'],
    [{ test: true }, deploying([good, o.job('check', o.pod(), {}, o.testHook())]), 'Lock Prepare Wait Check', 'pass'],
    [{ 'dry-run': true }, deploying([crashing]), 'Prepare', 'pass'],
    [{}, { ...deploying([good]), fails: denying('secrets') }, 'Lock Prepare Stop', 'error'],
    [{ rollback: true }, deploying([crashing]), 'Lock Prepare Wait Stop Rollback Confirm', 'fail'],
    [{ timeout: 'soon' }, {}, '', 'error'],
  ])('of %j are each a log group', async (inputs, world, stages, result) => {
    const run = await gate(serving(), inputs, world)
    expect([run.stages.join(' '), run.result]).toEqual([stages, result])
  })

  test('and the decisions to stop and to roll back are logged with their reasons', async () => {
    const { debug } = await gate(serving(), { rollback: true }, deploying([crashing], { wait: 300 }))
    expect(debug).toEqual([
      'Start → Lock, because the step may write',
      'Lock → Prepare, because there is a deploy command',
      'Prepare → Wait, because all is prepared',
      'Wait → Stop, because the step has failed',
      'Stopping the deploy command, because a release has certainly failed, and no Helm is at work on anything else',
      'Changing the description of sh.helm.release.v1.web.v2',
      'Stop → Rollback, because the step has failed, and a rollback was asked for',
      'Rolling shop/web back to revision 1, because its newest revision has failed',
      'Rollback → Confirm, because only the cluster can tell what it has left',
      'Confirm → Finish, because nothing is left to do',
    ])
  })

  test('and so is each delete', async () => {
    const cluster = serving(o.job('seed', o.pod(), {}, o.hook('post-install')))
    const { debug } = await gate(cluster, { mode: 'delete-wait', uninstall: true, leftovers: 'delete' })
    expect(debug.join('\n')).toMatch(/Uninstalling shop\/web, because.*\nDeleting .*Job.*seed, because the rule "hook"/)
  })
})

test('a secret that one stage has learnt is hidden in what a later one quotes', async () => {
  const cluster = serving(o.secret('old', { key: 'hunter2-old' }))
  const failing = version({ exitCode: 1, log: 'cannot log in with hunter2-old' })
  const run = await gate(cluster, { rollback: true }, deploying([failing]))
  expect(run.lines).toEqual([expect.stringMatching(/^The step has failed: .*cannot log in with \*\*\*$/)])
  expect(JSON.stringify(run)).not.toContain('hunter2')
})

describe('without a timeout, where Helm keeps its own time,', () => {
  const NO_TIMEOUT = { timeout: '' }
  const likeHelm = { timeout: 60_000 }
  const migration = (runFor, events = 'pre-upgrade') => o.job('migrate', o.pod({ runFor }), {}, o.hook(events))

  test.each([
    [NO_TIMEOUT, 'pass'],
    [{ timeout: '5m' }, 'timeout'],
  ])('two hooks may each take most of five minutes: %j', async (inputs, result) => {
    const slow = [good, migration(200, 'pre-upgrade,post-upgrade')]
    expect((await gate(serving(), inputs, deploying(slow))).result).toBe(result)
  })

  test.each([
    ['helm upgrade web ./chart --timeout 7m', 420],
    ['cd ops && helm3 upgrade web ./chart --timeout=0h7m', 420],
    ['helm upgrade web ./chart --timeout 1m', 300],
    ['./deploy.sh', 300],
  ])('the wait after `%s` has %i s', async (deploy, seconds) => {
    const run = await gate(serving(), { ...NO_TIMEOUT, deploy }, deploying([neverReady]))
    expect([run.result, run.seconds]).toEqual(['timeout', expect.toBeWithin(seconds, seconds + 10)])
  })

  test('a command that hangs outside Helm is stopped', async () => {
    const run = await gate(serving(), NO_TIMEOUT, { script: ({ sleep }) => sleep(o.NEVER), likeHelm })
    expect([run.result, run.seconds]).toEqual(['timeout', expect.toBeWithin(60, 70)])
  })

  test('the wait after Helm has the whole timeout, and no more', async () => {
    const run = await gate(serving(), NO_TIMEOUT, { ...deploying([neverReady, migration(50)]), likeHelm })
    expect([run.result, run.seconds]).toEqual(['timeout', expect.toBeWithin(105, 120)])
  })

  test('a release that has certainly failed still stops Helm', async () => {
    const { result, seconds } = await gate(serving(), NO_TIMEOUT, { ...deploying([crashing], { wait: 600 }), likeHelm })
    expect([result, seconds < 60]).toEqual(['fail', true])
  })

  test('a cancellation still stops Helm', async () => {
    const world = { ...deploying([good, migration(o.NEVER)]), likeHelm, cancelAt: 90 }
    const { reason, system } = await gate(serving(), NO_TIMEOUT, world)
    expect([reason, system.helm.history()]).toEqual([expect.stringMatching(/^Cancelled/), ['deployed', 'failed']])
  })

  test.each([
    [NO_TIMEOUT, 'pass'],
    [{ timeout: '1m' }, 'timeout'],
  ])('an uninstall may take longer than the timeout: %j', async (inputs, result) => {
    const run = await gate(
      serving(),
      { mode: 'delete-wait', uninstall: true, ...inputs },
      { helmStartsIn: 100, likeHelm },
    )
    expect(run.result).toBe(result)
  })
})

test.each([
  [{ keepsToDriver: true }, 'error', []],
  [undefined, 'pass', ['uninstall web']],
])('a release that HELM_DRIVER hides from Helm, with %j', async (likeHelm, result, writes) => {
  const world = { likeHelm, env: { HELM_DRIVER: 'configmap' } }
  expect(await gate(serving(), { mode: 'delete-wait', uninstall: true }, world)).toMatchObject({ result, writes })
})

test.each([
  ['in the input', { deploy: 'helm upgrade web ./chart --timeout 15m' }, [], 1],
  ['in a script', {}, ['--timeout=15m'], 1],
  ['nowhere', {}, ['--timeout=30s'], 0],
])("Helm's longer timeout, %s, is pointed out at the start", async (_, inputs, flags, count) => {
  const { lines } = await gate(serving(), inputs, deploying([neverReady], { flags, wait: 20 }))
  expect(lines.filter((line) => /--timeout is 15m, but .* timeout of 1m/.test(line))).toHaveLength(count)
})

test.each([
  [true, 'error', /^Nothing was uninstalled, because wbe is not found in .*; the nearest there: web/, []],
  [false, 'pass', /^2 releases .*deleted/, ['uninstall web']],
])('a misspelt release among those to uninstall, with mustExist %s', async (mustExist, result, reason, writes) => {
  const inputs = { mode: 'delete-wait', uninstall: true, release: 'web, wbe' }
  const run = await gate(serving(), inputs, { likeHelm: { mustExist } })
  expect(run).toMatchObject({ result, reason: expect.stringMatching(reason), writes })
})

test.each([
  [true, ['uninstall web']],
  [false, []],
])('a history that an uninstall has kept, with purgesHistory %s', async (purgesHistory, writes) => {
  const cluster = new FakeCluster().install([good], { status: 'uninstalled', applied: false })
  const run = await gate(cluster, { mode: 'delete-wait', uninstall: true }, { likeHelm: { purgesHistory } })
  expect(run).toMatchObject({ result: 'pass', writes })
})

test('a step that is cancelled before its checks does not pass, although the release is ready', async () => {
  const onStage = (stage, { cancel }) => stage === 'Wait' && cancel()
  expect(await gate(serving(slowTest), { test: true }, { onStage })).toMatchObject({
    stages: ['Lock', 'Wait', 'Stop'],
    result: 'timeout',
    reason: expect.stringMatching(/^Cancelled/),
    writes: [],
  })
})

test.each([
  ['the timeout', {}],
  ['a cancellation', { cancelAt: 20 }],
])('a helm test that is killed at %s loses no test from the record, and nothing that is ignored', async (_, world) => {
  const cluster = serving(o.testPod('flaky'), o.configMap('data', {}, o.testHook('hook-succeeded')), slowTest)
  const { writes, system } = await gate(cluster, { test: true, ignore: 'Pod/flaky, cm/data' }, world)
  expect(system.helm.revisions()[0].hooks.map(({ object, phase }) => `${object.metadata.name} ${phase}`)).toEqual([
    'flaky ',
    'data Succeeded',
    'check Running',
  ])
  expect(writes).toEqual(['test web', 'mark v1 hooksOf', 'delete Job/check by test'])
})

test('however a run is cancelled, timed out or failed, it ends in time with a report, no child and no wrong rollback', async () => {
  const hook = (events, script) => o.job('hook', o.pod(script), {}, o.hook(events))
  const CHARTS = {
    good: [good],
    crashing: [crashing],
    neverReady: [neverReady],
    slowHook: [good, hook('pre-upgrade', { runFor: o.NEVER })],
    failingTest: [good, hook('test', { exitCode: 1 })],
    slowTest: [good, slowTest],
  }
  const FAULTS = {
    cancel: ({ cancel }) => cancel(),
    crash: ({ crash }) => crash(),
    hang: (_, world) => (world.hanging = true),
    deny: (_, world) => (world.problem = { type: 'forbidden', message: 'no' }),
    outage: (_, world) => (world.problem = { type: 'transient', message: 'HTTP 503' }),
    bug: (_, world) => (world.hasBug = true),
  }
  const STAGES = ['Lock', 'Prepare', 'Wait', 'Check', 'Monitor', 'Stop', 'Rollback', 'Confirm']
  const steps = fc.record({
    chart: fc.constantFrom(...Object.keys(CHARTS)),
    wait: fc.constantFrom(0, 20, 600),
    stopsIn: fc.constantFrom(0, 3, o.NEVER),
    rollbackTakes: fc.constantFrom(1, o.NEVER),
    timeout: fc.constantFrom(10, 90),
    monitor: fc.constantFrom(0, 40),
  })
  const faults = fc.record({
    fault: fc.constantFrom(...Object.keys(FAULTS)),
    stage: fc.constantFrom(...STAGES),
    after: fc.constantFrom(0, 1, 7),
  })
  const hit = new Set()

  async function survives(step, planned) {
    const { chart, wait, stopsIn, rollbackTakes, timeout, monitor = 0 } = step
    const world = {}
    const run = await gate(
      serving(hook('pre-rollback', { runFor: rollbackTakes })),
      { rollback: true, test: true, monitor },
      {
        ...deploying(CHARTS[chart], { wait }),
        stopsIn,
        timeout,
        hangs: () => world.hanging,
        fails({ resource }) {
          if (world.hasBug && resource !== 'leases') throw new TypeError('bug')
          return world.problem
        },
        refuses: ({ type }) => void (world.isLate ||= type === 'rollback' && world.mustNotRollBack),
        onStage(stage, controls) {
          world.stage = stage
          for (const { fault, after } of planned.filter((each) => each.stage === stage)) {
            const strike = () => {
              hit.add(`${fault} in ${world.stage}`)
              world.mustNotRollBack ||= ['cancel', 'crash'].includes(fault) && world.stage !== 'Rollback'
              FAULTS[fault](controls, world)
            }
            if (after) controls.clock.after(after * 1000, strike)
            else strike()
          }
        },
      },
    )
    const { command, helmsRunning } = run.system
    expect(run.published).toHaveLength(1)
    expect(run.seconds * 1000).toBeLessThanOrEqual(longestRun(timeout * 1000, monitor * 1000))
    expect([command?.processes() ?? [], helmsRunning, Boolean(world.isLate)]).toEqual([[], 0, false])
    if (run.debug.join().includes('because there was an error')) expect(run.stages).not.toContain('Rollback')
    if (!world.problem && !world.hanging) expect(run.system.cluster.leases.size).toBe(0)
    if (chart !== 'good') expect(run.result).not.toBe('pass')
  }

  const rolledBack = { chart: 'failingTest', wait: 0, stopsIn: 0, rollbackTakes: 1, timeout: 90 }
  for (const fault of Object.keys(FAULTS)) {
    for (const stage of STAGES) {
      const step = { ...rolledBack, ...(stage === 'Monitor' && { chart: 'good', monitor: 40 }) }
      await survives(step, [{ fault, stage, after: 0 }])
    }
  }
  expect(hit.size).toBe(Object.keys(FAULTS).length * STAGES.length)
  await holdsAsync(steps, fc.array(faults, { minLength: 1, maxLength: 3 }), survives)
})
