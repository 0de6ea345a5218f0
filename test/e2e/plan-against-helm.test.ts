// Makes pairs of manifests from a seed, asks for the plan, and then runs the real upgrade. The plan must say "refused"
// exactly when Helm refuses. PLAN_PAIRS sets how many pairs each Helm gets.
import { afterAll, beforeAll, describe, expect } from '@jest/globals'
import fc from 'fast-check'
import { HELMS, since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld } from '../support/world.js'

const PAIRS = Number(process.env.PLAN_PAIRS ?? 15)
const GROUP = 'plan.example.com'
const RBAC = 'rbac.authorization.k8s.io'

const definition = o.definition(GROUP, 'Database')
definition.spec.versions[0].schema.openAPIV3Schema = {
  type: 'object',
  properties: {
    spec: {
      type: 'object',
      required: ['zone'],
      properties: {
        zone: {
          type: 'string',
          'x-kubernetes-validations': [{ rule: 'self == oldSelf', message: 'zone cannot move' }],
        },
        size: { type: 'integer', maximum: 5 },
      },
    },
  },
}

function chart() {
  const idle = () =>
    o.pod(
      {},
      {
        schedulerName: 'none',
        container: { env: [{ name: 'A', value: '1' }] },
        volumes: [{ name: 'data', emptyDir: {} }],
      },
    )
  const objects = {
    web: o.deployment('web', idle(), { replicas: 0 }),
    db: o.statefulSet('db', idle(), {
      replicas: 0,
      volumeClaimTemplates: [{ metadata: { name: 'disk' }, spec: o.claimSpec('none') }],
    }),
    job: o.job('job', idle(), { suspend: true }),
    service: o.service('web', { ports: [{ name: 'a', port: 80 }] }),
    settings: o.configMap('settings', { a: '1', b: '2' }),
    login: o.secret('login', { password: 'hunter2' }),
    claim: o.claim('claim', 'none'),
    binding: o.object(`${RBAC}/v1`, 'RoleBinding', 'it', { roleRef: { apiGroup: RBAC, kind: 'Role', name: 'a' } }),
    database: o.object(`${GROUP}/v1`, 'Database', 'db', { spec: { zone: 'a', size: 1 } }),
  }
  return JSON.parse(JSON.stringify(objects))
}

const podOf = (workload) => workload.spec.template.spec
const appOf = (workload) => podOf(workload).containers[0]

/** Edits that can be installed. In a pair they come, go or stay. */
const SETTINGS = {
  'another image': (c) => (appOf(c.web).image = 'app:2'),
  'another variable': (c) => appOf(c.web).env.push({ name: 'B', value: '2' }),
  'a variable from a Secret': (c) => (appOf(c.web).env[0] = { ...o.fromSecret('login', 'password').env[0], name: 'A' }),
  'a TCP probe': (c) => (appOf(c.web).readinessProbe = { tcpSocket: { port: 80 } }),
  'another kind of volume': (c) => (podOf(c.web).volumes = [{ name: 'data', configMap: { name: 'settings' } }]),
  Recreate: (c) => (c.web.spec.strategy = { type: 'Recreate' }),
  'a longer selector': (c) => (c.web.spec.selector.matchLabels.tier = c.web.spec.template.metadata.labels.tier = 'a'),
  'no replicas field': (c) => delete c.web.spec.replicas,
  'parallel pods': (c) => (c.db.spec.podManagementPolicy = 'Parallel'),
  'a default spelled out': (c) => (c.db.spec.podManagementPolicy ??= 'OrderedReady'),
  'a label on the claim template': (c) => (c.db.spec.volumeClaimTemplates[0].metadata.labels = { chart: 'web-2' }),
  'a history limit': (c) => (c.db.spec.revisionHistoryLimit = 3),
  "the Job's image": (c) => (appOf(c.job).image = 'app:2'),
  "the Job's retries": (c) => (c.job.spec.backoffLimit = 3),
  "the Job's node": (c) => (podOf(c.job).nodeSelector = { disk: 'ssd' }),
  'a second port': (c) => c.service.spec.ports.push({ name: 'b', port: 81 }),
  'another port number': (c) => (c.service.spec.ports[0].port = 82),
  NodePort: (c) => (c.service.spec.type = 'NodePort'),
  'frozen settings': (c) => (c.settings.immutable = true),
  'another setting': (c) => (c.settings.data.a = '3'),
  'a setting less': (c) => delete c.settings.data.b,
  'a typed Secret': (c) => (c.login.type = 'kubernetes.io/basic-auth'),
  'another password': (c) => (c.login.stringData.password = 'hunter3'),
  'a larger claim': (c) => (c.claim.spec.resources.requests.storage = '2Gi'),
  'another role': (c) => (c.binding.roleRef.name = 'b'),
  'a subject': (c) => (c.binding.subjects = [{ kind: 'ServiceAccount', name: 'default' }]),
  'another zone': (c) => (c.database.spec.zone = 'b'),
  'another size': (c) => (c.database.spec.size = 2),
  'a budget': (c) => (c.budget = o.object('policy/v1', 'PodDisruptionBudget', 'web', { spec: { maxUnavailable: 1 } })),
  'a pod with its account': (c) => {
    c.account = o.object('v1', 'ServiceAccount', 'own')
    c.pod = o.barePod('own', o.pod({}, { serviceAccountName: 'own', schedulerName: 'none' }))
  },
}

/** Edits that only the next version has. */
const MISTAKES = {
  'a misspelt field': (c) => (appOf(c.web).imagePullPolcy = 'Always'),
  'a number for a string': (c) => (appOf(c.web).env[0] = { name: 'A', value: 1 }),
  'a number for a label': (c) => (c.settings.metadata.labels = { version: 2 }),
  'a variable twice': (c) => appOf(c.web).env.push({ name: 'C', value: '1' }, { name: 'C', value: '2' }),
  'a mount without a volume': (c) => (appOf(c.web).volumeMounts = [{ name: 'none', mountPath: '/a' }]),
  'a request above its limit': (c) => (appOf(c.db).resources = { requests: { cpu: 2 }, limits: { cpu: 1 } }),
  'a port without a name': (c) => c.service.spec.ports.push({ port: 83 }),
  'a size above the maximum': (c) => (c.database.spec.size = 9),
  'a field that the CRD lacks': (c) => (c.database.spec.colour = 'red'),
  'a required field less': (c) => delete c.database.spec.zone,
  'a pod without its account': (c) => (c.stray = o.barePod('stray', o.pod({}, { serviceAccountName: 'none' }))),
  'an object in no namespace': (c) => (c.lost = o.configMap('lost', {}, { namespace: 'no-such-namespace' })),
  'a removed API': (c) => (c.old = { ...o.cronJob('old'), apiVersion: 'batch/v1beta1' }),
}

/** What somebody does to the cluster between the two. */
const MEDDLING = {
  scale: 'scale deployment/web --replicas=2',
  'set image': 'set image deployment/web app=app:9',
  'set env': 'set env deployment/web EXTRA=1',
  'change a variable': 'set env statefulset/db A=9',
  label: 'label service/web team=a',
  'edit a custom resource': `patch database.${GROUP}/db --type=merge -p {"spec":{"size":4}}`,
  'edit a Secret': 'patch secret/login -p {"stringData":{"password":"hunter4"}}',
  'delete an object': 'delete configmap/settings',
}

const some = (table, maxLength) => fc.uniqueArray(fc.constantFrom(...Object.keys(table)), { maxLength })
const rarely = (table) =>
  fc.oneof(
    { arbitrary: fc.constant([]), weight: 2 },
    { arbitrary: fc.constantFrom(...Object.keys(table)).map((name) => [name]), weight: 1 },
  )
const generated = fc.sample(
  fc.record({
    stay: some(SETTINGS, 3),
    go: some(SETTINGS, 1),
    come: some(SETTINGS, 2),
    mistakes: rarely(MISTAKES),
    meddling: rarely(MEDDLING),
  }),
  { seed: 1, numRuns: PAIRS, unbiased: true },
)

/** Too rare to be left to chance. They are not among those that are counted. */
const CHOSEN = [
  { stay: ['a port on TCP and UDP'], come: ['a second port'] },
  { stay: ['a port on TCP and UDP'], come: ['NodePort'] },
  { mistakes: ['a number in a Secret'] },
  { mistakes: ['a variable twice'] },
  { mistakes: ['a quantity that is none'] },
  { go: ['an autoscaler'], mistakes: ['its old fields in a new version'] },
].map((pair) => ({ stay: [], go: [], come: [], mistakes: [], meddling: [], ...pair }))

const autoscaler = (apiVersion) =>
  o.object(apiVersion, 'HorizontalPodAutoscaler', 'web', {
    spec: {
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
      maxReplicas: 2,
      targetCPUUtilizationPercentage: 50,
    },
  })

const EDITS = {
  ...SETTINGS,
  ...MISTAKES,
  'a port on TCP and UDP': (c) => c.service.spec.ports.push({ name: 'udp', port: 80, protocol: 'UDP' }),
  'a number in a Secret': (c) => (c.login.stringData.port = 5432),
  'a quantity that is none': (c) => (appOf(c.web).resources = { limits: { memory: '512MB' } }),
  'an autoscaler': (c) => (c.autoscaler = autoscaler('autoscaling/v1')),
  'its old fields in a new version': (c) => (c.autoscaler = autoscaler('autoscaling/v2')),
}

function manifest(settings, mistakes = []) {
  const objects = chart()
  for (const name of new Set([...settings, ...mistakes])) EDITS[name](objects)
  return Object.values(objects)
}

const counts = {}

beforeAll(async () => {
  const w = await createWorld()
  await w.apply(definition)
  await w.kubectl('wait', '--for=condition=Established', `crd/${definition.metadata.name}`)
})
afterAll(() => process.env.PLAN_PAIRS && console.log(counts))

describe.each(HELMS)('with %s', (helm) => {
  for (const pair of [...generated, ...CHOSEN]) {
    since('1.34')(JSON.stringify(pair), async () => {
      const w = await createWorld({ helm })
      await w.install(manifest([...pair.stay, ...pair.go]))
      for (const name of pair.meddling) await w.kubectl(...MEDDLING[name].split(' '))
      const next = manifest([...pair.stay, ...pair.come], pair.mistakes)
      const { report } = await w.gate({ mode: 'verify', 'next-manifest': w.write('next.yaml', next) })
      const predicted = report.findings.find(({ message }) => message.startsWith('the upgrade would be refused'))
      const { code, stderr } = await w.tryInstall(next)
      const outcome = `${helm} ${code ? 'refused' : 'accepted'}`
      if (generated.includes(pair)) counts[outcome] = (counts[outcome] ?? 0) + 1
      expect({ plan: predicted?.message, helm: code ? stderr : undefined }).toEqual(
        code ? { plan: expect.any(String), helm: stderr } : {},
      )
    })
  }
})
