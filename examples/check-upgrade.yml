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
          CONFIG: ${{ secrets.PLAN_KUBECONFIG }}
      # This is the real upgrade, as a dry run. Give it the same values and flags.
      - run: helm upgrade --install web ./chart --namespace live --dry-run=server > "$RUNNER_TEMP/next.yaml"
      - uses: OWNER/helm-gate@v1
        with:
          mode: verify
          release: web
          namespace: live
          next-manifest: ${{ runner.temp }}/next.yaml
          comment: true
