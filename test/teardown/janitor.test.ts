import { describe, expect, test } from '@jest/globals'
import { uninstallKey } from '../../src/decision/action.js'
import { progressOf } from '../../src/report/progress.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { assessTeardown } from '../../src/teardown/teardown.js'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { contextOf, gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { creating, running, setContainers, waiting } from '../support/pod-status.js'

const UNINSTALL = { mode: 'delete-wait', uninstall: true }

/** Each call is one check, while this run's uninstalls are in these states. */
function checksOf(cluster, inputs, states) {
  let after = contextOf(cluster, { ...UNINSTALL, ...inputs })
  let previous = assessTeardown(after, undefined)
  const attempts = new Map(
    previous.actions.map((action) => {
      const { release } = action.precondition
      const state = states[release.name]
      return [uninstallKey(release), { action, state, started: state === 'running', failures: [] }]
    }),
  )
  return (seconds) => {
    after = contextOf(cluster, { ...UNINSTALL, ...inputs }, { seconds, attempts, after })
    return (previous = assessTeardown(after, previous))
  }
}

describe('a pre-delete hook', () => {
  const drain = o.job('drain', o.pod(), {}, o.hook('pre-delete'))
  const NO_IMAGE = waiting('ErrImagePull', 'failed to resolve reference "drain:1": drain:1: not found')

  function start(cluster, status, age = 0) {
    cluster.run(drain, { creationTimestamp: secondsAgo(age) }).status = { active: 1 }
    setContainers(cluster, 'drain-0', { app: status }, { phase: status.state.running ? 'Running' : 'Pending' })
    return cluster
  }

  test.each([
    ['starts', creating, [undefined, 'waits', 'waits']],
    ['runs for long', running({ age: 0 }), [undefined, 'waits', 'waits']],
    ['has no image', NO_IMAGE, ['waits', 'waits', 'hopeless']],
  ])('that %s tells the executor so', (_, status, expected) => {
    const cluster = new FakeCluster().install([drain])
    const check = checksOf(cluster, {}, { web: 'running' })
    start(cluster, status)
    expect([0, 29, 30].map((seconds) => check(seconds).actions[0]?.hook)).toEqual(expected)
  })

  test('that does not end is named as what Helm waits for, and the progress speaks of nothing else', () => {
    const cluster = new FakeCluster().install([drain, o.configMap('settings')])
    const check = checksOf(cluster, {}, { web: 'running' })
    start(cluster, running({ age: 0 }))
    const message = 'helm uninstall waits for its pre-delete hook, Job drain'
    expect(check(60).findings).toMatchObject([{ message, fix: expect.stringMatching(/kubectl describe job.*drain/) }])
    expect(progressOf(check(61), 0, new Redactor()).pending).toMatchObject([{ label: 'Release web', reason: message }])
  })

  test('that an earlier run left is no reason to stop this one', () => {
    const cluster = new FakeCluster().install([drain])
    const check = checksOf(cluster, {}, { web: 'running' })
    start(cluster, NO_IMAGE, 9000)
    expect([0, 30, 60].map((seconds) => check(seconds).actions[0]?.hook)).not.toContain('hopeless')
  })

  test.each([true, false])(
    'that an earlier run left stuck fails after grace, with uninstall: %s',
    async (uninstall) => {
      const cluster = start(new FakeCluster().install([drain], { status: 'uninstalling' }), NO_IMAGE, 9000)
      expect(await gate(cluster, { ...UNINSTALL, uninstall })).toMatchObject({
        result: 'fail',
        seconds: 30,
        writes: [],
        reason: expect.stringMatching(/^Job drain: .*ImagePullBackOff/),
      })
    },
  )
})

describe('a queue of releases', () => {
  const previews = () =>
    new FakeCluster()
      .install([o.job('seed', o.pod(), {}, o.hook('post-install'))], { name: 'pr-1' })
      .install([], { name: 'pr-2' })

  test.each(['queued', 'outdated'])('reports one whose uninstall is %s as queued', (state) => {
    const check = checksOf(previews(), { release: 'pr-*' }, { 'pr-1': 'running', 'pr-2': state })
    expect(check(50).rows.find(({ name }) => name === 'pr-2').reason).toBe('is queued for helm uninstall')
  })

  test.each([
    ['queued', [false, false, true]],
    ['running', [true, true, true]],
  ])('deletes leftovers in batches only while another waits: %s', (state, expected) => {
    const cluster = previews()
    const check = checksOf(cluster, { release: 'pr-*', leftovers: 'delete' }, { 'pr-1': 'done', 'pr-2': state })
    cluster.remove('Secret/sh.helm.release.v1.pr-1.v1')
    expect([0, 29, 30].map((seconds) => check(seconds).actions.some(({ type }) => type === 'delete'))).toEqual(expected)
  })
})

test.each([
  ['it is still empty', () => undefined],
  ['it has a release already', (cluster) => cluster.install([], { namespace: 'pr-1' })],
])('a namespace that is created again while another holds the run up is left alone: %s', async (_, fill) => {
  const cluster = new FakeCluster().install([], { namespace: 'pr-1' }).install([], { namespace: 'pr-2' })
  cluster.add(o.object('v1', 'Namespace', 'pr-1'))
  cluster.add(o.object('v1', 'Namespace', 'pr-2'), { finalizers: ['example.com/slow'] })
  const meanwhile = (seconds) => {
    if (seconds === 30) cluster.remove('Namespace/pr-2')
    if (seconds !== 20) return
    cluster.add(o.object('v1', 'Namespace', 'pr-1'))
    fill(cluster)
  }
  const answer = await gate(cluster, { ...UNINSTALL, release: 'pr-*/web', 'delete-namespace': true }, { meanwhile })
  expect(answer.writes.filter((write) => write.includes('Namespace/pr-1'))).toHaveLength(1)
  expect(answer).toMatchObject({
    result: 'pass',
    findings: ['notice: Namespace pr-1: has been created since this step began, and is left alone'],
  })
})

describe('a namespace that matches and has no release', () => {
  const JANITOR = { ...UNINSTALL, release: 'pr-*/web', 'delete-namespace': true, 'older-than': '1h' }

  function previews() {
    const cluster = new FakeCluster()
    const ages = { 'pr-due': 9000, 'pr-young': 9000, 'pr-other': 9000, 'pr-lost': 9000, 'pr-new': 5, empty: 9000 }
    for (const [name, age] of Object.entries(ages)) {
      cluster.add(o.object('v1', 'Namespace', name), { creationTimestamp: secondsAgo(age) })
    }
    return cluster
      .install([], { namespace: 'pr-due', age: 9000 })
      .install([], { namespace: 'pr-young' })
      .install([], { namespace: 'pr-other', name: 'api' })
  }
  const warnings = ({ findings }) => findings.filter((finding) => finding.startsWith('warning'))

  test('is reported, and not deleted', async () => {
    const answer = await gate(previews(), JANITOR)
    expect(answer).toMatchObject({ result: 'pass', writes: ['uninstall web', 'delete Namespace/pr-due by namespace'] })
    expect(warnings(answer)).toEqual([
      'warning: Namespace pr-lost: matches, but has no release left, and is left alone',
    ])
  })

  test('also if exclude leaves out only a release of another name', async () => {
    expect(warnings(await gate(previews(), { ...JANITOR, exclude: 'pr-*/db' }))).toEqual([
      expect.stringContaining('pr-lost'),
      expect.stringContaining('pr-*/db matches none'),
    ])
  })

  test.each([{ 'delete-namespace': false }, { release: '*/web' }, { exclude: 'pr-lost/*' }])(
    'is not with %j',
    async (inputs) => {
      expect(warnings(await gate(previews(), { ...JANITOR, ...inputs }))).toEqual([])
    },
  )

  test('is said to be unknown without the right to list namespaces', async () => {
    const fails = (access) => access.verb === 'list' && denying('namespaces')(access)
    expect((await gate(previews(), JANITOR, { fails })).findings).toContainEqual(
      expect.stringContaining('could not be looked for'),
    )
  })
})

describe('exclude', () => {
  const releases = () =>
    new FakeCluster().install([], { name: 'pr-1' }).install([], { name: 'pr-demo', status: 'failed' })

  test.each([
    ['pr-*', 'pr-demo'],
    ['pr-*', 'sh*/*demo'],
    ['pr-1, pr-demo', 'pr-d*'],
  ])('leaves out of %s what %s matches, in every mode', async (release, exclude) => {
    for (const inputs of [{ mode: 'install-wait' }, { mode: 'verify' }, UNINSTALL]) {
      const { report } = await gate(releases(), { ...inputs, release, exclude })
      expect(report).toMatchObject({ result: 'pass', releases: [{ name: 'pr-1' }] })
    }
  })

  test('does not reach a namesake in another namespace', async () => {
    expect((await gate(releases(), { release: 'pr-*', exclude: 'other/pr-demo' })).result).toBe('fail')
  })

  test.each([
    ['pr-demo', 'error', []],
    ['*-demo', 'error', []],
    ['pr-demo/*', 'pass', ['uninstall web']],
    ['pr-*/pr-demo', 'pass', ['uninstall web', 'uninstall web']],
  ])('%s beside the namespace pr-demo ends in %s', async (exclude, result, writes) => {
    const cluster = new FakeCluster().install([], { namespace: 'pr-1' }).install([], { namespace: 'pr-demo' })
    expect(await gate(cluster, { ...UNINSTALL, release: 'pr-*/web', exclude })).toMatchObject({ result, writes })
  })

  test('still keeps the namespace of a release that it leaves out', async () => {
    const inputs = { ...UNINSTALL, release: 'pr-*', exclude: 'pr-demo', 'delete-namespace': true }
    expect(await gate(releases(), inputs)).toMatchObject({ result: 'fail', writes: ['uninstall pr-1'] })
  })

  test('never makes a step green that has checked nothing', async () => {
    expect((await gate(releases(), { release: '*', exclude: 'pr-*' })).reason).toMatch(
      /only releases that exclude leaves out/,
    )
    expect(await gate(releases(), { release: 'pr-1', exclude: 'pr-*' })).toMatchObject({
      result: 'error',
      reason: expect.stringMatching(/leaves out every release/),
    })
    expect(await gate(releases(), { ...UNINSTALL, release: 'pr-1', exclude: 'pr-*' })).toMatchObject({
      result: 'pass',
      writes: [],
    })
  })
})

test('a namespace that is removed with all its releases goes whole, once each of them is old enough', async () => {
  const cluster = new FakeCluster()
  for (const [namespace, age] of Object.entries({ 'pr-idle': 9000, 'pr-active': 5 })) {
    cluster.add(o.object('v1', 'Namespace', namespace), { creationTimestamp: secondsAgo(9000) })
    cluster.install([], { namespace, age }).install([], { namespace, name: 'db', age: 9000 })
  }
  const run = await gate(cluster, { ...UNINSTALL, release: 'pr-*/*', 'delete-namespace': true, 'older-than': '1h' })
  expect(run.writes.toSorted()).toEqual(['delete Namespace/pr-idle by namespace', 'uninstall db', 'uninstall web'])
  expect(run.findings).toEqual([expect.stringMatching(/Left alone, 2 releases .*pr-active\/db/)])
})
