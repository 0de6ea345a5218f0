# Fails a pull request whose upgrade would be refused, for example for changing an immutable field.
# It needs only read access to the cluster.
name: Upgrade check
on: pull_request
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Log in to the cluster # or see docs/recipes.md for EKS, GKE and AKS
        run: (umask 077 && mkdir -p ~/.kube && printenv CONFIG > ~/.kube/config)
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      # Pass the same values here as to the real upgrade.
      - run: helm template web ./chart --namespace live --is-upgrade > "$RUNNER_TEMP/next.yaml"
      - uses: OWNER/helm-gate@v1
        with:
          mode: verify
          release: web
          namespace: live
          next-manifest: ${{ runner.temp }}/next.yaml
