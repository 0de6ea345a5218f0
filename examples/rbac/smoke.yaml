# For the inputs smoke and check-url. Bind it together with helm-gate-read. It opens every port of every pod in the namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-smoke
rules:
  - apiGroups: [""]
    resources: [pods/portforward]
    # The request is a GET, for which Kubernetes 1.35 and later also ask for create.
    verbs: [get, create]
