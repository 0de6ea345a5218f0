// Seeded schedules of faults, played against questions whose true answer is known.
import { setTimeout as sleep } from 'node:timers/promises'
import * as o from './objects.js'
import { FAULTS, isWatch, REFUSALS, startProxy, WATCH_FAULTS } from './proxy.js'
import { randomFrom } from './random.js'
import { createWorld, must, until } from './world.js'

const lingering = o.deployment('web', o.pod({}, { labels: { release: 'web' }, scripts: { pod: { stopAfter: 8 } } }))
const held = o.configMap('held', {}, { finalizers: ['example.com/hold'] })
const noPods = async (w) => (await w.list('pods')).length === 0
const uninstalled = (objects) => (w) => w.settle(objects).then(() => must(w.helm(['uninstall', 'web'])))

/** `truth` is what must hold when it passes. One without it must never pass. */
const QUESTIONS = [
  {
    name: 'slow start',
    prepare: (w) => w.install([o.deployment('web', o.pod({ readyAfter: 12 })), o.service('web')]),
    truth: (w) => w.readyPods(),
  },
  {
    name: 'never ready',
    prepare: (w) => w.install([o.deployment('web', o.pod({ readyAfter: o.NEVER }))]),
    inputs: { timeout: 15 },
  },
  {
    name: 'crash loop',
    prepare: (w) =>
      w.install([o.deployment('web', o.pod({ ...o.CRASH, runFor: 2 }, { container: { readinessProbe: undefined } }))]),
    inputs: { timeout: 15 },
  },
  {
    name: 'sound',
    prepare: (w) => w.settle([o.deployment('web'), o.service('web'), o.secret('login', { key: 'hunter2' })]),
    inputs: { mode: 'verify', drift: 'fail' },
    truth: (w) => w.readyPods(),
  },
  {
    name: 'drifted',
    prepare: (w) =>
      w
        .install([o.secret('login', { key: 'hunter2' })])
        .then(() => w.patch('secret/login', { stringData: { key: 'edited' } })),
    inputs: { mode: 'verify', drift: 'fail', timeout: 15 },
  },
  {
    name: 'our uninstall',
    prepare: (w) => w.settle([lingering, o.job('seed', o.pod(), {}, o.hook('post-install'))]),
    inputs: { mode: 'delete-wait', uninstall: true, leftovers: 'delete' },
    truth: noPods,
  },
  { name: 'labels only', prepare: uninstalled([lingering]), inputs: { mode: 'delete-wait' }, truth: noPods },
  { name: 'finalizer', prepare: uninstalled([held]), inputs: { mode: 'delete-wait', timeout: 15 } },
]

export const BATCH = QUESTIONS.length

export const brokenApi = o.object('apiregistration.k8s.io/v1', 'APIService', 'v1.broken.example.com', {
  spec: {
    group: 'broken.example.com',
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    insecureSkipTLSVerify: true,
    service: { namespace: 'default', name: 'absent' },
  },
})

const DENIABLE = [
  'pods',
  'replicasets',
  'deployments',
  'configmaps',
  'secrets',
  'events',
  'horizontalpodautoscalers',
  'services',
]

/** Spoils 5 to 25% of requests, and half of the watches. One that `refuses` also answers 401 or 403, for good on one resource. */
function schedule(seed, refuses) {
  const { random, pick } = randomFrom(seed)
  const rate = 0.05 + random() * 0.2
  const lasting = refuses && {
    path: new RegExp(`/${pick(DENIABLE)}\\b`),
    status: pick(['401', '403', '403']),
    after: random() * 60,
  }
  let requests = 0
  return (request) => {
    if (lasting && ++requests > lasting.after && lasting.path.test(request.url)) return lasting.status
    if (lasting && random() < 0.02) return pick(Object.keys(REFUSALS))
    if (isWatch(request) && random() < 0.5) return pick(Object.keys(WATCH_FAULTS))
    const fault = random() < rate ? pick(Object.keys(FAULTS)) : undefined
    // Helm's requests have no timeout, and a Helm that is slow cannot be told from one that hangs.
    return fault === 'hang' && request.headers['user-agent'] !== 'helm-gate' ? 'reset' : fault
  }
}

/** Asks every question once, each under its own schedule, a third of which refuse too. Every third batch restarts the API server, and every second has a broken aggregated API. */
export async function playBatch(cluster, batch) {
  const worlds = await Promise.all(
    QUESTIONS.map(() => createWorld({ cluster: cluster.info, helm: batch % 4 < 2 ? 'helm' : 'helm3' })),
  )
  await Promise.all(QUESTIONS.map(({ prepare }, index) => prepare(worlds[index])))
  const [admin] = worlds
  if (batch % 2 === 0) await admin.apply(brokenApi)
  const restarted = batch % 3 === 0 && sleep(1500).then(() => cluster.restartApiServer())

  const play = async ({ name, inputs, truth }, index) => {
    const [w, seed, timeout] = [worlds[index], batch * BATCH + index, inputs?.timeout ?? 180]
    const refuses = (batch + index) % 3 === 2
    const proxy = await startProxy(w, { decide: schedule(seed, refuses) })
    const startedAt = Date.now()
    const { result, reason, summary } = await w
      .gate({ ...inputs, timeout, kubeconfig: proxy.kubeconfig })
      .finally(proxy.close)
    const overrun = (Date.now() - startedAt) / 1000 - timeout
    const [isTrue] =
      result === 'pass' && truth
        ? await until(() =>
            truth(w).then(
              (answer) => [answer],
              () => false,
            ),
          )
        : []
    const namesRefusal = refuses && /401 Unauthorized|not allowed to|injected refusal|provide credentials/.test(summary)
    const wrongRed = !namesRefusal && (truth ? 'false failure' : result === 'error' && 'error')
    const fault = result === 'pass' ? !isTrue && 'false pass' : wrongRed
    return { seed, name, result, reason, overrun, fault, refuses }
  }
  const outcomes = await Promise.all(QUESTIONS.map(play))
  await restarted
  await until(
    async () =>
      (await admin.tryKubectl(['delete', '--ignore-not-found', 'apiservice', brokenApi.metadata.name])).code === 0,
  )
  for (const w of worlds) await w.kubectl('delete', 'deployments', '--all', '--wait=false')
  return outcomes
}
