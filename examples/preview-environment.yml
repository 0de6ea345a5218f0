# Deploys each pull request to its own namespace, and deletes that namespace when the pull request is closed.
# nightly-janitor.yml removes the previews that are left idle.
name: Preview
on:
  pull_request:
    types: [opened, reopened, synchronize, closed]
permissions: {}
concurrency: preview-${{ github.event.number }}
env:
  NAMESPACE: pr-${{ github.event.number }}

jobs:
  up:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
    environment:
      name: preview
      url: ${{ steps.gate.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      - id: gate
        uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: ${{ env.NAMESPACE }}
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }} # or see docs/recipes.md for EKS, GKE and AKS
          deploy: helm upgrade --install web ./chart --create-namespace --set-string "image.tag=$GITHUB_SHA"
          comment: true

  down:
    if: github.event.action == 'closed'
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write # for the comment
    steps:
      - uses: OWNER/helm-gate@v1
        with:
          mode: delete-wait
          release: web # and any other release of the preview, since a namespace that holds one is not deleted
          namespace: ${{ env.NAMESPACE }}
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          uninstall: true
          delete-namespace: true
          comment: true
