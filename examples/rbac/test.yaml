# For the input test. Bind it together with helm-gate-read, and add the kinds of your chart's other test hooks.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-test
rules:
  - apiGroups: [""]
    # Helm writes the results into its release record. Use configmaps instead if HELM_DRIVER is configmap.
    resources: [secrets]
    verbs: [update]
  - apiGroups: [""]
    resources: [pods]
    # Helm 4 creates an object with a patch.
    verbs: [create, patch, delete]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, patch, delete]
  - apiGroups: [coordination.k8s.io]
    # For taking turns with other steps.
    resources: [leases]
    verbs: [get, create, update, delete]
