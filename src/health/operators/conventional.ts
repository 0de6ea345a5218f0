// Operators that keep to the conventions. All that they need is the list of what to wait for, and what not to.
import { idle, type HealthRule } from '../../decision/verdict.js'
import { stringAt } from '../../kube/json.js'
import {
  allOf,
  awaitsStatus,
  configurationKinds,
  forKinds,
  ifReported,
  ifReportedSoon,
  ignoring,
  ignoringCondition,
  readingOnly,
  readyIfExists,
  requires,
  waitsWhile,
  type Operator,
} from './operator.js'

const whenReady = requires('Ready')

/** As a DaemonSet it is never `Available`, because the operator looks for StatefulSets in every mode. */
const prometheusAgent: HealthRule = (agent, context) =>
  (stringAt(agent, 'spec', 'mode') === 'DaemonSet'
    ? readingOnly(['conditions'], ignoringCondition('Available', requires('Reconciled')))
    : requires('Available'))(agent, context)

/** `quorumStatus` says which nodes must not be stopped. */
const rabbitmqCluster: HealthRule = (cluster, context) =>
  cluster.metadata.labels?.['rabbitmq.com/pauseReconciliation'] === 'true'
    ? idle('the label rabbitmq.com/pauseReconciliation is "true"')
    : ignoring('quorumStatus', requires('AllReplicasReady', 'ClusterAvailable'))(cluster, context)

/** Before 1.0, not every kind had conditions. */
const karpenterKind: HealthRule = (object, context) =>
  (object.apiVersion.endsWith('/v1beta1') && object.kind !== 'NodeClaim' ? ifReportedSoon : whenReady)(object, context)

export const CONVENTIONAL: Operator[] = [
  // See https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go#L468-L520
  { groups: ['bitnami.com'], kinds: { SealedSecret: requires('Synced') } },
  // See https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/operator.go#L264-L361
  {
    groups: ['monitoring.coreos.com'],
    kinds: {
      ...forKinds(['Prometheus', 'Alertmanager', 'ThanosRuler'], requires('Available')),
      PrometheusAgent: prometheusAgent,
      // These get a status only with a feature gate.
      ...forKinds(
        ['ServiceMonitor', 'PodMonitor', 'Probe', 'PrometheusRule', 'ScrapeConfig', 'AlertmanagerConfig'],
        ifReported,
      ),
    },
  },
  // See https://github.com/VictoriaMetrics/operator/blob/master/api/operator/v1beta1/vmextra_types.go
  {
    groups: ['operator.victoriametrics.com'],
    kinds: {
      ...forKinds(
        ['VMSingle', 'VMCluster', 'VMAgent', 'VMAlert', 'VMAlertmanager', 'VMAuth', 'VMAnomaly'],
        awaitsStatus,
      ),
      ...forKinds(['VLogs', 'VLSingle', 'VLCluster', 'VLAgent', 'VTSingle', 'VTCluster'], awaitsStatus),
      // Rules and scrapes get a status from whatever selects them.
      '*': ifReportedSoon,
    },
  },
  // See https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/api/v1beta1/rabbitmqcluster_status.go#L67-L103
  { groups: ['rabbitmq.com'], kinds: { RabbitmqCluster: rabbitmqCluster, '*': whenReady } },
  // See https://github.com/kubernetes-sigs/lws/blob/060ab4da17ee/pkg/controllers/leaderworkerset_controller.go#L494-L504
  { groups: ['leaderworkerset.x-k8s.io'], kinds: { LeaderWorkerSet: requires('Available') } },
  // A plugin keeps the `Programmed=Unknown` that its CRD gives it, because the controller does not report on plugins.
  // See https://github.com/Kong/kubernetes-ingress-controller/blob/main/hack/generators/controllers/networking/main.go
  {
    groups: ['configuration.konghq.com'],
    kinds: forKinds(['KongPlugin', 'KongClusterPlugin'], allOf(readyIfExists, waitsWhile('Programmed', 'False'))),
  },
  // See https://github.com/cilium/cilium/blob/026740195c43/operator/pkg/lbipam/lbipam.go
  {
    groups: ['cilium.io'],
    kinds: {
      ...forKinds(['CiliumNetworkPolicy', 'CiliumClusterwideNetworkPolicy'], ifReportedSoon),
      // Its other conditions hold numbers of addresses, and are always `Unknown`. The conflict has had two names.
      CiliumLoadBalancerIPPool: allOf(
        readyIfExists,
        waitsWhile('cilium.io/PoolConflict'),
        waitsWhile('io.cilium/conflict'),
      ),
    },
  },
  // See https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodepool_status.go#L58-L63
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    kinds: { ...configurationKinds('Provisioner', 'AWSNodeTemplate'), '*': karpenterKind },
  },
  // See https://github.com/knative/serving/blob/knative-v1.23.0/pkg/apis/serving/v1/service_lifecycle.go#L48-L53
  {
    groups: ['*.knative.dev'],
    kinds: { ...configurationKinds('ClusterDomainClaim', 'Image'), EventType: ifReported, '*': whenReady },
  },
  {
    groups: [
      'networking.istio.io',
      'security.istio.io',
      'telemetry.istio.io',
      'extensions.istio.io',
      'traefik.io',
      'traefik.containo.us',
    ],
    kinds: { '*': readyIfExists },
  },
]
