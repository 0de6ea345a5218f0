# Deploys, and rolls back if the release does not become ready. Unlike helm upgrade --atomic, it reports why the new
# version failed before the rollback deletes its pods and their logs.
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
      - run: helm upgrade --install web ./chart --namespace production --set-string "image.tag=$GITHUB_SHA"
      - id: gate
        uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: production
      # The result "error" means a wrong input or no access to the cluster, so it is no reason to roll back.
      - name: Roll back
        if: failure() && contains(fromJSON('["fail", "timeout"]'), steps.gate.outputs.result) && steps.gate.outputs.revision > 1
        run: helm rollback web --namespace production
