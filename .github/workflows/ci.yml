name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/cache@v4
        with:
          path: ~/.cache/helm-gate
          key: tools-${{ hashFiles('test/cluster/tools.js') }}
      - run: .ci/run

  older-kubernetes:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        kubernetes: ["1.25", "1.17"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run test:full
        env:
          KUBERNETES_VERSION: ${{ matrix.kubernetes }}
