# For repair. Bind it together with helm-gate-read.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-repair
rules:
  - apiGroups: [""]
    # configmaps, if that is Helm's driver.
    resources: [secrets]
    verbs: [update]
