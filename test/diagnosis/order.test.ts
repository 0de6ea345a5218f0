// Causes that only the order of events explains.
import { describe, expect, test } from '@jest/globals'
import { FakeCluster, ownedBy } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, installWeb, outcomeOf, POD, setContainers, setUnscheduled, waiting } from '../support/pod-status.js'

describe('a hook that lacks a Secret', () => {
  async function run(events, manifest) {
    const hook = o.job('migrate', o.pod({}, { container: o.fromSecret('db', 'url') }), {}, o.hook(events))
    const cluster = new FakeCluster()
      .install([hook, ...manifest], { status: 'pending-install', hookPhase: 'Running', applied: false, age: 1 })
      .apply([hook], { name: 'web', age: 1 })
      .patch('Job/migrate', { status: { conditions: [], active: 1 } })
    const app = waiting('CreateContainerConfigError', 'secret "db" not found')
    return outcomeOf(await gate(setContainers(cluster, 'migrate-0', { app }, { phase: 'Pending' })))
  }

  test('fails after grace if Helm creates that only later, and does not advise creating it', async () => {
    expect(await run('pre-install', [o.secret('db', { url: 'postgres://db' })])).toMatchObject({
      result: 'fail',
      seconds: 30,
      code: 'hook-needs-later-object',
      message: expect.stringContaining('Helm creates it only after this hook has ended'),
      fix: expect.stringContaining('Do not create it by hand'),
    })
  })

  test('keeps the plain cause if the manifest does not have it either', async () => {
    expect((await run('pre-install', [o.configMap('db')])).code).toBe('secret-not-found')
  })
})

describe('a pod that cannot be scheduled', () => {
  const hostPort = { container: { ports: [{ containerPort: 80, hostPort: 80 }] } }
  const term = { topologyKey: 'kubernetes.io/hostname', labelSelector: { matchLabels: { app: 'web' } } }
  const apart = { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } }
  const [NO_PORTS, REPELLED] = [
    "didn't have free ports for the requested pod ports",
    "didn't match pod anti-affinity rules",
  ]

  async function messageOf(podOptions, said, { strategy, hasOldPod = true } = {}) {
    const cluster = installWeb(podOptions)
    if (strategy) cluster.patch('Deployment/web', { spec: { strategy } })
    const labels = { app: 'web', 'pod-template-hash': 'old' }
    const set = cluster.add(o.replicaSet('web-old'), { labels, ...ownedBy(cluster.find('Deployment/web')) })
    if (hasOldPod) cluster.run(o.barePod('web-old-0', o.pod({}, podOptions)), { labels, ...ownedBy(set) })
    setUnscheduled(cluster, POD, `0/1 nodes are available: 1 node(s) ${said}.`)
    cluster.patch('Deployment/web', { status: { replicas: 2 } })
    return outcomeOf(await gate(cluster, { mode: 'verify' })).message
  }

  test('names the old pod that is in its way', async () => {
    expect(await messageOf(hostPort, NO_PORTS)).toContain('its own old pod web-old-0 holds its hostPort')
    expect(await messageOf(apart, REPELLED)).toContain('its own old pod web-old-0 keeps it off that node')
  })

  test.each([
    ['there is none', hostPort, { hasOldPod: false }],
    ['the rollout may stop it', hostPort, { strategy: { rollingUpdate: { maxUnavailable: 1 } } }],
    ['it holds no port', {}, {}],
  ])('blames no old pod if %s', async (_, podOptions, options) => {
    expect(await messageOf(podOptions, NO_PORTS, options)).toMatch(/^its pod is Pending/)
  })
})

describe('an object that was deleted', () => {
  async function messageAfter(reason, message, age = 10) {
    const cluster = installWeb({}, [o.configMap('settings')]).remove('ConfigMap/settings')
    cluster.addEvent('Cleanup/nightly', reason, message, { type: 'Normal', age })
    return outcomeOf(await gate(cluster, { mode: 'verify' })).message
  }

  test('during the step is told as deleted, whatever its pod did before', async () => {
    const cluster = setContainers(installWeb(), POD, { app: crashLoop(1) })
    function meanwhile(seconds) {
      if (seconds !== 10) return
      cluster.lastSeen = [cluster.find('Deployment/web')]
      cluster.delete(cluster.lastSeen[0])
    }
    const { reason, report } = await gate(cluster, {}, { meanwhile })
    expect([reason, report.notReady[0].reason]).toEqual([
      'Deployment web: was deleted during the step',
      'was deleted during the step',
    ])
  })

  test('is told with who did it, where an event says', async () => {
    expect(await messageAfter('Pruned', 'deleted ConfigMap settings')).toMatch(
      /was deleted by Cleanup nightly \(Pruned\)/,
    )
  })

  test.each([
    ['another object', 'Pruned', 'deleted ConfigMap settings-old'],
    ['an attempt that failed', 'FailedDelete', 'could not delete ConfigMap settings'],
    ['the time before the revision', 'Pruned', 'deleted ConfigMap settings', 600],
  ])('is not explained by an event about %s', async (_, ...event) => {
    expect(await messageAfter(...event)).not.toContain('nightly')
  })
})
