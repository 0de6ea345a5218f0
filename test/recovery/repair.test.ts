import { describe, expect, test } from '@jest/globals'
import { after } from '../support/deploying.js'
import { annotationsOf, denying, FakeCluster, forbidden, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const VERIFY = { mode: 'verify', drift: 'off', audit: 'off', 'stale-after': '30s' }
const REPAIR = { ...VERIFY, repair: true }
const DEPLOYED = ['mark v2 deployed', 'mark v1 superseded']

const web = (tag, spec) => o.deployment('web', o.pod({}, { container: { image: `app:${tag}` } }), spec)
const hookJob = (events) => o.job('migrate', o.pod(), {}, o.hook(events))

/** A Helm that was killed a minute ago during revision 2, after it had applied it unless `applied` is false. */
const upgrading = (before, after, record) =>
  new FakeCluster().install(before, { age: 600 }).install(after, { revision: 2, status: 'pending-upgrade', ...record })

const withHook = (events, hookPhase) => upgrading([web(1)], [web(2), hookJob(events)], { hookPhase })

describe('a stuck revision is marked deployed, and the one before it superseded, if', () => {
  const dropping = (metadata) => upgrading([web(1), o.configMap('old')], [web(2)]).patch('ConfigMap/old', { metadata })

  test.each([
    ['it has rolled out', upgrading([web(1)], [web(2)])],
    ['it is a rollback that has rolled out', upgrading([web(2)], [web(1)], { status: 'pending-rollback' })],
    ['what it drops is gone', dropping({}).remove('ConfigMap/old')],
    ['what it drops is being deleted', dropping({ deletionTimestamp: secondsAgo(5) })],
    ['what it drops is kept', dropping({ annotations: { 'helm.sh/resource-policy': 'keep' } })],
    ["what it drops is another release's by now", dropping({ annotations: annotationsOf('api') })],
    ['its hook is recorded as Succeeded', withHook('post-upgrade', 'Succeeded')],
    ['its hook is recorded as Running, and the Job is Complete', withHook('post-upgrade', 'Running')],
    [
      'its pre-upgrade hook is deleted, and the manifest applied',
      withHook('pre-upgrade', 'Running').remove('Job/migrate'),
    ],
    [
      'a hook that did not run is for installs only',
      upgrading([web(1), hookJob('post-install')], [web(2), hookJob('post-install')], { hookPhase: '' }),
    ],
    [
      'admission rewrote a field that it does not change',
      upgrading([o.configMap('it', { a: '1', b: '1' })], [o.configMap('it', { a: '1', b: '2' })]).patch(
        'ConfigMap/it',
        {
          data: { a: 'rewritten' },
          metadata: { managedFields: [{ manager: 'helm', fieldsV1: { 'f:data': {} } }] },
        },
      ),
    ],
  ])('%s', async (_, cluster) => {
    expect(await gate(cluster, REPAIR)).toMatchObject({
      result: 'pass',
      writes: DEPLOYED,
      findings: [expect.stringMatching(/^warning: Release web: revision 2 was pending-.*marked deployed/)],
    })
  })
})

describe('a stuck revision is marked failed if', () => {
  const unapplied = (before, after) => upgrading(before, after, { applied: false })
  const settings = (data) => o.configMap('it', data)

  test.each([
    ["the healthy pods have the previous revision's image", unapplied([web(1)], [web(2)]), /Deployment web: .*image/],
    ['a key that it drops is still there', unapplied([settings({ a: '1' })], [settings({})]), /ConfigMap it: data.a/],
    [
      'a key that it empties is not empty',
      unapplied([settings({ a: '1' })], [settings({ a: '' })]),
      /ConfigMap it: data.a/,
    ],
    [
      'a Secret has its previous value',
      unapplied([o.secret('it', { key: 'hunter2' })], [o.secret('it', { key: 'hunter3' })]),
      /Secret it: data.key/,
    ],
    ['an object that it adds is missing', unapplied([web(1)], [web(1), settings()]), /ConfigMap it: does not exist/],
    ['an object that it drops is still there', upgrading([web(1), settings()], [web(2)]), /ConfigMap it: .*drops it/],
    [
      'its Deployment is not ready',
      upgrading([web(1)], [web(2)])
        .remove('Pod/web-abc-0')
        .patch('Deployment/web', { status: { readyReplicas: 0, availableReplicas: 0 } }),
      /Deployment web/,
    ],
    ['a hook never ran', withHook('post-upgrade', ''), /post-upgrade hook Job migrate never ran/],
    [
      'a post-upgrade hook was deleted before its outcome was recorded',
      withHook('post-upgrade', 'Running').remove('Job/migrate', 'Pod/migrate-0'),
      /post-upgrade hook Job migrate is not known to have succeeded/,
    ],
    [
      'a pre-upgrade hook was deleted, and an unchanged manifest proves nothing',
      upgrading([web(1)], [web(1), hookJob('pre-upgrade')], { hookPhase: 'Running' }).remove(
        'Job/migrate',
        'Pod/migrate-0',
      ),
      /pre-upgrade hook Job migrate is not known to have succeeded/,
    ],
    [
      'a hook runs before and after, and the record may be of the first run',
      withHook('pre-upgrade,post-upgrade', 'Succeeded'),
      /post-upgrade hook Job migrate is not known to have succeeded/,
    ],
  ])('%s', async (_, cluster, doubt) => {
    const { result, writes, findings } = await gate(cluster, REPAIR)
    expect([result, writes]).toEqual(['fail', ['mark v2 failed']])
    expect(findings.filter((line) => line.includes('marked failed'))).toEqual([expect.stringMatching(doubt)])
  })
})

test("a hook's result that a rollback has copied from an earlier one is not trusted", async () => {
  const cluster = await after(async ({ upgrade, rollback }) => {
    await upgrade([web(1), hookJob('post-rollback')])
    await upgrade([web(2)])
    await rollback(1)
    await rollback(3, { fails: { leavesPending: true } })
  })
  const { writes, findings } = await gate(cluster, REPAIR)
  expect([writes, findings.join()]).toEqual([['mark v4 failed'], expect.stringContaining('Job migrate never ran')])
})

test.each(['Secret', 'ConfigMap'])('a first install that is stuck in a %s has nothing to supersede', async (driver) => {
  expect(await gate(new FakeCluster().install([web(1)], { status: 'pending-install', driver }), REPAIR)).toMatchObject({
    result: 'pass',
    writes: ['mark v1 deployed'],
  })
})

test.each([
  [REPAIR, ['mark v1 superseded']],
  [VERIFY, []],
])('with %j, two deployed revisions, as a killed repair leaves them, lead to %j', async (inputs, writes) => {
  expect(await gate(upgrading([web(1)], [web(2)], { status: 'deployed' }), inputs)).toMatchObject({
    result: 'pass',
    writes,
  })
})

describe('nothing is written', () => {
  const finished = () => upgrading([web(1)], [web(2)])
  const unfinished = () => upgrading([web(1)], [web(2)], { applied: false })
  const noUpdate = (access) => (access.verb === 'update' ? forbidden(access) : undefined)

  test.each([
    [
      'without repair, which is offered beside a rollback',
      finished(),
      VERIFY,
      /repair: true.*deployed.*helm rollback web 1 -n shop/,
    ],
    [
      'without repair, and what is unfinished is named',
      unfinished(),
      VERIFY,
      /Deployment web: .*image.*repair: true.*failed/,
    ],
    ['in a dry run that would mark it deployed', finished(), { ...REPAIR, 'dry-run': true }, /would mark it deployed/],
    ['in a dry run that would mark it failed', unfinished(), { ...REPAIR, 'dry-run': true }, /would mark it failed/],
    ['while Helm may still be at work', finished(), { ...REPAIR, 'stale-after': '10m' }, /10m.*stale-after/],
    ['to a revision that has failed', upgrading([web(1)], [web(2)], { status: 'failed' }), REPAIR, /revision 2 failed/],
  ])('%s', async (_, cluster, inputs, advice) => {
    const { result, writes, report } = await gate(cluster, inputs)
    const { message, details = [], fix } = report.findings.find(({ kind }) => kind === 'Release')
    expect([result, writes, [message, ...details, fix].join(' ')]).toEqual(['fail', [], expect.stringMatching(advice)])
  })

  test('and no rollback is offered for a first install', async () => {
    const { report } = await gate(new FakeCluster().install([web(1)], { status: 'pending-install' }), VERIFY)
    expect(report.findings).toMatchObject([{ fix: expect.stringMatching(/^(?!.*rollback).*repair: true/) }])
  })

  test.each([
    ['is named if it is missing', noUpdate, true],
    ['is not if it is there', undefined, false],
  ])('and the right to update the record %s', async (_, fails, named) => {
    const [{ details }] = (await gate(finished(), VERIFY, { fails })).report.findings
    expect(/update.*secrets/.test(details.join())).toBe(named)
  })

  test('if the API server refuses, which is an error', async () => {
    const refuses = () => forbidden({ verb: 'update', group: '', resource: 'secrets', namespace: 'shop' })
    expect(await gate(finished(), REPAIR, { refuses })).toMatchObject({
      result: 'error',
      writes: [],
      reason: expect.stringContaining('not allowed to update secrets'),
    })
  })

  test.each([
    ['an object', finished(), 'deployments'],
    ['an object that the revision drops', upgrading([web(1), o.service('old')], [web(2)]), 'services'],
    ['a hook', withHook('post-upgrade', 'Running'), 'jobs'],
  ])('if %s cannot be read', async (_, cluster, resource) => {
    expect(await gate(cluster, REPAIR, { fails: denying(resource) })).toMatchObject({
      result: 'error',
      writes: [],
      reason: expect.stringContaining(resource),
    })
  })

  test("if the previous revision's record is damaged", async () => {
    const cluster = finished().patch('Secret/sh.helm.release.v1.web.v1', { data: { release: btoa(btoa('{}')) } })
    expect(await gate(cluster, REPAIR)).toMatchObject({
      result: 'error',
      writes: [],
      reason: expect.stringMatching(/v1 is damaged/),
    })
  })
})

test('install-wait repairs a revision that becomes stale while it waits', async () => {
  const { result, writes, seconds } = await gate(upgrading([web(1)], [web(2)]), { repair: true, 'stale-after': '80s' })
  expect([result, writes]).toEqual(['pass', DEPLOYED])
  expect(seconds).toBeGreaterThanOrEqual(20)
})
