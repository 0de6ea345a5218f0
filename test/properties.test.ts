// The two promises that everything else rests on, held against generated clusters.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { annotationsOf, FakeCluster, forbidden, ownedBy, secondsAgo, writtenBy } from './support/fake-cluster.js'
import { gate } from './support/fake-gate.js'
import * as o from './support/objects.js'
import { holdsAsync } from './support/property.js'

const RECORD = 'Secret/sh.helm.release.v1.web.v1'
const CONVENTIONS = [
  (name) => ({ release: name, heritage: 'Helm' }),
  (name) => ({ 'app.kubernetes.io/instance': name, 'app.kubernetes.io/managed-by': 'Helm' }),
]
const claims = { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast') }] }
const widget = (name, metadata) => o.object('example.com/v1', 'Widget', name, { metadata, status: { phase: 'Ready' } })
const labelledDeployment = (name, labels) => o.deployment(name, o.pod({}, { labels }), {}, { labels })

const someOf = (table, maxLength) => fc.subarray(Object.keys(table), { maxLength })
const uidsOf = (objects) => objects.map(({ metadata }) => metadata.uid)

/** Runs the gate, and says which objects are gone or going afterwards. */
async function play(cluster, inputs, fails) {
  const before = cluster.objects
  const answer = await gate(cluster, inputs, { fails, every: 30, timeout: 150, isGenerated: true })
  const left = new Set(uidsOf(cluster.objects.filter(({ metadata }) => !metadata.deletionTimestamp)))
  const lost = before.filter(({ metadata }) => !metadata.deletionTimestamp && !left.has(metadata.uid))
  return {
    ...answer,
    lost,
    deleted: lost.map(({ kind, metadata }) => `${metadata.namespace}/${kind}/${metadata.name}`),
  }
}

const TEARDOWNS = fc.record({
  mode: fc.constant('delete-wait'),
  uninstall: fc.boolean(),
  leftovers: fc.constantFrom('report', 'fail', 'delete'),
  'delete-namespace': fc.boolean(),
})

/** What the chart has beside its Deployment, and what is wrong with it or around it. Each hangs on some read. */
const TRAITS = {
  'a pod that is not ready': { then: (c) => c.patch('Pod/web-abc-0', { status: { conditions: [] } }) },
  "an autoscaler's minimum": { then: (c) => c.add(o.autoscaler('web', 3)) },
  'scaled to zero': { then: (c) => c.patch('Deployment/web', { spec: { replicas: 0 }, status: { replicas: 0 } }) },
  'a failed Job that has expired': {
    chart: [o.job('migrate', o.pod(), { ttlSecondsAfterFinished: 0 })],
    then: (c) => c.addEvent('Job/migrate', 'BackoffLimitExceeded', 'failed').delete(c.find('Job/migrate')),
  },
  'a claim that is not bound': { chart: [o.claim('spare', 'absent')] },
  'a claim that may not grow': {
    chart: [{ ...o.claim('data', 'fixed'), status: { phase: 'Bound' } }],
    next: [o.claim('data', 'fixed', '2Gi')],
    then: (c) => c.add(o.lazyClass('fixed')),
  },
  'a Secret that has drifted': {
    chart: [o.secret('login', { key: 'old' })],
    then: (c) => c.patch('Secret/login', { data: { key: 'bmV3' } }),
  },
  'a peer that is misspelt': {
    chart: [
      o.object('networking.k8s.io/v1', 'NetworkPolicy', 'allow', {
        spec: {
          ingress: [
            { from: [{ namespaceSelector: {}, podSelector: { matchLabels: { 'app.kubernetes.io/name': 'edge' } } }] },
          ],
        },
      }),
    ],
    then: (c) => c.add(o.deployment('edge'), { namespace: 'other' }),
  },
  'a webhook that is down': {
    chart: [
      o.object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'check', {
        webhooks: [{ name: 'a', clientConfig: { service: { namespace: 'other', name: 'check' } } }],
      }),
    ],
  },
  'a Rollout behind its Deployment': {
    chart: [
      o.object('argoproj.io/v1alpha1', 'Rollout', 'web', {
        spec: { workloadRef: { name: 'template' } },
        status: { phase: 'Healthy', workloadObservedGeneration: '1' },
      }),
    ],
    then: (c) => c.add(o.deployment('template'), { generation: 2 }),
  },
  'a database': { chart: [o.statefulSet('db', o.pod(), claims)] },
  "a database whose claim is a stranger's too": {
    chart: [o.statefulSet('queue', o.pod(), claims)],
    then: (c) => c.run(o.deployment('backup', o.pod({}, o.mounting('data-queue-0')))),
  },
  'a hook': { chart: [o.job('seed', o.pod(), {}, o.hook('post-install'))] },
  'a pod elsewhere that will not stop': {
    chart: [o.deployment('far', o.pod(), {}, { namespace: 'other' })],
    then: (c) => c.patch('Pod/far-abc-0', { metadata: { finalizers: ['a.io/b'] } }),
  },
  'a pod that will not stop': { then: (c) => c.patch('Pod/web-abc-0', { metadata: { finalizers: ['a.io/b'] } }) },
  "an operator's pod that will not stop": {
    chart: [widget('cache')],
    then: (c) => {
      const set = c.add(o.object('core.example.com/v1', 'PodSet', 'cache'), ownedBy(c.find('Widget/cache')))
      c.run(o.barePod('cache-0'), { ...ownedBy(set), labels: { release: 'web' }, finalizers: ['a.io/b'] })
    },
  },
  'a CRD that another release uses': {
    chart: [
      { ...o.definition('example.com', 'Widget'), status: { conditions: [{ type: 'Established', status: 'True' }] } },
    ],
    then: (c) => c.install([widget('theirs')], { name: 'api', namespace: 'other' }),
  },
  'an adopted object': {
    chart: [o.service('shared')],
    then: (c) => c.patch('Service/shared', { metadata: { annotations: annotationsOf('api') } }),
  },
  'a neighbour in ConfigMaps': { then: (c) => c.install([], { name: 'web-2', driver: 'ConfigMap', status: 'failed' }) },
  'a kept object': {
    then: (c) => c.add(o.secret('precious', {}), { annotations: { 'helm.sh/resource-policy': 'keep' } }),
  },
  'a stray': { then: (c) => c.add(o.cronJob('stray'), { labels: CONVENTIONS[0]('web') }) },
}

/** What has become of the release before the run. */
const HISTORIES = {
  installed: () => {},
  'stuck in pending-install': () => {},
  'rolled back': (c, chart) =>
    c
      .install(chart, { revision: 2, status: 'failed', applied: false })
      .install(chart, { revision: 3, info: { rollback_revision: 1 }, applied: false }),
  uninstalled: (c, chart) => {
    c.install(chart, { status: 'uninstalled', applied: false })
    c.objects
      .filter(({ metadata }) => metadata.annotations?.['meta.helm.sh/release-name'] === 'web')
      .forEach((object) => c.delete(object))
  },
  'its record lost': (c) => c.remove(RECORD),
}

/**
 * Without a record, no Role can be asked to search every kind everywhere (docs/reference/access.md). What only such a search
 * finds is therefore outside this promise, and the report says where it did not look.
 */
const OUT_OF_SIGHT = /peer|webhook|Rollout|elsewhere|operator|CRD/

function build(traits, history) {
  const chosen = traits
    .filter((name) => history !== 'its record lost' || !OUT_OF_SIGHT.test(name))
    .map((name) => TRAITS[name])
  const chart = [labelledDeployment('web', { release: 'web' }), ...chosen.flatMap((trait) => trait.chart ?? [])]
  const cluster = new FakeCluster().install(
    chart,
    history.startsWith('stuck') ? { status: 'pending-install', age: 3600 } : {},
  )
  cluster.add(o.object('v1', 'Namespace', 'other'))
  chosen.forEach((trait) => trait.then?.(cluster))
  HISTORIES[history](cluster, chart)
  return { cluster, next: [...chart, ...chosen.flatMap((trait) => trait.next ?? [])] }
}

const PROBLEMS = {
  403: forbidden,
  401: () => ({ type: 'fatal', status: 401, message: 'Unauthorized' }),
  500: () => ({ type: 'transient', status: 500, message: 'HTTP 500' }),
}

const QUESTIONS = fc.oneof(
  fc.record({
    release: fc.constantFrom('web', 'web*'),
    'stable-for': fc.constantFrom('auto', '5s'),
    repair: fc.boolean(),
  }),
  fc.record({
    mode: fc.constant('verify'),
    drift: fc.constant('fail'),
    audit: fc.constant('fail'),
    upgrade: fc.boolean(),
  }),
  TEARDOWNS,
  TEARDOWNS,
)

test('denying or failing any set of reads never adds a pass, and never adds a delete', async () => {
  const seen = { spoiltPasses: 0, spoiltWrites: 0, failures: 0 }
  const faults = fc.array(fc.tuple(fc.nat(), fc.constantFrom(403, 403, 403, 401, 500)), { minLength: 1, maxLength: 4 })
  await holdsAsync(
    someOf(TRAITS, 2),
    fc.constantFrom('installed', ...Object.keys(HISTORIES)),
    QUESTIONS,
    faults,
    async (traits, history, question, picks) => {
      const { cluster, next } = build(traits, history)
      const inputs = { ...question, 'next-manifest': question.upgrade ? next : undefined }
      const ask = (fails) => play(cluster.clone(), inputs, fails)
      // Faults are drawn from the reads that this very question makes, so that none is wasted.
      const keyOf = ({ verb, namespace, resource }) => `${verb} ${namespace}/${resource}`
      const reads = new Set()
      const truth = await ask((read) => void reads.add(keyOf(read)))
      const some = new Map(picks.map(([index, status]) => [[...reads][index % reads.size], status]))
      const eachAlone = [...reads].map((key) => new Map([[key, 403]]))

      for (const spoilt of [some, ...eachAlone]) {
        const { result, deleted, writes } = await ask((read) => PROBLEMS[spoilt.get(keyOf(read))]?.(read))
        const added = {
          pass: result === 'pass' && truth.result !== 'pass',
          deletes: deleted.filter((name) => !truth.deleted.includes(name)),
          repairs: writes.filter((write) => write.startsWith('mark') && !truth.writes.includes(write)),
        }
        expect({ spoilt, ...added }).toEqual({ spoilt, pass: false, deletes: [], repairs: [] })
        seen.spoiltPasses += Number(result === 'pass')
        seen.spoiltWrites += writes.length
      }
      seen.failures += Number(truth.result !== 'pass')
    },
  )
  // A product that refused everything would satisfy the property too.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20)
})

const by = (manager, metadata, operation) => ({ ...metadata, managedFields: [writtenBy(manager, metadata, operation)] })
const later = { creationTimestamp: secondsAgo(10) }

/** Others' objects that look as much like those of the release `web` as they can. */
const NEIGHBOURS = {
  'another release with our labels': (c, { name, labels }) =>
    c.install([labelledDeployment(name, labels), o.statefulSet(name, o.pod(), claims)], { name: 'api', age: 10 }),
  'another release with a hook of the same name': (c, { convention }) =>
    c.install([o.job('seed', o.pod(), {}, { ...o.hook('post-install'), labels: convention('web-2') })], {
      name: 'web-2',
      age: 10,
    }),
  'a namesake in another namespace': (c, { name, labels }) =>
    c.install(
      [
        labelledDeployment(name, labels),
        o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', name, { metadata: { labels } }),
      ],
      { namespace: 'other' },
    ),
  'a release of Flux whose record is elsewhere': (c, { name, labels }) =>
    c.install([labelledDeployment(`${name}-flux`, labels)], { name: 'web-flux', storedIn: 'flux' }),
  'an application of Argo CD': (c, { name, labels }) => {
    const metadata = { ...by('argocd-controller', { labels }), ...later }
    c.run(
      o.statefulSet(`${name}-argo`, o.pod({}, { labels }), { ...claims, selector: { matchLabels: labels } }),
      metadata,
    )
  },
  'what Flux applies, with our annotations': (c, { name, labels }) =>
    c.add(o.service(name), by('kustomize-controller', { labels, annotations: annotationsOf('web') }, 'Apply')),
  'what another tool has rendered': (c, { name, labels }) => c.add(o.cronJob(name), by('Terraform', { labels })),
  'a copy in another namespace': (c, { name, labels }) =>
    c.add(o.secret(name, {}), {
      ...by('replicator', { labels, annotations: annotationsOf('web') }),
      namespace: 'other',
    }),
  'a monitor with one label': (c, { name }) =>
    c.add(widget(name), { labels: { release: 'web' }, finalizers: ['a.io/b'] }),
  'a workload with one label': (c, { name }) =>
    c.run(labelledDeployment(`${name}-one`, { 'app.kubernetes.io/instance': 'web' })),
  'a claim with one label': (c, { name }) => c.add(o.claim(`data-${name}-1`), { labels: { release: 'web' } }),
  "a stranger's dependent with our labels": (c, { name, labels }) =>
    c.add(o.configMap(name), { labels, ...ownedBy(c.add(widget('stranger'))) }),
}

test('nothing is deleted among neighbours: other releases, other managers, copies and single labels', async () => {
  let deletes = 0
  const looks = fc.record({
    name: fc.constantFrom('web', 'db', 'web-2', 'db-0'),
    convention: fc.constantFrom(...CONVENTIONS),
  })
  const histories = fc.constantFrom('installed', 'uninstalled', 'its record lost', 'never installed')
  await holdsAsync(
    someOf(NEIGHBOURS, 3),
    looks,
    histories,
    TEARDOWNS,
    async (neighbours, { name, convention }, history, inputs) => {
      const labels = convention('web')
      const chart = [
        labelledDeployment('web', labels),
        o.statefulSet('db', o.pod(), claims),
        o.job('seed', o.pod(), {}, o.hook('post-install')),
      ]
      const cluster = new FakeCluster()
      cluster.add(o.object('v1', 'Namespace', 'other'))
      if (history !== 'never installed') HISTORIES[history](cluster.install(chart), chart)
      const ours = new Set(uidsOf(cluster.objects))
      for (const neighbour of neighbours) NEIGHBOURS[neighbour](cluster, { name, labels, convention })

      // Asking for the namespace is asking for whatever nobody else is known to manage in it.
      const { lost, writes } = await play(cluster, { ...inputs, leftovers: 'delete', 'delete-namespace': false })
      expect(lost.filter(({ metadata }) => !ours.has(metadata.uid))).toEqual([])
      deletes += writes.length
    },
  )
  expect(deletes).toBeGreaterThan(100)
})
