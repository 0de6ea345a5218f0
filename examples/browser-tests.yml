# Deploys a pull request to its own namespace, and runs a Playwright suite against it. The preview needs no Ingress.
# In playwright.config.ts, set use.baseURL to process.env.HELM_GATE_URL.
name: Browser tests
on: pull_request
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Install the browser
        run: npm ci && npx playwright install --with-deps chromium
      - name: Log in to the cluster # or see docs/recipes.md for EKS, GKE and AKS
        run: (umask 077 && mkdir -p ~/.kube && printenv CONFIG > ~/.kube/config)
        env:
          CONFIG: ${{ secrets.PREVIEW_KUBECONFIG }}
      - uses: OWNER/helm-gate@v1
        with:
          release: web
          namespace: pr-${{ github.event.number }}
          deploy: helm upgrade --install --create-namespace web ./chart --set-string "image.tag=$GITHUB_SHA"
          check: npm run test:e2e
          check-url: http://web
          timeout: 15m
