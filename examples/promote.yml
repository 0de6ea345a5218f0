# Deploys each commit to staging, and the same image to production once staging has passed.
name: Promote
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: promote

jobs:
  staging:
    runs-on: ubuntu-latest
    environment: staging # has this cluster's KUBECONFIG
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/helm-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          release: web
          namespace: stage
          deploy: helm upgrade --install web ./chart --create-namespace --set-string "image.tag=$GITHUB_SHA"
          test: true

  production:
    needs: staging
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/helm-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          release: web
          namespace: prod
          deploy: helm upgrade --install web ./chart --create-namespace --set-string "image.tag=$GITHUB_SHA"
          monitor: 5m
          rollback: true
