// What kubelets, controllers and Helm's own YAML parser do that one would not guess.
import { describe, expect } from '@jest/globals'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, must, until } from '../support/world.js'

const LIVENESS = { readinessProbe: undefined, livenessProbe: { ...o.PROBE, periodSeconds: 4 } }

async function gateOf(template, inputs) {
  const w = await createWorld()
  await w.install([o.deployment('web', template)])
  return w.gate(inputs)
}

it('a pull that fails for a while is waited for, beyond grace', async () => {
  const pull = 'failed to authorize: failed to fetch anonymous token: unexpected status: 503 Service Unavailable'
  const { result, log } = await gateOf(o.pod({ pull, pullTimes: 3 }), { grace: '1s' })
  expect([result, log.includes('denied')]).toEqual(['pass', false])
})

it('a liveness probe that fails is not passed before its first kill', async () => {
  const { result, reason } = await gateOf(o.pod({ kill: 'liveness' }, { container: LIVENESS }), { timeout: '20s' })
  expect([result, reason]).toEqual(['timeout', expect.stringContaining('liveness probe')])
})

it('a liveness kill is named after the kubelet has begun to drop events', async () => {
  const container = { livenessProbe: { ...o.PROBE, periodSeconds: 1, failureThreshold: 1 } }
  const template = o.pod({ kill: 'liveness' }, { container, scripts: { pod: { eventBurst: 2 } } })
  expect((await gateOf(template)).reason).toContain('most likely for failing its liveness probe')
})

it('a postStart hook that fails is named', async () => {
  expect((await gateOf(o.pod({ postStart: true }))).reason).toContain('its postStart hook fails')
})

it("a DaemonSet's pods that a rollback has kept are its own", async () => {
  const w = await createWorld()
  const agent = (log) =>
    o.daemonSet('agent', o.pod({ log, readyAfter: log === 'bad' ? o.NEVER : 0 }), {
      updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
    })
  await w.settle([agent('good')])
  await w.install([agent('bad')])
  await until(async () => (await w.list('pods')).length === 2)
  await must(w.helm(['rollback', 'web', '1']))
  expect((await w.gate({ timeout: '20s' })).result).toBe('pass')
})

describe.each(HELMS)('YAML that %s installs', (helm) => {
  const QUIRKS = [
    '  a:\n  |\n    text\n',
    '  a:\n  >-\n    text\n    more\n',
    `  a: "it\\'s \\'so\\'"\n  b: |\n    it\\'s\n`,
    '  a: |# why\n    text\n  b: |\n    a: |#kept\n',
    '  a: text\n...\nnot: [yaml\n',
    '  a: "two\nlines"\n',
  ]

  it('is read as Helm reads it', async () => {
    const w = await createWorld({ helm })
    await w.install(
      QUIRKS.map((data, n) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: quirk-${n}\ndata:\n${data}`),
    )
    expect((await w.gate({ mode: 'verify', drift: 'fail' })).reason).toBe(
      `web revision 1 is sound: ${QUIRKS.length} objects`,
    )
  })
})

it('a search that the timeout cuts short says so once', async () => {
  const w = await createWorld()
  const proxy = await startProxy(w, {
    decide: ({ url }) => (/\/namespaces\/.+\/(?!secrets|configmaps)\w+\?/.test(url) ? 'hang' : undefined),
  })
  const { report } = await w
    .gate({ mode: 'delete-wait', timeout: '0s', kubeconfig: proxy.kubeconfig })
    .finally(proxy.close)
  expect(report.findings.filter(({ level }) => level === 'error')).toMatchObject([
    { message: expect.stringContaining('cut short') },
  ])
})
