# Optional read access to cluster-scoped kinds, which a Role cannot grant. Bind it with a ClusterRoleBinding.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-gate-cluster-read
rules:
  # To check whether a PVC may grow (next-manifest), and whether it waits for its first consumer.
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [get, list, watch]
  # To warn of an IngressClass that does not exist.
  - apiGroups: [networking.k8s.io]
    resources: [ingressclasses]
    verbs: [get, list, watch]
  # To find webhooks and APIServices that still point at a deleted Service after a teardown.
  - apiGroups: [admissionregistration.k8s.io, apiregistration.k8s.io]
    resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations, apiservices]
    verbs: [get, list, watch]
