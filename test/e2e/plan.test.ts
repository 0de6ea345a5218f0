// The plan, with what only real Helm and a real server can show.
import { describe, expect } from '@jest/globals'
import { HELMS, IS_HELM_3_9, it, since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, must, toYaml, until } from '../support/world.js'

const web = (image) => o.deployment('web', o.pod({}, { container: { image } }), { replicas: 0 })
const plan = (w, next, inputs) => w.gate({ mode: 'verify', 'next-manifest': w.write('next.yaml', next), ...inputs })

describe.each(HELMS)('with %s', (helm) => {
  it('every write is a dry run, nothing is stored, and what is unchanged costs no request', async () => {
    const w = await createWorld({ helm })
    const same = [o.configMap('same'), o.secret('same', { a: 'b' })]
    await w.install([...same, web('app:1'), o.configMap('old')])
    const state = async () =>
      (await w.list('configmaps,secrets,deployments,services')).map(
        ({ metadata }) => `${metadata.name} ${metadata.generation ?? metadata.resourceVersion}`,
      )
    const before = await state()
    const proxy = await startProxy(w)
    const { result } = await plan(w, [...same, web('app:2'), o.service('new')], {
      kubeconfig: proxy.kubeconfig,
    }).finally(proxy.close)
    const writes = proxy.requests.filter((line) => !line.startsWith('GET'))
    expect([result, writes]).toEqual([
      'pass',
      [expect.stringContaining('?dryRun=All'), expect.stringContaining('?dryRun=All')],
    ])
    expect((await state()).filter((entry) => !entry.startsWith('kube-root'))).toEqual(
      before.filter((entry) => !entry.startsWith('kube-root')),
    )
  })

  it("Helm's output is read in each of its forms, also from standard input", async () => {
    const w = await createWorld({ helm })
    w.write('charts/web/templates/NOTES.txt', 'Try this:\n---\nkind: {')
    await w.install([web('app:1'), o.testPod('check')])
    const upgrade = `upgrade web charts/web ${IS_HELM_3_9 ? '--dry-run' : '--dry-run=server'}`
    const forms = [
      'template web charts/web',
      upgrade,
      `${upgrade} --debug`,
      `${upgrade} -o json`,
      `${upgrade} -o yaml`,
      'get all web',
      'get manifest web',
    ]
    for (const form of forms) {
      const { stdout, stderr } = await w.helm(form.split(' '))
      const answer = await w.cli(['verify', 'web', '-n', w.namespace, '--next-manifest', '-'], {
        input: stderr + stdout,
      })
      expect([form, answer.stdout + answer.stderr]).toEqual([
        form,
        expect.stringContaining('The upgrade changes nothing'),
      ])
    }
  })

  it('a hook is refused if the server finds it invalid, and not because its last run is still there', async () => {
    const w = await createWorld({ helm })
    const chart = (value) => [
      o.configMap('a'),
      o.job(
        'migrate',
        o.pod({}, { container: { env: [{ name: 'N', value }] } }),
        {},
        o.hook('pre-install,pre-upgrade'),
      ),
    ]
    await w.install(chart('4'))
    expect((await plan(w, chart('5'))).result).toBe('pass')
    expect((await plan(w, chart(5))).reason).toMatch(/Job migrate: the upgrade would be refused: .*number/)
    await expect(w.install(chart(5))).rejects.toThrow()
  })

  it('what the plan calls lost is lost, and what it calls kept is kept', async () => {
    const w = await createWorld({ helm })
    await w.install([o.configMap('hook'), o.configMap('kept'), o.configMap('gone')])
    await w.kubectl('annotate', 'configmap/kept', 'helm.sh/resource-policy=keep')
    const next = [o.configMap('hook', {}, o.hook('pre-upgrade')), o.configMap('new')]
    const { changes } = (await plan(w, next)).report.plan
    await w.install(next)
    const left = (await w.list('configmaps'))
      .map(({ metadata }) => metadata.name)
      .filter((name) => !name.startsWith('kube-'))
    expect(changes.filter(({ change }) => change !== 'removed').map(({ name }) => name)).toEqual(left)
  })
})

since('1.34')(
  "an admission policy refuses in the server's words, and a webhook that is down has not checked",
  async () => {
    const w = await createWorld()
    await w.install([web('app:1')])
    const admission = (kind, body) => o.object('admissionregistration.k8s.io/v1', kind, w.namespace, body)
    const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': w.namespace } }
    const rule = (resource) => ({
      apiGroups: ['*'],
      apiVersions: ['*'],
      operations: ['CREATE', 'UPDATE'],
      resources: [resource],
    })
    const validations = [
      { expression: "!object.spec.template.spec.containers[0].image.endsWith(':latest')", message: 'pin your image' },
    ]
    const service = { namespace: w.namespace, name: 'absent' }
    const webhook = {
      name: 'a.b.test',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      namespaceSelector,
      rules: [rule('services')],
      clientConfig: { service },
    }
    const policies = [
      admission('ValidatingAdmissionPolicy', {
        spec: { matchConstraints: { namespaceSelector, resourceRules: [rule('deployments')] }, validations },
      }),
      admission('ValidatingAdmissionPolicyBinding', { spec: { policyName: w.namespace, validationActions: ['Deny'] } }),
      admission('ValidatingWebhookConfiguration', { webhooks: [webhook] }),
    ]
    await w.apply(...policies)
    await until(
      async () => (await w.tryKubectl(['set', 'image', 'deployment/web', 'app=app:latest', '--dry-run=server'])).code,
    )
    const { report } = await plan(w, [web('app:latest'), o.service('web')])
    await must(w.tryKubectl(['delete', '-f', '-'], toYaml(policies)))
    expect(report.findings.slice(0, 2)).toMatchObject([
      { level: 'error', message: expect.stringMatching(/would be refused.*pin your image/) },
      { level: 'warning', message: expect.stringMatching(/^Service web could not be checked.*failed calling webhook/) },
    ])
  },
)

it('a variable from kubectl set env is drift', async () => {
  const w = await createWorld()
  await w.install([web('app:1')])
  await w.kubectl('set', 'env', 'deployment/web', 'DEBUG=1')
  await w.kubectl('rollout', 'status', 'deployment/web')
  expect((await w.gate({ mode: 'verify' })).summary).toMatch(/env\[DEBUG\]` was added by kubectl-set/)
})
