# For uninstall, teardown and leftovers: delete. Bind it together with helm-gate-read.
# A chart with delete hooks also needs create and patch for their kinds. For delete-namespace, see janitor.yaml.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-teardown
rules:
  - apiGroups: [""]
    # Helm updates its release record to the status uninstalling. Use configmaps instead if HELM_DRIVER is configmap.
    resources: [secrets]
    verbs: [update]
  - apiGroups: [""]
    resources: [secrets, configmaps, pods, services, serviceaccounts, persistentvolumeclaims]
    verbs: [delete]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [delete]
  - apiGroups: [autoscaling, policy, networking.k8s.io, rbac.authorization.k8s.io]
    resources: [horizontalpodautoscalers, poddisruptionbudgets, ingresses, networkpolicies, roles, rolebindings]
    verbs: [delete]
  - apiGroups: [coordination.k8s.io]
    # For taking turns with other steps.
    resources: [leases]
    verbs: [get, create, update, delete]
