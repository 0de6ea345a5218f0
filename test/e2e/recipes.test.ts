// The workflows in examples/, run under act. Only the steps that need an outside service are left out.
import { expect } from '@jest/globals'
import yaml from 'js-yaml'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { kubeconfigFor } from '../cluster/control-plane.js'
import { provideHelmfile } from '../cluster/tools.js'
import { act } from '../support/act.js'
import { currentBuild, ROOT } from '../support/build.js'
import { since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

const it = since('1.34')

function recipe(path) {
  const workflow = yaml.load(readFileSync(join(ROOT, path), 'utf8'))
  for (const job of Object.values(workflow.jobs)) {
    const kept = job.steps.filter(
      ({ uses = '', name }) =>
        !/^(actions\/|helm\/kind-action|helmfile\/)/.test(uses) && name !== 'Install the browser',
    )
    const local = kept.map((step) =>
      step.uses
        ? {
            ...step,
            uses: './',
            with: { ...step.with, comment: false, 'dry-run': false, ...(step.with.monitor && { monitor: '1s' }) },
          }
        : step,
    )
    // act turns a checkout into a local copy, which is also how the action gets there.
    job.steps = [{ uses: 'actions/checkout@v5' }, ...local]
  }
  return yaml.dump(workflow)
}

/** The recipe has to find its way to the cluster through its secret. */
function run(w, name, { chart = 'healthy', secrets = [], ...options } = {}) {
  if (chart) cpSync(join(ROOT, 'examples/charts', chart), join(w.folder, 'repository/chart'), { recursive: true })
  const kubeconfigs = ['', 'PREVIEW_', 'PLAN_'].map(
    (use) => `${use}KUBECONFIG=${readFileSync(w.cluster.kubeconfig, 'utf8')}`,
  )
  const flags = [...kubeconfigs, ...secrets].flatMap((each) => ['--secret', each])
  return act(w, recipe(`examples/${name}.yml`), { flags, env: { KUBECONFIG: '' }, ...options })
}

const green = (text) => ({ code: 0, log: expect.stringContaining(text) })
const red = (text) => ({ code: 1, log: expect.stringContaining(text) })

it('gate a pull request', async () => {
  const w = await createWorld()
  expect(await run(w, 'gate-pull-request', { event: 'pull_request', chart: 'broken', env: {} })).toEqual(
    red('DATABASE_URL is not set'),
  )
})

it('test a chart in one step', async () => {
  const w = await createWorld()
  const { code, log } = await run(w, 'test-chart', { event: 'pull_request', env: {} })
  expect({ code, log }).toEqual(green('1 test passed, 1 request passed'))
  expect(log).toContain('web is deleted')
})

it('deploy, check for drift, and roll back, also by hand', async () => {
  const w = await createWorld({ namespace: 'production' })
  expect(await run(w, 'deploy-and-roll-back')).toEqual(green('web revision 1 is ready'))
  expect(await run(w, 'drift-check', { event: 'schedule' })).toEqual(green('is sound'))
  await w.patch('service/web', { spec: { ports: [{ port: 80, targetPort: 9090 }] } })
  expect(await run(w, 'drift-check', { event: 'schedule' })).toEqual(red('targetPort is 9090'))
  await w.kubectl('delete', 'service/web')
  expect(await run(w, 'deploy-and-roll-back', { chart: 'broken' })).toEqual(red('Rolled back to revision 1: '))
  const byHand = (revision) => ({ event: 'workflow_dispatch', payload: { inputs: { revision } } })
  expect(await run(w, 'roll-back-by-hand', byHand('1'))).toEqual(green('web revision 4 is ready'))
  expect(await run(w, 'roll-back-by-hand', byHand('2'))).toEqual(red('DATABASE_URL is not set'))
})

it('promote from staging', async () => {
  const w = await createWorld({ namespace: 'prod' })
  expect(await run(w, 'promote')).toEqual(green('prod/web'))
  expect(await run(w, 'promote', { chart: 'broken' })).toEqual(red('DATABASE_URL is not set'))
  expect(await w.history()).toEqual(['deployed'])
})

it('deploy several services, of which one is broken', async () => {
  const w = await createWorld({ namespace: 'services' })
  cpSync(join(ROOT, 'examples/charts/broken'), join(w.folder, 'repository/services/web/chart'), { recursive: true })
  w.write('repository/services/api/chart/Chart.yaml', 'apiVersion: v2\nname: api\nversion: 1.0.0')
  w.write('repository/services/api/chart/templates/all.yaml', [o.configMap('api')])
  expect(await run(w, 'services')).toEqual(red('file=services/web/chart/templates/deployment.yaml'))
  expect(await w.helmStatus('api')).toBe('deployed')
})

it('a reusable workflow, with defaults from the environment', async () => {
  const w = await createWorld({ namespace: 'apps' })
  const call = (inputs) => ({ event: 'workflow_call', payload: { inputs: { release: 'shop', ...inputs } } })
  expect(await run(w, 'reusable-deploy', call())).toEqual(green('HELM_GATE_TIMEOUT=10m, HELM_GATE_ROLLBACK=true'))
  const { code, log } = await run(w, 'reusable-deploy', { ...call({ timeout: '2m' }), chart: 'broken' })
  expect({ code, log }).toEqual(red('Rolled back to revision 1'))
  expect(log).toContain('Defaults from the environment: HELM_GATE_ROLLBACK=true')
})

it('the headline of a failure goes to a chat as text', async () => {
  const w = await createWorld({ namespace: 'store' })
  const log = 'FATAL: "$(touch pwned)" is `no` \\ name'
  w.write('repository/chart/Chart.yaml', 'apiVersion: v2\nname: web\nversion: 1.0.0')
  w.write('repository/chart/templates/all.yaml', [o.job('migrate', o.pod({ exitCode: 1, log }))])
  const messages = []
  const chat = createServer(async (request, response) => response.end(String(messages.push(await json(request)))))
  await once(chat.listen(0, '127.0.0.1'), 'listening')
  const secrets = [`CHAT_WEBHOOK=http://127.0.0.1:${chat.address().port}/`]
  await run(w, 'notify-chat', { chart: null, secrets }).finally(() => chat.close())
  expect(messages.map(({ blocks }) => blocks[0].text.text)).toEqual([expect.stringContaining(log)])
})

it("GitLab's job, with the programs that it installs given to it", async () => {
  const w = await createWorld({ namespace: 'gitlab' })
  cpSync(join(ROOT, 'examples/charts/healthy'), join(w.folder, 'chart'), { recursive: true })
  const { script, artifacts } = yaml.load(readFileSync(join(ROOT, 'examples/gitlab/.gitlab-ci.yml'), 'utf8')).deploy
  const lines = script
    .join('\n')
    .replace('helm-gate', `${process.execPath} ${currentBuild()}/cli.js`)
    .replace('production', w.namespace)
  expect(await must(w.exec('sh', ['-ec', lines], { env: { CI_COMMIT_SHA: 'abc' } }))).toContain('revision 1 is ready')
  expect(readFileSync(join(w.folder, artifacts.reports.junit), 'utf8')).toContain('failures="0"')
})

it('deploy with helmfile', async () => {
  const w = await createWorld({ namespace: 'shop' })
  const env = { KUBECONFIG: '', PATH: `${w.env.PATH}:${dirname(await provideHelmfile())}` }
  const releases = [
    { name: 'api', namespace: 'shop', chart: './api' },
    { name: 'web', namespace: 'shop', chart: './chart', needs: ['shop/api'] },
  ]
  w.write('repository/helmfile.yaml', yaml.dump({ helmDefaults: { wait: true }, releases }))
  w.write('repository/api/Chart.yaml', 'apiVersion: v2\nname: api\nversion: 1.0.0')
  w.write('repository/api/templates/all.yaml', [o.configMap('api')])
  expect(await run(w, 'helmfile', { env })).toEqual(green('2 releases'))
  expect(await run(w, 'helmfile', { env, chart: 'broken' })).toEqual(red('DATABASE_URL is not set'))
  expect(await w.helmStatus()).toBe('failed')
})

it('a preview from opening to closing', async () => {
  const w = await createWorld()
  const pullRequest = (action) => ({ event: 'pull_request', payload: { action, number: 42 } })
  expect(await run(w, 'preview-environment', pullRequest('opened'))).toEqual(green('pr-42/web'))
  expect(await run(w, 'preview-environment', pullRequest('closed'))).toEqual(green('web is deleted'))
  expect(await w.get('namespace/pr-42')).toBeUndefined()
})

it('a suite against a preview, with a request in place of the browser', async () => {
  const w = await createWorld()
  const suite = `node -e "fetch(process.env.HELM_GATE_URL + '/healthz').then(({ status }) => console.log('got', status))"`
  w.write('repository/package.json', JSON.stringify({ scripts: { 'test:e2e': suite } }))
  expect(await run(w, 'browser-tests', { event: 'pull_request', payload: { number: 77 } })).toEqual(green('got 200'))
})

it('the nightly janitor removes an idle preview of two releases, and leaves a fresh one', async () => {
  const [idle, fresh] = [await createWorld({ namespace: 'pr-1' }), await createWorld({ namespace: 'pr-2' })]
  const pullRequest = (action) => ({ event: 'pull_request', payload: { action, number: 1 } })
  expect(await run(idle, 'preview-environment', pullRequest('opened'))).toEqual(green('pr-1/web'))
  await idle.install([o.configMap('db')], { release: 'db' })
  for (const release of ['web', 'db']) {
    await idle.editRecord((text) => text.replace(/"last_deployed":"\d+/, '"last_deployed":"2020'), 1, release)
  }
  await fresh.install([o.configMap('a')])
  expect(await run(idle, 'nightly-janitor', { event: 'schedule' })).toEqual(green('2 releases'))
  expect([await idle.get('namespace/pr-1'), await fresh.helmStatus()]).toEqual([undefined, 'deployed'])
  expect(await run(idle, 'preview-environment', pullRequest('closed'))).toEqual(green('web was already absent'))
})

it('unlock a stuck release before deploying', async () => {
  const w = await createWorld({ namespace: 'staging' })
  await w.abandon([o.deployment('stuck', o.pod({ readyAfter: o.NEVER }))], () => w.get('deployment/stuck'))
  expect(await run(w, 'unlock-and-deploy')).toEqual(green('web revision 2 is ready'))
})

it('check an upgrade before merging', async () => {
  const w = await createWorld({ namespace: 'live' })
  await w.settle([o.deployment('web')])
  expect(await run(w, 'check-upgrade', { event: 'pull_request' })).toEqual(
    red('kubectl delete deployment.apps web -n live'),
  )
})

it("the project's own workflow for kind, with its post step", async () => {
  const w = await createWorld()
  cpSync(join(ROOT, 'examples/charts'), join(w.folder, 'repository/examples/charts'), { recursive: true })
  const config = kubeconfigFor(w.cluster)
  config.contexts[0].context.namespace = w.namespace
  const kubeconfig = w.write('kubeconfig', JSON.stringify(config))
  expect(await act(w, recipe('.github/workflows/kind.yml'), { env: { KUBECONFIG: kubeconfig } })).toEqual(
    green('broken is deleted'),
  )
  expect(await w.list('pods,secrets')).toEqual([])
})
