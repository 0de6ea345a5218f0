// One case for each thing that only a real API server, a real Helm or a real process can show. test/e2e/ has all the others.
import { describe, expect } from '@jest/globals'
import { HELMS, it } from './support/matrix.js'
import * as o from './support/objects.js'
import { copyOfPlugin } from './support/plugin.js'
import { createWorld, logged, must } from './support/world.js'

const web = o.deployment('web')
const codesOf = ({ report }) => report.findings.map(({ code }) => code)

it('a wait follows the cluster until the release is ready, and the action writes its outputs', async () => {
  const w = await createWorld()
  await w.install([o.deployment('web', o.pod({ readyAfter: 2 })), o.service('web')])
  const { outputs, summary } = await w.gate()
  expect([outputs.result, outputs.revision, summary]).toEqual(['pass', '1', expect.stringContaining('Deployment web')])
})

it("a crash is told from the pod's log, without the value of its Secret", async () => {
  const w = await createWorld()
  const crashing = o.pod({ exitCode: 1, log: 'cannot log in with $(VALUE)' }, { container: o.fromSecret('db', 'key') })
  await w.install([o.deployment('web', crashing), o.secret('db', { key: 'swordfish' })])
  const run = await w.gate()
  expect([codesOf(run)[0], run.report.findings[0].log]).toEqual(['container-crashed', ['cannot log in with ***']])
})

it('a request reaches a pod through a port-forward', async () => {
  const w = await createWorld()
  await w.install([o.server('web', { '/': [200, 'open'] }), o.httpService('web')])
  const { report } = await w.gate({ smoke: 'http://web/ contains="open"' })
  expect(report.objects.find(({ check }) => check)).toMatchObject({ check: 'request', state: 'ready' })
})

it('the command finds drift, and has the server check a plan', async () => {
  const w = await createWorld()
  await w.install([o.configMap('settings', { size: 'small' })])
  await w.patch('configmap/settings', { data: { size: 'large' } })
  const next = w.write('next.yaml', [o.configMap('settings', { size: 'small' }), o.configMap('Not a name')])
  const { code, stdout } = await w.cli(['verify', 'web', '-n', w.namespace, '--next-manifest', next, '--json'])
  expect(code).toBe(1)
  expect(codesOf({ report: JSON.parse(stdout) })).toEqual(
    expect.arrayContaining(['upgrade-refused', 'drift-changed-field']),
  )
})

it('a cancelled step stops its Helm, and leaves no pending revision and no Lease', async () => {
  const w = await createWorld()
  await w.settle([web])
  const running = w.gate({ deploy: w.upgradeLine([o.deployment('web', o.pod({ readyAfter: o.NEVER }))], '--wait') })
  await logged(running, 'Deployment web')
  running.child.kill('SIGINT')
  expect([(await running).result, await w.history(), await w.list('leases')]).toEqual([
    'timeout',
    ['deployed', 'failed'],
    [],
  ])
})

describe.each(HELMS)('with %s', (helm) => {
  it('a broken upgrade is stopped and rolled back', async () => {
    const w = await createWorld({ helm })
    await w.settle([web])
    const deploy = w.upgradeLine([o.deployment('web', o.pod(o.CRASH))], '--wait')
    const { result, outputs } = await w.gate({ deploy, rollback: true })
    expect([result, outputs['rolled-back-to'], outputs.recovery]).toEqual(['fail', '1', 'restored'])
  })

  it("the chart's tests are run, and a teardown takes what they have left", async () => {
    const w = await createWorld({ helm })
    await w.install([o.configMap('settings'), o.testPod('check')])
    expect((await w.gate({ test: true })).result).toBe('pass')
    expect((await w.gate({ mode: 'delete-wait', uninstall: true, leftovers: 'delete' })).result).toBe('pass')
    expect([await w.list('pods'), await w.get('configmap/settings')]).toEqual([[], undefined])
  })
})

it('Helm starts the plugin', async () => {
  const w = await createWorld()
  await w.install([o.configMap('settings')])
  await must(w.exec(w.helmPath, ['plugin', 'install', copyOfPlugin(w)]))
  const report = await must(w.exec(w.helmPath, ['gate', 'verify', 'web', '-n', w.namespace, '--json']))
  expect(JSON.parse(report).result).toBe('pass')
})
