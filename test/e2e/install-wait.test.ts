import { describe, expect, test } from '@jest/globals'
import { gzipSync } from 'node:zlib'
import { KUBERNETES } from '../cluster/tools.js'
import { always, HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, logged, must, until } from '../support/world.js'

const web = o.deployment('web')
const slow = o.deployment('web', o.pod({ readyAfter: 4 }))
const never = o.deployment('web', o.pod({ readyAfter: o.NEVER }))
const crashing = o.deployment('web', o.pod(o.CRASH))

describe.each(HELMS)('with %s', (helm) => {
  always.each(['secret', 'configmap'])('a release stored in a %s passes once its pods are ready', async (driver) => {
    const w = await createWorld({ helm })
    await w.install(
      [
        slow,
        o.service('web'),
        o.secret('login', { password: 'hunter2' }),
        o.statefulSet('db'),
        o.daemonSet('agent'),
        o.job('migrate'),
      ],
      { env: { HELM_DRIVER: driver } },
    )
    const { code, outputs, report } = await w.gate()
    expect(outputs).toMatchObject({
      result: 'pass',
      revision: '1',
      'not-ready': '[]',
      reason: 'web revision 1 is ready: 6 objects',
    })
    expect([code, report.version, report.findings]).toEqual([0, 1, []])
    expect(await w.readyPods()).toBe(3)
  })

  it('a release that Helm has yet to install is waited for', async () => {
    const w = await createWorld({ helm })
    const gate = w.gate()
    await logged(gate, 'not found')
    const installing = w.install([o.deployment('web', o.pod({ readyAfter: 8 }))], { flags: ['--wait'] })
    expect(await gate).toMatchObject({ result: 'pass', log: expect.stringContaining('pending-install') })
    expect(await w.helmStatus()).toBe('deployed')
    await installing
  })

  always("a failed hook comes first, with its log, and then Helm's error", async () => {
    const w = await createWorld({ helm })
    await w.tryInstall([
      web,
      o.job('migrate', o.pod({ exitCode: 1, log: 'no such column' }), {}, o.hook('pre-install')),
    ])
    const { result, report } = await w.gate()
    expect(result).toBe('fail')
    expect(report.findings.map(({ message }) => message)).toEqual([
      'pre-install hook: container app exits with code 1: no such column',
      expect.stringMatching(/^revision 1 failed: .*pre-install/),
    ])
  })

  it('a rollback from a failed revision fails, unless it is allowed', async () => {
    const w = await createWorld({ helm })
    await w.settle([web])
    await w.tryInstall([never], { flags: ['--wait', '--timeout=2s'] })
    await must(w.helm(['rollback', 'web', '1']))
    expect(await w.gate()).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(/revision 2 failed and was rolled back: /),
    })
    expect((await w.gate({ 'allow-rollback': true })).outputs).toMatchObject({ result: 'pass', revision: '3' })
  })
})

it('what was seen of a revision outlives its rollback', async () => {
  const w = await createWorld({ helm: 'helm3' })
  await w.settle([web])
  const gate = w.gate({ expect: 'revision=2', 'fail-fast': false })
  await logged(gate, 'not the one asked about')
  const helm = w.tryInstall([crashing], { flags: ['--atomic'] })
  await logged(gate, 'DATABASE_URL is not set')
  // Helm takes this as a failed upgrade, and rolls back.
  helm.child.kill('SIGTERM')
  await helm
  expect(await gate).toMatchObject({ result: 'fail', summary: expect.stringContaining('DATABASE_URL is not set') })
})

it('a rollback from a good revision passes', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  await w.install([o.configMap('b')])
  await must(w.helm(['rollback', 'web', '1']))
  expect((await w.gate()).result).toBe('pass')
})

always.each(['extensions/v1beta1', 'apps/v1beta1', 'apps/v1beta2'])(
  'a Deployment of %s is waited for in full',
  async (apiVersion) => {
    const w = await createWorld()
    const lenient = o.deployment('web', o.pod({ readyAfter: 4 }), {
      strategy: { rollingUpdate: { maxUnavailable: 1, maxSurge: 0 } },
    })
    // Only the oldest server still accepts these. On the others, the record is one that has outlived an upgrade.
    await w.install([KUBERNETES === '1.17' ? { ...lenient, apiVersion } : lenient])
    await w.editRecord((text) => text.replace('apiVersion: apps/v1\\n', `apiVersion: ${apiVersion}\\n`))
    expect(await w.record()).toContain(apiVersion)
    expect((await w.gate()).result).toBe('pass')
    expect(await w.readyPods()).toBe(1)
  },
)

always('a claim that waits for its first consumer blocks only when it has one', async () => {
  const w = await createWorld()
  const unused = [o.lazyClass(w.namespace, { namespace: 'ignored' }), o.claim('data', w.namespace)]
  await w.install(unused)
  expect((await w.gate()).result).toBe('pass')
  await w.install([...unused, o.deployment('web', o.pod({}, o.mounting('data')))])
  expect(await w.gate({ timeout: '10s' })).toMatchObject({
    result: 'timeout',
    reason: expect.stringContaining('PVC data is Pending, not bound to a volume'),
  })
})

always('wait-for covers what an operator creates later', async () => {
  const w = await createWorld()
  await w.install([web])
  const gate = w.gate({ 'wait-for': `storageclass/${w.namespace}, cm/later` })
  await logged(gate, `StorageClass ${w.namespace}: does not exist`)
  await w.apply(o.lazyClass(w.namespace), o.configMap('later'))
  expect(await gate).toMatchObject({ result: 'pass', reason: expect.stringContaining('3 objects') })
})

it('a glob judges every match, and ignore takes objects out of the verdict', async () => {
  const w = await createWorld()
  await w.install([web], { release: 'app-a' })
  await w.install([o.deployment('canary', o.pod(o.CRASH))], { release: 'app-b' })
  const failed = await w.gate({ release: 'app-*' })
  expect(JSON.parse(failed.outputs['not-ready'])).toEqual([
    {
      release: 'app-b',
      kind: 'Deployment',
      namespace: w.namespace,
      name: 'canary',
      state: 'waiting',
      reason: expect.stringContaining('DATABASE_URL'),
    },
  ])
  expect(await w.gate({ release: 'app-*', ignore: 'deployment/can*' })).toMatchObject({
    result: 'pass',
    summary: expect.stringContaining('DATABASE_URL'),
  })
})

always('a manifest file stands in for the record', async () => {
  const w = await createWorld()
  await w.apply(slow)
  expect(
    (await w.gate({ manifest: w.write('all.yaml', [slow, o.job('hook', o.pod(), {}, o.hook('test'))]) })).result,
  ).toBe('pass')
  expect(await w.readyPods()).toBe(1)
})

it('expect waits for the revision that was asked about', async () => {
  const w = await createWorld()
  await w.settle([web])
  const gate = w.gate({ expect: 'image=*/app:2, chart-version=1.0.0, app-version=2.0' })
  await logged(gate, 'not the one asked about')
  await w.install([o.deployment('web', o.pod({}, { container: { image: 'registry.test/app:2' } }))])
  expect((await gate).outputs).toMatchObject({ result: 'pass', revision: '2' })
  expect((await w.gate({ expect: 'revision=1' })).result).toBe('fail')
})

it.each([
  ['upgraded', (w) => w.install([web]), /revision 1 was replaced by revision 2/],
  ['uninstalled', (w) => w.helm(['uninstall', 'web']), /revision 1 (was uninstalled|is uninstalling)/],
])('a release that is %s during the wait fails', async (_, change, reason) => {
  const w = await createWorld()
  await w.install([never])
  const gate = w.gate()
  await logged(gate, 'Deployment web')
  await change(w)
  expect(await gate).toMatchObject({ result: 'fail', reason: expect.stringMatching(reason) })
})

it.each([
  [0, 'pass'],
  [1, 'fail'],
])('a Job that exits with %d and is removed by its TTL is a %s', async (exitCode, result) => {
  const w = await createWorld()
  await w.install([o.job('migrate', o.pod({ exitCode, runFor: 3 }), { ttlSecondsAfterFinished: 0 })])
  expect((await w.gate()).result).toBe(result)
  await until(async () => !(await w.get('job/migrate')))
  const afterwards = await w.gate()
  expect([afterwards.result, afterwards.report.objects[0].reason]).toEqual([
    result,
    expect.stringMatching(/^(completed|failed), and was removed/),
  ])
})

describe('failing early', () => {
  it('spares a pod whose Secret arrives within the grace period', async () => {
    const w = await createWorld()
    await w.install([o.deployment('web', o.pod({}, { container: o.fromSecret('login', 'password') }))])
    const gate = w.gate()
    await logged(gate, 'Secret "login" not found')
    await w.apply(o.secret('login', { password: 'hunter2' }))
    expect((await gate).result).toBe('pass')
  })

  it('catches a container without a probe that dies after it starts', async () => {
    const w = await createWorld()
    await w.install([
      o.deployment('web', o.pod({ ...o.CRASH, runFor: 2 }, { container: { readinessProbe: undefined } })),
    ])
    expect((await w.gate()).result).toBe('fail')
  })
})

describe('one sentence is all it takes for', () => {
  const sentence = ({ code, result, reason, log }) => {
    expect(code).toBe(1)
    expect(log).not.toMatch(/^\s+at /m)
    return `${result}: ${reason}`
  }

  always('a release that does not exist', async () => {
    const w = await createWorld()
    await w.install([o.configMap('a')])
    expect(sentence(await w.gate({ release: 'wbe', grace: '0s' }))).toBe(
      `fail: Release wbe: not found in namespace ${w.namespace} of context test; the nearest there: web`,
    )
  })

  always('a damaged record', async () => {
    const w = await createWorld()
    await w.install([o.configMap('a')])
    await w.editRecord((text) => text.slice(0, 40))
    expect(sentence(await w.gate())).toMatch(/^error: the release record in Secret .*web\.v1 is damaged/)
  })

  it('a gzip bomb, under a small heap', async () => {
    const w = await createWorld()
    await w.install([o.configMap('a')])
    const release = Buffer.concat(Array(600).fill(gzipSync(Buffer.alloc(2 ** 20, ' ')))).toString('base64')
    const patch = w.write('patch.json', JSON.stringify({ stringData: { release } }))
    await w.kubectl('patch', 'secret/sh.helm.release.v1.web.v1', '--patch-file', patch)
    expect(sentence(await w.gate({}, { NODE_OPTIONS: '--max-old-space-size=512' }))).toMatch(
      /^error: .*limit of 32 MiB$/,
    )
  })

  always('a Helm 2 release', async () => {
    const w = await createWorld()
    await w.apply(
      o.configMap(
        'web.v1',
        { release: 'H4sI' },
        { labels: { OWNER: 'TILLER', NAME: 'web', STATUS: 'DEPLOYED', VERSION: '1' } },
      ),
    )
    expect(sentence(await w.gate())).toMatch(
      /^error: web is a Helm 2 \(Tiller\) release.*helm get manifest web.*input manifest/,
    )
  })

  test.concurrent('a bad input', async () => {
    const w = await createWorld()
    expect(sentence(await w.gate({ grace: 'long' }))).toMatch(/^error: Input grace takes a duration/)
  })
})

it('a wait discovers the API once, although it looks for operators that are not installed', async () => {
  const w = await createWorld()
  await w.install([o.deployment('web'), o.deployment('slow', o.pod({ readyAfter: 4 }))])
  const proxy = await startProxy(w)
  const { result } = await w.gate({}, { KUBECONFIG: proxy.kubeconfig }).finally(proxy.close)
  expect([result, proxy.requests.filter((line) => line === 'GET /apis')]).toEqual(['pass', ['GET /apis']])
})
