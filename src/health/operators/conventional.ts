// Operators that keep to the conventions. All that they need is the list of what to wait for, and what not to.
import { awaitsStatus, configurationKinds, readyIfExists, requires, unlessPaused, type Operator } from './operator.js'

const whenReady = requires('Ready')
const prometheusServer = requires('Available')
const strimziResource = unlessPaused('ReconciliationPaused', whenReady)

export const CONVENTIONAL: Operator[] = [
  { groups: ['bitnami.com'], kinds: { SealedSecret: requires('Synced') } },
  {
    groups: ['monitoring.coreos.com'],
    kinds: {
      Prometheus: prometheusServer,
      PrometheusAgent: prometheusServer,
      Alertmanager: prometheusServer,
      ThanosRuler: prometheusServer,
      ...configurationKinds(
        'ServiceMonitor',
        'PodMonitor',
        'Probe',
        'PrometheusRule',
        'ScrapeConfig',
        'AlertmanagerConfig',
      ),
    },
  },
  {
    groups: ['rabbitmq.com'],
    kinds: { RabbitmqCluster: requires('AllReplicasReady', 'ClusterAvailable'), '*': whenReady },
  },
  // A node pool's health is reported on its Kafka.
  {
    groups: ['kafka.strimzi.io'],
    kinds: { KafkaNodePool: readyIfExists, KafkaRebalance: awaitsStatus, '*': strimziResource },
  },
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    kinds: { ...configurationKinds('Provisioner', 'AWSNodeTemplate'), '*': whenReady },
  },
  { groups: ['*.knative.dev'], kinds: { ...configurationKinds('ClusterDomainClaim', 'Image'), '*': whenReady } },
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
