// Operators that keep to the conventions. All that they need is the list of what to wait for, and what not to.
import { allStatusless, awaitsStatus, requires, statusless, unlessPaused, type Operator } from './operator.js'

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
      ...allStatusless('ServiceMonitor', 'PodMonitor', 'Probe', 'PrometheusRule', 'ScrapeConfig', 'AlertmanagerConfig'),
    },
  },
  {
    groups: ['rabbitmq.com'],
    kinds: { RabbitmqCluster: requires('AllReplicasReady', 'ClusterAvailable'), '*': whenReady },
  },
  // A node pool's health is reported on its Kafka.
  {
    groups: ['kafka.strimzi.io'],
    kinds: { KafkaNodePool: statusless, KafkaRebalance: awaitsStatus, '*': strimziResource },
  },
  {
    groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
    kinds: { ...allStatusless('Provisioner', 'AWSNodeTemplate'), '*': whenReady },
  },
  { groups: ['*.knative.dev'], kinds: { ...allStatusless('ClusterDomainClaim', 'Image'), '*': whenReady } },
  {
    groups: [
      'networking.istio.io',
      'security.istio.io',
      'telemetry.istio.io',
      'extensions.istio.io',
      'traefik.io',
      'traefik.containo.us',
    ],
    kinds: { '*': statusless },
  },
]
