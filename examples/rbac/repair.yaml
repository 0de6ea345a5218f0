# For the input repair. Bind it together with helm-gate-read.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-repair
rules:
  - apiGroups: [""]
    # Use configmaps instead if HELM_DRIVER is configmap.
    resources: [secrets]
    verbs: [update]
  - apiGroups: [coordination.k8s.io]
    # For taking turns with other steps.
    resources: [leases]
    verbs: [get, create, update, delete]
