# Optional, for what a Role cannot grant. Bind it with a ClusterRoleBinding.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-gate-cluster-read
rules:
  # Whether a PVC may grow, for next-manifest.
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [get, list, watch]
  # What still points at a Service after a teardown.
  - apiGroups: [admissionregistration.k8s.io, apiregistration.k8s.io]
    resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations, apiservices]
    verbs: [get, list, watch]
