// test, smoke, wiring and evidence, with real Helm and through a real API server's port-forward.
import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, logged, until } from '../support/world.js'

const web = o.server('web', { '/healthz': [200, 'version 7 at $(HOST)'] })
const service = o.httpService('web')
const BOTH = 'hook-succeeded,hook-failed'
const failing = o.pod({ log: 'checkout returned 502', exitCode: 1, runFor: 2 })

function evidenceOf(world) {
  const folder = join(world.folder, 'evidence')
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return files.map(({ parentPath, name }) => `${name}\n${readFileSync(join(parentPath, name), 'utf8')}`).join('\n')
}

describe.each(HELMS)('test, with %s', (helm) => {
  test.concurrent('that is killed keeps the ignored tests in the record, where Helm finds them again', async () => {
    const world = await createWorld({ helm })
    await world.install([o.testPod('flaky'), o.testPod('slow', o.pod({ runFor: o.NEVER }), BOTH)])
    expect((await world.gate({ test: true, ignore: 'Pod/flaky', timeout: '10s' })).result).toBe('timeout')
    expect((await world.helm(['get', 'hooks', 'web'])).stdout).toMatch(/name: flaky[^]*name: slow/)
  })

  test.concurrent('passes with a row for each test, and again over what the first run left', async () => {
    const world = await createWorld({ helm })
    await world.install([
      web,
      service,
      o.testPod('check'),
      o.job('suite', o.pod(), {}, o.testHook()),
      o.testPod('flaky', failing),
    ])
    for (const mode of ['install-wait', 'verify']) {
      const { reason, summary } = await world.gate({
        mode,
        test: true,
        smoke: 'http://web/healthz',
        ignore: 'Pod/flaky',
      })
      expect(reason).toMatch(/2 tests passed, 1 request passed$/)
      expect(summary).toMatch(/\| Job suite \| ✅.passed \| passed in [\d.]+s \|/)
    }
  })

  test.concurrent.each([
    ['Pod', o.testPod('check', failing, BOTH)],
    ['Job', o.job('check', failing, {}, o.testHook(BOTH))],
  ])('has the log of a %s that Helm deletes as it fails', async (kind, hook) => {
    const world = await createWorld({ helm })
    await world.install([web, hook])
    expect(await world.gate({ test: true })).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(`^${kind} check: .*checkout returned 502$`),
    })
    expect(await world.get(`${kind}/check`)).toBeUndefined()
  })

  test.concurrent(
    'fails early on a test that cannot start, and leaves nothing in the way of the next run',
    async () => {
      const world = await createWorld({ helm })
      const unpullable = o.pod({ pull: 'registry.test/app:1: not found' })
      await world.install([
        web,
        o.configMap('a-fixture', {}, o.testHook('hook-succeeded')),
        o.testPod('check', unpullable, BOTH),
      ])
      expect(await world.gate({ test: true, grace: '2s' })).toMatchObject({
        result: 'fail',
        reason: expect.stringContaining('cannot pull image'),
      })
      await until(async () => !(await world.get('pod/check')) && !(await world.get('configmap/a-fixture')))
      expect(await world.history()).toEqual(['deployed'])
    },
  )
})

test.concurrent("a test's log is there even if the pod has gone before its end could be read", async () => {
  const world = await createWorld()
  await world.install([o.testPod('check', failing, BOTH)])
  const gone = (response) => response.writeHead(404).end()
  const proxy = await startProxy(world, { decide: ({ url }) => (/\/log\?(?!.*follow)/.test(url) ? gone : undefined) })
  const { reason } = await world.gate({ test: true, kubeconfig: proxy.kubeconfig }).finally(proxy.close)
  expect(reason).toMatch(/checkout returned 502$/)
})

it('wiring costs a healthy release two requests, beside the one for the previous revision', async () => {
  const world = await createWorld()
  const ingressClass = o.object('networking.k8s.io/v1', 'IngressClass', world.namespace, {
    spec: { controller: 'a.test/b' },
  })
  await world.apply(ingressClass, o.secret('tls', {}))
  const ingress = o.ingress('web', 80, { ingressClassName: world.namespace, tls: [{ secretName: 'tls' }] })
  const objects = [
    o.server('web', {}, {}, { envFrom: [{ configMapRef: { name: 'settings' } }] }),
    service,
    ingress,
    o.configMap('settings'),
  ]
  const requests = async (inputs) => {
    const proxy = await startProxy(world)
    await world.gate({ ...inputs, kubeconfig: proxy.kubeconfig }).finally(proxy.close)
    return new Set(proxy.requests).size
  }
  await world.settle(objects)
  await sleep(1500)
  await world.install(objects)
  // An object that is ignored is still read, but its wiring is not checked.
  expect((await requests({})) - (await requests({ ignore: 'Ingress/*, Deployment/*, Service/*' }))).toBe(2)
})

describe('smoke', () => {
  test.concurrent('speaks HTTP and TLS to the pod, and reads only the start of a body', async () => {
    const world = await createWorld()
    const routes = { '/': [200, 'hello $(HOST)'], '/stream': [200, 'endless'], '/old': [301, '', { location: '/' }] }
    await world.install([
      o.server('web', routes),
      service,
      o.server('safe', routes, { tls: true }),
      o.httpService('safe'),
    ])
    const smoke = [
      'http://web/ contains="hello web"',
      'http://web/stream contains=xxx',
      'http://web/old status=301',
      'https://safe:web/ contains="hello safe:80"',
    ]
    expect((await world.gate({ smoke: smoke.join('\n') })).reason).toMatch(/4 requests passed$/)
  })

  test.concurrent('says what went wrong on the wire', async () => {
    const world = await createWorld()
    const routes = { '/': [200, 'hello'], '/cut': [200, 'cut'] }
    const servers = { web: {}, safe: { tls: true }, deaf: { port: 3000 } }
    const unprobedPort = { readinessProbe: { exec: { command: ['true'] } } }
    await world.install(
      Object.entries(servers).flatMap(([name, listen]) => [
        o.server(name, routes, listen, unprobedPort),
        o.httpService(name),
      ]),
    )
    const { report } = await world.gate({
      grace: '1s',
      smoke: 'http://deaf/\nhttps://web/\nhttp://safe/\nhttp://web/cut',
    })
    expect(report.findings).toMatchObject([
      { message: expect.stringMatching(/^nothing listens on port 8080/), log: ['serving'] },
      { fix: 'If the port speaks plain HTTP, write http://.' },
      { fix: 'If the port speaks TLS, write https://.' },
      { message: expect.stringMatching(/^got no HTTP answer/) },
    ])
  })

  test.concurrent('that does not parse keeps deploy from running', async () => {
    const world = await createWorld()
    const { result, reason } = await world.gate({
      deploy: world.upgradeLine([web]),
      smoke: 'https://shop.example.com/',
    })
    expect([result, reason, await world.history()]).toEqual([
      'error',
      expect.stringContaining('is not the name of a Service'),
      [],
    ])
  })

  test.concurrent('that fails is rolled back, once the evidence of the new revision has been written', async () => {
    const world = await createWorld()
    await world.settle([web, service])
    const broken = o.server(
      'web',
      { '/healthz': [500, 'cannot log in with $(VALUE)'] },
      {},
      o.fromSecret('db', 'password'),
    )
    const deploy = world.upgradeLine([broken, service, o.secret('db', { password: 'c0rrect-h0rse' })])
    const { reason, outputs } = await world.gate({
      deploy,
      smoke: 'http://web/healthz',
      grace: '1s',
      rollback: true,
      evidence: 'evidence',
    })
    expect([reason, outputs['rolled-back-to']]).toEqual([
      expect.stringMatching(/500 .*cannot log in with \*\*\*\. Rolled back to revision 1: service is restored\.$/),
      '1',
    ])
    const evidence = evidenceOf(world)
    expect(evidence).toMatch(/db\.yaml[^]*password: '\*\*\*'/)
    expect(evidence).toContain('"rolledBackTo": 1')
    expect(evidence).not.toMatch(new RegExp(`c0rrect-h0rse|${btoa('c0rrect-h0rse')}|Rollback to 1`))
  })
})

test.concurrent("the evidence's report hides a password that the chart has in a plain variable", async () => {
  const world = await createWorld()
  const env = [{ name: 'DB_PASSWORD', value: 'c0rrect-h0rse' }]
  await world.install([
    o.deployment('web', o.pod({ ...o.CRASH, log: 'FATAL: c0rrect-h0rse is wrong' }, { container: { env } })),
  ])
  await world.gate({ evidence: 'evidence' })
  expect(readFileSync(join(world.folder, 'evidence/report.json'), 'utf8')).toContain('FATAL: *** is wrong')
  expect(evidenceOf(world)).not.toContain('c0rrect-h0rse')
})

test.concurrent("an entry that Helm 3's patch loses fails the step, and the remedy works", async () => {
  const world = await createWorld({ helm: 'helm3' })
  const dns = (...protocols) =>
    o.deployment(
      'web',
      o.pod({}, { container: { ports: protocols.map((protocol) => ({ containerPort: 53, protocol })) } }),
    )
  const upgrade = async (objects, flags) => (await world.gate({ deploy: world.upgradeLine(objects, flags) })).reason
  await world.settle([dns('TCP')])
  expect(await upgrade([dns('TCP', 'UDP')])).toMatch(/port 53\/UDP .* merged/)
  expect(await upgrade([dns('TCP', 'UDP')], '--force')).toContain('is ready')
  expect(await upgrade([dns('TCP')])).toMatch(/port 53\/TCP .* deleted every entry/)
  expect(await upgrade([dns('TCP')])).toContain('is ready')
})

it('the URL is an output, and a link in the summary', async () => {
  const world = await createWorld()
  await world.install([web, service, o.ingress('web', 80, { tls: [{ hosts: ['shop.example.com'] }] })])
  const { outputs, summary } = await world.gate()
  expect([outputs.url, summary]).toEqual([
    'https://shop.example.com',
    expect.stringContaining('<https://shop.example.com>'),
  ])
})

describe('evidence', () => {
  test.concurrent('has the pods that an atomic install then removes', async () => {
    const world = await createWorld({ helm: 'helm3' })
    await world.gate({
      deploy: world.upgradeLine([o.deployment('web', o.pod(o.CRASH))], '--atomic'),
      evidence: 'evidence',
    })
    expect([await world.history(), evidenceOf(world)]).toEqual([
      [],
      expect.stringContaining('app.previous.log\nreading settings'),
    ])
  })

  test.concurrent('is written when the step is cancelled', async () => {
    const world = await createWorld()
    await world.install([o.deployment('web', o.pod({ readyAfter: o.NEVER, log: 'warming up' }))])
    const running = world.gate({ evidence: 'evidence' })
    await logged(running, 'readiness probe')
    running.child.kill('SIGINT')
    await running
    expect(evidenceOf(world)).toMatch(/^(?=[^]*app\.log\nwarming up)(?=[^]*"reason": "Cancelled)/)
  })

  test.concurrent('is collected before an uninstall', async () => {
    const world = await createWorld()
    await world.settle([web])
    const { result } = await world.gate({ mode: 'delete-wait', uninstall: true, evidence: 'evidence' })
    expect([result, evidenceOf(world)]).toEqual(['pass', expect.stringContaining('app.log\nserving')])
  })

  test.concurrent('that cannot be written is a warning', async () => {
    const world = await createWorld()
    await world.install([service])
    const { result, report } = await world.gate({ evidence: join(world.write('file', ''), 'evidence') })
    expect([result, report.findings]).toMatchObject([
      'pass',
      [{ level: 'warning', message: expect.stringContaining('ENOTDIR') }],
    ])
  })
})
