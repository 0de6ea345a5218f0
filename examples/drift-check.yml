# Fails when a release in the namespace production is not ready, or an object differs from its manifest.
# It needs neither a checkout nor Helm.
name: Drift
on:
  schedule:
    - cron: "0 * * * *"
permissions: {}

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/helm-gate@v1
        with:
          mode: verify
          release: production/*
          kubeconfig: ${{ secrets.KUBECONFIG }}
          drift: fail
