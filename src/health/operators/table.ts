// What each known operator's kinds must show to be ready. `row.ts` explains the columns.
import { isDeepStrictEqual } from 'node:util'
import { idle, ready } from '../../decision/verdict.js'
import { listAt, numberAt, stringAt, valueAt } from '../../kube/json.js'
import { kindOf, type KubeObject } from '../../kube/object.js'
import { matchesGlob } from '../../text/glob.js'
import { conditionsOf, findCondition } from '../custom/conditions.js'
import { judgeByStatus } from '../custom/general.js'
import { judgeRollout } from './argo-rollouts.js'
import { judgeApplication, judgeCronWorkflow, judgeRun } from './argo.js'
import {
  hasDefinition,
  hasExecutors,
  hasLoadedModel,
  hasNoError,
  hasNoFailedTask,
  hasSecret,
  hasSyncedSpec,
  hasWantedPods,
  hasWorkers,
  isAssociated,
  isEnforced,
  servesItsSpec,
  servesLatestRevisions,
} from './demands.js'
import { judgeCanary } from './flagger.js'
import { hasCurrentConditions, judgeRoute } from './gateway-api.js'
import type { Operator, Row } from './row.js'
import {
  awaitFirstReconcile,
  awaitReconciledSpec,
  judgeAwsErrors,
  judgeElasticHealth,
  judgeGatekeeperReports,
  judgeIssuing,
  judgeLastCondition,
  judgePooler,
  judgePostgresBackup,
  judgePostgresCluster,
  judgeRebalance,
  judgeRefusedRequest,
} from './rules.js'

const READY = { conditions: ['Ready'] }
const PERCONA_CLUSTER = { 'status.state': { ready: ['ready'] } }
const PERCONA_RUN = { 'status.state': { ready: ['Succeeded'], failed: ['Failed'] } }
const FLINK_LIFECYCLE = {
  // After a rollback the job runs, but with the previous spec.
  'status.lifecycleState': { ready: ['STABLE'], failed: ['ROLLED_BACK'], optional: true },
}
const GRAFANA_STAGES = { 'status.stageStatus': { ready: ['success'] }, 'status.stage': { ready: ['complete'] } }
const KYVERNO_CEL_POLICIES = ['ValidatingPolicy', 'ImageValidatingPolicy', 'MutatingPolicy', 'GeneratingPolicy']

/** The row for kinds that are only configuration, and so are ready once they exist. */
const configuration = (...kinds: string[]): Row => ({ kinds, status: 'none' })

const specIs = (field: string, value: string) => (object: KubeObject) => stringAt(object, 'spec', field) === value

const hasNoConditions = (object: KubeObject) => !conditionsOf(valueAt(object, 'status')).length

/** What the entries of a list in the spec ask for together. */
const sumOf = (list: string, field: string) => (spec: unknown) =>
  listAt(spec, list).reduce((sum: number, entry) => sum + (numberAt(entry, field) ?? 1), 0)

/** The first operator whose group matches an object is the one that judges it. */
export const OPERATORS: Operator[] = [
  {
    groups: ['argoproj.io'],
    rows: [
      { kinds: ['Rollout'], rule: judgeRollout },
      { kinds: ['AnalysisRun', 'Experiment', 'Workflow'], rule: judgeRun },
      { kinds: ['CronWorkflow'], rule: judgeCronWorkflow },
      { kinds: ['Application'], rule: judgeApplication },
      { kinds: ['ApplicationSet'] },
      configuration('*AnalysisTemplate', '*WorkflowTemplate', 'WorkflowEventBinding', 'AppProject'),
    ],
  },
  // The rest of the status is a copy of AWS's answer, in which a feature that is off may be `stopped` or `inactive`.
  {
    groups: ['*.services.k8s.aws'],
    rows: [{ readsOnly: ['conditions', 'status', 'state'], rule: judgeAwsErrors, conditions: ['ACK.ResourceSynced'] }],
  },
  {
    groups: ['elbv2.k8s.aws'],
    rows: [
      { kinds: ['TargetGroupBinding'], rule: awaitFirstReconcile, status: 'optional' },
      configuration('IngressClassParams'),
    ],
  },
  {
    groups: ['cert-manager.io'],
    rows: [
      { kinds: ['Certificate'], rule: judgeIssuing, ...READY },
      { kinds: ['CertificateRequest'], rule: judgeRefusedRequest, ...READY },
      READY,
    ],
  },
  // See https://github.com/cilium/cilium/blob/026740195c43/operator/pkg/lbipam/lbipam.go
  {
    groups: ['cilium.io'],
    rows: [
      { kinds: ['CiliumNetworkPolicy', 'CiliumClusterwideNetworkPolicy'], status: 'soon' },
      // A pool's other conditions hold numbers of addresses, and are always `Unknown`. The conflict has had two names.
      {
        kinds: ['CiliumLoadBalancerIPPool'],
        status: 'none',
        waitsWhile: { 'cilium.io/PoolConflict': 'True', 'io.cilium/conflict': 'True' },
      },
    ],
  },
  // See https://github.com/Altinity/clickhouse-operator/blob/master/pkg/apis/clickhouse.altinity.com/v1/type_status.go
  {
    groups: ['clickhouse.altinity.com'],
    rows: [
      { kinds: ['ClickHouseInstallation'], states: { 'status.status': { ready: ['Completed'] } } },
      configuration('ClickHouseInstallationTemplate', 'ClickHouseOperatorConfiguration'),
    ],
  },
  {
    groups: ['postgresql.cnpg.io'],
    rows: [
      {
        kinds: ['Cluster'],
        pausedBy: ['cnpg.io/hibernation'],
        rule: judgePostgresCluster,
        // In a major upgrade, the image of the data is the last to change.
        // See https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_image.go
        repeats: { 'status.image': 'spec.imageName', 'status.pgDataImageInfo.image': 'status.image' },
      },
      { kinds: ['Backup'], rule: judgePostgresBackup },
      {
        kinds: ['Pooler'],
        rule: judgePooler,
        states: { 'status.phase': { ready: ['active', 'paused'], optional: true } },
      },
      { kinds: ['ScheduledBackup'], rule: () => idle('runs on its schedule') },
      configuration('ImageCatalog', 'ClusterImageCatalog'),
      { kinds: ['*'] },
    ],
  },
  // See https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/pkg/manager/reconciler.go#L347-L502
  {
    groups: ['pkg.crossplane.io'],
    rows: [
      {
        kinds: ['Provider', 'Configuration', 'Function'],
        conditions: ['Installed', 'Healthy'],
        repeats: { 'status.currentIdentifier': 'spec.package' },
      },
      configuration('ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig', 'Lock'),
      { kinds: ['*'] },
    ],
  },
  // Composite resources live in groups of their users' choosing, and the general rule reads them.
  {
    groups: ['*.crossplane.io', '*.upbound.io'],
    rows: [
      {
        kinds: ['CompositeResourceDefinition'],
        when: (definition) => valueAt(definition, 'spec', 'claimNames'),
        conditions: ['Established', 'Offered'],
      },
      { kinds: ['CompositeResourceDefinition'], conditions: ['Established'] },
      // These never get a `Ready` condition.
      { kinds: ['Operation'], conditions: ['Succeeded'] },
      { kinds: ['CronOperation'], conditions: ['Scheduling'] },
      { kinds: ['WatchOperation'], conditions: ['Watching'] },
      { kinds: ['ManagedResourceDefinition'], when: specIs('state', 'Active'), conditions: ['Established'] },
      configuration(
        'ManagedResourceDefinition',
        'Composition',
        'CompositionRevision',
        'EnvironmentConfig',
        'StoreConfig',
      ),
      configuration('*ProviderConfig', '*ProviderConfigUsage'),
      {
        when: (object) => isDeepStrictEqual(valueAt(object, 'spec', 'managementPolicies'), []),
        rule: () => idle('spec.managementPolicies is empty'),
      },
      {
        // A managed resource is `Synced` first, which only says that the provider was reached.
        when: (object) => valueAt(object, 'spec', 'forProvider') ?? findCondition(object, 'Synced'),
        ...READY,
        // While an Upjet provider updates a resource, or tries again to, it reports it as ready and synced.
        // See https://github.com/crossplane/upjet/blob/v2.4.2/pkg/resource/conditions.go#L32-L114
        waitsWhile: { LastAsyncOperation: 'False', AsyncOperation: 'False' },
      },
      { kinds: ['*'] },
    ],
  },
  // See https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/status.go
  {
    groups: ['*.k8s.elastic.co'],
    rows: [
      {
        kinds: [
          'Elasticsearch',
          'Kibana',
          'ApmServer',
          'EnterpriseSearch',
          'Beat',
          'Agent',
          'Logstash',
          'ElasticMapsServer',
        ],
        rule: judgeElasticHealth,
        waitsWhile: { ReconciliationComplete: 'False' },
        // `status.version` is the lowest version that runs.
        repeats: { 'status.version': 'spec.version' },
        also: [isAssociated],
      },
    ],
  },
  {
    groups: ['external-secrets.io'],
    rows: [
      { kinds: ['ExternalSecret'], ...READY, also: [hasSyncedSpec, hasSecret] },
      { kinds: ['ClusterExternalSecret'], rule: judgeLastCondition },
      READY,
    ],
  },
  {
    groups: ['flagger.app'],
    rows: [{ kinds: ['Canary'], rule: judgeCanary }, configuration('MetricTemplate', 'AlertProvider')],
  },
  // See https://github.com/apache/flink-kubernetes-operator/blob/main/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  {
    groups: ['flink.apache.org'],
    rows: [
      {
        kinds: ['FlinkDeployment'],
        when: (deployment) => !valueAt(deployment, 'spec', 'job'),
        rule: awaitReconciledSpec,
        states: { 'status.jobManagerDeploymentStatus': { ready: ['READY'] }, ...FLINK_LIFECYCLE },
        also: [hasNoError],
      },
      {
        kinds: ['FlinkDeployment', 'FlinkSessionJob'],
        rule: awaitReconciledSpec,
        states: { 'status.jobStatus.state': { ready: ['RUNNING', 'FINISHED'] }, ...FLINK_LIFECYCLE },
        also: [hasNoError],
      },
    ],
  },
  // Some of Flux's kinds were once reconciled, and are only read by other controllers in later versions.
  {
    groups: ['*.toolkit.fluxcd.io'],
    rows: [
      {
        kinds: ['HelmRepository'],
        when: (repository) => specIs('type', 'oci')(repository) && hasNoConditions(repository),
        status: 'none',
      },
      { kinds: ['Alert', 'Provider'], when: hasNoConditions, status: 'none' },
      READY,
    ],
  },
  // See https://github.com/open-policy-agent/gatekeeper/tree/master/apis/status/v1beta1
  {
    groups: ['templates.gatekeeper.sh'],
    rows: [{ kinds: ['ConstraintTemplate'], rule: judgeGatekeeperReports, also: [hasDefinition] }],
  },
  {
    groups: ['constraints.gatekeeper.sh', 'mutations.gatekeeper.sh'],
    rows: [{ rule: judgeGatekeeperReports, also: [isEnforced] }],
  },
  {
    groups: ['gateway.networking.k8s.io'],
    rows: [
      { kinds: ['GatewayClass'], conditions: ['Accepted'] },
      // `Programmed` was called `Ready` before 0.6.
      {
        kinds: ['Gateway'],
        when: (gateway) => findCondition(gateway, 'Ready') && !findCondition(gateway, 'Programmed'),
        ...READY,
      },
      // Beside `Programmed`, a `Ready` that some controllers still write says nothing of the listeners.
      { kinds: ['Gateway'], ignores: ['Ready'], conditions: ['Programmed'], also: [hasCurrentConditions] },
      { kinds: ['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'], rule: judgeRoute },
      configuration('ReferenceGrant'),
    ],
  },
  // See https://github.com/grafana/grafana-operator/blob/master/controllers/grafana_controller.go
  {
    groups: ['grafana.integreatly.org'],
    rows: [
      {
        kinds: ['Grafana'],
        // The operator fills in `spec.version` even where an image in the pod template overrides it.
        when: (instance) =>
          listAt(instance, 'spec', 'deployment', 'spec', 'template', 'spec', 'containers').some(
            (container) => stringAt(container, 'name') === 'grafana' && stringAt(container, 'image'),
          ),
        ignores: ['version'],
        states: GRAFANA_STAGES,
      },
      { kinds: ['Grafana'], states: GRAFANA_STAGES },
      // Older versions write no conditions, and only note what they have sent to Grafana.
      { when: (content) => ['lastResync', 'hash'].some((key) => valueAt(content, 'status', key)), status: 'optional' },
      { kinds: ['*'] },
    ],
  },
  // See https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodepool_status.go#L58-L63
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    rows: [
      configuration('Provisioner', 'AWSNodeTemplate'),
      // Before 1.0, not every kind had conditions.
      { when: ({ apiVersion, kind }) => apiVersion.endsWith('/v1beta1') && kind !== 'NodeClaim', status: 'soon' },
      READY,
    ],
  },
  {
    groups: ['keda.sh'],
    rows: [
      // A scaler stays `Ready` while its triggers fail and it scales by the fallback.
      { kinds: ['ScaledObject', 'ScaledJob'], pausedBy: ['Paused'], ...READY, waitsWhile: { Fallback: 'True' } },
      configuration('TriggerAuthentication', 'ClusterTriggerAuthentication'),
    ],
  },
  // See https://github.com/knative/serving/blob/knative-v1.23.0/pkg/apis/serving/v1/service_lifecycle.go#L48-L53
  {
    groups: ['*.knative.dev'],
    rows: [configuration('ClusterDomainClaim', 'Image'), { kinds: ['EventType'], status: 'optional' }, READY],
  },
  // A plugin keeps the `Programmed=Unknown` that its CRD gives it, because the controller does not report on plugins.
  // See https://github.com/Kong/kubernetes-ingress-controller/blob/main/hack/generators/controllers/networking/main.go
  {
    groups: ['configuration.konghq.com'],
    rows: [{ kinds: ['KongPlugin', 'KongClusterPlugin'], status: 'none', waitsWhile: { Programmed: 'False' } }],
  },
  // The observed generation is copied from the Deployment or Knative Service that KServe has made.
  // See https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1beta1/inference_service_status.go
  {
    groups: ['serving.kserve.io'],
    rows: [
      {
        kinds: ['InferenceService'],
        ignores: ['observedGeneration'],
        ...READY,
        also: [hasLoadedModel, servesLatestRevisions],
      },
      { kinds: ['InferenceGraph'], ignores: ['observedGeneration'], ...READY },
      configuration('ServingRuntime', 'ClusterServingRuntime', 'ClusterStorageContainer'),
    ],
  },
  // See https://github.com/kyverno/kyverno/blob/v1.19.0/api/kyverno/v1/policy_status.go#L49-L69
  {
    groups: ['kyverno.io', 'policies.kyverno.io'],
    rows: [
      { kinds: ['ClusterPolicy', 'Policy', ...KYVERNO_CEL_POLICIES.flatMap((kind) => [kind, `Namespaced${kind}`])] },
      // These have no status until they first run.
      { kinds: ['CleanupPolicy', 'ClusterCleanupPolicy', 'DeletingPolicy', 'GlobalContextEntry'], status: 'soon' },
      configuration('PolicyException'),
    ],
  },
  // See https://github.com/kubernetes-sigs/lws/blob/060ab4da17ee/pkg/controllers/leaderworkerset_controller.go#L494-L504
  { groups: ['leaderworkerset.x-k8s.io'], rows: [{ kinds: ['LeaderWorkerSet'], conditions: ['Available'] }] },
  // The colour stays as it was while the operator cannot reach the tenant.
  // See https://github.com/minio/operator/blob/v7.1.1/pkg/controller/main-controller.go#L1352-L1385
  {
    groups: ['minio.min.io'],
    rows: [
      {
        kinds: ['Tenant'],
        states: { 'status.currentState': { ready: ['Initialized'] }, 'status.healthStatus': { ready: ['green'] } },
        counts: { 'status.availableReplicas': sumOf('pools', 'servers') },
      },
    ],
  },
  // The operator tries again after `Failed`, and scales by one member at a time.
  // See https://github.com/mongodb/mongodb-kubernetes-operator/blob/master/controllers/replica_set_controller.go
  {
    groups: ['mongodbcommunity.mongodb.com'],
    rows: [
      {
        kinds: ['MongoDBCommunity'],
        states: { 'status.phase': { ready: ['Running'] } },
        repeats: { 'status.currentMongoDBMembers': 'spec.members' },
      },
    ],
  },
  // See https://github.com/open-telemetry/opentelemetry-operator/blob/main/internal/status/collector/collector.go
  {
    groups: ['opentelemetry.io'],
    rows: [
      // A sidecar has no pods of its own.
      { kinds: ['OpenTelemetryCollector'], when: specIs('mode', 'sidecar'), status: 'optional' },
      // A DaemonSet may have no node to run on, and older versions do not count its pods.
      {
        kinds: ['OpenTelemetryCollector'],
        when: specIs('mode', 'daemonset'),
        rule: (collector) =>
          judgeByStatus(collector) ?? (stringAt(collector, 'status', 'version') ? ready('exists') : undefined),
      },
      { kinds: ['OpenTelemetryCollector'], also: [hasWantedPods] },
      configuration('Instrumentation'),
    ],
  },
  // Percona's conditions are a history of states, mixed with settings such as `tls` and `sharding`.
  // See https://github.com/percona/percona-xtradb-cluster-operator/blob/main/pkg/controller/pxc/status.go
  {
    groups: ['pxc.percona.com'],
    rows: [
      { kinds: ['PerconaXtraDBCluster'], states: PERCONA_CLUSTER },
      { kinds: ['*Backup', '*Restore'], states: PERCONA_RUN },
    ],
  },
  // See https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/controller/perconaservermongodb/status.go
  {
    groups: ['psmdb.percona.com'],
    rows: [
      {
        kinds: ['PerconaServerMongoDB'],
        states: PERCONA_CLUSTER,
        waitsWhile: { pendingSmartUpdate: 'True' },
        repeats: { 'status.mongoImage': 'spec.image' },
      },
      {
        kinds: ['*Backup', '*Restore'],
        states: { 'status.state': { ready: ['ready'], failed: ['error', 'rejected'] } },
      },
    ],
  },
  // See https://github.com/percona/percona-server-mysql-operator/blob/v1.2.0/pkg/controller/ps/status.go#L155-L178
  {
    groups: ['ps.percona.com'],
    rows: [
      {
        kinds: ['PerconaServerMySQL'],
        states: PERCONA_CLUSTER,
        counts: { 'status.mysql.ready': (spec) => numberAt(spec, 'mysql', 'size') },
      },
      // Only a restore is tried again after `Error`.
      { kinds: ['*Backup'], states: { 'status.state': { ready: ['Succeeded'], failed: ['Failed', 'Error'] } } },
      { kinds: ['*Restore'], states: PERCONA_RUN },
    ],
  },
  // The state is `ready` if the pods that exist are, however many are wanted.
  // See https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/controller/pgcluster/status.go#L62-L96
  {
    groups: ['pgv2.percona.com'],
    rows: [
      {
        kinds: ['PerconaPGCluster'],
        states: PERCONA_CLUSTER,
        counts: { 'status.postgres.ready': sumOf('instances', 'replicas') },
      },
      { kinds: ['*Backup', '*Restore'], states: PERCONA_RUN },
    ],
  },
  // See https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/operator.go#L264-L361
  {
    groups: ['monitoring.coreos.com'],
    rows: [
      // As a DaemonSet, an agent is never `Available`, because the operator looks for StatefulSets in every mode.
      {
        kinds: ['PrometheusAgent'],
        when: specIs('mode', 'DaemonSet'),
        ignores: ['Available'],
        readsOnly: ['conditions'],
        conditions: ['Reconciled'],
      },
      { kinds: ['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'], conditions: ['Available'] },
      // These get a status only with a feature gate.
      {
        kinds: ['ServiceMonitor', 'PodMonitor', 'Probe', 'PrometheusRule', 'ScrapeConfig', 'AlertmanagerConfig'],
        status: 'optional',
      },
    ],
  },
  // See https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/api/v1beta1/rabbitmqcluster_status.go#L67-L103
  {
    groups: ['rabbitmq.com'],
    rows: [
      {
        kinds: ['RabbitmqCluster'],
        when: ({ metadata }) => metadata.labels?.['rabbitmq.com/pauseReconciliation'] === 'true',
        rule: () => idle('the label rabbitmq.com/pauseReconciliation is "true"'),
      },
      // `quorumStatus` says which nodes must not be stopped.
      { kinds: ['RabbitmqCluster'], ignores: ['quorumStatus'], conditions: ['AllReplicasReady', 'ClusterAvailable'] },
      READY,
    ],
  },
  // A status is not written if only its observed generation has changed, so that may lag for good.
  // See https://github.com/ray-project/kuberay/blob/master/ray-operator/controllers/ray/utils/consistency.go
  {
    groups: ['ray.io'],
    rows: [
      { kinds: ['RayCluster'], ignores: ['observedGeneration'], also: [hasWorkers] },
      { kinds: ['RayService'], ignores: ['observedGeneration'], also: [servesItsSpec] },
      {
        kinds: ['RayJob'],
        ignores: ['observedGeneration'],
        states: {
          'status.jobDeploymentStatus': { ready: ['Running', 'Complete'], failed: ['Failed', 'ValidationFailed'] },
          'status.jobStatus': { ready: ['RUNNING', 'SUCCEEDED'] },
        },
      },
    ],
  },
  // See https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go#L468-L520
  { groups: ['bitnami.com'], rows: [{ kinds: ['SealedSecret'], conditions: ['Synced'] }] },
  // See https://github.com/kubeflow/spark-operator/tree/master/api/v1beta2
  {
    groups: ['sparkoperator.k8s.io'],
    rows: [
      {
        kinds: ['SparkApplication'],
        // A streaming application never completes.
        states: { 'status.applicationState.state': { ready: ['RUNNING', 'COMPLETED'], failed: ['FAILED'] } },
        also: [hasExecutors],
      },
      {
        kinds: ['ScheduledSparkApplication'],
        states: { 'status.scheduleState': { ready: ['Scheduled'], failed: ['FailedValidation'] } },
      },
    ],
  },
  {
    groups: ['kafka.strimzi.io'],
    rows: [
      // A node pool's health is reported on its Kafka.
      configuration('KafkaNodePool'),
      {
        kinds: ['KafkaConnector', 'KafkaMirrorMaker2'],
        pausedBy: ['ReconciliationPaused'],
        ...READY,
        also: [hasNoFailedTask],
      },
      { kinds: ['KafkaRebalance'], pausedBy: ['ReconciliationPaused'], rule: judgeRebalance, ...READY },
      { pausedBy: ['Unmanaged', 'ReconciliationPaused'], ...READY },
    ],
  },
  // See https://github.com/vmware-tanzu/velero/tree/main/pkg/apis/velero/v1
  {
    groups: ['velero.io'],
    rows: [
      {
        kinds: ['Backup', 'Restore'],
        states: { 'status.phase': { ready: ['Completed'], failed: ['Failed', 'PartiallyFailed', 'FailedValidation'] } },
      },
      { kinds: ['Schedule'], states: { 'status.phase': { ready: ['Enabled'], failed: ['FailedValidation'] } } },
      { kinds: ['BackupStorageLocation'], states: { 'status.phase': { ready: ['Available'] } } },
      configuration('VolumeSnapshotLocation'),
    ],
  },
  // See https://github.com/VictoriaMetrics/operator/blob/master/api/operator/v1beta1/vmextra_types.go
  {
    groups: ['operator.victoriametrics.com'],
    rows: [
      { kinds: ['VMSingle', 'VMCluster', 'VMAgent', 'VMAlert', 'VMAlertmanager', 'VMAuth', 'VMAnomaly'] },
      { kinds: ['VLogs', 'VLSingle', 'VLCluster', 'VLAgent', 'VTSingle', 'VTCluster'] },
      // Rules and scrapes get a status from whatever selects them.
      { status: 'soon' },
    ],
  },
  // A later sync can mend `CreateFailed` and `UpdateFailed`.
  // See https://github.com/zalando/postgres-operator/blob/master/pkg/apis/acid.zalan.do/v1/const.go
  {
    groups: ['acid.zalan.do'],
    rows: [
      {
        kinds: ['postgresql'],
        states: { 'status.PostgresClusterStatus': { ready: ['Running'], failed: ['Invalid'] } },
      },
      configuration('OperatorConfiguration', 'PostgresTeam'),
    ],
  },
  {
    groups: [
      'networking.istio.io',
      'security.istio.io',
      'telemetry.istio.io',
      'extensions.istio.io',
      'traefik.io',
      'traefik.containo.us',
      'generators.external-secrets.io',
    ],
    rows: [configuration('*')],
  },
]

/** The row that judges the object, if its operator is known and has one for it. */
export function rowFor(object: KubeObject): Row | undefined {
  const { group, kind } = kindOf(object)
  const operator = OPERATORS.find(({ groups }) => groups.some((pattern) => matchesGlob(pattern, group)))
  return operator?.rows.find(
    ({ kinds = ['*'], when }) => kinds.some((pattern) => matchesGlob(pattern, kind)) && (!when || when(object)),
  )
}
