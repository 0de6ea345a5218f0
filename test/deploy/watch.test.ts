// The decisions beside a deploy command, on a fake cluster.
import { describe, expect, test } from '@jest/globals'
import { explainFailure, explainStop, noteUnchanged } from '../../src/deploy/findings.js'
import { prepareDeploy, readRecords } from '../../src/deploy/records.js'
import { assessDeploy, reasonToStop } from '../../src/deploy/watch.js'
import { releaseKey } from '../../src/helm/release.js'
import { trackReleases } from '../../src/readiness/tracked.js'
import { parseHelm } from '../../src/subprocess/helm-invocation.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { evaluationOf, policyFor, reportOf } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, failJob, POD, running, setContainers, waiting } from '../support/pod-status.js'

const web = o.deployment('web')
const needsSecret = o.deployment('web', o.pod({}, { container: o.fromSecret('db', 'url') }))
const crash = (cluster, pod = POD) => setContainers(cluster, pod, { app: crashLoop(3) })
const starting = (cluster, pod = POD) => setContainers(cluster, pod, { app: running() })
const lacksSecret = (cluster) =>
  setContainers(cluster, POD, { app: waiting('CreateContainerConfigError', 'secret "db" not found') })
const upgrade = (cluster, objects, status, more) => cluster.install(objects, { revision: 2, status, age: 10, ...more })

const helmsAtWork = (count) => Array.from({ length: count }, () => parseHelm(['helm', 'upgrade', 'other']))

/** Notes the revisions as they are now. `check` then takes the state of the command, and the seconds that have passed. */
function begin(cluster = new FakeCluster().install([web]), inputs = {}) {
  const policy = policyFor(inputs)
  const { histories } = prepareDeploy(evaluationOf(cluster), policy)
  const before = new Map(histories.map((history) => [releaseKey(history), history.revisions[0]]))
  let [previous, deploy] = []
  let messages = []
  /** Every revision that appears while the command runs is reported by its Helm. */
  function storedSoFar() {
    const records = cluster.objects.flatMap(
      ({ metadata }) => /^sh.helm.release.v1.(.*).v(\d+)$/.exec(metadata.name)?.slice(1).join() ?? [],
    )
    const stored = records
      .map((record) => record.split(','))
      .map(([name, revision]) => ({ type: 'stored', namespace: 'shop', name, revision: Number(revision) }))
    const made = stored.filter(({ name, revision }) => revision > (before.get(`shop/${name}`)?.number ?? 0))
    return (deploy?.state ?? 'running') === 'running' ? (messages = made) : messages
  }
  return {
    cluster,
    check(state, seconds = 0, helms = 1) {
      deploy = { state, before, helms: helmsAtWork(helms), messages: storedSoFar() }
      const context = evaluationOf(cluster, { seconds })
      previous = assessDeploy(context, { ...policy, deploy }, previous)
      return {
        ...previous,
        stops: reasonToStop(previous, context.now, { ...policy, deploy }) !== undefined,
        reason: reportOf(previous).reason,
      }
    },
    succeeded: () => reportOf(noteUnchanged(previous, deploy)),
    failed: (...output) => reportOf(explainFailure(previous, 1, aftermath(output))),
    stopped: ({ early = true, killed = [] } = {}) =>
      reportOf(explainStop(previous, early, { ...aftermath(['waiting']), killed })),
  }
  function aftermath(output) {
    const now = { ...deploy, messages: storedSoFar() }
    const records = readRecords(evaluationOf(cluster), { ...policy, deploy: now })
    return { deploy: now, releases: trackReleases(previous, deploy), records, output, policy, unsafe: [] }
  }
}

describe('which revision is judged', () => {
  test.each([
    ['a healthy old one does not pass', () => new FakeCluster().install([web])],
    ['a crashing one does not fail', () => crash(new FakeCluster().install([web]))],
    ['nor does one that failed', () => new FakeCluster().install([web], { status: 'failed' })],
    ['nor a release that does not exist yet', () => new FakeCluster()],
  ])('%s, however long the command takes', (_, make) => {
    const step = begin(make())
    expect([0, 600].map((seconds) => step.check('running', seconds).outcome)).toEqual(['wait', 'wait'])
  })

  test('a ready revision passes only once the command has succeeded', () => {
    const step = begin()
    upgrade(step.cluster, [web])
    expect(['running', 'failed', 'succeeded'].map((state) => step.check(state).outcome)).toEqual([
      'wait',
      'fail',
      'pass',
    ])
  })

  test('without a new revision the present one is judged, and the report says so', () => {
    const step = begin()
    step.check('succeeded')
    expect(step.succeeded().reason).toBe('web revision 1 is ready: 1 object. The deploy command made no new revision')
    crash(step.cluster)
    step.check('succeeded')
    expect(step.succeeded().findings.at(-1).message).toBe(
      'the deploy command made no new revision, so revision 1 was judged',
    )
  })

  test('a release that is uninstalled and installed again has a new revision 1', () => {
    const step = begin()
    crash(step.cluster.install([web]))
    expect(step.check('running').outcome).toBe('fail')
  })

  test("a second revision is the command's own while it runs, and somebody else's afterwards", () => {
    const step = begin()
    upgrade(step.cluster, [web])
    step.check('running')
    upgrade(step.cluster, [web], 'deployed', { revision: 3 })
    expect(step.check('succeeded').reason).toBe('web revision 3 is ready: 1 object')
    upgrade(step.cluster, [web], 'deployed', { revision: 4 })
    expect(step.check('succeeded').reason).toContain('revision 3 was replaced by revision 4')
  })

  test('a command may be a rollback, but may not undo its own upgrade', () => {
    const rollback = { revision: 3, info: { description: 'Rollback to 1' } }
    const meant = begin(upgrade(new FakeCluster().install([web]), [web], 'failed'))
    upgrade(meant.cluster, [web], 'deployed', rollback)
    expect(meant.check('succeeded').outcome).toBe('pass')
    const undone = begin()
    upgrade(upgrade(undone.cluster, [web], 'superseded'), [web], 'deployed', rollback)
    expect(undone.check('succeeded').reason).toBe('Release web: revision 2 was rolled back')
  })

  test('a long wait of Helm is not taken for a stuck release', () => {
    const step = begin(undefined, { 'stale-after': '0s' })
    upgrade(step.cluster, [web], 'pending-upgrade')
    expect(step.check('running', 3600).outcome).toBe('wait')
  })

  test('the command is not run if the records cannot be read', () => {
    const context = evaluationOf(new FakeCluster().install([web]), { fails: denying('secrets') })
    expect(prepareDeploy(context, policyFor({})).outcome).toBe('error')
  })

  test('a stuck release is repaired first, whatever is expected of the next revision', () => {
    const cluster = crash(new FakeCluster().install([web], { status: 'pending-install', age: 3600 }))
    const { actions, outcome } = prepareDeploy(evaluationOf(cluster), policyFor({ repair: true, expect: 'revision=2' }))
    expect([outcome, actions]).toMatchObject(['pass', [{ type: 'edit', edit: { status: 'failed' } }]])
  })
})

describe('grace', () => {
  test('does not run for a Secret while the script may still create it', () => {
    const step = begin()
    lacksSecret(upgrade(step.cluster, [needsSecret]))
    const checks = [
      ['running', 0],
      ['running', 100],
      ['succeeded', 101],
      ['succeeded', 130],
      ['succeeded', 131],
    ]
    expect(checks.map((when) => step.check(...when).outcome)).toEqual(['wait', 'wait', 'wait', 'wait', 'fail'])
  })

  test('runs while Helm waits for the pod that lacks it', () => {
    const step = begin()
    lacksSecret(upgrade(step.cluster, [needsSecret], 'pending-upgrade'))
    expect([0, 29, 30].map((seconds) => step.check('running', seconds).stops)).toEqual([false, false, true])
  })

  test('does not run for an object of wait-for', () => {
    const step = begin(undefined, { 'wait-for': 'ConfigMap/later' })
    upgrade(step.cluster, [web])
    expect([0, 100].map((seconds) => step.check('running', seconds).outcome)).toEqual(['wait', 'wait'])
  })

  test('a container may crash until the script has got to the release that it needs', () => {
    const step = begin(undefined, { release: 'web, db' })
    crash(upgrade(step.cluster, [web]))
    expect(step.check('running').outcome).toBe('wait')
    crash(upgrade(step.cluster, [web], 'pending-upgrade'))
    expect(step.check('running').stops).toBe(true)
  })
})

describe('stopping early', () => {
  const api = (status) => (cluster) =>
    starting(cluster.install([o.deployment('api')], { name: 'api', status, age: 10 }), 'api-abc-0')

  test.each([
    ['Helm waits for a crash loop', true, {}, 'pending-upgrade', 1],
    ['the script has gone on to wait by other means', true, {}, 'deployed', 0],
    ['fail-fast is false', false, { 'fail-fast': false }, 'pending-upgrade', 1],
    ['a second Helm is at work on a release that is not watched', false, {}, 'pending-upgrade', 2],
    ['the only Helm is', false, {}, 'deployed', 1],
    ['Helm is rolling back', false, {}, 'pending-rollback', 1],
    ['Helm is uninstalling', false, {}, 'uninstalling', 1],
  ])('%s: %s', (_, stops, inputs, status, helms) => {
    const step = begin(undefined, inputs)
    crash(upgrade(step.cluster, [web], status))
    expect(step.check('running', 0, helms).stops).toBe(stops)
  })

  test('a healthy release that is pending holds it back, even if no Helm process can be seen', () => {
    const step = begin(undefined, { release: 'web, api' })
    setContainers(upgrade(step.cluster, [web], 'pending-upgrade'), POD, { app: waiting('InvalidImageName') })
    api('pending-install')(step.cluster)
    expect(step.check('running', 0, 0)).toMatchObject({ outcome: 'fail', stops: false })
    api('deployed')(step.cluster)
    expect(step.check('running', 0, 0).stops).toBe(true)
  })

  test("a script gets grace to deal with a failure of Helm's", () => {
    const step = begin()
    upgrade(step.cluster, [web], 'failed')
    expect([0, 29, 30].map((seconds) => step.check('running', seconds, 0).stops)).toEqual([false, false, true])
  })

  test('Helm gets a moment to notice a failed Job by itself', () => {
    const step = begin()
    failJob(upgrade(step.cluster, [o.job('migrate')], 'pending-upgrade'), 'migrate')
    expect([0, 1, 2].map((seconds) => step.check('running', seconds).stops)).toEqual([false, false, true])
  })
})

describe('the headline', () => {
  const TIMED_OUT = 'Error: UPGRADE FAILED: context deadline exceeded'
  const failedWith = (description) => ({ info: { description: `Upgrade "web" failed: ${description}` } })

  test.each([
    ['a crash, before any error', crash, 'no such table', /^Deployment web: container app exits/],
    [
      "the script's own error, before a pod that is starting",
      starting,
      'no such table',
      /^The deploy command exited with code 1: no such table$/,
    ],
    [
      'that pod, before a wait that ran out',
      starting,
      'error: timed out waiting for the condition',
      /^Deployment web: .*readiness probe/,
    ],
  ])('is %s', (_, spoil, output, headline) => {
    const step = begin()
    spoil(upgrade(step.cluster, [web]))
    step.check('failed')
    expect(step.failed(output).reason).toMatch(headline)
  })

  test("is a webhook's refusal, said once, and not the pods that had yet to start", () => {
    const step = begin()
    const refusal = 'failed calling webhook "policy": context deadline exceeded'
    starting(upgrade(step.cluster, [web], 'failed', failedWith(refusal)))
    step.check('failed')
    expect(step.failed(`Error: UPGRADE FAILED: ${refusal}`).findings).toMatchObject([{ kind: 'Release' }])
  })

  test('is the hook that failed, and not the old pods that Helm never got to', () => {
    const step = begin(setContainers(new FakeCluster().install([web]), POD, { app: waiting('InvalidImageName') }))
    const objects = [web, o.job('migrate', o.pod(), {}, o.hook('pre-upgrade'))]
    upgrade(step.cluster, objects, 'failed', {
      applied: false,
      hookPhase: 'Failed',
      ...failedWith('pre-upgrade hooks failed'),
    })
    expect(step.check('failed').reason).toBe('Job migrate: pre-upgrade hook: failed, and has been deleted')
  })

  test.each(['pending-upgrade', 'failed'])(
    'survives a rollback that shows while the record still says %s',
    (status) => {
      const step = begin()
      step.cluster.logs.app = 'FATAL: no database'
      crash(upgrade(step.cluster, [web], 'pending-upgrade'))
      step.check('running')
      upgrade(step.cluster, [web], status)
      expect(step.check('running').objects.at(-1).state).toBe('ready')
      upgrade(step.cluster, [web], 'failed', failedWith('context deadline exceeded'))
      upgrade(step.cluster, [web], 'deployed', { revision: 3, info: { description: 'Rollback to 1' } })
      step.check('failed')
      expect(step.failed(TIMED_OUT)).toMatchObject({
        reason: expect.stringContaining('no database'),
        releases: [{ revision: 2 }],
      })
    },
  )

  test('survives the uninstall of a first install', () => {
    const step = begin(new FakeCluster())
    crash(step.cluster.install([web], { status: 'pending-install' }))
    step.check('running')
    step.cluster.objects = []
    step.check('failed')
    expect(step.failed(TIMED_OUT).reason).toMatch(/^Deployment web: container app exits/)
  })
})

describe('after the command was stopped', () => {
  const rolledBack = (status) => (cluster) =>
    upgrade(upgrade(cluster, [web], 'failed'), [web], status, { revision: 3, info: { description: 'Rollback to 1' } })

  test.each([
    ['failed', (cluster) => upgrade(cluster, [web], 'failed'), /Helm marked revision 2 of web as failed/, true],
    ['failed', rolledBack('deployed'), /Helm rolled web back, as revision 3/, false],
    ['not found', (cluster) => (cluster.objects = []), /Helm uninstalled web/, false],
    ['failed', rolledBack('pending-rollback'), /3 is left pending-rollback.*helm rollback web 1 -n shop/, false],
    ['uninstalling', (cluster) => upgrade(cluster, [web], 'uninstalling'), /helm uninstall web -n shop/, true],
  ])('the revision is %s, and the report says what Helm left', (status, cleanUp, said, podsRemain) => {
    const step = begin()
    crash(upgrade(step.cluster, [web], 'pending-upgrade'))
    step.check('running')
    cleanUp(step.cluster)
    const { reason, releases, findings } = step.stopped()
    expect([reason, releases[0].status]).toEqual([expect.stringMatching(/^Deployment web/), status])
    expect(JSON.stringify(findings)).toMatch(said)
    expect(JSON.stringify(findings)).not.toContain('has not finished')
    expect(findings[0].fix?.includes('kubectl logs') ?? false).toBe(podsRemain)
  })

  test('at the timeout, with everything ready, the command is the cause', () => {
    const step = begin()
    upgrade(step.cluster, [web])
    step.check('running')
    expect(step.stopped({ early: false, killed: [{ pid: 2, argv: ['/bin/sleep'] }] }).findings).toMatchObject([
      {
        message: 'The deploy command had not ended, and was stopped',
        details: [expect.stringMatching(/killed: sleep$/)],
        log: ['waiting'],
      },
    ])
  })
})
