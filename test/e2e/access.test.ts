import { describe, expect } from '@jest/globals'
import yaml from 'js-yaml'
import { may, shipped, userWith } from '../support/access.js'
import { always, HELMS, it, since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld } from '../support/world.js'

const slow = o.deployment('web', o.pod({ readyAfter: 7 }))

describe.each(HELMS)('the shipped Roles, with %s,', (helm) => {
  always('are enough to gate, verify and tear down', async () => {
    const w = await createWorld({ helm })
    await w.apply(o.lazyClass(w.namespace))
    await w.install([
      slow,
      o.statefulSet('db'),
      o.service('web'),
      o.secret('login', { password: 'hunter2' }),
      o.claim('spare', w.namespace),
      o.job('seed', o.pod(), {}, o.hook('post-install')),
    ])
    const kubeconfig = await userWith(w, shipped('read'))
    expect(await w.gate({ kubeconfig })).toMatchObject({ result: 'pass', report: { findings: [] } })
    expect((await w.gate({ kubeconfig, mode: 'verify', drift: 'fail', audit: 'fail' })).result).toBe('pass')
    const teardown = { mode: 'delete-wait', uninstall: true, leftovers: 'delete' }
    expect((await w.gate({ ...teardown, kubeconfig })).result).toBe('fail')
    expect((await w.gate({ ...teardown, kubeconfig: await userWith(w, shipped('read', 'teardown')) })).result).toBe(
      'pass',
    )
    expect(await w.list('pods,jobs,pvc')).toEqual([])
  })

  it('are enough for a janitor, whose role is for the cluster', async () => {
    const w = await createWorld({ helm })
    const preview = await createWorld({ helm, namespace: `${w.namespace}-1` })
    await preview.settle([o.statefulSet('db'), o.service('web'), o.job('drain', o.pod(), {}, o.hook('pre-delete'))])
    const kubeconfig = await userWith(w, [], { clusterRules: shipped('janitor') })
    const inputs = { mode: 'delete-wait', release: `${w.namespace}-*/web`, uninstall: true, 'delete-namespace': true }
    expect(await w.gate({ ...inputs, kubeconfig })).toMatchObject({ result: 'pass' })
    expect(await w.get(`namespace/${preview.namespace}`)).toBeUndefined()
  })

  it('are enough to deploy a preview into a new namespace, and to upgrade it', async () => {
    const w = await createWorld({ helm })
    const kubeconfig = await userWith(w, [], { clusterRules: shipped('preview', 'janitor') })
    w.upgradeLine([
      o.deployment('web'),
      o.statefulSet('db'),
      o.service('web'),
      o.job('seed', o.pod(), {}, o.hook('post-install')),
    ])
    const deploy = 'helm upgrade --install web charts/web --create-namespace'
    for (const revision of ['1', '2']) {
      expect(await w.gate({ kubeconfig, namespace: `${w.namespace}-new`, deploy })).toMatchObject({
        result: 'pass',
        outputs: { revision },
        report: { findings: [] },
      })
    }
  })

  since('1.34')('are enough to plan an upgrade, with the one that only reads', async () => {
    const w = await createWorld({ helm })
    await w.install([o.configMap('settings', { size: '{{ .Values.size }}' })])
    const env = { KUBECONFIG: await userWith(w, shipped('read')) }
    const plan = w.cli(['plan', 'web', 'charts/web', '-n', w.namespace, '--set', 'size=2'], { env })
    expect(await plan).toMatchObject({ code: 0, stdout: expect.stringContaining('data.size') })
  })

  it('are enough to test and to send requests', async () => {
    const w = await createWorld({ helm })
    await w.install([o.server('web', { '/': [200, 'ok'] }), o.httpService('web'), o.testPod('check')])
    const as = async (inputs, ...roles) =>
      w.gate({ ...inputs, kubeconfig: await userWith(w, shipped('read', ...roles)) })
    expect(await as({ test: true })).toMatchObject({ result: 'error', reason: expect.stringContaining('cannot') })
    expect(await as({ smoke: 'http://web/' })).toMatchObject({
      result: 'error',
      reason: expect.stringContaining('is not allowed to get pods/portforward'),
    })
    expect((await as({ test: true, smoke: 'http://web/' }, 'test', 'smoke')).result).toBe('pass')
  })

  it('are enough to deploy, to take turns, to keep the verdict and to roll back', async () => {
    const w = await createWorld({ helm })
    const kubeconfig = await userWith(w, shipped('read', 'deploy'))
    const chart = (script) => [
      o.deployment('web', o.pod(script)),
      o.service('web'),
      o.job('migrate', o.pod(), {}, o.hook('pre-upgrade')),
    ]
    const deploy = (script) => `kubectl get lease helm-gate.web && ${w.upgradeLine(chart(script), '--wait')}`
    expect((await w.gate({ kubeconfig, deploy: deploy({}) })).result).toBe('pass')
    expect((await w.gate({ kubeconfig, deploy: deploy(o.CRASH), rollback: true })).outputs.recovery).toBe('restored')
    expect(await w.record(2)).toMatch(/"description":"Failed by helm-gate: [^"]*DATABASE_URL is not set/)
    expect(await w.list('leases')).toEqual([])
  })

  it('are enough to repair', async () => {
    const w = await createWorld({ helm })
    await w.abandon([slow], () => w.get('deployment/web'))
    expect(
      (await w.gate({ kubeconfig: await userWith(w, shipped('read', 'repair')), repair: true, 'stale-after': '0s' }))
        .result,
    ).toBe('pass')
    expect(await w.helmStatus()).toBe('deployed')
  })
})

always('a refusal ends the step at once, with a Role that does', async () => {
  const w = await createWorld()
  await w.install([slow])
  const records = may('get list', 'secrets')
  const { result, reason, report } = await w.gate({ kubeconfig: await userWith(w, [records]) })
  expect([result, reason]).toEqual([
    'error',
    expect.stringContaining(`is not allowed to get deployments.apps web in namespace ${w.namespace}`),
  ])
  expect(
    (await w.gate({ kubeconfig: await userWith(w, [records, ...yaml.load(report.findings[0].snippet).rules]) })).result,
  ).toBe('pass')
})

it.each(['install-wait', 'verify', 'delete-wait'])('records that may not be read are an error in %s', async (mode) => {
  const w = await createWorld()
  expect(await w.gate({ mode, kubeconfig: await userWith(w, [may('list', 'configmaps pods')]) })).toMatchObject({
    result: 'error',
    reason: expect.stringContaining('list secrets'),
  })
})

it.each([
  ['watch', [may('get list', '*')]],
  ['list', [may('get list', 'secrets pods replicasets horizontalpodautoscalers'), may('get', '*')]],
])('without the verb %s it polls', async (_, rules) => {
  const w = await createWorld()
  await w.install([slow, o.deployment('api'), o.configMap('a'), o.configMap('b')])
  expect((await w.gate({ kubeconfig: await userWith(w, rules) })).result).toBe('pass')
  expect(await w.readyPods()).toBe(2)
})

it.each([
  [o.pod(o.CRASH), /exits with code 3/, /its log could not be read: .*pods\/log/],
  [
    o.pod({}, { volumes: [{ name: 'v', secret: { secretName: 'tls' } }] }),
    /Secret "tls" not found/,
    /Events could not be read/,
  ],
])(
  'without logs and events the verdict is the same, and the report says what it could not see (%#)',
  async (template, reason, unreadableNote) => {
    const w = await createWorld()
    await w.install([o.deployment('web', template)])
    const kubeconfig = await userWith(w, [may('get list watch', 'secrets deployments replicasets pods')])
    expect(await w.gate({ kubeconfig, grace: '1s' })).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(reason),
      summary: expect.stringMatching(unreadableNote),
    })
  },
)

describe('requests', () => {
  const many = (count) =>
    Array.from({ length: count }, (_, n) => [o.configMap(`c${n}`), o.secret(`s${n}`, { key: `value ${n}` })]).flat()

  async function requestsOf(w, inputs, options) {
    const proxy = await startProxy(w, options)
    const answer = await w
      .gate({ mode: 'verify', drift: 'fail', kubeconfig: proxy.kubeconfig, ...inputs })
      .finally(proxy.close)
    return { ...answer, requests: proxy.requests }
  }

  always('do not grow with the objects', async () => {
    const counts = []
    for (const count of [5, 40]) {
      const w = await createWorld()
      await w.install(many(count))
      const { result, requests } = await requestsOf(w)
      counts.push([result, new Set(requests).size])
    }
    expect(counts[1]).toEqual(['pass', counts[0][1]])
  })

  always("never bring the contents of another's Secret, and never write", async () => {
    const w = await createWorld()
    await w.install([o.secret('theirs', { key: 'not ours' })], { release: 'api' })
    await w.install(many(5))
    const { requests } = await requestsOf(w)
    const withBodies = requests.filter((line) => line.includes('/secrets') && !line.endsWith('(metadata)'))
    const answers = await Promise.all(
      withBodies.map((line) => w.kubectl('get', '--raw', encodeURI(line.slice('GET '.length)))),
    )
    expect(answers.join()).toContain(btoa('value 4'))
    expect(answers.join()).not.toMatch(/"theirs"|release\.v1\.api/)
    expect(requests.filter((line) => !line.startsWith('GET '))).toEqual([])
  })

  always('follow pages, and start again when a page token has expired', async () => {
    const w = await createWorld()
    await w.install(many(6))
    let expired = false
    const decide = (request) => {
      request.url = request.url.replace(/limit=\d+/, 'limit=2')
      if (expired || !/configmaps.*continue=/.test(request.url)) return undefined
      expired = true
      return (response) => response.writeHead(410).end('{"kind":"Status","reason":"Expired"}')
    }
    const { result, requests } = await requestsOf(w, {}, { decide })
    expect([result, expired, requests.some((line) => /secrets.*continue=/.test(line))]).toEqual(['pass', true, true])
  })

  it('find an object that has lost its labels', async () => {
    const w = await createWorld()
    await w.install(many(2))
    await w.kubectl('label', 'configmap/c0', 'app.kubernetes.io/managed-by-')
    expect((await requestsOf(w, { mode: 'install-wait' })).result).toBe('pass')
  })

  it("take ages from the server's clock", async () => {
    const w = await createWorld()
    await w.abandon([o.deployment('web', o.pod({ readyAfter: o.NEVER }))], () => w.get('deployment/web'))
    const anHourAhead = () => ({ date: new Date(Date.now() + 3_600_000).toUTCString() })
    expect((await requestsOf(w, { mode: 'install-wait' }, { headers: anHourAhead })).reason).toMatch(
      /stuck in pending-install for (59m|1h)/,
    )
  })
})
