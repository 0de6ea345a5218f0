import { describe, expect, test } from '@jest/globals'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const web = o.deployment('web')
const RECORD = 'Secret/sh.helm.release.v1.web.v1'
const answer = async (...question) => {
  const { result, reason } = await gate(...question)
  return `${result}: ${reason}`
}

test.each([
  [{}, {}, 'pass: web revision 1 is ready: 1 object'],
  [{ driver: 'ConfigMap' }, {}, 'pass: web revision 1 is ready: 1 object'],
  [
    { storedIn: 'flux' },
    { namespace: 'flux', 'wait-for': 'Pod/web-abc-0' },
    'pass: web revision 1 is ready: 2 objects',
  ],
  [
    { status: 'failed', info: { description: 'no such chart' } },
    {},
    'fail: Release web: revision 1 failed: no such chart',
  ],
  [{ status: 'uninstalled' }, {}, 'fail: Release web: revision 1 is uninstalled'],
  [
    { status: 'pending-install' },
    {},
    /^timeout: .*revision 1 is pending-install: Helm began 2m ago and has not finished/,
  ],
  [
    { status: 'pending-upgrade', age: 3600 },
    {},
    /^fail: Release web: revision 1 has been stuck in pending-upgrade for 1h/,
  ],
  [{}, { expect: 'revision=1, chart-version=1.*, app-version=2.0, image=*/app:1' }, /^pass/],
  [{}, { expect: 'image=*/app:2' }, /^timeout: .*expected image \*\/app:2, found registry.test\/app:1/],
  [{ revision: 2 }, { expect: 'revision=1' }, /^fail: .*expected revision 1, found 2/],
  [{}, { release: 'wbe' }, 'fail: Release wbe: not found in namespace shop of context test; the nearest there: web'],
  [{ namespace: 'other' }, {}, /^fail: .*it has no releases at all; found in namespace other$/],
  [{ name: 'api' }, { manifest: [web] }, 'pass: web is ready: 1 object'],
  [{}, { manifest: [web], expect: 'image=other' }, /^fail: .*the manifest is not the one asked about/],
])('a record with %j and the inputs %j', async (record, inputs, expected) => {
  expect(await answer(new FakeCluster().install([web], record), inputs)).toMatch(expected)
})

test('the highest revision is found by number', async () => {
  const cluster = new FakeCluster().install([], { revision: 9, status: 'failed' }).install([web], { revision: 10 })
  expect(await answer(cluster)).toBe('pass: web revision 10 is ready: 1 object')
})

describe('a rollback', () => {
  const rolledBack = (undone, info) =>
    new FakeCluster().install([web], { revision: 2, ...undone }).install([web], { revision: 3, info })
  const FAILED = { status: 'failed', info: { description: 'Upgrade "web" failed: timed out' } }

  test.each([
    [FAILED, { description: 'Rollback to 1' }],
    [FAILED, { description: 'Back to the last good one', rollback_revision: 1 }],
    [{ ...FAILED, status: 'superseded' }, { description: 'Rollback to 1' }],
  ])('from %j, known by %j, fails unless it is allowed', async (undone, info) => {
    expect(await answer(rolledBack(undone, info))).toBe(
      'fail: Release web: revision 2 failed and was rolled back: timed out. Helm rolled back to revision 1: service is restored.',
    )
    expect(await answer(rolledBack(undone, info), { 'allow-rollback': true })).toMatch(/^pass/)
  })

  test('from a good revision passes', async () => {
    expect(await answer(rolledBack({ status: 'superseded' }, { rollback_revision: 1 }))).toMatch(/^pass/)
  })

  test('from a revision that is no longer stored fails', async () => {
    expect(await answer(new FakeCluster().install([web], { revision: 3, info: { rollback_revision: 1 } }))).toMatch(
      /^fail: .*that it undid is gone/,
    )
  })
})

test.each([
  ['upgraded', (c) => c.install([web], { revision: 2 }), /^fail: .*revision 1 was replaced by revision 2/],
  ['uninstalled', (c) => c.remove(RECORD), /^fail: .*revision 1 was uninstalled during the wait/],
])('a release that is %s during the wait fails', async (_, change, expected) => {
  const cluster = new FakeCluster().install([web, o.service('web', { type: 'LoadBalancer' })])
  expect(await answer(cluster, {}, { meanwhile: (seconds) => seconds === 5 && change(cluster) })).toMatch(expected)
})

test('a release of Helm 2 is recognised', async () => {
  const cluster = new FakeCluster()
  cluster.add(
    o.configMap(
      'web.v1',
      {},
      { namespace: 'kube-system', labels: { OWNER: 'TILLER', NAME: 'web', STATUS: 'DEPLOYED' } },
    ),
  )
  for (const mode of ['install-wait', 'delete-wait']) {
    expect(await answer(cluster, { mode })).toMatch(/^error: web is a Helm 2 \(Tiller\) release.*helm get manifest web/)
  }
})

test.each(['install-wait', 'verify'])('%s warns of an API version that the cluster no longer serves', async (mode) => {
  const cluster = new FakeCluster().install([{ ...web, apiVersion: 'apps/v1beta2' }])
  const { result, findings } = await gate(cluster, { mode })
  expect([result, findings[0]]).toEqual([
    'pass',
    expect.stringMatching(/^warning: Deployment web: .*apps\/v1beta2.*the next helm upgrade will be refused/),
  ])
})

describe('a Deployment that is paused', () => {
  const STALE = { spec: { paused: true }, status: { updatedReplicas: 0 } }

  test('by hand fails while its template is not rolled out, and the fix is given', async () => {
    const { result, seconds, report } = await gate(new FakeCluster().install([web]).patch('Deployment/web', STALE))
    expect([result, seconds, report.findings[0]]).toMatchObject([
      'fail',
      30,
      { message: expect.stringContaining('is paused'), fix: 'kubectl rollout resume deployment/web -n shop' },
    ])
  })

  test('by hand passes once it is', async () => {
    expect(await answer(new FakeCluster().install([web]).patch('Deployment/web', { spec: { paused: true } }))).toMatch(
      /^pass/,
    )
  })

  test('by the chart is idle', async () => {
    const cluster = new FakeCluster()
      .install([o.deployment('web', o.pod(), { paused: true })])
      .patch('Deployment/web', STALE)
    expect((await gate(cluster)).report).toMatchObject({ result: 'pass', objects: [{ state: 'idle' }] })
  })
})

test('with a wildcard for the namespace, wait-for looks in that of each release', async () => {
  const cluster = new FakeCluster().install([], { namespace: 'pr-1' }).install([], { namespace: 'pr-2' })
  const inputs = { release: 'pr-*/web', 'wait-for': 'Secret/tls' }
  cluster.add(o.secret('tls', {}), { namespace: 'pr-1' })
  expect((await gate(cluster, inputs)).report.notReady).toMatchObject([{ kind: 'Secret', namespace: 'pr-2' }])
  cluster.add(o.secret('tls', {}), { namespace: 'pr-2' })
  expect((await gate(cluster, inputs)).result).toBe('pass')
})

test('a wait-for kind that is not served is named with the nearest', async () => {
  expect(await answer(new FakeCluster().install([web]), { 'wait-for': 'Confgmap/made' })).toBe(
    'fail: Confgmap made: does not exist: the cluster serves no kind Confgmap (the nearest is ConfigMap)',
  )
})
