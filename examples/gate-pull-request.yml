# Installs the chart on a temporary kind cluster, and fails unless the release becomes ready.
name: Gate
on: pull_request
permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: helm/kind-action@v1
      - uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: ci
          deploy: helm install web ./chart --create-namespace
          comment: true
