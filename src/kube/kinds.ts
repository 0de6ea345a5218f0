// Each built-in kind that the code looks into, as a value to ask for it with and as the type of the answer.
import type * as k8s from '@kubernetes/client-node'
import type { Kind, KubeObject, Serialized } from './object.js'

type Model<T> = Omit<Serialized<T>, keyof KubeObject> & KubeObject

export type Container = Serialized<k8s.V1Container>
export type ContainerStatus = Serialized<k8s.V1ContainerStatus>
export type Probe = Serialized<k8s.V1Probe>

export type ConfigMap = Model<k8s.V1ConfigMap>
export const ConfigMap: Kind<ConfigMap> = { group: '', kind: 'ConfigMap' }
export type Endpoints = Model<k8s.V1Endpoints>
export const Endpoints: Kind<Endpoints> = { group: '', kind: 'Endpoints' }
export type Event = Model<k8s.CoreV1Event>
export const Event: Kind<Event> = { group: '', kind: 'Event' }
export type Lease = Model<k8s.V1Lease>
export type Namespace = Model<k8s.V1Namespace>
export const Namespace: Kind<Namespace> = { group: '', kind: 'Namespace' }
export type Node = Model<k8s.V1Node>
export const Node: Kind<Node> = { group: '', kind: 'Node' }
export const PersistentVolume: Kind = { group: '', kind: 'PersistentVolume' }
export type PersistentVolumeClaim = Model<k8s.V1PersistentVolumeClaim>
export const PersistentVolumeClaim: Kind<PersistentVolumeClaim> = { group: '', kind: 'PersistentVolumeClaim' }
export type Pod = Model<k8s.V1Pod>
export const Pod: Kind<Pod> = { group: '', kind: 'Pod' }
export type ReplicationController = Model<k8s.V1ReplicationController>
export const ReplicationController: Kind<ReplicationController> = { group: '', kind: 'ReplicationController' }
export type Secret = Model<k8s.V1Secret>
export const Secret: Kind<Secret> = { group: '', kind: 'Secret' }
export type Service = Model<k8s.V1Service>
export const Service: Kind<Service> = { group: '', kind: 'Service' }
export type ServiceAccount = Model<k8s.V1ServiceAccount>
export const ServiceAccount: Kind<ServiceAccount> = { group: '', kind: 'ServiceAccount' }
export type MutatingWebhookConfiguration = Model<k8s.V1MutatingWebhookConfiguration>
export const MutatingWebhookConfiguration: Kind<MutatingWebhookConfiguration> = {
  group: 'admissionregistration.k8s.io',
  kind: 'MutatingWebhookConfiguration',
}
export type ValidatingWebhookConfiguration = Model<k8s.V1ValidatingWebhookConfiguration>
export const ValidatingWebhookConfiguration: Kind<ValidatingWebhookConfiguration> = {
  group: 'admissionregistration.k8s.io',
  kind: 'ValidatingWebhookConfiguration',
}
export type CustomResourceDefinition = Model<k8s.V1CustomResourceDefinition>
export const CustomResourceDefinition: Kind<CustomResourceDefinition> = {
  group: 'apiextensions.k8s.io',
  kind: 'CustomResourceDefinition',
}
export type APIService = Model<k8s.V1APIService>
export const APIService: Kind<APIService> = { group: 'apiregistration.k8s.io', kind: 'APIService' }
export type DaemonSet = Model<k8s.V1DaemonSet>
export const DaemonSet: Kind<DaemonSet> = { group: 'apps', kind: 'DaemonSet' }
export type Deployment = Model<k8s.V1Deployment>
export const Deployment: Kind<Deployment> = { group: 'apps', kind: 'Deployment' }
export type ReplicaSet = Model<k8s.V1ReplicaSet>
export const ReplicaSet: Kind<ReplicaSet> = { group: 'apps', kind: 'ReplicaSet' }
export type StatefulSet = Model<k8s.V1StatefulSet>
export const StatefulSet: Kind<StatefulSet> = { group: 'apps', kind: 'StatefulSet' }
export type HorizontalPodAutoscaler = Model<k8s.V2HorizontalPodAutoscaler>
export const HorizontalPodAutoscaler: Kind<HorizontalPodAutoscaler> = {
  group: 'autoscaling',
  kind: 'HorizontalPodAutoscaler',
}
export type CronJob = Model<k8s.V1CronJob>
export const CronJob: Kind<CronJob> = { group: 'batch', kind: 'CronJob' }
export type Job = Model<k8s.V1Job>
export const Job: Kind<Job> = { group: 'batch', kind: 'Job' }
export type EndpointSlice = Model<k8s.V1EndpointSlice>
export const EndpointSlice: Kind<EndpointSlice> = { group: 'discovery.k8s.io', kind: 'EndpointSlice' }
export type Ingress = Model<k8s.V1Ingress>
export const Ingress: Kind<Ingress> = { group: 'networking.k8s.io', kind: 'Ingress' }
export type IngressClass = Model<k8s.V1IngressClass>
export const IngressClass: Kind<IngressClass> = { group: 'networking.k8s.io', kind: 'IngressClass' }
export type NetworkPolicy = Model<k8s.V1NetworkPolicy>
export const NetworkPolicy: Kind<NetworkPolicy> = { group: 'networking.k8s.io', kind: 'NetworkPolicy' }
export const RuntimeClass: Kind = { group: 'node.k8s.io', kind: 'RuntimeClass' }
export type PodDisruptionBudget = Model<k8s.V1PodDisruptionBudget>
export const PodDisruptionBudget: Kind<PodDisruptionBudget> = { group: 'policy', kind: 'PodDisruptionBudget' }
export const PodSecurityPolicy: Kind = { group: 'policy', kind: 'PodSecurityPolicy', optional: true }
export type StorageClass = Model<k8s.V1StorageClass>
export const StorageClass: Kind<StorageClass> = { group: 'storage.k8s.io', kind: 'StorageClass' }

/** @kubernetes/client-node has no types for the custom resources below. */
export const Certificate: Kind = { group: 'cert-manager.io', kind: 'Certificate' }
export const Application: Kind = { group: 'argoproj.io', kind: 'Application' }
export const Canary: Kind = { group: 'flagger.app', kind: 'Canary', optional: true }
export const HelmRelease: Kind = { group: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease' }
export const Kustomization: Kind = { group: 'kustomize.toolkit.fluxcd.io', kind: 'Kustomization' }
export const Gateway: Kind = { group: 'gateway.networking.k8s.io', kind: 'Gateway' }
export const HTTPRoute: Kind = { group: 'gateway.networking.k8s.io', kind: 'HTTPRoute' }
export const Rollout: Kind = { group: 'argoproj.io', kind: 'Rollout', optional: true }
export const Route: Kind = { group: 'route.openshift.io', kind: 'Route' }

const BUILT_IN_GROUP =
  /^(|apps|autoscaling|batch|extensions|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/

export const isBuiltIn = ({ group }: { group: string }): boolean => BUILT_IN_GROUP.test(group)
