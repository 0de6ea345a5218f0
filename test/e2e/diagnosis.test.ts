// What needs real controllers, admission, events or logs. The rules for each cause are tested in ../diagnosis.
import { expect } from '@jest/globals'
import { always, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged, until } from '../support/world.js'

const web = (...template) => [o.deployment('web', o.pod(...template))]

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
      /^Deployment web: container app exits with code 3 \(CrashLoopBackOff, \d+ restarts\): FATAL: DATABASE_URL is not set$/,
    ),
  ])
  expect(report.findings).toEqual([
    expect.objectContaining({ log: o.CRASH.log.split('\n'), details: [expect.stringMatching(/\d+ pods/)] }),
  ])
})

it.each([
  [
    'a missing image',
    web({ pull: 'registry.test/app:1: not found' }),
    /cannot pull image registry.test\/app:1 \(ImagePullBackOff: it does not exist\)/,
  ],
  [
    'a missing key',
    [...web({}, { container: o.fromSecret('login', 'pasword') }), o.secret('login', { password: 'hunter2' })],
    /couldn't find key pasword in Secret login/,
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

it('a pod that fits no node is named when the step is cancelled', async () => {
  const objects = web({}, { container: { resources: { requests: { cpu: '999' } } } })
  const { result, summary } = await gateBroken(await createWorld(), objects, 'scheduled')
  expect(result).toBe('timeout')
  expect(summary.split('\n')[0]).toMatch(/Cancelled after.*FailedScheduling.*Insufficient cpu/)
})

it('a full quota', async () => {
  const w = await createWorld()
  await w.apply(o.object('v1', 'ResourceQuota', 'none', { spec: { hard: { pods: '0' } } }))
  await until(async () => (await w.get('quota/none')).status?.hard)
  expect((await gateBroken(w, web(), 'exceeded quota')).reason).toMatch(
    /cannot create pods \(FailedCreate\): .*exceeded quota/,
  )
})

it('Pod Security', async () => {
  const w = await createWorld()
  await w.kubectl('label', 'namespace', w.namespace, 'pod-security.kubernetes.io/enforce=restricted')
  expect(await gateBroken(w, web())).toMatchObject({
    result: 'fail',
    reason: expect.stringMatching(/cannot create pods \(FailedCreate\): .*violates PodSecurity/),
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
  expect((await gateBroken(w, web(), 'webhook')).reason).toMatch(
    /cannot create pods \(FailedCreate\): .*check\.example\.com/,
  )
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

it('a log is cleared of a Secret that is not part of the release', async () => {
  const w = await createWorld()
  await w.apply(o.secret('login', { password: 'hunter2-hunter2' }))
  const leaky = o.pod(
    { exitCode: 1, log: `cannot log in with $(VALUE), or ${btoa('hunter2-hunter2')}` },
    { container: o.fromSecret('login', 'password') },
  )
  const answer = await gateBroken(w, [o.job('migrate', leaky)])
  expect(answer.report.findings[0].log).toEqual(['cannot log in with ***, or ***'])
  expect(JSON.stringify(answer)).not.toContain('hunter2')
})
