import { describe, expect } from '@jest/globals'
import { once } from 'node:events'
import { createServer } from 'node:https'
import { json } from 'node:stream/consumers'
import { always, HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, until } from '../support/world.js'

const web = o.deployment('web')
const verify = (w, inputs) => w.gate({ mode: 'verify', drift: 'fail', audit: 'fail', ...inputs })
const errors = ({ report }) =>
  report.findings.filter(({ level }) => level === 'error').flatMap(({ message, details = [] }) => [message, ...details])

always('verify does not wait, and diagnoses as install-wait does', async () => {
  const w = await createWorld()
  await w.install([
    o.deployment('web', o.pod({ ...o.CRASH, runFor: 1 }, { container: { readinessProbe: undefined } })),
    o.configMap('settings'),
  ])
  await w.kubectl('delete', 'configmap/settings')
  await until(async () => (await w.list('pods'))[0]?.status.containerStatuses?.[0].restartCount)
  const answer = await verify(w)
  expect([answer.result, answer.report.notReady.map(({ reason }) => reason)]).toEqual([
    'fail',
    ['does not exist', expect.stringContaining('exits with code 3')],
  ])
})

describe.each(HELMS)('drift, with %s,', (helm) => {
  always('gives the field, both values, and who changed it', async () => {
    const w = await createWorld({ helm })
    await w.settle([
      web,
      o.configMap('settings', { colour: 'blue', size: 'L' }),
      o.secret('login', { user: 'admin', password: 'hunter2' }),
    ])
    await w.kubectl('set', 'image', 'deployment/web', 'app=registry.test/app:hotfix')
    await w.kubectl('scale', 'deployment/web', '--replicas=2')
    await w.patch('configmap/settings', { data: { size: null } })
    await w.patch('secret/login', { stringData: { password: 'swordfish' } })
    await w.kubectl('rollout', 'status', 'deployment/web')

    const answer = await verify(w)
    expect(errors(answer).sort()).toEqual([
      expect.stringMatching(/^has drifted: data.password differs from the chart/),
      'has drifted: data.size is missing, and the chart has "L"',
      expect.stringMatching(
        /^has drifted: spec.template.spec.containers\[app\].image is "registry.test\/app:hotfix", and the chart has "registry.test\/app:1"( \(changed by kubectl-set at 20|$)/,
      ),
    ])
    expect(JSON.stringify(answer)).not.toMatch(
      new RegExp(['hunter2', 'swordfish'].flatMap((value) => [value, btoa(value)]).join('|')),
    )
  })

  it('raises no false alarm', async () => {
    const w = await createWorld({ helm })
    const container = {
      resources: { requests: { cpu: '1000m', memory: '0.5Gi' } },
      env: [
        { name: 'A', value: '' },
        { name: 'B', value: 'b' },
      ],
      args: [],
      ports: [{ containerPort: 53, protocol: 'UDP' }, { containerPort: 53 }],
    }
    const busy = o.deployment('web', o.pod({}, { container, hostNetwork: false, nodeSelector: {} }), { replicas: 1 })
    const octal = `{apiVersion: v1, kind: Pod, metadata: {name: octal}, spec: {tolerations: [{key: a}], containers: [{name: app, image: app}], volumes: [{name: v, secret: {secretName: login, defaultMode: 0440}}]}}\n`
    await w.settle([
      busy,
      octal,
      o.autoscaler('web', 1),
      o.service('web', { clusterIP: '' }),
      o.secret('login', { password: 'hunter2' }, { data: { 'ca.crt': '' } }),
      o.statefulSet('db'),
    ])
    await w.kubectl('scale', 'deployment/web', '--replicas=2')
    await w.kubectl('rollout', 'restart', 'deployment/web')
    await w.patch('secret/login', { stringData: { 'ca.crt': 'filled in' } }, '--field-manager=injector')
    const sidecar = {
      containers: [
        { name: 'proxy', image: 'proxy' },
        { name: 'app', env: [{ name: 'INJECTED', value: '1' }] },
      ],
    }
    await w.kubectl(
      'patch',
      'deployment/web',
      '--field-manager=mesh',
      '-p',
      JSON.stringify({ spec: { template: { spec: sidecar } } }),
    )
    await w.kubectl('rollout', 'status', 'deployment/web')
    expect(errors(await verify(w))).toEqual([])
  })

  it('is not what admission rewrote', async () => {
    const w = await createWorld({ helm })
    const server = createServer(w.cluster.serving, async (request, response) => {
      const review = await json(request)
      const patch = btoa(
        JSON.stringify([{ op: 'replace', path: '/spec/template/spec/containers/0/image', value: 'mirror.test/app:1' }]),
      )
      response.end(
        JSON.stringify({
          ...review,
          request: undefined,
          response: { uid: review.request.uid, allowed: true, patchType: 'JSONPatch', patch },
        }),
      )
    })
    await once(server.listen(0, '127.0.0.1').unref(), 'listening')
    const webhook = {
      name: 'mirror.example.com',
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': w.namespace } },
      rules: [{ apiGroups: ['apps'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['deployments'] }],
      clientConfig: { url: `https://127.0.0.1:${server.address().port}`, caBundle: btoa(w.cluster.ca) },
    }
    await w.apply(
      o.object('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', w.namespace, { webhooks: [webhook] }),
    )
    await until(async () =>
      (await w.tryKubectl(['create', '--dry-run=server', '-o=json', '-f-'], JSON.stringify(web))).stdout.includes(
        'mirror.test',
      ),
    )
    await w.settle([web])
    server.close().closeAllConnections()
    expect((await w.list('pods'))[0].spec.containers[0].image).toBe('mirror.test/app:1')
    expect(errors(await verify(w))).toEqual([])
  })
})
