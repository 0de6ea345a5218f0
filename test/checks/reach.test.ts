import { describe, expect, test } from '@jest/globals'
import { deploying, rollbacksOf, serving } from '../support/deploying.js'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const OK = { type: 'answer', status: 200, statusText: '', body: '' }
const REFUSED = { type: 'refused' }
const EXEC = { readinessProbe: { exec: { command: ['true'] } } }
const MANAGEMENT = { readinessProbe: { httpGet: { path: '/health', port: 8081 } } }
const ISTIO = {
  readinessProbe: { httpGet: { path: '/app-health/app/readyz', port: 15020 } },
  env: [{ name: 'ISTIO_KUBE_APP_PROBERS', value: '{"/app-health/app/readyz":{"tcpSocket":{"port":8080}}}' }],
}
const SMOKE = { smoke: 'http://web/', grace: '10s', rollback: true }

async function upgrade({ container, runtimeClassName, respond = () => REFUSED }, inputs = SMOKE, world = {}) {
  const web = o.server('web', {}, {}, container)
  web.spec.template.spec.runtimeClassName = runtimeClassName
  const cluster = Object.assign(await serving(), { respond })
  for (const [name, handler] of Object.entries({ untrusted: 'runsc', gpu: 'nvidia' })) {
    cluster.add(o.object('node.k8s.io/v1', 'RuntimeClass', name, { handler }))
  }
  return gate(cluster, inputs, { ...deploying([web, o.httpService('web')]), ...world })
}

describe('a port that refuses a port-forward', () => {
  test.each([
    ['its probe passes', {}, /probe of port 8080 has passed, so the application seems to listen on the pod's address/],
    [
      'its probe names it',
      { container: { readinessProbe: { tcpSocket: { port: 'http' } } } },
      /probe of port 8080 has passed/,
    ],
    ['Istio has rewritten its probe', { container: ISTIO }, /probe of port 8080 has passed/],
    ['the probed port refuses too', { container: MANAGEMENT }, /probe of port 8081 has passed/],
    [
      'the RuntimeClass is named after a sandbox',
      { container: EXEC, runtimeClassName: 'kata-qemu' },
      /runs in a sandbox/,
    ],
    ['its handler is one', { container: EXEC, runtimeClassName: 'untrusted' }, /runs in a sandbox/],
  ])('is an error if %s', async (_, given, reason) => {
    const run = await upgrade(given)
    expect([run.result, rollbacksOf(run), run.reason]).toEqual(['error', [], expect.stringMatching(reason)])
  })

  test('is an error if its RuntimeClass may not be read', async () => {
    const run = await upgrade({ container: EXEC, runtimeClassName: 'gpu' }, SMOKE, { fails: denying('runtimeclasses') })
    expect([run.result, rollbacksOf(run)]).toEqual(['error', []])
  })

  test.each([{ 'fail-fast': false }, { grace: '10m' }])('is an error, and no timeout, with %j', async (inputs) => {
    const run = await upgrade({}, { ...SMOKE, ...inputs })
    expect([run.result, rollbacksOf(run)]).toEqual(['error', []])
  })

  test.each([
    ['no probe tries it', { container: EXEC }],
    ['its runtime is no sandbox', { container: EXEC, runtimeClassName: 'gpu' }],
    ['the probed port answers', { container: MANAGEMENT, respond: ({ port }) => (port === 8081 ? OK : REFUSED) }],
    ['it has answered before', { respond: ({ attempt }) => (attempt === 1 ? { ...OK, status: 500 } : REFUSED) }],
  ])("is the release's fault if %s", async (_, given) => {
    const run = await upgrade(given)
    expect([run.result, rollbacksOf(run)]).toEqual(['fail', ['roll web back to 1']])
    expect(run.reason).toMatch(/nothing listens on port 8080 .* declare 8080 \(http\)/)
  })

  test("is the release's fault under monitor, where it has answered before", async () => {
    const run = await upgrade({ respond: ({ attempt }) => (attempt === 1 ? OK : REFUSED) }, { ...SMOKE, monitor: '1m' })
    expect([run.result, rollbacksOf(run)]).toEqual(['fail', ['roll web back to 1']])
  })

  test.each([
    [undefined, 'error'],
    [EXEC, 'fail'],
  ])('counts the same for check-url', async (container, result) => {
    const check = ({ listener }) => ((listener.refusedBy = listener.destination()), 1)
    expect((await upgrade({ container }, { 'check-url': 'http://web' }, { check })).result).toBe(result)
  })
})

test.each([
  ['a probe of that port', undefined, 0],
  ['a probe of that port through Istio', ISTIO, 0],
  ['a probe that runs a command', EXEC, 1],
  ['a probe of another port', MANAGEMENT, 1],
  ['a probe of localhost', { readinessProbe: { httpGet: { host: '127.0.0.1', port: 8080 } } }, 1],
])('what an answer on localhost leaves unproven, with %s', async (_, container, notices) => {
  const inputs = { smoke: 'http://web/', 'check-url': 'http://web' }
  const { result, report } = await upgrade({ container, respond: () => OK }, inputs, { check: () => 0 })
  expect(result).toBe('pass')
  expect(report.objects.filter(({ reason }) => reason.endsWith("(on the pod's localhost)"))).toHaveLength(notices)
  expect(report.findings.map(({ level, code }) => `${level} ${code}`)).toEqual(
    Array(notices).fill('notice port-answers-on-localhost'),
  )
})
