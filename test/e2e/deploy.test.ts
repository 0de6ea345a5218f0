// The input deploy, with the real Helm and its real answer to signals.
import { describe, expect } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { kubeconfigFor } from '../cluster/control-plane.js'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged, until } from '../support/world.js'

const healthy = o.deployment('web')
const crashing = o.deployment('web', o.pod(o.CRASH))
const neverReady = o.deployment('web', o.pod({ readyAfter: o.NEVER, log: 'waiting for the cache' }))
const failingHook = (events) =>
  o.job(
    'migrate',
    o.pod({ exitCode: 1, log: 'column email is missing' }),
    {},
    o.hook(events, { 'helm.sh/hook-delete-policy': 'hook-failed' }),
  )

describe.each(HELMS)('with %s', (helm) => {
  const atomic = helm === 'helm4' ? '--rollback-on-failure' : '--atomic'
  async function running(objects = [healthy]) {
    const w = await createWorld({ helm })
    await w.settle(objects)
    return w
  }

  it('the revision that the command makes is judged, however broken the old one is', async () => {
    const w = await createWorld({ helm })
    await w.install([o.deployment('web', o.pod({}, { container: { image: 'no tag:' } }))])
    const deploy = `sleep 3\n${w.upgradeLine([o.deployment('web', o.pod({ readyAfter: 2 }))], '--wait')}`
    const { reason, log, outputs } = await w.gate({ deploy, grace: '1s' })
    expect([reason, outputs['rolled-back-to']]).toEqual(['web revision 2 is ready: 1 object', ''])
    expect(log).toContain('Happy Helming!')
  })

  it("Helm's error is the headline when the chart does not render", async () => {
    const w = await running()
    const deploy = w.upgradeLine(['\n{{ required "image.tag is required" .Values.tag }}'])
    const { result, reason, log, outputs } = await w.gate({ deploy, rollback: true })
    expect([result, outputs.revision]).toEqual(['fail', ''])
    expect(reason).toMatch(/^The deploy command exited with code 1: UPGRADE FAILED: .* image\.tag is required$/)
    expect(log).toContain('file=charts/web/templates/all.yaml,line=2')
    expect(await w.history()).toEqual(['deployed'])
  })

  it('a hopeless wait is cut short, also behind a pipe, and the script goes no further', async () => {
    const w = await running()
    const deploy = `${w.upgradeLine([crashing], '--wait --timeout 10m')} | tee log || true\necho went on`
    const { result, reason, log } = await w.gate({ deploy })
    expect([result, reason]).toEqual(['fail', expect.stringContaining('DATABASE_URL is not set')])
    expect(log).toContain('Helm marked revision 2 of web as failed')
    expect(log).not.toContain('went on')
    expect(await w.history()).toEqual(['deployed', 'failed'])
  })

  it('Helm finishes its own rollback, and is not rolled back again', async () => {
    const w = await running()
    const deploy = w.upgradeLine([crashing], `${atomic} --timeout 10m`)
    const { reason, summary, outputs } = await w.gate({ deploy, rollback: true })
    expect([reason, outputs['rolled-back-to']]).toEqual([expect.stringContaining('DATABASE_URL is not set'), ''])
    expect(summary).toContain('Helm has already done so')
    expect(await w.history()).toEqual(['superseded', 'failed', 'deployed'])
  })

  it("the probe's failure and the log survive a rollback at Helm's own timeout", async () => {
    const w = await running()
    const { reason, report } = await w.gate({ deploy: w.upgradeLine([neverReady], `${atomic} --timeout 8s`) })
    expect(reason).toMatch(/^Deployment web: .*readiness probe.*503/)
    expect(report.findings[0].log).toEqual(['waiting for the cache'])
  })

  it("a deleted hook's log survives an atomic first install", async () => {
    const w = await createWorld({ helm })
    const { reason } = await w.gate({ deploy: w.upgradeLine([healthy, failingHook('pre-install')], atomic) })
    expect(reason).toMatch(/^Job migrate: pre-install hook: .*column email is missing/)
    expect(await w.history()).toEqual([])
  })

  it.each([
    ['the timeout', { timeout: '12s' }, /^Timed out after 1\ds: Deployment web/],
    ['a cancellation', {}, /^Cancelled after .*: Deployment web/],
  ])('%s leaves the release failed, and not pending', async (when, inputs, headline) => {
    const w = await createWorld({ helm })
    const step = w.gate({ ...inputs, deploy: w.upgradeLine([neverReady], '--wait --timeout 10m') })
    await logged(step, 'readiness probe')
    if (when === 'a cancellation') step.child.kill('SIGINT')
    expect((await step).reason).toMatch(headline)
    expect(await w.history()).toEqual(['failed'])
  })

  it('a hook that a killed run has left in the way is named, with the way out', async () => {
    const migrate = o.job(
      'migrate',
      o.pod(),
      {},
      o.hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-succeeded' }),
    )
    const w = await running()
    await w.apply(o.job('migrate', o.pod({ log: 'an earlier migration' })))
    await w.kubectl('wait', '--for=condition=Complete', 'job/migrate')
    await sleep(2000)
    const { report, outputs } = await w.gate({ deploy: w.upgradeLine([healthy, migrate]), rollback: true })
    expect([report.findings[0], outputs.recovery]).toMatchObject([
      { code: 'hook-left-behind', fix: expect.stringContaining('kubectl delete job.batch migrate') },
      'not-needed',
    ])
  })

  it('a rollback goes past a failed revision, and keeps the history', async () => {
    const w = await running()
    await w.tryInstall([neverReady], { flags: ['--wait', '--timeout', '2s'] })
    const { code, reason, summary, outputs } = await w.gate({ deploy: w.upgradeLine([crashing]), rollback: true })
    expect([code, reason]).toEqual([1, expect.stringContaining('DATABASE_URL is not set')])
    expect(outputs).toMatchObject({ result: 'fail', revision: '3', 'rolled-back-to': '1' })
    expect(summary).toContain('Rolled back to revision 1: there was no outage')
    expect(await w.history()).toEqual(['superseded', 'failed', 'superseded', 'deployed'])
    expect(await w.list('pods')).toHaveLength(await w.readyPods())
  })
})

it('the command gets the target and none of the inputs, and its kubeconfig is deleted', async () => {
  const w = await createWorld()
  const config = kubeconfigFor(w.cluster)
  const context = config['current-context']
  const elsewhere = { name: 'elsewhere', context: { cluster: 'none', user: 'none' } }
  const kubeconfig = JSON.stringify({
    ...config,
    contexts: [elsewhere, ...config.contexts],
    'current-context': 'elsewhere',
  })
  const deploy = `env > variables\nkubectl create configmap mine\n${w.upgradeLine([healthy])}`
  const env = {
    KUBECONFIG: '',
    HELM_NAMESPACE: 'other',
    HELM_KUBECONTEXT: 'elsewhere',
    ACTIONS_RUNTIME_TOKEN: 'x',
    MINE: '1',
  }
  expect((await w.gate({ deploy, kubeconfig, context }, env)).result).toBe('pass')
  expect(await w.get('configmap/mine')).toBeDefined()
  const variables = readFileSync(join(w.folder, 'variables'), 'utf8')
  expect(variables).toMatch(/^MINE=1$/m)
  expect(variables).not.toMatch(/^(INPUT_|ACTIONS_RUNTIME_TOKEN|HELM_KUBECONTEXT)/m)
  expect(readdirSync(join(w.folder, 'temp'), { recursive: true }).join()).not.toMatch(/kubeconfig|deploy\.sh/)
})

it("beside a wildcard, the command gets Helm's own namespace", async () => {
  const w = await createWorld()
  const inputs = { namespace: `${w.namespace}*`, deploy: 'echo "deploying into $HELM_NAMESPACE"; false' }
  expect((await w.gate(inputs, { HELM_NAMESPACE: 'prod' })).log).toContain('deploying into prod')
})

it("a credential of the command is hidden in Helm's error, which the record has too", async () => {
  const w = await createWorld()
  await w.settle([healthy])
  const refused = o.service('db', { sessionAffinity: 'hunter2' })
  const { report } = await w.gate({ deploy: w.upgradeLine([healthy, refused]) }, { API_TOKEN: 'hunter2' })
  expect(report.findings).toMatchObject([
    { kind: 'Release', message: expect.stringContaining('Unsupported value: "***"') },
  ])
  expect(JSON.stringify(report)).not.toContain('hunter2')
})

it('a Helm that is at work on a healthy release is not interrupted, and only the broken one goes back', async () => {
  const w = await createWorld()
  await w.settle([healthy])
  await w.settle([o.deployment('api')], { release: 'api' })
  const broken = o.deployment('web', o.pod({}, { container: { image: 'no tag:' } }))
  const slow = o.deployment('api', o.pod({ readyAfter: 12 }))
  const deploy = `${w.upgradeLine([broken], '--wait')} &\n${w.upgradeLine([slow], '--wait', 'api')} &\nwait`
  const { reason, outputs } = await w.gate({ release: 'web, api', deploy, rollback: true })
  expect([reason, outputs['rolled-back-to']]).toEqual([expect.stringContaining('InvalidImageName'), '1'])
  expect(await w.history('api')).toEqual(['superseded', 'deployed'])
  expect(await w.history()).toEqual(['superseded', 'failed', 'deployed'])
})

it('a release that the command had finished before it was stopped has its wiring checked', async () => {
  const w = await createWorld()
  const defaultBackend = { service: { name: 'api', port: { number: 81 } } }
  const ingress = o.object('networking.k8s.io/v1', 'Ingress', 'api', { spec: { defaultBackend } })
  const deploy = `${w.upgradeLine([o.service('api'), ingress], '', 'api')}\n${w.upgradeLine([crashing], '--wait')}`
  const { report } = await w.gate({ release: 'web, api', deploy })
  expect(report.releases.map(({ result }) => result)).toEqual(['fail', 'fail'])
})

it("a StatefulSet's broken pod is deleted after the rollback, and the report says so", async () => {
  const w = await createWorld()
  await w.settle([o.statefulSet('db')])
  await w.install([o.statefulSet('db', o.pod(o.CRASH))])
  const { reason, summary, outputs } = await w.gate({ rollback: true, grace: '2s' })
  expect([reason, outputs['rolled-back-to']]).toEqual([expect.stringContaining('DATABASE_URL is not set'), '1'])
  expect(summary).toMatch(/service is restored[^]*Pod db-0: was deleted after the rollback/)
})

it('a rollback is left to finish when the job is cancelled', async () => {
  const w = await createWorld()
  await w.settle([healthy, o.job('drain', o.pod({ runFor: 1 }), {}, o.hook('pre-rollback'))])
  const step = w.gate({ deploy: w.upgradeLine([o.job('migrate', o.pod({ exitCode: 1 }))]), rollback: true })
  await until(async () => (await w.history()).length === 3)
  step.child.kill('SIGINT')
  expect((await step).outputs).toMatchObject({ result: 'fail', 'rolled-back-to': '1' })
  expect((await w.history()).at(-1)).toBe('deployed')
})

it('a Helm that has to be killed is reported, and leaves nothing pending', async () => {
  const w = await createWorld()
  await w.settle([healthy, o.job('drain', o.pod({ runFor: o.NEVER }), {}, o.hook('pre-rollback'))])
  await w.install([o.configMap('second')])
  const step = w.gate({ deploy: 'helm rollback web 1' })
  await until(() => w.get('job/drain'))
  step.child.kill('SIGINT')
  const { summary } = await step
  expect(summary).toMatch(/had to be killed[^]*Revision 3 of web is now marked as failed/)
  expect((await w.history()).at(-1)).toBe('failed')
})

it('repair runs before the command, and a dry run runs neither', async () => {
  const w = await createWorld()
  await w.abandon([neverReady], () => w.get('deployment/web'))
  const inputs = { deploy: w.upgradeLine([healthy]), 'stale-after': '0s' }
  expect((await w.gate(inputs)).summary).toMatch(/another operation[^]*set repair: true/)
  expect((await w.gate({ ...inputs, repair: true, 'dry-run': true })).summary).toMatch(/not run[^]*would be repaired/)
  expect(await w.history()).toEqual(['pending-install'])
  expect((await w.gate({ ...inputs, repair: true })).reason).toBe('web revision 2 is ready: 1 object')
})

it('the command line runs the words after -- without a shell, and keeps standard output for the report', async () => {
  const w = await createWorld()
  const cli = (...words) => w.cli(['install-wait', 'web', '-n', w.namespace, '--json', '--', ...words])
  const { code, stdout, stderr } = await cli(...w.upgradeLine([healthy]).split(' '), '--description', '$HOME; *')
  expect([code, JSON.parse(stdout).result]).toEqual([0, 'pass'])
  expect(stderr).toContain('STATUS: deployed')
  expect(JSON.parse(await w.record()).info.description).toBe('$HOME; *')
  expect(JSON.parse((await cli('true')).stdout).reason).toMatch(/revision 1 is ready.*made no new revision/)
  expect(await cli('hlem')).toMatchObject({ code: 2, stdout: expect.stringContaining('hlem was not found') })
})

describe('every exit stops Helm as SIGTERM does, and leaves no kubeconfig', () => {
  const CRASH_ON_SIGNAL = "process.on('SIGUSR2', () => { throw new Error('boom') })"
  it.each([
    ['a hang-up', (child) => child.kill('SIGHUP'), 1, /^✗ Cancelled/],
    ['a reader that has gone', (child) => child.stderr.destroy(), 1, /^✗ Cancelled/],
    ['an exception that nothing catches', (child) => child.kill('SIGUSR2'), 2, /has a bug, please report it: boom/],
    ['a death that no handler sees', (child) => child.kill('SIGKILL'), null, /^/],
  ])('%s', async (_, end, code, said) => {
    const w = await createWorld()
    const env = { TMPDIR: join(w.folder, 'temp'), NODE_OPTIONS: `--require ${w.write('crash.cjs', CRASH_ON_SIGNAL)}` }
    const deploy = `while sleep 0.2; do echo tick; done &\n${w.upgradeLine([neverReady], '--wait --timeout 10m')}`
    const step = w.cli(['install-wait', 'web', '-n', w.namespace, '--deploy', deploy], { env })
    await until(() => w.get('deployment/web'))
    end(step.child)
    const ended = await step
    expect([ended.code, ended.stdout || ended.stderr]).toEqual([code, expect.stringMatching(said)])
    await until(() => !readdirSync(env.TMPDIR).length)
    expect(await w.history()).toEqual(['failed'])
  })
})
