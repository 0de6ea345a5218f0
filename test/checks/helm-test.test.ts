// `helm test`, as the record and the pods show it.
import { describe, expect, test } from '@jest/globals'
import { assessStoppedTests } from '../../src/checks/helm-test/clean-up.js'
import { actionKey } from '../../src/decision/action.js'
import { chooseForRollback } from '../../src/release/recovery/decide-rollback.js'
import { trackReleases } from '../../src/release/release-run.js'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { checksOn, contextOf } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { exited, failJob, running, setContainers, waiting } from '../support/pod-status.js'

const check = o.testPod('check')
const ran = (phase, took = 2) => ({
  phase,
  started_at: secondsAgo(0),
  completed_at: phase === 'Running' ? undefined : secondsAgo(-took),
})
const HELM_FAILED = { type: 'fatal', message: 'helm test failed: pod check failed' }

/** Helm has been started. `look` takes the state of that attempt. */
function started(hooks = [check], inputs = {}, prepare = (cluster) => cluster) {
  const cluster = prepare(new FakeCluster().install([o.server('web'), o.httpService('web'), ...hooks]))
  const next = checksOn(cluster, { test: true, ...inputs })
  const first = next()
  const [action] = first.actions
  const attemptsOf = (state, problem) =>
    new Map([[actionKey(action), { action, state, failures: problem ? [problem] : [] }]])
  return {
    cluster,
    first,
    look: (state = 'running', { problem, ...options } = {}) =>
      next({ attempts: attemptsOf(state, problem), ...options }),
    /** As Helm does it: the record first. */
    create(hook, status = running(), phase = 'Running') {
      const { name } = hook.metadata
      cluster.recordRuns({ [name]: ran('Running') }).run(hook, { creationTimestamp: secondsAgo(0) })
      if (hook.kind === 'Job') cluster.patch(`Job/${name}`, { status: { conditions: [] } })
      return setContainers(cluster, hook.kind === 'Job' ? `${name}-0` : name, { app: status }, { phase })
    },
  }
}

const rows = ({ report }) => report.objects.filter((row) => row.check).map(({ name, reason }) => `${name}: ${reason}`)

describe('before Helm is run', () => {
  test.each([
    ['a chart without tests gets a warning', [], {}, 'pass', /has no tests/],
    ['a dry run runs none', [check], { 'dry-run': true }, 'pass', /were not run \(dry run\)/],
  ])('%s', (_, hooks, inputs, outcome, message) => {
    expect(started(hooks, inputs).first).toMatchObject({
      outcome,
      actions: [],
      findings: [{ message: expect.stringMatching(message) }],
    })
  })

  test('a test that is ignored is left out', () => {
    expect(started([check, o.testPod('flaky')], { ignore: 'Pod/fl*' }).first.actions).toMatchObject([
      { type: 'test', skipped: ['flaky'] },
    ])
  })

  test('an earlier test that Helm would not replace is an error, and not a result', () => {
    const kept = o.testPod('check', o.pod(), 'hook-failed')
    const { first } = started([kept], {}, (cluster) => (cluster.run(kept), cluster))
    expect(first).toMatchObject({
      outcome: 'error',
      actions: [],
      findings: [{ snippet: 'kubectl delete pod check -n shop' }],
    })
  })

  test('a record that is stored apart from its objects is not tested', () => {
    const cluster = new FakeCluster().install([check], { storedIn: 'flux' })
    expect(checksOn(cluster, { test: true, namespace: 'flux' })()).toMatchObject({ outcome: 'error', actions: [] })
  })
})

describe('while it runs', () => {
  test('Helm gives up its place in the queue once a test has started', () => {
    const { look, create } = started()
    expect(look().actions[0].hook).toBeUndefined()
    create(check)
    expect(look().actions[0].hook).toBe('waits')
  })

  test.each([
    ['queued', []],
    ['running', ['web']],
  ])('a timeout while Helm is %s rolls back %j', (state, names) => {
    const releases = trackReleases(started().look(state), {}, true)
    expect(
      chooseForRollback(releases, true).flatMap(({ release, whyLeave }) => (whyLeave ? [] : release.id.name)),
    ).toEqual(names)
  })

  test('it passes only when Helm has succeeded, with a row and a time for each test', () => {
    const step = started([o.configMap('data', {}, o.testHook()), o.testPod('second'), check])
    step.create(check, running({ ready: true }))
    expect([step.look().outcome, rows(step.look())]).toEqual([
      'wait',
      ['check: is still running', 'second: has not been run'],
    ])
    step.cluster.recordRuns({ check: ran('Succeeded'), second: ran('Succeeded', 75) })
    expect(step.look().outcome).toBe('wait')
    expect(rows(step.look('done'))).toEqual(['check: passed in 2s', 'second: passed in 1m15s'])
    expect(step.look('done').reason).toBe('web revision 1 is ready: 2 objects, 2 tests passed')
  })

  test('the failure of an earlier run is not taken for one of this', () => {
    const failedBefore = (cluster) => {
      cluster.recordRuns({ check: { phase: 'Failed', started_at: secondsAgo(30) } }).run(check)
      return setContainers(cluster, 'check', { app: exited() }, { phase: 'Failed' })
    }
    const step = started([check], {}, failedBefore)
    expect(step.look().outcome).toBe('wait')
    step.cluster.recordRuns({ check: ran('Running') })
    expect(step.look().outcome).toBe('wait')
  })

  test('a failure waits a moment for Helm to clean up, and no longer', () => {
    const step = started()
    step.create(check, exited(), 'Failed')
    expect([0, 4, 5].map((seconds) => step.look('running', { seconds }).tests[0].helmIsCleaningUp)).toEqual([
      true,
      true,
      false,
    ])
  })

  test('a test that lacks its Secret fails after grace', () => {
    const needy = o.testPod('check', o.pod({}, { container: o.fromSecret('db', 'url') }))
    const step = started([needy])
    step.create(needy, waiting('CreateContainerConfigError', 'secret "db" not found'), 'Pending')
    expect(step.look().outcome).toBe('wait')
    expect(step.look('running', { seconds: 30 })).toMatchObject({
      outcome: 'fail',
      tests: [{ helmIsCleaningUp: false }],
      reason: expect.stringMatching(/^Pod check: test hook: .*"db" not found/),
    })
  })

  test('requests wait for the tests', () => {
    const step = started([check], { smoke: 'http://web/' })
    expect(rows(step.look()).at(-1)).toBe('http://web/: has not been sent')
    expect(rows(step.look('done')).at(-1)).toContain('got no HTTP answer')
  })

  test('the run is not forgotten while the records cannot be listed', () => {
    const step = started([check], { release: 'w*' })
    step.look('running', { fails: () => ({ type: 'transient', message: 'HTTP 503' }) })
    expect(step.look('done')).toMatchObject({ outcome: 'pass', actions: [] })
  })

  test('a new revision that arrives meanwhile fails the step', () => {
    const step = started()
    step.cluster.install([check], { revision: 2 })
    expect(step.look('done')).toMatchObject({ outcome: 'fail', reason: expect.stringContaining('was replaced') })
  })
})

describe('the headline', () => {
  const job = o.job('check', o.pod(), {}, o.testHook())

  test.each([
    [
      'whose end was seen',
      check,
      exited(),
      'Failed',
      'Pod check: test hook: container app exits with code 3: checkout returned 502',
    ],
    [
      'whose end was not seen',
      o.testPod('check', o.pod(), 'hook-failed'),
      running(),
      'Running',
      'Pod check: test hook: failed, and has been deleted: checkout returned 502',
    ],
    [
      'that is a Job',
      job,
      exited(),
      'Failed',
      'Job check: test hook: container app exits with code 3: checkout returned 502',
    ],
  ])('has the log of a deleted test %s', (_, hook, status, phase, reason) => {
    const step = started([hook])
    step.cluster.logs.app = 'checkout returned 502'
    step.create(hook, status, phase)
    if (hook === job) failJob(step.cluster, 'check')
    step.look()
    expect(step.cluster.keptLogs.size).toBe(1)
    step.cluster.recordRuns({ check: ran('Failed') }).delete(step.cluster.find(`${hook.kind}/check`))
    expect(step.look('refused', { problem: HELM_FAILED })).toMatchObject({ outcome: 'fail', reason })
  })

  test.each([
    ['a test that came and went unseen', 'Failed', HELM_FAILED, 'fail'],
    ['one that it could not create', 'Failed', { ...HELM_FAILED, type: 'forbidden' }, 'error'],
    ['a Helm that never got to a test', undefined, HELM_FAILED, 'error'],
  ])("is Helm's error for %s", (_, phase, problem, outcome) => {
    const step = started()
    if (phase) step.cluster.recordRuns({ check: ran(phase) })
    expect(step.look('refused', { problem })).toMatchObject({ outcome, reason: `Release web: ${problem.message}` })
  })

  test('of a Helm that cannot connect says nothing against the release', () => {
    const { outcome, judged } = started().look('failed', { problem: { type: 'transient', message: 'unreachable' } })
    expect([outcome, judged[0].onlyUnreadable]).toEqual(['wait', true])
  })
})

describe('after Helm was stopped', () => {
  function stopped(policy, phase, change = () => undefined, fails) {
    const hook = o.testPod('check', o.pod(), policy)
    const step = started([hook, o.testPod('later', o.pod(), policy)])
    step.create(hook).recordRuns({ check: ran(phase) })
    const [{ run }] = step.look().tests
    change(step.cluster)
    const { actions, findings } = assessStoppedTests(contextOf(step.cluster, {}, { fails }), [run])
    return { deleted: actions.map(({ object, rule }) => `${object.metadata.name} by ${rule}`), findings }
  }

  test.each([
    ['hook-failed', 'Running', ['check by test']],
    ['hook-succeeded, before-hook-creation', 'Succeeded', ['check by test']],
    ['hook-succeeded', 'Running', []],
    ['hook-failed', 'Succeeded', []],
    [undefined, 'Running', []],
  ])('with the policy %s, of a test that is %s it deletes %j', (policy, phase, deleted) => {
    expect(stopped(policy, phase).deleted).toEqual(deleted)
  })

  test.each([
    ['is older than the run', { creationTimestamp: secondsAgo(60) }],
    ['is no hook', { annotations: { 'helm.sh/hook': undefined } }],
  ])('it leaves an object of that name which %s', (_, metadata) => {
    expect(stopped('hook-failed', 'Running', (cluster) => cluster.patch('Pod/check', { metadata })).deleted).toEqual([])
  })

  test('it says so if it cannot look', () => {
    expect(stopped('hook-failed', 'Running', undefined, denying('pods'))).toMatchObject({
      deleted: [],
      findings: [{ message: expect.stringContaining('may have left its tests behind') }],
    })
  })
})
