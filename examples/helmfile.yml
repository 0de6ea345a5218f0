# Runs helmfile sync, and watches its releases meanwhile. It stops helmfile early if one of them cannot come up.
# If a release `needs` another to be ready, set `wait: true` on that one in helmfile.yaml. Without it, helmfile goes on as
# soon as the objects have been applied.
name: Helmfile
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: shop

jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install helmfile and Helm
        uses: helmfile/helmfile-action@v2.4.7
        with:
          helmfile-version: v1.5.2
          helmfile-args: --version # the action has to run something
          helm-plugins: "" # helmfile apply needs helm-diff, and sync does not
      - uses: OWNER/helm-gate@v1
        with:
          release: shop/web, shop/api # the releases of helmfile.yaml, as namespace/name
          kubeconfig: ${{ secrets.KUBECONFIG }} # or see docs/recipes.md for EKS, GKE and AKS
          deploy: helmfile sync
          timeout: 15m
