# For deploying previews that each have a namespace, as the job "up" of preview-environment.yml does. Bind it with a
# ClusterRoleBinding, together with helm-gate-janitor, and add rules for your chart's other kinds.
# It can write in every namespace, so use it in a cluster that is only for previews.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: helm-gate-preview
rules:
  - apiGroups: [""]
    # Helm 4 creates a namespace with a patch.
    resources: [namespaces]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [secrets, configmaps, pods, services, serviceaccounts, persistentvolumeclaims]
    verbs: [create, update, patch]
  - apiGroups: [""]
    resources: [endpoints]
    verbs: [get, list, watch]
  - apiGroups: [""]
    # For smoke and check-url.
    resources: [pods/portforward]
    verbs: [get, create]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [create, update, patch]
  - apiGroups: [apps]
    resources: [controllerrevisions]
    verbs: [get, list, watch]
  - apiGroups: [batch, autoscaling, policy, networking.k8s.io]
    resources: [jobs, cronjobs, horizontalpodautoscalers, poddisruptionbudgets, ingresses, networkpolicies]
    verbs: [create, update, patch]
