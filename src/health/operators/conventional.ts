// Operators that keep to the conventions. All that they need is the list of what to wait for, and what not to.
import {
  allOf,
  awaitsStatus,
  configurationKinds,
  forKinds,
  ifReported,
  ifReportedSoon,
  ignoring,
  readyIfExists,
  requires,
  waitsWhile,
  type Operator,
} from './operator.js'

const whenReady = requires('Ready')

export const CONVENTIONAL: Operator[] = [
  { groups: ['bitnami.com'], kinds: { SealedSecret: requires('Synced') } },
  {
    groups: ['monitoring.coreos.com'],
    kinds: {
      ...forKinds(['Prometheus', 'PrometheusAgent', 'Alertmanager', 'ThanosRuler'], requires('Available')),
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
  {
    groups: ['rabbitmq.com'],
    kinds: {
      // `quorumStatus` says which nodes must not be stopped.
      RabbitmqCluster: ignoring('quorumStatus', requires('AllReplicasReady', 'ClusterAvailable')),
      '*': whenReady,
    },
  },
  { groups: ['leaderworkerset.x-k8s.io'], kinds: { LeaderWorkerSet: requires('Available') } },
  {
    groups: ['kyverno.io', 'policies.kyverno.io'],
    kinds: {
      ...forKinds(
        ['ClusterPolicy', 'Policy', 'ValidatingPolicy', 'ImageValidatingPolicy', 'MutatingPolicy'],
        awaitsStatus,
      ),
      ...configurationKinds('PolicyException'),
    },
  },
  // A plugin keeps the `Programmed=Unknown` that its CRD gives it, because the controller does not report on plugins.
  // See https://github.com/Kong/kubernetes-ingress-controller/blob/main/hack/generators/controllers/networking/main.go
  {
    groups: ['configuration.konghq.com'],
    kinds: forKinds(['KongPlugin', 'KongClusterPlugin'], allOf(readyIfExists, waitsWhile('Programmed', 'False'))),
  },
  {
    groups: ['cilium.io'],
    kinds: {
      ...forKinds(['CiliumNetworkPolicy', 'CiliumClusterwideNetworkPolicy'], ifReportedSoon),
      // Its other conditions hold numbers of addresses, and are always `Unknown`.
      CiliumLoadBalancerIPPool: allOf(readyIfExists, waitsWhile('cilium.io/PoolConflict')),
    },
  },
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    kinds: { ...configurationKinds('Provisioner', 'AWSNodeTemplate'), '*': whenReady },
  },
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
