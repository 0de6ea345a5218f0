import { describe, expect, test } from '@jest/globals'
import { textOf } from '../support/deploying.js'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, setContainers } from '../support/pod-status.js'
import { recording } from './replay.js'

const FLUX_LABELS = { 'helm.toolkit.fluxcd.io/name': 'shop', 'helm.toolkit.fluxcd.io/namespace': 'shop' }

const CONTROLLERS = [
  {
    release: 'shop/HelmRelease/shop',
    name: 'flux-good',
    remote: { kubeConfig: { secretRef: { name: 'other' } } },
    deploy: (cluster) =>
      cluster.install([o.deployment('web', o.pod(), {}, { labels: FLUX_LABELS }), o.service('web')], { revision: 2 }),
  },
  {
    release: 'argocd/Application/shop',
    name: 'argo-good',
    remote: { destination: { server: 'https://other.test' } },
    deploy(cluster) {
      for (const object of [o.deployment('web'), o.service('web')]) cluster.run(object)
      return cluster
    },
  },
]

describe.each(CONTROLLERS)('$release', ({ release, name, remote, deploy }) => {
  const { commit, clusterAt, changes } = recording(name)
  const inputs = { release, expect: `commit=${commit}` }
  const synced = () => deploy(clusterAt())

  test('passes only once the commit has arrived, however healthy the one before it is', async () => {
    const meanwhile = (seconds, { cluster }) => seconds === 20 && changes.forEach((change) => cluster.add(change))
    const { result, seconds, report } = await gate(deploy(clusterAt(0)), inputs, { meanwhile })
    expect([result, seconds > 20, report.releases[0].commit]).toEqual(['pass', true, commit])
  })

  test("fails with the pod's cause although the controller is content, and writes nothing", async () => {
    const cluster = setContainers(synced(), POD, { app: crashLoop(3) })
    const run = await gate(cluster, { ...inputs, rollback: true, repair: true })
    expect([run.result, run.report.findings[0].code, run.writes]).toEqual(['fail', 'container-crashed', []])
    expect(textOf(run)).toContain('Revert the commit')
  })

  test('does not pass if the controller cannot be read', async () => {
    const { result } = await gate(synced(), inputs, { fails: denying('applications', 'kustomizations') })
    expect(result).toBe('error')
  })

  test('in another cluster is judged by its status, and not by objects of the same names', async () => {
    const cluster = setContainers(synced(), POD, { app: crashLoop(3) })
    const source = cluster.find(release)
    const { spec, status } = source
    Object.assign(spec, remote)
    if (status.sync) status.sync.comparedTo.destination = spec.destination
    const { result, report } = await gate(cluster, inputs)
    expect([result, report.findings.map(({ code }) => code)]).toEqual(['pass', ['remote-cluster']])
    for (const needsObjects of [{ smoke: 'http://web/' }, { 'wait-for': 'Secret/tls' }, { 'stable-for': '9s' }]) {
      expect((await gate(cluster, { ...inputs, ...needsObjects })).result).toBe('error')
    }
    expect((await gate(cluster, { release, expect: 'chart-version=9.9.9' })).result).not.toBe('pass')
  })

  test('is suggested for a name that has no record', async () => {
    expect((await gate(clusterAt(), { release: 'shop', mode: 'verify' })).reason).toContain(`release: ${release}?`)
  })

  test('is waited for if the expected commit may be the one that adds it', async () => {
    const cluster = synced()
    const source = cluster.find(release)
    const meanwhile = (seconds) => seconds === 45 && cluster.add(source)
    expect((await gate(cluster.remove(release), inputs, { meanwhile })).result).toBe('pass')
  })

  test.each([
    ['helm.sh/resource-policy', 'keep'],
    ...(name === 'argo-good' ? [['argocd.argoproj.io/sync-options', 'Delete=false']] : []),
  ])('delete-wait leaves a workload with %s and its pods', async (key, value) => {
    const kept = synced().patch('Deployment/web', { metadata: { annotations: { [key]: value } } })
    const meanwhile = (seconds) => seconds === 10 && kept.remove(release, 'Service/web')
    expect((await gate(kept, { release, mode: 'delete-wait' }, { meanwhile })).result).toBe('pass')
  })

  test('is not uninstalled', async () => {
    const { result, writes } = await gate(synced(), { release, mode: 'delete-wait', uninstall: true })
    expect([result, writes]).toEqual(['error', []])
  })

  test.each([
    ['passes once its objects and pods have gone too', ['Deployment/web', 'Service/web'], 'pass', /^Deleted/],
    ['fails if it leaves objects behind', ['Service/web'], 'fail', /Deployment.*web.* is still there/],
  ])('delete-wait %s', async (_, deleted, result, reason) => {
    const meanwhile = (seconds, { cluster }) =>
      seconds === 10 && [release, ...deleted].forEach((reference) => cluster.delete(cluster.find(reference)))
    expect(await gate(synced(), { release, mode: 'delete-wait' }, { meanwhile })).toMatchObject({
      result,
      reason: expect.stringMatching(reason),
    })
  })
})

describe('a Helm release that Flux manages', () => {
  const managed = () => CONTROLLERS[0].deploy(recording('flux-good').clusterAt())

  test('is not uninstalled, unless the HelmRelease is suspended', async () => {
    const inputs = { mode: 'delete-wait', uninstall: true }
    expect(await gate(managed(), inputs)).toMatchObject({ result: 'fail', writes: [] })
    const suspended = managed().patch('HelmRelease/shop', { spec: { suspend: true } })
    expect(await gate(suspended, inputs)).toMatchObject({ result: 'pass', writes: ['uninstall web'] })
  })

  test('that Flux has given up on comes with the command that makes it try again', async () => {
    const failed = { type: 'Ready', status: 'False', reason: 'UpgradeFailed', message: 'timeout waiting' }
    const cluster = managed()
    const { generation: observedGeneration } = cluster.find('HelmRelease/shop').metadata
    const conditions = [failed, { type: 'Stalled', status: 'True', reason: 'RetriesExceeded' }]
    cluster.patch('HelmRelease/shop', {
      status: { conditions: conditions.map((each) => ({ ...each, observedGeneration })) },
    })
    const run = await gate(cluster, { release: 'shop/HelmRelease/shop' })
    expect(run.report.findings[0].fix).toMatch(/: flux reconcile helmrelease shop -n shop --reset$/)
  })

  test('is not rolled back', async () => {
    const cluster = managed().install([o.deployment('web')], { status: 'superseded', applied: false })
    const run = await gate(setContainers(cluster, POD, { app: crashLoop(3) }), { rollback: true })
    expect([run.result, run.writes, textOf(run)]).toEqual(['fail', [], expect.stringContaining('Revert the commit')])
  })
})

test('delete-wait does not take the objects of a live Application for those of one in another namespace', async () => {
  const cluster = recording('argo-good').clusterAt()
  cluster.run(o.deployment('web'), {
    annotations: { 'argocd.argoproj.io/tracking-id': 'shop:apps/Deployment:shop/web' },
  })
  expect(await gate(cluster, { release: 'Application/shop', mode: 'delete-wait' })).toMatchObject({
    result: 'error',
    reason: expect.stringContaining('argocd/Application/shop?'),
  })
})

test('HelmReleases of one name in two other clusters are both judged', async () => {
  const cluster = recording('flux-good').clusterAt()
  const remote = ({ spec, ...object }) => ({ ...object, spec: { ...spec, ...CONTROLLERS[0].remote } })
  cluster.add(remote(cluster.find('HelmRelease/shop')))
  cluster.add(remote(recording('flux-suspended').clusterAt().find('HelmRelease/shop')), { name: 'shop-us' })
  expect((await gate(cluster, { release: 'HelmRelease/*' })).reason).toMatch(/shop-us.*suspended/)
})

test("a value of a valuesFrom Secret is hidden in Flux's words", async () => {
  const { commit, clusterAt } = recording('flux-template-error')
  const cluster = clusterAt()
  cluster.find('HelmRelease/shop').spec.valuesFrom = [{ kind: 'Secret', name: 'values' }]
  const created = { creationTimestamp: '2020-01-01T00:00:00Z' }
  cluster.add(o.secret('values', { 'values.yaml': 'db:\n  hint: "url is required"\n' }), created)
  const { reason } = await gate(cluster, { release: 'HelmRelease/shop', expect: `commit=${commit}` })
  expect(reason).toMatch(/execution error at .*: db\.\*{3}/)
})

test("Flux's words are withheld while its valuesFrom Secret cannot be read", async () => {
  const { commit, clusterAt } = recording('flux-template-error')
  const cluster = clusterAt()
  cluster.find('HelmRelease/shop').spec.valuesFrom = [{ kind: 'Secret', name: 'values' }]
  cluster.add(o.secret('values', { 'values.yaml': 'a: b' }), { creationTimestamp: '2020-01-01T00:00:00Z' })
  const fails = ({ object }) => (object === 'values' ? { type: 'transient', message: 'HTTP 503' } : undefined)
  const run = await gate(cluster, { release: 'HelmRelease/shop', expect: `commit=${commit}` }, { fails })
  expect([run.result, JSON.stringify(run.report).includes('is required')]).toEqual(['timeout', false])
})
