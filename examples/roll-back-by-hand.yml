# Rolls back from the Actions tab. The step waits for any helm-gate that is deploying, and fails unless the earlier version
# becomes ready. helm history shows the revisions, and why a step has failed one.
name: Roll back
on:
  workflow_dispatch:
    inputs:
      revision:
        description: The revision to go back to
        required: true
        type: number
permissions: {}

jobs:
  roll-back:
    runs-on: ubuntu-latest
    steps:
      - name: Log in to the cluster # or see docs/recipes.md for EKS, GKE and AKS
        run: (umask 077 && mkdir -p ~/.kube && printenv CONFIG > ~/.kube/config)
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      - uses: OWNER/helm-gate@v1
        env:
          REVISION: ${{ inputs.revision }}
        with:
          release: web
          namespace: production
          deploy: helm rollback web -- "$REVISION"
          allow-rollback: true
