import { describe, expect, test } from '@jest/globals'
import { actionKey } from '../../src/engine/action.js'
import { assessReadiness } from '../../src/readiness/assess.js'
import { trackReleases } from '../../src/readiness/tracked.js'
import { chooseRollbacks } from '../../src/recovery/rollback-choice.js'
import { assessRollbacks, noteRollbacks } from '../../src/recovery/rollback.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { evaluationOf, gate, policyFor, reportOf } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, running, setContainers, waiting } from '../support/pod-status.js'

const web = o.deployment('web')
const crash = (cluster) => setContainers(cluster, POD, { app: crashLoop(3) })
const described = (status, description) => ({ status, info: { description } })
const ROLLBACK = described('deployed', 'Rollback to 1')

/** A release with these revisions, the oldest first, whose pod crashes. */
function broken(...revisions) {
  const cluster = new FakeCluster()
  revisions.forEach((record, index) =>
    cluster.install([web], { revision: index + 1, ...(record.status ? record : { status: record }) }),
  )
  return crash(cluster)
}

/** Judges the cluster, lets `meanwhile` change it, and plans the rollback. */
function plan(cluster, { inputs = {}, fails, meanwhile, deploy } = {}) {
  const policy = policyFor({ rollback: true, ...inputs })
  const readiness = assessReadiness(evaluationOf(cluster, { fails }), policy)
  const { failed, findings } = chooseRollbacks(trackReleases(readiness, deploy), deploy)
  meanwhile?.(cluster)
  const first = { ...readiness, findings: [...readiness.findings, ...findings] }
  const check = (attempts) => {
    const rollbacks = assessRollbacks(evaluationOf(cluster, { attempts }), policy, failed)
    const noted = noteRollbacks(first, rollbacks)
    const report = reportOf({ ...noted, findings: [...noted.findings, ...rollbacks.findings] })
    return { ...rollbacks, report, said: report.findings.map(({ message }) => message).join('\n') }
  }
  const planned = check()
  const after = (state, ...failures) =>
    check(new Map(planned.actions.map((action) => [actionKey(action), { action, state, started: true, failures }])))
  return {
    ...planned,
    targets: planned.actions.map(({ precondition, revision }) => `${precondition.release.name} ${revision}`),
    after,
  }
}

test.each([
  ['the previous revision', ['superseded', 'superseded', 'deployed'], 2],
  ['the one that is still deployed', ['deployed', 'failed'], 1],
  ['past failed and pending ones', ['superseded', 'failed', 'pending-upgrade', 'deployed'], 1],
  [
    'past a failed one that Helm later marked superseded',
    ['superseded', described('superseded', 'Upgrade "web" failed: timed out'), 'deployed'],
    1,
  ],
  ['an earlier rollback', ['superseded', 'superseded', described('superseded', 'Rollback to 1'), 'deployed'], 3],
  ['out of a stuck revision', ['deployed', { status: 'pending-upgrade', age: 3600 }], 1],
])('it goes back to %s', (_, revisions, target) => {
  expect(plan(broken(...revisions)).targets).toEqual([`web ${target}`])
})

describe('nothing is rolled back', () => {
  const unreachable = ({ resource }) =>
    resource === 'deployments' ? { type: 'transient', message: 'timeout' } : undefined
  const UPGRADED = ['superseded', 'deployed']
  const next = (record) => (cluster) => cluster.install([web], { revision: 3, ...record })

  test.each([
    ['after a first install', ['deployed'], {}, /no earlier revision/],
    ['if no earlier revision was completed', ['failed', 'deployed'], {}, /no earlier revision/],
    [
      'past an uninstall',
      ['superseded', described('superseded', 'Uninstallation complete'), 'deployed'],
      {},
      /no earlier revision/,
    ],
    ['for what was only unreadable', UPGRADED, { fails: unreachable }, /could not be read/],
    ['if Helm has done it', ['superseded', 'failed', ROLLBACK], {}, /already done so/],
    ['if Helm does it meanwhile', ['deployed', 'failed'], { meanwhile: next(ROLLBACK) }, /already done so/],
    ['if somebody deploys meanwhile', UPGRADED, { meanwhile: next() }, /deployed another revision/],
    ['if somebody uninstalls meanwhile', UPGRADED, { meanwhile: (cluster) => (cluster.objects = []) }, /not installed/],
    ['under a Helm that may be running', ['deployed', 'pending-upgrade'], {}, /still be at work/],
    [
      'if the revision is not the expected one',
      UPGRADED,
      { inputs: { expect: 'revision=3' } },
      /not the one asked about/,
    ],
    ['from a rollback to what it undid', ['superseded', 'superseded', ROLLBACK], {}, /itself a rollback/],
    ['in a dry run', UPGRADED, { inputs: { 'dry-run': true } }, /would be rolled back to revision 1/],
  ])('%s', (_, revisions, circumstances, why) => {
    const { targets, outcome, said } = plan(broken(...revisions), circumstances)
    expect([targets, outcome, said]).toEqual([[], 'pass', expect.stringMatching(why)])
  })

  test('if the deploy command made no revision', () => {
    const cluster = broken(...UPGRADED)
    const before = new Map([['shop/web', { number: 2, stored: cluster.find('Secret/sh.helm.release.v1.web.v2') }]])
    expect(plan(cluster, { deploy: { state: 'succeeded', before } })).toMatchObject({
      targets: [],
      said: expect.stringContaining('made no revision'),
    })
  })

  test('if the record is stored apart from the objects', () => {
    const cluster = new FakeCluster()
      .install([web], { storedIn: 'flux' })
      .install([web], { storedIn: 'flux', revision: 2 })
    expect(plan(crash(cluster), { inputs: { namespace: 'flux' } })).toMatchObject({
      targets: [],
      said: expect.stringContaining('stored apart'),
    })
  })
})

test('of several releases, each is judged to its end, and only those that failed go back', async () => {
  const cluster = new FakeCluster()
  for (const name of ['web', 'api', 'db']) {
    for (const revision of [1, 2]) cluster.install([o.deployment(name)], { name, revision })
  }
  const invalid = { app: waiting('InvalidImageName') }
  setContainers(setContainers(cluster, POD, invalid), 'api-abc-0', { app: running() })
  const inputs = { release: 'web, api, db' }
  expect((await gate(cluster, inputs)).seconds).toBe(0)
  const meanwhile = (seconds) => seconds === 20 && setContainers(cluster, 'api-abc-0', invalid)
  expect(await gate(cluster, { ...inputs, rollback: true }, { meanwhile })).toMatchObject({
    result: 'fail',
    seconds: 20,
    writes: ['roll web back to 1', 'roll api back to 1'],
  })
})

describe('once Helm has been started', () => {
  function started(record, spoil = (cluster) => cluster) {
    const cluster = broken('superseded', 'deployed')
    const { after } = plan(cluster)
    if (record) spoil(cluster.install([web], { revision: 3, ...record }))
    return after
  }

  test('a ready revision restores service, and the step keeps its cause', () => {
    const { outcome, report, said } = started(ROLLBACK)('done')
    expect([outcome, said]).toEqual(['pass', expect.stringContaining('to revision 1, and service is restored')])
    expect(report).toMatchObject({
      result: 'fail',
      reason: expect.stringContaining('exits with code 3'),
      releases: [{ revision: 2, rolledBackTo: 1 }],
    })
    expect(report.findings[0].fix).toBeUndefined()
  })

  test('one that is broken too does not, and its cause comes after the first', () => {
    const invalid = (cluster) => setContainers(cluster, POD, { app: waiting('InvalidImageName') })
    const { outcome, said } = started(ROLLBACK, invalid)('done')
    expect([outcome, said]).toEqual([
      'fail',
      expect.stringMatching(/^container app exits.*\n.*not restored.*\nafter the rollback: .*InvalidImageName/),
    ])
  })

  test('a list that does not show the rollback yet decides nothing', () => {
    expect(started()('done').outcome).toBe('wait')
  })

  test("somebody else's revision is not taken for the restored one", () => {
    const { outcome, said } = started({ revision: 4 })('done')
    expect([outcome, said]).toEqual(['fail', expect.stringContaining('but somebody has deployed')])
  })

  test('a Helm that is running is waited for, however hopeless', () => {
    expect(started(described('pending-rollback', 'Rollback to 1'), crash)('running')).toMatchObject({
      outcome: 'wait',
      helmIsRunning: true,
    })
  })

  test("Helm's failure is reported with what it left", () => {
    const { outcome, said, report } = started(described('pending-rollback', 'Rollback to 1'))('refused', {
      type: 'fatal',
      message: 'hook failed',
    })
    expect([outcome, report.releases[0].rolledBackTo]).toEqual(['fail', undefined])
    expect(said).toMatch(/not restored: hook failed\nrevision 3 is left pending-rollback/)
  })
})
