# Uninstalls the preview releases that have not been deployed for three days, and deletes what Helm leaves behind,
# including the PVCs of their StatefulSets. Try it with dry-run: true first.
name: Janitor
on:
  schedule:
    - cron: "0 3 * * *"
permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/helm-gate@v1
        with:
          mode: delete-wait
          release: previews/pr-*
          kubeconfig: ${{ secrets.KUBECONFIG }}
          older-than: 3d
          uninstall: true
          leftovers: delete
          timeout: 15m
