# For a release that is named by its Application. Bind it in the Application's namespace, and helm-gate-read in its destination.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-argocd
rules:
  - apiGroups: [argoproj.io]
    resources: [applications]
    verbs: [get, list, watch]
