# Posts on a pull request what its upgrade would delete, change and restart, and fails it if the upgrade would be refused.
# Read access is enough for the plan. With the rights to create and patch, the server checks each change in a dry run.
name: Upgrade check
on: pull_request
permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Log in to the cluster # or see docs/recipes.md for EKS, GKE and AKS
        run: (umask 077 && mkdir -p ~/.kube && printenv CONFIG > ~/.kube/config)
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      # Pass the same values here as to the real upgrade. With --dry-run=server the chart can look up its old passwords.
      # Helm 3 also needs --validate, or the chart does not see which APIs the cluster has.
      - run: |
          case $(helm version --short) in v3.*) helm3=yes ;; esac
          helm template web ./chart --namespace live --is-upgrade --include-crds --dry-run=server ${helm3:+--validate} \
            > "$RUNNER_TEMP/next.yaml"
      - uses: OWNER/helm-gate@v1
        with:
          mode: verify
          release: web
          namespace: live
          next-manifest: ${{ runner.temp }}/next.yaml
          comment: true
