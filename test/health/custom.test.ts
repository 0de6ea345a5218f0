// The statuses here are written from each operator's API reference, and the verdicts are model-labelled.
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { compileRules } from '../../src/health/custom/cel.js'
import { parseRules } from '../../src/health/custom/rule-source.js'
import { judge } from '../../src/health/judge.js'
import { ok } from '../../src/kube/result.js'
import { staticSnapshot } from '../../src/kube/static-snapshot.js'
import { printable } from '../../src/text/printable.js'
import { holds } from '../support/property.js'

const NOW = Date.parse('2030-01-01T00:01:00Z')

/** `Ready=False/Reason@2` is a condition with its observed generation. */
const conditions = (text) => ({
  conditions: text.split(' ').map((entry) => {
    const [, type, status, reason, generation] = /^(.+)=(\w+)(?:\/(\w+))?(?:@(\d+))?$/.exec(entry)
    return { type, status, reason, observedGeneration: generation && Number(generation) }
  }),
})

function verdictOf(type, status, { spec = {}, annotations, generation = 1, age = 60, rules, hasStatus = true } = {}) {
  const [group, kind] = type.split('/')
  const metadata = {
    name: 'it',
    namespace: 'shop',
    annotations,
    generation,
    creationTimestamp: new Date(NOW - age * 1000).toISOString(),
  }
  const object = {
    apiVersion: `${group}/v1`,
    kind,
    metadata,
    spec,
    status: typeof status === 'string' ? conditions(status) : status,
  }
  const served = staticSnapshot([object])
  const snapshot = { ...served, resource: (kind) => ok({ ...served.resource(kind).value, hasStatus }) }
  return judge(object, { snapshot, now: NOW, rolloutStartedAt: 0 }, rules && compileRules(parseRules(rules, 'it')))
}

describe('the general rule', () => {
  const widget = (...rest) => verdictOf('example.com/Widget', ...rest)

  test.each([
    ['ready', 'Ready=True'],
    ['ready', 'Ready=True BackupReady=False Progressing=True'],
    ['ready', 'Available=True Progressing=True/NewReplicaSetAvailable Degraded=False'],
    ['ready', 'Synced=True MetricsReady=False/Disabled'],
    ['ready', 'Created=True Running=False Succeeded=True'],
    ['ready', { phase: 'Running' }],
    ['ready', { state: 'UP_TO_DATE', observedGeneration: '5b8d7f' }],
    ['ready', { ready: true }],
    ['ready', { replicas: 2, readyReplicas: 2 }],
    ['waiting', 'Ready=False/Provisioning'],
    ['waiting', 'Ready=Unknown'],
    ['waiting', 'Ready=True Degraded=True'],
    ['waiting', 'Ready=True Synced=False'],
    ['waiting', 'Ready=True Reconciling=True'],
    ['waiting', 'NotReady=True'],
    ['waiting', 'Deployed=True ChildrenHealthy=False'],
    ['waiting', { conditions: [] }],
    ['waiting', { parents: [conditions('Accepted=True'), conditions('Accepted=False')] }],
    ['waiting', { phase: 'Frobnicating' }],
    ['waiting', { state: 'ConfigError' }],
    ['waiting', { phase: 'Ready', storage: { health: 'HEALTH_WARN' } }],
    ['waiting', { job: { state: 'NOT_FOUND' } }],
    ['waiting', { healthy: false }],
    ['waiting', { replicas: 3, readyReplicas: 2 }],
    ['waiting', { replicas: 3, updatedReplicas: 3 }],
    ['failed', 'Ready=False Stalled=True'],
    ['failed', { phase: 'Failed' }],
  ])('%s: %j', (state, status) => expect(widget(status).state).toBe(state))

  test.each([
    { observedGeneration: 1, phase: 'Ready' },
    { observedGeneration: '1', phase: 'Ready' },
    'Ready=True@1',
    { parents: [conditions('Accepted=True@1')] },
  ])('waits while %j is of an earlier generation', (status) =>
    expect([1, 2].map((generation) => widget(status, { generation }).state)).toEqual(['ready', 'waiting']),
  )

  const READY = conditions('Ready=True')

  test.each([
    ['waiting', { phase: 'ReadyToStart' }],
    ['ready', { phase: 'ReadyToUse' }],
    ['waiting', { phase: 'Upgrade' }],
    ['ready', { phase: 'UPGRADE_COMPLETE' }],
    ['waiting', { state: 'RolledBack' }],
    ['waiting', 'Synced=True/ErrorReconciling'],
    ['ready', 'Synced=True/FailureResolved'],
    ['waiting', 'Configured=True Permissions=False/Failed'],
    ['waiting', 'Configured=True Quorum=Unknown/WaitingForMembers'],
    ['ready', 'Configured=True Fallback=False/NoErrors'],
    ['waiting', 'Ready=True UpToDate=False'],
    ['waiting', { conditions: [{ type: 'Running', status: 'True', message: 'Running reconciliation' }] }],
    ['waiting', { phase: 'Active', conditions: [{ type: 'SyncError', message: 'timed out' }] }],
    ['waiting', { ...READY, healthStatus: 'red' }],
    ['waiting', { ...READY, updateStatus: 'failed' }],
    ['ready', { ...READY, lastBackupStatus: 'failed' }],
    ['waiting', { phase: 'Active', validationErrors: ['no such bucket'] }],
    ['waiting', { phase: 'Active', components: { api: { state: 'Unhealthy' } } }],
    ['ready', { phase: 'Active', components: { metrics: { state: 'Stopped' } } }],
    ['waiting', { phase: 'Active', members: { unready: ['it-2'] } }],
    ['waiting', { policy: { ready: false } }],
    ['waiting', { ready: 'False' }],
    ['waiting', { message: 'unable to reach the registry' }],
  ])('reads more than one hopeful word: %s: %j', (state, status) => expect(widget(status).state).toBe(state))

  test.each([
    ['waiting', { scale: { statusReplicas: '0/2' } }],
    ['ready', { ready: '2/2' }],
    ['waiting', { state: 'ready', readyWorkers: 1, desiredWorkers: 4 }],
    ['waiting', { state: 'ready', shardsReady: 1, shards: 2 }],
    ['ready', { state: 'ready', availableAddresses: 1, totalAddresses: 4 }],
    ['waiting', { state: 'ready', proxy: { ready: 1, size: 2 } }],
    ['waiting', { state: 'ready', unavailableReplicas: 1 }],
    ['waiting', { ...READY, replicas: 3, readyReplicas: 2 }],
    ['waiting', { replicas: 2, readyReplicas: 2 }, { replicas: 3 }],
    ['ready', { replicas: 2, readyReplicas: 2 }, { replicas: 3, autoscaling: { minReplicas: 1 } }],
    ['waiting', { replicas: 4, readyReplicas: 4, updatedReplicas: 2 }, { replicas: 2 }],
    ['ready', { replicas: 4, readyReplicas: 4, updatedReplicas: 2 }, { updateStrategy: { partition: 2 } }],
  ])('counts: %s: %j', (...[state, status, spec]) => expect(widget(status, { spec }).state).toBe(state))

  test.each([
    ['waiting', { version: '6.0.5' }, { version: '7.0.1' }],
    ['waiting', { version: '7.0.1' }, { version: '6.0.5' }],
    ['ready', { version: '7.0.9', observedGeneration: 2 }, { version: '7.0.1' }],
    ['ready', { version: 'v8.0.21-12' }, { version: '8.0' }],
    ['ready', { version: '8.0.21' }, { version: 'latest' }],
    ['waiting', { brokerVersion: '3.7.0' }, { broker: { version: '3.8.0' } }],
    ['waiting', { currentVersion: '1.1', targetVersion: '1.2' }, {}],
    ['waiting', { currentImage: 'db:1' }, { image: 'db:2' }],
    ['waiting', { proxy: { image: 'proxy:1' } }, { proxy: { image: 'proxy:2' } }],
    ['ready', { image: 'mirror.example:5000/library/db:2@sha256:abc' }, { image: 'db:2' }],
    ['ready', { version: '8.1.0' }, { version: '9.0.0', image: 'db:8.1.0' }],
    ['waiting', { lastGeneration: 1 }, {}],
  ])('after a change of the spec: %s: %j for %j', (state, status, spec) =>
    expect(widget({ phase: 'Running', ...status }, { spec, generation: 2 }).state).toBe(state),
  )

  test('allows for the generation that a status write adds where there is no status subresource', () => {
    const states = [2, 3].map(
      (generation) => widget({ phase: 'Ready', observedGeneration: 1 }, { generation, hasStatus: false }).state,
    )
    expect(states).toEqual(['ready', 'waiting'])
  })

  test.each([
    ['ready', 'Initializing=True Ready=True Error=True Initializing=True Ready=True'],
    ['waiting', 'Initializing=True Ready=True Initializing=True'],
    ['waiting', 'Warning=True Warning=True Degraded=True Ready=True'],
    ['ready', { state: 'ready', ...conditions('initializing=True ready=True') }],
    ['waiting', { phase: 'Ready', ...conditions('Degraded=True Ready=True') }],
    ['ready', { phase: 'Completed', errors: ['2029-12-31T10:00:00Z timed out'] }],
    ['ready', { phase: 'Active', lastRun: { state: 'Failed' } }],
    ['ready', 'Available=True UpgradeAvailable=False DeprecationWarning=True LastBackupSucceeded=False'],
  ])('tells history and notices from the present: %s: %j', (state, status) => expect(widget(status).state).toBe(state))

  test.each([
    ['idle', { spec: { pause: true } }],
    ['idle', { spec: { stop: 'yes' } }],
    ['idle', { spec: { managementState: 'Unmanaged' } }],
    ['idle', { spec: { runPolicy: { suspend: true } } }],
    ['idle', { annotations: { 'widgets.example.com/paused': 'true' } }],
    ['waiting', { spec: { pause: false } }],
    ['waiting', { annotations: { 'widgets.example.com/paused': 'false' } }],
    ['waiting', { annotations: { 'other.io/paused': 'true' } }],
  ])('an object that is not ready is %s with %j', (state, more) =>
    expect(widget('Ready=False', more).state).toBe(state),
  )

  test('waits until an object that is switched off has stopped', () =>
    expect(widget({ state: 'stopping' }, { spec: { pause: true } }).state).toBe('waiting'))

  test.each([
    ['TrainingJob', 'waiting', 'Created=True'],
    ['TrainingJob', 'waiting', 'Created=True Running=True'],
    ['TrainingJob', 'waiting', { phase: 'Running' }],
    ['TrainingJob', 'ready', 'Created=True Running=False Succeeded=True'],
    ['StreamingJob', 'ready', 'Running=True Ready=True'],
    ['Backup', 'waiting', { phase: 'Running' }],
    ['Backup', 'ready', 'Started=True Complete=True'],
    ['ScheduledBackup', 'ready', { phase: 'Active' }],
    ['Bucket', 'ready', { phase: 'Created' }],
  ])('a %s is %s at %j', (kind, state, status) => expect(verdictOf(`example.com/${kind}`, status).state).toBe(state))

  test("gives a failure that may be the previous spec's the grace period", () => {
    expect(widget({ phase: 'Failed' }, { generation: 2 })).toMatchObject({ state: 'waiting', blocked: true })
  })

  test('quotes the field that decided', () => {
    expect(printable(widget({ phase: 'Pending', message: 'no capacity' }).reason)).toBe(
      'status.phase is Pending: no capacity',
    )
  })

  test.each([undefined, { rpm: 100 }])('waits 10 s for a status of %j, and then shows how to add a rule', (status) => {
    expect(widget(status, { age: 9 }).state).toBe('waiting')
    expect(widget(status, { age: 11 })).toMatchObject({
      state: 'idle',
      warning: { snippet: expect.stringContaining('kind: Widget') },
    })
  })
})

const parent = (name, text) => ({ parentRef: { name }, ...conditions(text) })
const routed = { spec: { parentRefs: [{ name: 'a' }, { name: 'b' }] } }
const automated = { spec: { syncPolicy: { automated: {} } } }
const nodes = (count) => ({ spec: { nodeSets: [{ count }] } })

const OPERATOR_CASES = [
  ['cert-manager.io/Certificate', 'ready', 'Ready=True'],
  ['cert-manager.io/Certificate', 'waiting', 'Ready=True Issuing=True/SecretMismatch'],
  ['cert-manager.io/Certificate', 'failed', 'Ready=False Issuing=False/Failed'],
  [
    'external-secrets.io/ExternalSecret',
    'waiting',
    { ...conditions('Ready=True'), syncedResourceVersion: '1-abc' },
    { generation: 2 },
  ],
  ['external-secrets.io/ClusterExternalSecret', 'ready', 'NotReady=True Ready=True'],
  ['bitnami.com/SealedSecret', 'waiting', 'Synced=False'],
  ['monitoring.coreos.com/Prometheus', 'waiting', 'Available=Degraded Reconciled=True'],
  ['argoproj.io/Rollout', 'idle', { phase: 'Paused', message: 'CanaryPauseStep' }],
  ['argoproj.io/Rollout', 'failed', { phase: 'Degraded', message: 'RolloutAborted' }],
  ['argoproj.io/Workflow', 'waiting', { phase: 'Running' }],
  ['argoproj.io/Application', 'ready', { health: { status: 'Healthy' }, sync: { status: 'Synced' } }, automated],
  ['argoproj.io/Application', 'waiting', { health: { status: 'Healthy' }, sync: { status: 'OutOfSync' } }, automated],
  ['gateway.networking.k8s.io/Gateway', 'waiting', 'Accepted=True'],
  ['gateway.networking.k8s.io/HTTPRoute', 'waiting', { parents: [parent('a', 'Accepted=True')] }, routed],
  [
    'gateway.networking.k8s.io/HTTPRoute',
    'ready',
    { parents: [parent('a', 'Accepted=True'), parent('b', 'Accepted=True'), parent('left', 'Accepted=False')] },
    routed,
  ],
  ['keda.sh/ScaledObject', 'ready', 'Ready=True Active=False Fallback=Unknown'],
  ['keda.sh/ScaledObject', 'waiting', 'Ready=True Fallback=True'],
  ['source.toolkit.fluxcd.io/HelmRepository', 'ready', undefined, { spec: { type: 'oci' } }],
  ['helm.toolkit.fluxcd.io/HelmRelease', 'idle', undefined, { spec: { suspend: true } }],
  ['kafka.strimzi.io/Kafka', 'ready', 'Warning=True Ready=True'],
  ['rabbitmq.com/RabbitmqCluster', 'ready', 'AllReplicasReady=True ClusterAvailable=True NoWarnings=False'],
  ['postgresql.cnpg.io/Cluster', 'ready', { phase: 'Cluster in healthy state', readyInstances: 1 }],
  [
    'postgresql.cnpg.io/Cluster',
    'waiting',
    { phase: 'Switchover in progress', readyInstances: 1, ...conditions('Ready=True') },
  ],
  [
    'elasticsearch.k8s.elastic.co/Elasticsearch',
    'ready',
    { phase: 'Ready', health: 'yellow', availableNodes: 1 },
    nodes(1),
  ],
  [
    'elasticsearch.k8s.elastic.co/Elasticsearch',
    'waiting',
    { phase: 'Ready', health: 'yellow', availableNodes: 3 },
    nodes(3),
  ],
  ['karpenter.sh/NodeClaim', 'waiting', 'Launched=True'],
  ['s3.aws.upbound.io/Bucket', 'waiting', 'Synced=True'],
  ['pkg.crossplane.io/Provider', 'ready', 'Installed=True Healthy=True'],
  ['serving.knative.dev/Revision', 'ready', 'Ready=True Active=False'],
  ['cert-manager.io/Certificate', 'failed', 'Ready=False Issuing=False/Denied'],
  ['cert-manager.io/CertificateRequest', 'failed', 'Denied=True'],
  ['external-secrets.io/ExternalSecret', 'waiting', 'Ready=True/SecretMissing'],
  ['s3.services.k8s.aws/Bucket', 'failed', 'ACK.Terminal=True'],
  ['s3.services.k8s.aws/Bucket', 'waiting', 'ACK.ResourceSynced=True ACK.Recoverable=True'],
  [
    'rds.services.k8s.aws/DBInstance',
    'ready',
    { ...conditions('ACK.ResourceSynced=True'), activityStreamStatus: 'stopped' },
  ],
  ['velero.io/Backup', 'failed', { phase: 'PartiallyFailed' }],
  ['velero.io/Backup', 'waiting', { phase: 'ReadyToStart' }],
  [
    'psmdb.percona.com/PerconaServerMongoDB',
    'ready',
    { state: 'ready', ...conditions('error=True sharding=True ready=True') },
  ],
  ['mongodbcommunity.mongodb.com/MongoDBCommunity', 'waiting', { phase: 'Failed' }],
  ['minio.min.io/Tenant', 'waiting', { currentState: 'Initialized', availableReplicas: 0 }],
  ['kibana.k8s.elastic.co/Kibana', 'waiting', { health: 'green', associationStatus: 'Pending' }],
  ['kafka.strimzi.io/KafkaTopic', 'idle', 'Unmanaged=True'],
  ['kafka.strimzi.io/KafkaRebalance', 'idle', 'ProposalReady=True'],
  [
    'kafka.strimzi.io/KafkaRebalance',
    'waiting',
    'ProposalReady=True',
    { annotations: { 'strimzi.io/rebalance-auto-approval': 'true' } },
  ],
  [
    'kafka.strimzi.io/KafkaConnector',
    'waiting',
    { ...conditions('Ready=True'), connectorStatus: { tasks: [{ state: 'FAILED' }] } },
  ],
  [
    'serving.kserve.io/InferenceService',
    'ready',
    { ...conditions('Ready=True'), observedGeneration: 1 },
    { generation: 3 },
  ],
  ['ray.io/RayCluster', 'ready', { state: 'ready', observedGeneration: 1 }, { generation: 2 }],
  ['ray.io/RayCluster', 'waiting', { state: 'ready', desiredWorkerReplicas: 2 }],
  [
    'ray.io/RayService',
    'waiting',
    {
      ...conditions('Ready=True'),
      activeServiceStatus: { applicationStatuses: { shop: { status: 'DEPLOY_FAILED' } } },
    },
  ],
  [
    'grafana.integreatly.org/Grafana',
    'ready',
    { stage: 'complete', stageStatus: 'success', version: '11.0.0' },
    {
      generation: 2,
      spec: {
        version: '12.1.0',
        deployment: { spec: { template: { spec: { containers: [{ name: 'grafana', image: 'own:1' }] } } } },
      },
    },
  ],
  ['ray.io/RayJob', 'waiting', { jobDeploymentStatus: 'Running', jobStatus: 'PENDING' }],
  ['ray.io/RayJob', 'failed', { jobDeploymentStatus: 'Failed', jobStatus: 'FAILED' }],
  ['sparkoperator.k8s.io/SparkApplication', 'failed', { applicationState: { state: 'FAILED' } }],
  [
    'sparkoperator.k8s.io/SparkApplication',
    'waiting',
    { applicationState: { state: 'RUNNING' }, executorState: { a: 'PENDING' } },
  ],
  [
    'sparkoperator.k8s.io/SparkApplication',
    'ready',
    { applicationState: { state: 'RUNNING' }, executorState: { a: 'FAILED', b: 'RUNNING' } },
  ],
  ['flink.apache.org/FlinkSessionJob', 'failed', { jobStatus: { state: 'RUNNING' }, lifecycleState: 'ROLLED_BACK' }],
  [
    'flink.apache.org/FlinkSessionJob',
    'waiting',
    {
      jobStatus: { state: 'RUNNING' },
      reconciliationStatus: { lastReconciledSpec: '{"resource_metadata":{"metadata":{"generation":1}}}' },
    },
    { generation: 2 },
  ],
  [
    'opentelemetry.io/OpenTelemetryCollector',
    'waiting',
    { ...conditions('Ready=True'), scale: { statusReplicas: '0/0' } },
  ],
  ['constraints.gatekeeper.sh/RequiredLabels', 'waiting', { byPod: [{ id: 'audit' }] }],
]

describe("an operator's rule", () => {
  test.each(OPERATOR_CASES)('%s is %s at %j', (...[type, state, status, more]) =>
    expect(verdictOf(type, status, more).state).toBe(state),
  )

  test.each([
    ['postgresql.cnpg.io/Backup', 'ready', { phase: 'completed' }],
    ['postgresql.cnpg.io/Backup', 'waiting', { phase: 'running' }],
    ['postgresql.cnpg.io/Backup', 'failed', { phase: 'failed', error: 'no such bucket' }],
    ['postgresql.cnpg.io/Pooler', 'ready', { instances: 1 }],
    ['postgresql.cnpg.io/Pooler', 'waiting', { instances: 0 }],
    ['postgresql.cnpg.io/ScheduledBackup', 'idle', {}],
    ['argoproj.io/CronWorkflow', 'idle', {}],
    ['argoproj.io/CronWorkflow', 'waiting', 'SpecError=True'],
  ])('for a backup, a pooler or a schedule: %s is %s at %j', (type, state, status) =>
    expect(verdictOf(type, status).state).toBe(state),
  )

  test.each([...new Set(OPERATOR_CASES.map(([type]) => type))])(
    '%s waits for its first status, however old it is',
    (type) => {
      expect(verdictOf(type, undefined, { ...routed, age: 3600 }).state).toBe('waiting')
    },
  )

  test.each([
    'monitoring.coreos.com/ServiceMonitor',
    'networking.istio.io/Gateway',
    'traefik.io/IngressRoute',
    'aws.upbound.io/ProviderConfig',
  ])('%s costs no waiting', (type) => {
    expect(verdictOf(type, undefined, { age: 0 })).toEqual({ state: 'ready', reason: 'exists' })
  })

  test('gives a verdict for a status of any shape', () => {
    const keys = fc.constantFrom('conditions', 'phase', 'parents', 'health', 'replicas', 'observedGeneration', 'error')
    holds(
      fc.constantFrom('example.com/Widget', ...OPERATOR_CASES.map(([type]) => type)),
      fc.dictionary(keys, fc.jsonValue()),
      (type, status) => verdictOf(type, status).reason !== '',
    )
  })
})

describe("the user's rule", () => {
  const rule = (fields) => `- {apiVersion: example.com/v2, kind: Widget, ${fields}}`
  const stateBy = (rules, status, more) => verdictOf('example.com/Widget', status, { rules, ...more }).state

  test("is evaluated in Flux's order", () => {
    const rules = rule('inProgress: status.busy, failed: status.broken, current: "true"')
    const states = [
      [true, true],
      [false, true],
      [false, false],
    ].map(([busy, broken]) => stateBy(rules, { busy, broken }))
    expect(states).toEqual(['waiting', 'failed', 'ready'])
    expect(stateBy(rules, { busy: false, broken: false, observedGeneration: 1 }, { generation: 2 })).toBe('waiting')
  })

  test.each([
    "status.conditions.filter(c, c.type == 'Ready').all(c, c.status == 'True' && c.observedGeneration == metadata.generation)",
    "status.?conditions.orValue([]).exists(c, c.type == 'Ready')",
    'has(status.rpm) && status.rpm + 1 > 100 && status.load < 1',
    'status.?absent.orValue(0) == 0 && size(status.conditions.map(c, c.type)) == 1',
  ])('%s', (current) => {
    const rules = rule(`current: ${JSON.stringify(current)}`)
    expect(stateBy(rules, { ...conditions('Ready=True@1'), rpm: 100, load: 0.5 })).toBe('ready')
    expect(stateBy(rules, undefined)).toBe('waiting')
  })

  test('applies whatever the letter case of its kind', () => {
    expect(stateBy('- {apiVersion: example.com/v1, kind: WIDGET, current: false}', 'Ready=True')).toBe('waiting')
  })

  test('may come with the Kustomization around it', () =>
    expect(stateBy(`spec:\n  healthCheckExprs:\n    ${rule('current: true')}`, 'Ready=False')).toBe('ready'))

  test.each([
    [rule('current: "status.rpm @ 1"'), /current of Widget.example.com is not valid CEL at line 1, column 12/],
    [rule('current: "nothing(status)"'), /not valid CEL/],
    [rule('curent: "true"'), /has the field curent/],
    [rule('failed: "true"'), /needs current/],
    [`${rule('current: a')}\n${rule('current: b')}`, /two rules for Widget/],
  ])('%s is refused', (rules, message) => expect(() => stateBy(rules, {})).toThrow(message))
})
