# Tests the chart on a temporary kind cluster. One step installs it, runs its tests, sends a request, collects what you
# would need to debug a failure, and uninstalls it at the end of the job.
name: Test the chart
on: pull_request
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: helm/kind-action@v1
      - uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: chart-test
          deploy: helm install web ./chart --create-namespace
          test: true
          smoke: http://web/healthz contains="ok"
          evidence: evidence
          teardown: true
      - uses: actions/upload-artifact@v4
        if: always()
        with: { name: evidence, path: evidence }
