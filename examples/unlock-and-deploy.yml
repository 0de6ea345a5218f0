# Settles a release that a cancelled job left pending, so that Helm does not refuse the upgrade.
name: Unlock and deploy
on:
  push:
    branches: [main]
permissions:
  contents: read
# With one deployment at a time, a pending release cannot belong to a Helm that is still at work.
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
      - name: Unlock
        uses: OWNER/helm-gate@v1
        # A release that is broken or not there yet is what this deployment is for.
        continue-on-error: true
        with:
          mode: verify
          release: web
          namespace: staging
          repair: true
          stale-after: 0s
      - run: helm upgrade --install web ./chart --namespace staging
      - uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: staging
