# Repairs a release that a cancelled job left pending, so that Helm does not refuse the upgrade with
# "another operation (install/upgrade/rollback) is in progress".
name: Unlock and deploy
on:
  push:
    branches: [main]
permissions:
  contents: read
# Only one run deploys at a time, so a pending release was left by a run that has ended. That makes stale-after: 0s
# safe, as long as nothing else deploys this release.
concurrency: staging

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Log in to the cluster # or see docs/recipes.md for EKS, GKE and AKS
        run: (umask 077 && mkdir -p ~/.kube && printenv CONFIG > ~/.kube/config)
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      - uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: staging
          repair: true
          stale-after: 0s
          deploy: helm upgrade --install web ./chart
