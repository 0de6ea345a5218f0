import { describe, expect, test } from '@jest/globals'
import { shippedLine } from '../../src/report/shipped.js'
import { renderText } from '../../src/report/text.js'
import { after, deploying, hookJob, serving, textOf, version } from '../support/deploying.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { creating, POD, running, setContainers } from '../support/pod-status.js'

describe('a failure', () => {
  const envFrom = [{ configMapRef: { name: 'settings' } }, { secretRef: { name: 'db' } }]
  const chart = (script, image, size, password) => [
    o.deployment('web', o.pod(script, { container: { image, envFrom } })),
    o.configMap('settings', { POOL_SIZE: size }),
    o.configMap('unrelated', { size }),
    o.secret('db', { DSN: password }),
  ]

  test.each([false, true])('lists what changed in the object and in what it reads (rollback: %s)', async (rollback) => {
    const cluster = await after(({ upgrade }) => upgrade(chart({}, 'app:1', '10', 'old-hunter2')))
    const run = await gate(cluster, { rollback }, deploying(chart(o.CRASH, 'app:2', 'ten', 'new-hunter2')))
    expect(
      run.report.findings[0].details.filter((line) => line.startsWith('Changed') && !line.includes('simulate')),
    ).toEqual([
      'Changed: containers[app].image: "app:1" → "app:2"',
      'Changed in ConfigMap settings: data.POOL_SIZE: "10" → "ten"',
      expect.stringMatching(/^Changed in Secret db: \w+\.DSN/),
    ])
    expect(JSON.stringify(run)).not.toMatch(/hunter2|aHVudGVy/)
  })

  test.each([
    ['that Helm has failed', { wait: 5 }],
    ['that nobody has waited for', {}],
  ])('of a deploy that is run again looks past the revision %s', async (_, options) => {
    const broken = [version(2, o.CRASH)]
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade(broken, options)))
    const run = await gate(cluster, {}, deploying(broken))
    expect(textOf(run)).toMatch(/same as revision 2, so it is compared with revision 1[^]*image: "app:1" → "app:2"/)
    expect(run.report.releases).toMatchObject([{ revision: 3, changedSince: 1 }])
  })

  test('that Helm has rolled back needs no word on the revision that it is compared with', async () => {
    const run = await gate(await serving(), {}, deploying([version(2, o.CRASH)], { wait: 1, flags: ['--atomic'] }))
    expect(textOf(run)).toContain('"app:1" → "app:2"')
    expect(textOf(run)).not.toContain('is compared with')
  })

  test.each([
    ['its name', 'FATAL: bad pool size', /^Changed in ConfigMap settings: data.POOL_SIZE/],
    ['its value', 'cannot parse "ten"', /^Changed in ConfigMap settings: data.POOL_SIZE/],
    ['nothing', 'cannot listen', /^Changed: containers\[app\].image/],
  ])('whose log has %s puts the likely change first', async (_, log, first) => {
    const cluster = await after(({ upgrade }) => upgrade(chart({ log }, 'app:1', '10', 'a')))
    const run = await gate(cluster, {}, deploying(chart({ log, exitCode: 1 }, 'app:2', 'ten', 'a')))
    expect(run.report.findings[0].details.find((line) => !line.includes('simulate'))).toMatch(first)
  })

  test.each([
    ['ten', false],
    ['10', true],
  ])('beside a pool size of %s, shows a changed checksum: %s, as does the plan', async (size, isShown) => {
    function summed(script, poolSize, checksum) {
      const [web, settings] = chart(script, 'app:1', poolSize, '')
      Object.assign(web.spec.template.metadata.annotations, { 'checksum/config': checksum })
      return [web, settings, o.secret('db')]
    }
    const cluster = await after(({ upgrade }) => upgrade(summed({}, '10', 'old')))
    const next = summed(o.CRASH, size, 'new')
    const runs = [
      await gate(cluster, { mode: 'verify', 'next-manifest': next }),
      await gate(cluster, {}, deploying(next)),
    ]
    expect(runs.map(({ report }) => renderText(report).join().includes('checksum/config'))).toEqual([isShown, isShown])
  })

  test('says so if the revision has not touched it', async () => {
    const cluster = await after(({ upgrade }) => upgrade([version(1, o.CRASH)]))
    const run = await gate(cluster, {}, deploying([version(1, o.CRASH), o.configMap('new')]))
    expect(textOf(run)).toContain('This revision changed nothing in it.')
  })
})

describe('a pass', () => {
  const image = (name) => o.deployment('web', o.pod({}, { container: { image: name } }))

  test.each([
    [[version(2)], 'Shipped web: 1 → 2.'],
    [[image('registry.test:5000/other:2')], 'Shipped web: app:1 → registry.test:5000/other:2.'],
    [[image(`app@sha256:${'a'.repeat(64)}`)], 'Shipped web: 1 → sha256:aaaaaaaaaaaa.'],
    [[version(1), o.configMap('extra')], 'Shipped the new ConfigMap extra.'],
    [[version(1), hookJob('post-install')], 'Nothing changed in the manifest.'],
    [[version(1, { log: 'hello' })], 'Shipped a change to Deployment web.'],
    [[version(1)], 'Nothing changed in the manifest.'],
  ])('says what has shipped: %#', async (objects, line) => {
    expect(shippedLine((await gate(await serving(), {}, deploying(objects))).report)).toBe(line)
  })

  test.each([
    ['post-upgrade', 'a revert', deploying([version(1)]), 'Shipped web: 2 → 1'],
    ['post-upgrade', 'a second try', deploying([version(2)]), 'Shipped web: 1 → 2'],
    ['post-upgrade', 'a fix', deploying([version(3)]), 'Shipped web: 1 → 3'],
    ['pre-upgrade', 'a revert', deploying([version(1)]), 'Nothing changed in the manifest'],
    ['pre-upgrade', 'a rollback', { script: ({ rollback }) => rollback(1) }, 'Nothing changed in the manifest'],
  ])('after a %s hook has failed, says what %s has shipped', async (event, _, world, line) => {
    const failing = [version(2), hookJob(event, { exitCode: 1 })]
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade(failing)))
    expect(shippedLine((await gate(cluster, { 'allow-rollback': true }, world)).report)).toBe(`${line}.`)
  })

  test('does not say that nothing has changed if a version label has', async () => {
    const chart = (label) => [o.deployment('web', o.pod({}, { labels: { 'helm.sh/chart': label } }))]
    const run = await gate(await after(({ upgrade }) => upgrade(chart('web-1'))), {}, deploying(chart('web-2')))
    expect(shippedLine(run.report)).toBe('Shipped only new version labels.')
  })

  test('hides the values of a Secret inside another object', async () => {
    const chart = (url) => [o.object('db.test/v1', 'Wrapper', 'db', { spec: { manifest: o.secret('db', { url }) } })]
    const run = await gate(await after(({ upgrade }) => upgrade(chart('OldValue1'))), {}, deploying(chart('NewValue2')))
    expect(run.report.releases[0].changes[0].fields).toMatchObject([{ before: '"***"', after: '"***"' }])
  })

  test('of verify has shipped nothing, even if it excuses a broken release for a plan', async () => {
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade([version(2, o.CRASH)])))
    const { result, report } = await gate(cluster, { mode: 'verify', 'next-manifest': [version(3)] })
    expect([result, shippedLine(report)]).toEqual(['pass', undefined])
  })

  test('of a first install, or of a command that made no revision, says nothing', async () => {
    const runs = [
      await gate(new FakeCluster(), {}, deploying([version(1)])),
      await gate(await serving(), {}, { script: async () => undefined }),
    ]
    expect(runs.map(({ result, report }) => [result, shippedLine(report)])).toEqual(Array(2).fill(['pass', undefined]))
  })

  test('says how long a workload had no ready pod', async () => {
    const cluster = new FakeCluster()
      .install([version(1)], { status: 'superseded', age: 600 })
      .install([version(2)], { revision: 2, applied: false })
    const meanwhile = (seconds) =>
      setContainers(cluster, POD, { app: seconds < 15 ? creating : running({ ready: true }) })
    const { report } = await gate(cluster, {}, { meanwhile })
    expect(shippedLine(report)).toBe('Shipped web: 1 → 2. Deployment web had no ready pod for 15s.')
  })
})
