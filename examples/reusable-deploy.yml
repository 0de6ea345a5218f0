# One deploy workflow for all the services of an organisation. Keep it in a repository of its own, and call it from each
# service's workflow:
#
#   jobs:
#     deploy:
#       uses: my-org/workflows/.github/workflows/reusable-deploy.yml@v1
#       with: { release: web, smoke: http://web/healthz }
#       secrets: inherit
name: Deploy a service
on:
  workflow_call:
    inputs:
      release: { type: string, required: true }
      smoke: { type: string }
      timeout: { type: string }
    secrets:
      KUBECONFIG: { required: true }
permissions:
  contents: read
env: # the defaults of every helm-gate step below, which an input overrides
  HELM_GATE_TIMEOUT: 10m
  HELM_GATE_ROLLBACK: "true"
  HELM_GATE_FINDINGS: pdb-blocks-eviction=off, config-not-reloaded=fail

jobs:
  deploy:
    runs-on: ubuntu-latest
    concurrency: deploy-${{ inputs.release }}
    steps:
      - uses: actions/checkout@v5 # the calling repository, with its chart
      - uses: OWNER/helm-gate@v1
        env:
          RELEASE: ${{ inputs.release }}
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          release: ${{ inputs.release }}
          namespace: apps
          deploy: helm upgrade --install "$RELEASE" ./chart --set-string "image.tag=$GITHUB_SHA"
          smoke: ${{ inputs.smoke }}
          timeout: ${{ inputs.timeout }} # if the caller leaves it out, the default applies
