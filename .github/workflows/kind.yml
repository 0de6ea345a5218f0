# The action itself, on a real kubelet.
name: kind
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  kind:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: helm/kind-action@v1
      - uses: ./
        with:
          release: healthy
          deploy: helm install healthy examples/charts/healthy
          test: true
          smoke: http://healthy/healthz contains="ok"
      - uses: ./
        with: { mode: verify, release: healthy, drift: fail, audit: fail }
      - id: broken
        uses: ./
        continue-on-error: true
        with: { release: broken, deploy: helm install broken examples/charts/broken --wait, teardown: true }
      - name: The broken chart failed, and for the right reason
        run: '[[ $REASON == *"DATABASE_URL is not set"* ]]'
        shell: bash
        env:
          REASON: ${{ steps.broken.outputs.reason }}
      - uses: ./
        with: { mode: delete-wait, release: healthy, uninstall: true, leftovers: fail }
