# For install-wait and verify, and for a delete-wait that only waits. Bind it in each namespace that the release uses.
# Add rules for your chart's custom resources. If the chart has cluster-scoped objects, those need a ClusterRole.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-read
rules:
  - apiGroups: [""]
    # Helm stores its release records in Secrets.
    resources: [secrets, configmaps, pods, events, services, endpoints, serviceaccounts, persistentvolumeclaims]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets, controllerrevisions]
    verbs: [get, list, watch]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [get, list, watch]
  - apiGroups: [autoscaling, policy, networking.k8s.io, rbac.authorization.k8s.io]
    resources: [horizontalpodautoscalers, poddisruptionbudgets, ingresses, networkpolicies, roles, rolebindings]
    verbs: [get, list, watch]
