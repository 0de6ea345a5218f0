// That the change is what runs, with the real Helm's patches and the real API server's defaults.
import { describe, expect } from '@jest/globals'
import { ROOT } from '../support/build.js'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged, must, until } from '../support/world.js'

const web = o.deployment('web')
const withPod = (options) => o.deployment('web', o.pod({}, options))
const messagesOf = ({ report }) => report.findings.map(({ level, message }) => `${level}: ${message}`)

async function upgraded(helm, ...revisions) {
  const w = await createWorld({ helm })
  for (const objects of revisions) await w.tryInstall(objects)
  return w
}

describe.each(HELMS)('with %s', (helm) => {
  it('a command that deploys to another namespace fails, and names both', async () => {
    const [w, other] = [await upgraded(helm, [web]), await createWorld()]
    const { reason } = await w.gate({ deploy: `${w.upgradeLine([web])} -n ${other.namespace}` })
    expect(reason).toMatch(`for ${other.namespace}/web, and made no revision of ${w.namespace}/web`)
  })

  it('a Helm that a shell in the background has yet to start is waited for', async () => {
    const w = await upgraded(helm, [web])
    const { outputs } = await w.gate({ deploy: `(sleep 2; ${w.upgradeLine([web])}) &` })
    expect(outputs).toMatchObject({ result: 'pass', revision: '2' })
  })

  it("a Secret's key that the chart has dropped is named, and its value is not", async () => {
    const w = await upgraded(
      helm,
      [o.secret('flags', { A: 'north', DEBUG: 'letmein' })],
      [o.secret('flags', { A: 'north' })],
    )
    const step = await w.gate()
    expect(messagesOf(step)).toEqual([
      expect.stringMatching(/^warning: .*revision 1: data\.DEBUG is no longer in the chart$/),
    ])
    expect(step.summary).not.toContain('letmein')
  })

  it('what an upgrade has really taken back, or has left to a default, is not', async () => {
    const before = withPod({ container: { imagePullPolicy: 'IfNotPresent', env: [{ name: 'A', value: '1' }] } })
    const w = await upgraded(helm, [before, o.configMap('a', { a: '1', b: '2' })], [web, o.configMap('a', { a: '1' })])
    expect(messagesOf(await w.gate())).toEqual([])
  })
})

describe('with Helm 3', () => {
  const refused = o.service('web', { sessionAffinity: 'wrong' })

  it('a variable that a failed revision has added is named', async () => {
    const debugging = withPod({ container: { env: [{ name: 'DEBUG', value: '1' }] } })
    const w = await upgraded('helm3', [web, o.service('web')], [debugging, refused], [web, o.service('web')])
    expect(messagesOf(await w.gate())).toEqual([
      expect.stringMatching(/revision 2, which failed: .*env\[DEBUG\] is no longer/),
    ])
  })

  it('a ServiceAccount that only the live template still names fails the step, and the advice works', async () => {
    const account = o.object('v1', 'ServiceAccount', 'runner')
    const w = await createWorld({ helm: 'helm3' })
    await w.settle([account, withPod({ serviceAccountName: 'runner' })])
    expect((await w.gate({ deploy: w.upgradeLine([web]) })).reason).toMatch(
      /can make no new pod: .*ServiceAccount runner/,
    )
    expect((await w.gate({ deploy: w.upgradeLine([withPod({ serviceAccountName: 'default' })]) })).result).toBe('pass')
  })

  it('a field that the CRD has pruned is named', async () => {
    const w = await createWorld({ helm: 'helm3' })
    const definition = o.definition(`${w.namespace}.test`, 'Widget')
    const spec = { type: 'object', properties: { size: { type: 'integer' } } }
    definition.spec.versions = [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
      },
    ]
    await w.define(definition)
    const widget = o.object(`${w.namespace}.test/v1`, 'Widget', 'a', { spec: { size: 1, encrypt: true } })
    await must(w.tryInstall([widget], { flags: ['--disable-openapi-validation'] }))
    for (const mode of ['install-wait', 'verify']) {
      expect(messagesOf(await w.gate({ mode }))).toContain(
        'warning: spec.encrypt is in the chart, but not in the cluster',
      )
    }
  })
})

it('check-url carries many connections, large bodies and a WebSocket, and outlives a pod', async () => {
  const w = await createWorld()
  await w.settle([o.server('web', { '/': [200, 'up'], '/echo': [200, 'echo'] }), o.httpService('web')])
  w.write(
    'suite.mjs',
    `import assert from 'node:assert'
    import { execSync } from 'node:child_process'
    import { randomBytes } from 'node:crypto'
    import { once } from 'node:events'
    import WebSocket from ${JSON.stringify(`${ROOT}/node_modules/ws/wrapper.mjs`)}
    const url = process.env.HELM_GATE_URL
    const get = async () => (await fetch(url, { headers: { connection: 'close' } })).text()
    assert.deepEqual(await Promise.all(Array.from({ length: 50 }, get)), Array(50).fill('up'))
    const body = randomBytes(20e6)
    assert(body.equals(Buffer.from(await (await fetch(url + '/echo', { method: 'POST', body })).arrayBuffer())))
    const socket = new WebSocket(url)
    await once(socket, 'open')
    socket.send('ping')
    assert.equal(String((await once(socket, 'message'))[0]), 'ping')
    socket.close()
    execSync('kubectl delete pods --all')
    const after = execSync('node -e "fetch(process.env.HELM_GATE_URL).then((r) => r.text()).then(console.log)"')
    assert.equal(String(after), 'up\\n')`,
  )
  const { reason } = await w.gate({ check: 'node suite.mjs', 'check-url': 'http://web' })
  expect(reason).toMatch(/the check passed$/)
})

it('monitor sees a late crash through its watches, and rolls back', async () => {
  const w = await upgraded('helm', [web])
  const late = o.deployment('web', o.pod({ ...o.CRASH, readyAfter: 0, runFor: 12 }))
  const step = w.gate({ deploy: w.upgradeLine([late]), monitor: '10m', rollback: true })
  await logged(step, 'Monitoring for 10m')
  await until(async () => !(await w.list('leases')).length)
  expect((await step).reason).toMatch(/DATABASE_URL is not set\. Rolled back to revision 1: service is restored\.$/)
})
