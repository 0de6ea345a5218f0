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

/**
 * The first operator whose group matches an object is the one that judges it. Each entry needs a doc comment of the
 * form "Name: what is required", which `npm run generate` writes into docs/reference/operators.md.
 */
export const OPERATORS: Operator[] = [
  /**
   * Argo Rollouts, Workflows and CD: A Rollout must be `Healthy`, or paused until a person promotes it, and `Degraded`
   * fails the step. A Workflow, AnalysisRun or Experiment must have succeeded. A CronWorkflow passes unless it reports
   * an error. An Application must be `Healthy` and `Synced` with the source in its spec, with no sync requested,
   * running or failed for that revision. An Application that is suspended or waits for a manual sync passes as `idle`.
   */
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
  /**
   * AWS Controllers for Kubernetes: `ACK.ResourceSynced` must be true, and `ACK.Recoverable` must not be.
   * `ACK.Terminal` fails the step.
   */
  {
    groups: ['*.services.k8s.aws'],
    rows: [{ readsOnly: ['conditions', 'status', 'state'], rule: judgeAwsErrors, conditions: ['ACK.ResourceSynced'] }],
  },
  /** AWS Load Balancer Controller: A TargetGroupBinding must have been reconciled at its current generation. */
  {
    groups: ['elbv2.k8s.aws'],
    rows: [
      { kinds: ['TargetGroupBinding'], rule: awaitFirstReconcile, status: 'optional' },
      configuration('IngressClassParams'),
    ],
  },
  /**
   * cert-manager: `Ready` must be true, and a renewal in progress is not waited for. A request that has failed or was
   * denied fails the step, but not for a Certificate that is still `Ready`.
   */
  {
    groups: ['cert-manager.io'],
    rows: [
      { kinds: ['Certificate'], rule: judgeIssuing, ...READY },
      { kinds: ['CertificateRequest'], rule: judgeRefusedRequest, ...READY },
      READY,
    ],
  },
  // See https://github.com/cilium/cilium/blob/026740195c43/operator/pkg/lbipam/lbipam.go
  /**
   * Cilium: A network policy gets 10 s to report a status, and passes if it reports none. A CiliumLoadBalancerIPPool
   * passes unless it reports a conflict.
   */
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
  /** Altinity ClickHouse: A ClickHouseInstallation must be `Completed`. */
  {
    groups: ['clickhouse.altinity.com'],
    rows: [
      { kinds: ['ClickHouseInstallation'], states: { 'status.status': { ready: ['Completed'] } } },
      configuration('ClickHouseInstallationTemplate', 'ClickHouseOperatorConfiguration'),
    ],
  },
  /**
   * CloudNativePG: A Cluster must be in the healthy phase, with all its instances ready and the image that its spec
   * names. A hibernated Cluster passes as `idle`. A Pooler must have all its instances. A Backup must have completed,
   * and `failed` fails the step.
   */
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
  /**
   * Crossplane packages: A Provider, Configuration or Function must be `Installed` and `Healthy`, with the package that
   * its spec names.
   */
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
  /**
   * Crossplane: A managed resource must be `Ready`, `Synced` must not be false, and no asynchronous operation may be
   * running or have failed. A CompositeResourceDefinition must be `Established`, and also `Offered` if it has claim
   * names. An Operation must have `Succeeded`. Composite resources in your own API groups follow the general rule.
   */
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
  /**
   * Elastic: The health must be green, with all nodes available on the version in the spec, and no association may be
   * pending or have failed. An Elasticsearch with a single node also passes when it is yellow, with a warning, because
   * one node cannot hold replica shards.
   */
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
  /**
   * External Secrets: `Ready` must be true. An ExternalSecret must not report that its Secret is missing or deleted,
   * and must have synced its current generation unless it is set never to refresh.
   */
  {
    groups: ['external-secrets.io'],
    rows: [
      { kinds: ['ExternalSecret'], ...READY, also: [hasSyncedSpec, hasSecret] },
      { kinds: ['ClusterExternalSecret'], rule: judgeLastCondition },
      READY,
    ],
  },
  /**
   * Flagger: A Canary must be `Initialized` or `Succeeded` for this revision, or wait at a gate for a person. A failed
   * analysis of this revision fails the step.
   */
  {
    groups: ['flagger.app'],
    rows: [{ kinds: ['Canary'], rule: judgeCanary }, configuration('MetricTemplate', 'AlertProvider')],
  },
  // See https://github.com/apache/flink-kubernetes-operator/blob/main/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  /**
   * Flink: The job must be `RUNNING` or `FINISHED`, or a session cluster must be `READY`. The lifecycle state, if there
   * is one, must be `STABLE`, and the status must hold no error. `ROLLED_BACK` fails the step.
   */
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
  /** Flux: `Ready` must be true. An Alert, a Provider or an OCI HelmRepository also passes if it has no conditions. */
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
  /**
   * Gatekeeper templates: Every Gatekeeper pod in the status must have loaded the current generation without errors,
   * and the template's CRD must have been created.
   */
  {
    groups: ['templates.gatekeeper.sh'],
    rows: [{ kinds: ['ConstraintTemplate'], rule: judgeGatekeeperReports, also: [hasDefinition] }],
  },
  /**
   * Gatekeeper constraints and mutations: Every Gatekeeper pod in the status must have loaded the current generation
   * without errors, and must enforce it. Violations by other objects do not count.
   */
  {
    groups: ['constraints.gatekeeper.sh', 'mutations.gatekeeper.sh'],
    rows: [{ rule: judgeGatekeeperReports, also: [isEnforced] }],
  },
  /**
   * Gateway API: A GatewayClass must be `Accepted`, and a Gateway must be `Programmed` at its current generation. Every
   * parent of a route must have accepted the route's current generation.
   */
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
  /**
   * Grafana: A Grafana instance must have completed its last stage with success. Dashboards and the other kinds must
   * have been synchronised.
   */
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
  /**
   * Karpenter: `Ready` must be true. In `v1beta1`, every kind but NodeClaim gets 10 s to report a status, and passes if
   * it reports none.
   */
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    rows: [
      configuration('Provisioner', 'AWSNodeTemplate'),
      // Before 1.0, not every kind had conditions.
      { when: ({ apiVersion, kind }) => apiVersion.endsWith('/v1beta1') && kind !== 'NodeClaim', status: 'soon' },
      READY,
    ],
  },
  /**
   * KEDA: A ScaledObject or ScaledJob must be `Ready`, and must not be using its fallback. It passes as `idle` while it
   * is paused.
   */
  {
    groups: ['keda.sh'],
    rows: [
      // A scaler stays `Ready` while its triggers fail and it scales by the fallback.
      { kinds: ['ScaledObject', 'ScaledJob'], pausedBy: ['Paused'], ...READY, waitsWhile: { Fallback: 'True' } },
      configuration('TriggerAuthentication', 'ClusterTriggerAuthentication'),
    ],
  },
  // See https://github.com/knative/serving/blob/knative-v1.23.0/pkg/apis/serving/v1/service_lifecycle.go#L48-L53
  /** Knative: `Ready` must be true. An EventType also passes without a status. */
  {
    groups: ['*.knative.dev'],
    rows: [configuration('ClusterDomainClaim', 'Image'), { kinds: ['EventType'], status: 'optional' }, READY],
  },
  // A plugin keeps the `Programmed=Unknown` that its CRD gives it, because the controller does not report on plugins.
  // See https://github.com/Kong/kubernetes-ingress-controller/blob/main/hack/generators/controllers/networking/main.go
  /** Kong: A KongPlugin or KongClusterPlugin passes unless `Programmed` is false. */
  {
    groups: ['configuration.konghq.com'],
    rows: [{ kinds: ['KongPlugin', 'KongClusterPlugin'], status: 'none', waitsWhile: { Programmed: 'False' } }],
  },
  // The observed generation is copied from the Deployment or Knative Service that KServe has made.
  // See https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1beta1/inference_service_status.go
  /**
   * KServe: An InferenceService or InferenceGraph must be `Ready`. An InferenceService's model must also be up to date,
   * and the latest revision of each of its components must be ready.
   */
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
  /**
   * Kyverno: A policy must report that it is ready. A clean-up policy, DeletingPolicy or GlobalContextEntry gets 10 s
   * to report a status, and passes if it reports none.
   */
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
  /** LeaderWorkerSet: `Available` must be true. */
  { groups: ['leaderworkerset.x-k8s.io'], rows: [{ kinds: ['LeaderWorkerSet'], conditions: ['Available'] }] },
  // The colour stays as it was while the operator cannot reach the tenant.
  // See https://github.com/minio/operator/blob/v7.1.1/pkg/controller/main-controller.go#L1352-L1385
  /** MinIO: A Tenant must be `Initialized` and green, with all its servers available. */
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
  /** MongoDB Community: The phase must be `Running`, with the version and the number of members that the spec names. */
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
  /**
   * OpenTelemetry: A collector must have all its pods ready, and its status must not name another image than its spec.
   * A collector in the mode `sidecar` needs no status, and in the mode `daemonset` it needs no count of pods.
   */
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
  /**
   * Percona XtraDB Cluster: A cluster's state must be `ready`. A backup or restore must have `Succeeded`, and `Failed`
   * fails the step.
   */
  {
    groups: ['pxc.percona.com'],
    rows: [
      { kinds: ['PerconaXtraDBCluster'], states: PERCONA_CLUSTER },
      { kinds: ['*Backup', '*Restore'], states: PERCONA_RUN },
    ],
  },
  // See https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/controller/perconaservermongodb/status.go
  /**
   * Percona Server for MongoDB: A cluster's state must be `ready`, with the image that its spec names and no smart
   * update pending. A backup or restore must be `ready`, and `error` or `rejected` fails the step.
   */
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
  /**
   * Percona Server for MySQL: A cluster's state must be `ready`, with as many ready MySQL pods as its spec asks for. A
   * backup or restore must have `Succeeded`. `Failed` fails the step, and so does `Error` for a backup.
   */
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
  /**
   * Percona for PostgreSQL: A cluster's state must be `ready`, with as many ready PostgreSQL pods as its spec asks for.
   * A backup or restore must have `Succeeded`, and `Failed` fails the step.
   */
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
  /**
   * Prometheus Operator: A Prometheus, PrometheusAgent, Alertmanager or ThanosRuler must be `Available`, with its pods
   * updated. An agent that runs as a DaemonSet only has to be `Reconciled`. Monitors, rules and other configuration
   * pass unless their status reports a fault.
   */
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
  /**
   * RabbitMQ: For a RabbitmqCluster, `AllReplicasReady` and `ClusterAvailable` must be true. For the other kinds,
   * `Ready` must be true. A cluster whose reconciliation is paused passes as `idle`.
   */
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
  /**
   * Ray: A RayCluster must be ready, with all its workers. A RayService must be ready, with no new cluster pending and
   * all its applications running. A RayJob must be running or have succeeded, and `Failed` or `ValidationFailed` in its
   * deployment status fails the step.
   */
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
  /**
   * Sealed Secrets: `Synced` must be true. A controller that runs with `--update-status=false` never writes that
   * condition, so it needs [your own rule](custom-resources.md#your-own-rules).
   */
  { groups: ['bitnami.com'], rows: [{ kinds: ['SealedSecret'], conditions: ['Synced'] }] },
  // See https://github.com/kubeflow/spark-operator/tree/master/api/v1beta2
  /**
   * Spark: A SparkApplication must be `COMPLETED` or `RUNNING`, and `FAILED` fails the step. If a running application
   * lists executors, at least one must be running or have completed. A ScheduledSparkApplication must be `Scheduled`.
   */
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
  /**
   * Strimzi: `Ready` must be true, and no task of a connector may have failed. A paused or unmanaged resource passes as
   * `idle`, and so does a KafkaRebalance that is a template, is stopped or waits for approval. A KafkaNodePool only has
   * to exist.
   */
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
  /**
   * Velero: A Backup or Restore must be `Completed`, a Schedule `Enabled`, and a BackupStorageLocation `Available`. A
   * Backup or Restore that has failed, even partially, fails the step.
   */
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
  /**
   * VictoriaMetrics: A kind that runs pods, such as VMCluster or VMAgent, must report a healthy state, such as
   * `operational`. Rules, scrapes and the other kinds get 10 s to report a status, and pass if they report none.
   */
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
  /** Zalando Postgres: A cluster must be `Running`, and `Invalid` fails the step. */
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
  /**
   * Istio, Traefik and External Secrets generators: These kinds only hold configuration, so they pass as soon as they
   * exist.
   */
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
