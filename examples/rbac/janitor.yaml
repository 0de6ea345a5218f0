# For removing previews that each have a namespace, as nightly-janitor.yml and the job "down" of preview-environment.yml
# do. Bind it with a ClusterRoleBinding, and add rules for your chart's other kinds.
# RBAC cannot match namespaces by a pattern, so this reads every Secret in the cluster and can delete any namespace. Use it
# in a cluster that is only for previews.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-gate-janitor
rules:
  - apiGroups: [""]
    resources: [namespaces, secrets, configmaps, pods, services, serviceaccounts, persistentvolumeclaims]
    verbs: [get, list, watch, delete]
  - apiGroups: [""]
    # Helm updates its release record to the status uninstalling.
    resources: [secrets]
    verbs: [update]
  - apiGroups: [""]
    resources: [events, pods/log]
    verbs: [get, list, watch]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [get, list, watch, delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    # Helm creates delete hooks, and Helm 4 does that with a patch.
    verbs: [get, list, watch, delete, create, patch]
  - apiGroups: [autoscaling, policy, networking.k8s.io, rbac.authorization.k8s.io]
    resources: [horizontalpodautoscalers, poddisruptionbudgets, ingresses, networkpolicies, roles, rolebindings]
    verbs: [get, list, watch, delete]
  - apiGroups: [coordination.k8s.io]
    # For taking turns with other steps.
    resources: [leases]
    verbs: [get, create, update, delete]
