# Deploys, and rolls back if the release does not become ready. Unlike helm upgrade --atomic, it does not wait for Helm's
# timeout when a pod cannot start, and it reports why the new version failed.
name: Deploy
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: production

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
          namespace: production
          deploy: helm upgrade --install web ./chart --set-string "image.tag=$GITHUB_SHA"
          rollback: true
