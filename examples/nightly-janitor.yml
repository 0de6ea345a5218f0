# Removes the previews of preview-environment.yml that have not been deployed for three days, with their namespaces and
# the PVCs in them.
name: Janitor
on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:
permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/helm-gate@v1
        with:
          mode: delete-wait
          release: pr-*/* # every release in a preview's namespace, so that a second one does not keep it
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          older-than: 3d
          uninstall: true
          delete-namespace: true
          timeout: 15m
          dry-run: true # remove this line once a trial has listed only what should go
