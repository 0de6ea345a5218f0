import { describe, expect } from '@jest/globals'
import { always, it, since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged, until } from '../support/world.js'

const web = (...template) => [o.deployment('web', o.pod(...template))]
const helper = (name, more) => ({
  initContainers: [{ name, image: 'registry.test/helper:1', ...more }],
  scripts: { [name]: o.CRASH },
})

/** Gates a broken release. One that cannot fail early is stopped once its progress shows `seen`. */
async function gateBroken(w, objects, seen) {
  await w.install(objects)
  const gate = w.gate({ grace: '2s' })
  if (seen) await logged(gate, seen).then(() => gate.child.kill('SIGINT'))
  return gate
}

always('a crash loop', async () => {
  const { result, reason, report } = await gateBroken(await createWorld(), [
    o.deployment('web', o.pod(o.CRASH), { replicas: 20 }),
  ])
  expect([result, reason]).toEqual([
    'fail',
    expect.stringMatching(
      /^Deployment web: container app exits with code 3 \(\d+ restarts\): FATAL: DATABASE_URL is not set$/,
    ),
  ])
  expect(report.findings).toEqual([
    expect.objectContaining({ log: o.CRASH.log.split('\n'), details: [expect.stringMatching(/\d+ pods/)] }),
  ])
})

it.each([
  [
    'an OOM kill',
    web({ exitCode: 137, reason: 'OOMKilled' }, { container: { resources: { limits: { memory: '64Mi' } } } }),
    /OOMKilled at its memory limit of 64Mi/,
  ],
  [
    'a command that cannot start',
    web({ exitCode: 128, reason: 'StartError', message: 'exec: "srve": executable file not found in $PATH' }),
    /cannot start its command.*"srve"/,
  ],
  ['a process that ends', web({ runFor: 0.1, readyAfter: 1 }), /exits with code 0, but is meant to keep running/],
  ['a liveness probe', web({ kill: 'liveness' }), /killed for failing its liveness probe.*statuscode: 500/],
  [
    'a startup probe',
    web({ kill: 'startup' }, { container: { startupProbe: o.PROBE } }),
    /killed for failing its startup probe/,
  ],
  ['an init container', web({}, helper('migrate')), /init container migrate exits with code 3.*DATABASE_URL/],
  ['an invalid image', web({}, { container: { image: 'app:' } }), /invalid image name/],
  [
    'a missing image',
    web({ pull: 'registry.test/app:1: not found' }),
    /cannot pull image registry.test\/app:1 \(it does not exist\)/,
  ],
  [
    'a private image',
    web({ pull: 'pull access denied, repository does not exist or may require authorization' }),
    /access is denied/,
  ],
  ['an unreachable registry', web({ pull: 'dial tcp: lookup registry.test: no such host' }), /registry is unreachable/],
  ['a missing Secret', web({}, { container: o.fromSecret('login', 'password') }), /Secret "login" not found/],
  [
    'a missing key',
    [...web({}, { container: o.fromSecret('login', 'pasword') }), o.secret('login', { password: 'hunter2' })],
    /couldn't find key pasword in Secret login/,
  ],
  [
    'a missing ConfigMap volume',
    web({}, { volumes: [{ name: 'v', configMap: { name: 'settings' } }] }),
    /cannot mount a volume: ConfigMap "settings" not found/,
  ],
  ['a missing claim', web({}, o.mounting('data')), /PersistentVolumeClaim "data" not found/],
  [
    'a missing ServiceAccount',
    [o.statefulSet('db', o.pod({}, { serviceAccountName: 'runner' }))],
    /ServiceAccount "runner" not found/,
  ],
  ['a failed Job', [o.job('migrate', o.pod(o.CRASH))], /^Job migrate: .*DATABASE_URL/],
  [
    'a Job that deletes its pod',
    [o.job('migrate', o.pod({ ...o.CRASH, runFor: 2 }, { restartPolicy: 'OnFailure' }), { backoffLimit: 2 })],
    /^Job migrate: .*DATABASE_URL/,
  ],
])('%s fails early', async (_, objects, reason) => {
  expect(await gateBroken(await createWorld(), objects)).toMatchObject({
    result: 'fail',
    reason: expect.stringMatching(reason),
  })
})

it.each([
  [
    'a readiness probe',
    web({ readyAfter: o.NEVER, log: 'warming up' }),
    'readiness probe',
    /readiness probe \(GET \/healthz on port 8080\)/,
  ],
  [
    'a pod that fits no node',
    web({}, { container: { resources: { requests: { cpu: '999' } } } }),
    'scheduled',
    /Insufficient cpu/,
  ],
  [
    'an eviction',
    [
      o.job('crunch', o.pod({}, { scripts: { pod: { evict: 'The node was low on resource: memory.' } } }), {
        backoffLimit: 9,
      }),
    ],
    'Evicted',
    /low on resource/,
  ],
  ['a load balancer', [o.service('web', { type: 'LoadBalancer' })], 'no address', /load balancer has no address/],
])('%s is named when the step is cancelled', async (_, objects, seen, reason) => {
  const { result, summary } = await gateBroken(await createWorld(), objects, seen)
  expect(result).toBe('timeout')
  expect(summary.split('\n')[0]).toMatch(/Cancelled after/)
  expect(summary.split('\n')[0]).toMatch(reason)
})

since('1.34')('a sidecar', async () => {
  const { reason } = await gateBroken(await createWorld(), web({}, helper('proxy', { restartPolicy: 'Always' })))
  expect(reason).toMatch(/sidecar proxy exits with code 3/)
})

it('a full quota', async () => {
  const w = await createWorld()
  await w.apply(o.object('v1', 'ResourceQuota', 'none', { spec: { hard: { pods: '0' } } }))
  await until(async () => (await w.get('quota/none')).status?.hard)
  expect((await gateBroken(w, web(), 'exceeded quota')).reason).toMatch(/cannot create pods: .*exceeded quota/)
})

it('Pod Security', async () => {
  const w = await createWorld()
  await w.kubectl('label', 'namespace', w.namespace, 'pod-security.kubernetes.io/enforce=restricted')
  expect(await gateBroken(w, web())).toMatchObject({
    result: 'fail',
    reason: expect.stringMatching(/cannot create pods: .*violates PodSecurity/),
  })
})

it('a webhook that cannot be called', async () => {
  const w = await createWorld()
  const webhook = {
    name: 'check.example.com',
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': w.namespace } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }],
    clientConfig: { service: { namespace: w.namespace, name: 'absent' } },
  }
  await w.apply(
    o.object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', w.namespace, { webhooks: [webhook] }),
  )
  expect((await gateBroken(w, web(), 'webhook')).reason).toMatch(/cannot create pods: .*check\.example\.com/)
})

it('a StatefulSet pod on an abandoned revision', async () => {
  const w = await createWorld()
  await w.install([o.statefulSet('db', o.pod({ pull: 'not found' }))])
  await until(() => w.get('pod/db-0'))
  const { result, report } = await gateBroken(w, [o.statefulSet('db')])
  expect([result, report.findings[0].fix]).toEqual([
    'fail',
    expect.stringContaining(`kubectl delete pod db-0 -n ${w.namespace}`),
  ])
})

it('a cause comes before its effect', async () => {
  const database = o.statefulSet('db', o.pod(), {
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast') }],
  })
  const { report } = await gateBroken(await createWorld(), [...web(o.CRASH), database])
  expect(report.findings.map(({ name, message }) => `${name}: ${message}`)).toEqual([
    'db: claim data-db-0 is not bound: StorageClass "fast" not found',
    expect.stringMatching(/^web: container app exits/),
  ])
})

it('an operator that crashes comes before what it has not created', async () => {
  const w = await createWorld()
  await w.install(web(o.CRASH))
  const { report } = await w.gate({ 'wait-for': 'ConfigMap/made', grace: '0s' })
  expect(report.findings.map(({ kind }) => kind)).toEqual(['Deployment', 'ConfigMap'])
})

describe('a log', () => {
  const leaky = (secretName) =>
    o.job(
      'migrate',
      o.pod(
        { exitCode: 1, log: `cannot log in with $(VALUE), or ${btoa('hunter2-hunter2')}` },
        { container: o.fromSecret(secretName, 'password') },
      ),
    )

  it.each(['the release', 'somebody else'])('is cleared of a Secret that belongs to %s', async (owner) => {
    const w = await createWorld()
    const secret = o.secret('login', { password: 'hunter2-hunter2' })
    if (owner !== 'the release') await w.apply(secret)
    const answer = await gateBroken(w, [leaky('login'), ...(owner === 'the release' ? [secret] : [])])
    expect(answer.report.findings[0].log).toEqual(['cannot log in with ***, or ***'])
    expect(JSON.stringify(answer)).not.toContain('hunter2')
  })

  it('is kept out by log-lines: 0', async () => {
    const w = await createWorld()
    await w.install([o.job('migrate', o.pod(o.CRASH))])
    const answer = await w.gate({ 'log-lines': 0 })
    expect(answer.reason).toBe('Job migrate: container app exits with code 3')
    expect(JSON.stringify(answer)).not.toContain('DATABASE_URL')
  })
})
