# For deploy and rollback. Bind it together with helm-gate-read, and add your chart's other kinds.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-deploy
rules:
  - apiGroups: [""]
    # Helm stores its release records in Secrets, and helm-gate writes its verdict into them.
    # After a rollback, helm-gate deletes the broken pod of a StatefulSet.
    resources: [secrets, configmaps, pods, services, serviceaccounts, persistentvolumeclaims]
    verbs: [create, update, patch, delete]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [create, update, patch, delete]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [create, update, patch, delete]
  - apiGroups: [autoscaling, policy, networking.k8s.io]
    resources: [horizontalpodautoscalers, poddisruptionbudgets, ingresses, networkpolicies]
    verbs: [create, update, patch, delete]
  - apiGroups: [coordination.k8s.io]
    # For taking turns with other steps.
    resources: [leases]
    verbs: [get, create, update, delete]
