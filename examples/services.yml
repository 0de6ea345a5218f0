# Deploys the services of one repository side by side. One that fails is rolled back, and does not hold up the others.
name: Services
on:
  push:
    branches: [main]
permissions:
  contents: read

jobs:
  deploy:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        service: [api, web]
    concurrency: deploy-${{ matrix.service }}
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/helm-gate@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          release: ${{ matrix.service }}
          namespace: services
          working-directory: services/${{ matrix.service }}
          chart-path: services/${{ matrix.service }}/chart
          deploy: helm upgrade --install ${{ matrix.service }} ./chart --set-string "image.tag=$GITHUB_SHA"
          rollback: true
