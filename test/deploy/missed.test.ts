import { describe, expect, test } from '@jest/globals'
import { after, deploying, hookJob, rollbacksOf, serving, version } from '../support/deploying.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const failing = (upgrade, name) => upgrade([], { name, error: 'repo acme not found' }).catch(() => 0)
const SWALLOWED = 'The deploy command exited with code 0, but its Helm failed: repo acme not found'

describe('a command that exits with code 0', () => {
  test.each([
    [
      'deploys only something else',
      ({ upgrade }) => upgrade([], { name: 'api' }),
      /ran Helm for api, and made no revision of shop\/web/,
    ],
    ["swallows Helm's error", ({ upgrade }) => failing(upgrade), SWALLOWED],
    [
      'swallows that of its second upgrade',
      async ({ upgrade }) => (await upgrade([version(2)]), failing(upgrade)),
      SWALLOWED,
    ],
    [
      'swallows that of a Helm which was never seen',
      ({ print }) => print('Error: UPGRADE FAILED: no'),
      'UPGRADE FAILED: no',
    ],
  ])('fails at once if it %s', async (_, script, reason) => {
    const run = await gate(await serving(), { rollback: true }, { script })
    expect([run.result, run.seconds < 2, rollbacksOf(run)]).toEqual(['fail', true, []])
    expect(run.reason).toMatch(reason)
  })

  test.each([
    ['has nothing to do', ({ print }) => print('Error: release: not found')],
    ['succeeds at the second try', async ({ upgrade }) => (await failing(upgrade), upgrade([version(2)]))],
    ['also deploys something else', async ({ upgrade }) => (await upgrade([], { name: 'api' }), upgrade([version(2)]))],
    ['does without something else', async ({ upgrade }) => (await upgrade([version(2)]), failing(upgrade, 'api'))],
  ])('passes if it %s', async (_, script) => expect((await gate(await serving(), {}, { script })).result).toBe('pass'))

  test.each([
    ['and a later one that does not matter', ['Error: UPGRADE FAILED: no', 'Error: release: not found'], /FAILED: no$/],
    [
      'of several lines',
      ['Error: UPGRADE FAILED: bad values:', 'web:', '- tag is required', 'done'],
      /tag is required$/,
    ],
  ])('is told by an error %s', async (_, lines, reason) => {
    expect((await gate(await serving(), {}, { script: ({ print }) => lines.forEach(print) })).reason).toMatch(reason)
  })

  test.each([
    ['fail', ({ upgrade }) => failing(upgrade)],
    ['pass', async ({ upgrade }) => (await failing(upgrade), upgrade([version(1)]))],
    ['pass', ({ print }) => print('deployment.apps/web configured')],
  ])('with a manifest, gives %s by what its Helm has said', async (result, script) => {
    expect((await gate(await serving(), { manifest: [version(1)] }, { script })).result).toBe(result)
  })

  test('fails the one of several releases whose Helm has failed', async () => {
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade([], { name: 'api' })))
    const script = async ({ upgrade }) => (await failing(upgrade, 'api'), upgrade([version(2)]))
    const { report } = await gate(cluster, { release: 'web, api' }, { script })
    expect(report.releases.map(({ result }) => result)).toEqual(['pass', 'fail'])
  })
})

describe('expect: image=', () => {
  const image = (name) => o.pod({}, { container: { image: name } })
  const expecting = { expect: 'image=shop/app:2' }
  const NEW = image('shop/app:2')

  test.each([
    ['a hook beside a workload', [version(1), o.job('migrate', NEW, {}, o.hook('pre-upgrade'))], 'timeout'],
    ['a Job beside a workload', [version(1), o.job('seed', NEW)], 'timeout'],
    ['a test', [o.testPod('check', NEW)], 'timeout'],
    ['a CronJob without a workload', [o.cronJob('report', NEW)], 'pass'],
    ['a workload beside a hook', [o.deployment('web', NEW), hookJob('pre-upgrade')], 'pass'],
  ])('in %s', async (_, objects, result) => {
    expect((await gate(await serving(), expecting, deploying(objects))).result).toBe(result)
  })

  test.each([
    ['shop/app:1', 'shop/app:1', 'timeout'],
    ['shop/app:2', 'shop/app:1', 'timeout'],
    ['registry.test:5000/blog/app:2', 'blog/app:2', 'timeout'],
    ['mirror.test/hub/shop/app:2', 'mirror.test/hub/shop/app:2', 'pass'],
    ['shop/app@sha256:1', 'shop/app@sha256:1', 'timeout'],
    ['shop/app:2', 'mirror.test/shop/app:2@sha256:2', 'pass'],
    ['shop/app:2', 'shop/app@sha256:2', 'pass'],
  ])('with a manifest, %s in the template and %s in the pod', async (template, pod, result) => {
    const cluster = new FakeCluster()
    cluster.run(o.deployment('web', image(template)))
    cluster.patch('Pod/web-abc-0', { spec: image(pod).spec })
    expect((await gate(cluster, { ...expecting, manifest: [o.deployment('web', NEW)] })).result).toBe(result)
  })
})
