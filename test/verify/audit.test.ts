import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const AUDIT = { mode: 'verify', audit: 'fail', drift: 'off' }

const web = o.deployment('web')
const service = (selector, more) => o.service('web', { selector, ...more })
const policy = (matchLabels, more) =>
  o.object('networking.k8s.io/v1', 'NetworkPolicy', 'web', { spec: { podSelector: { matchLabels }, ...more } })
const peer = (pods, namespaces) => ({
  podSelector: { matchLabels: pods },
  namespaceSelector: namespaces && { matchLabels: namespaces },
})
const from = (...given) => policy({}, { ingress: [{ from: [peer(...given)] }] })
const to = (...given) => policy({}, { egress: [{ to: [peer(...given)] }] })
const budget = (matchLabels) =>
  o.object('policy/v1', 'PodDisruptionBudget', 'web', {
    spec: { maxUnavailable: 1, selector: { matchLabels } },
    status: { observedGeneration: 1, disruptionsAllowed: 1, currentHealthy: 1, desiredHealthy: 0, expectedPods: 1 },
  })
const selectedBy = (labels, name = 'web') =>
  o.deployment(name, o.pod({}, { labels }), { selector: { matchLabels: labels } })

/** The release, beside a pod that was made at run time and a namespace that holds Prometheus. */
function clusterWith(objects) {
  const cluster = new FakeCluster().install(objects)
  cluster.run(o.barePod('spawned', o.pod({}, { labels: { role: 'user' } })))
  cluster.add(o.object('v1', 'Namespace', 'monitoring'), { labels: { team: 'ops' } })
  cluster.run(o.deployment('prometheus'), { namespace: 'monitoring' })
  return cluster
}

/** The result, and the findings without the note on label conventions. */
async function audit(objects, inputs, world) {
  const { result, findings } = await gate(clusterWith(objects), { ...AUDIT, ...inputs }, world)
  return [result, ...findings.filter((line) => !line.startsWith('notice: Release'))]
}

describe('the audit fails on', () => {
  test.each([
    [
      'a Service that selects by the other label convention',
      [web, service({ 'app.kubernetes.io/name': 'web' })],
      /Service web: .*matches no pod.*has app=web and not app.kubernetes.io\/name=web/,
    ],
    [
      'a misspelt PodDisruptionBudget',
      [web, budget({ app: 'wbe' })],
      /PodDisruptionBudget web: .*has app=web and not app=wbe/,
    ],
    [
      'a Service that asks for a label which the template lacks',
      [o.deployment('web', o.pod(), { replicas: 0 }), service({ app: 'web', tier: 'a' })],
      /Service web: .*template of Deployment web, lacks tier=a/,
    ],
    [
      'a Service whose pods are in another namespace',
      [o.deployment('web', o.pod(), {}, { namespace: 'monitoring' }), service({ app: 'web' })],
      /Service web: .*app=web matches no pod/,
    ],
    [
      "a NetworkPolicy's ingress peer in the other label convention",
      [web, from({ 'app.kubernetes.io/name': 'web' })],
      /NetworkPolicy web: its ingress peer .* matches no pod/,
    ],
    [
      "a NetworkPolicy's egress peer that just misses in another namespace",
      [to({ 'app.kubernetes.io/name': 'prometheus' }, { team: 'ops' })],
      /NetworkPolicy web: its egress peer .*has app=prometheus/,
    ],
    [
      'a NetworkPolicy that just misses a pod made at run time',
      [policy({ role: 'user', platform: 'x' })],
      /NetworkPolicy web: .*pod spawned, lacks platform=x/,
    ],
    [
      "a Deployment that also selects another's pods",
      [web, selectedBy({ app: 'web', track: 'canary' }, 'canary')],
      /Deployment web: .*overlaps.*Deployment canary/,
    ],
    ...Object.entries({
      'app.kubernetes.io/version': '2.0',
      'helm.sh/chart': 'web-1.0.0',
      chart: 'web-1.0.0',
      version: '2.0',
      appVersion: '3.1.4',
    }).map(([key, value]) => [
      `${key}=${value} in a Deployment's selector`,
      [selectedBy({ [key]: value })],
      new RegExp(`Deployment web: .*${key}=${value}.*immutable`),
    ]),
    [
      "a version in a Service's selector",
      [o.deployment('web', o.pod({}, { labels: { version: '1.0.0' } })), service({ version: '1.0.0' })],
      /Service web: .*version=1.0.0.*no traffic/,
    ],
  ])('%s', async (_, objects, finding) =>
    expect(await audit(objects)).toEqual(['fail', expect.stringMatching(finding)]),
  )

  test('a Service in a namespace without pods', async () => {
    expect(await gate(new FakeCluster().install([service({ app: 'web' })]), AUDIT)).toMatchObject({
      result: 'fail',
      reason: expect.stringMatching(/^Service web: .*app=web matches no pod/),
    })
  })
})

describe('the audit accepts', () => {
  test.each([
    ['a Service of a Deployment', [web, service({ app: 'web' })]],
    ['a Service of a Deployment at zero', [o.deployment('web', o.pod(), { replicas: 0 }), service({ app: 'web' })]],
    ['a Service of a pod outside the release', [service({ role: 'user' })]],
    [
      "a Service of a StatefulSet's first pod",
      [o.statefulSet('db'), service({ 'statefulset.kubernetes.io/pod-name': 'db-0' })],
    ],
    ['a Service without a selector', [service(undefined)]],
    ['an ExternalName Service', [service({ app: 'none' }, { type: 'ExternalName', externalName: 'db.test' })]],
    ["a NetworkPolicy for a CronJob's pods", [o.cronJob('backup'), policy({ app: 'backup' })]],
    ['a NetworkPolicy for all pods', [policy({})]],
    ['a peer in another namespace', [from({ app: 'prometheus' }, { team: 'ops' })]],
    [
      "a service mesh's versions",
      [selectedBy({ app: 'web', version: 'v1' }), selectedBy({ app: 'web', version: 'v2' }, 'next')],
    ],
    ['a chart label without a version', [selectedBy({ chart: 'web' })]],
  ])('%s', async (_, objects) => expect(await audit(objects)).toEqual(['pass']))

  test.each([
    ['pods that nothing makes yet', policy({ app: 'worker' })],
    ['a namespace that does not exist yet', from({ app: 'prometheus' }, { team: 'none' })],
  ])('a NetworkPolicy for %s, with a note', async (_, object) => {
    expect(await audit([web, object])).toEqual([
      'pass',
      expect.stringMatching(/^notice: NetworkPolicy web: .*no pod yet/),
    ])
  })
})

test.each([
  [{ audit: 'warn' }, ['pass', expect.stringMatching(/^warning: Service web: /)]],
  [{ audit: 'off' }, ['pass']],
  [{ ignore: 'Service/web' }, ['pass']],
])('with %j, a selector that matches nothing does not fail the step', async (inputs, answer) => {
  expect((await audit([web, service({ app: 'wbe' })], inputs)).filter((line) => !/^notice/.test(line))).toEqual(answer)
})

test.each([
  ['fail', 'namespaces', 'error', /^error: not allowed to list namespaces/],
  ['fail', 'monitoring/*', 'error', /^error: not allowed to list .* in monitoring/],
  ['warn', 'monitoring/*', 'pass', /^notice: .*selectors could not be checked/],
])('with audit: %s and no right to %s, a peer elsewhere ends in %s', async (strictness, denied, result, finding) => {
  const cluster = clusterWith([from({ app: 'prometheus' }, { team: 'ops' })])
  expect(await gate(cluster, { ...AUDIT, audit: strictness }, { fails: denying(denied) })).toMatchObject({
    result,
    findings: [expect.stringMatching(finding)],
  })
})

describe('the note on label conventions', () => {
  const noteOn = async (object) => {
    const { result, report } = await gate(new FakeCluster().install([object]), AUDIT)
    return [
      result,
      ...report.findings.flatMap(({ level, message, details = [] }) => [`${level}: ${message}`, ...details]),
    ]
  }
  const labelled = (labels) => o.configMap('it', {}, { labels })

  test.each([
    ['no labels', labelled({}), []],
    ['the recommended labels', labelled({ 'app.kubernetes.io/name': 'web' }), []],
    ['only a legacy label, in a selector', web, []],
    ['both, in no selector', labelled({ app: 'web', 'app.kubernetes.io/name': 'web' }), []],
    [
      'both, and the legacy one in a selector',
      o.deployment('web', o.pod({}, { labels: { 'app.kubernetes.io/name': 'web' } })),
      [/^notice: .*cannot drop/, /^Keep app beside .*immutable selector of Deployment web/],
    ],
  ])('of a chart with %s', async (_, object, lines) => {
    expect(await noteOn(object)).toEqual(['pass', ...lines.map((line) => expect.stringMatching(line))])
  })
})
