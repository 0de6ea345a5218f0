// On a cluster of its own, since a restart or a broken aggregated API would disturb every other test.
import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { startCluster } from '../cluster/start.js'
import { KUBERNETES } from '../cluster/tools.js'
import * as o from '../support/objects.js'
import { isWatch, startProxy } from '../support/proxy.js'
import { brokenApi, playBatch } from '../support/schedules.js'
import { createWorld, logged } from '../support/world.js'

let cluster
beforeAll(async () => {
  cluster = await startCluster()
})
afterAll(() => cluster.stop())

const it = KUBERNETES === '1.17' ? test.skip : test

it('a sample of seeded faults, with a restart and a broken aggregated API, changes no answer', async () => {
  expect((await playBatch(cluster, 0)).filter(({ fault }) => fault)).toEqual([])
})

it('a custom resource is not gone because a restarting server has yet to list its kind', async () => {
  const w = await createWorld({ cluster: cluster.info })
  const widget = o.object('example.com/v1', 'Widget', 'kept', {})
  await w.define(o.definition('example.com', 'Widget'))
  await w.apply(widget)
  // The list is incomplete for about 0.1 s, so several steps connect at different moments.
  const inputs = { mode: 'delete-wait', manifest: w.write('manifest.yaml', [widget]), timeout: '8s' }
  const restarted = cluster.restartApiServer()
  const answers = await Promise.all([300, 500, 700, 900, 1100, 1300].map((ms) => sleep(ms).then(() => w.gate(inputs))))
  await restarted
  expect(answers.filter(({ result }) => result === 'pass').map(({ reason }) => reason)).toEqual([])
})

test.concurrent.each([
  ['install-wait', '503', /HTTP 503/],
  ['verify', 'throttle', /HTTP 429/],
  ['delete-wait', 'hang', /no answer/],
  ['delete-wait', 'truncate', /cut short/],
])('%s names a %s that lasts to the timeout', async (mode, fault, reason) => {
  const w = await createWorld()
  if (mode !== 'delete-wait') await w.install([o.deployment('web')])
  const proxy = await startProxy(w, { decide: ({ url }) => (url.includes('/deployments') ? fault : undefined) })
  expect(await w.gate({ mode, timeout: '6s', kubeconfig: proxy.kubeconfig }).finally(proxy.close)).toMatchObject({
    result: 'timeout',
    reason: expect.stringMatching(reason),
  })
})

test('logs that never come do not hold up the verdict on a pod that keeps crashing', async () => {
  const w = await createWorld()
  await w.install([o.deployment('web', o.pod(o.CRASH))])
  const proxy = await startProxy(w, { decide: ({ url }) => (url.includes('/log?') ? 'hang' : undefined) })
  const answer = await w.gate({ kubeconfig: proxy.kubeconfig }).finally(proxy.close)
  expect(answer).toMatchObject({ result: 'fail', summary: expect.stringContaining('its log could not be read') })
})

test('what a silent watch last said is no ground to pass', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  const proxy = await startProxy(w, {
    decide: (request) => (isWatch(request) && request.url.includes('/configmaps') ? 'silent' : undefined),
  })
  const gate = w.gate({ 'wait-for': 'Service/last', grace: '10s', kubeconfig: proxy.kubeconfig })
  await logged(gate, 'Service last')
  await w.kubectl('delete', 'configmap/a')
  await w.apply(o.service('last'))
  expect((await gate.finally(proxy.close)).reason).toBe('ConfigMap a: was deleted during the step')
})

it('a namespace that a broken aggregated API holds is explained', async () => {
  const w = await createWorld({ cluster: cluster.info })
  await w.install([o.configMap('a')])
  await w.apply(brokenApi)
  const gate = w.gate({ mode: 'delete-wait', uninstall: true, 'delete-namespace': true })
  await logged(gate, 'broken.example.com')
  gate.child.kill('SIGINT')
  expect((await gate).reason).toMatch(/Namespace \w+: is Terminating: Discovery failed .*broken.example.com/)
})
