# For a release that is named by its HelmRelease. Bind it in each namespace that holds the HelmRelease, its Kustomization or their sources.
# Bind helm-gate-read beside the HelmRelease, beside Helm's records and beside the release's objects.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: helm-gate-flux
rules:
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: [helmreleases]
    verbs: [get, list, watch]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [get, list, watch]
  - apiGroups: [source.toolkit.fluxcd.io]
    resources: [gitrepositories, ocirepositories, helmrepositories, helmcharts, buckets, externalartifacts]
    verbs: [get, list, watch]
