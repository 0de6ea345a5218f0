name: helm-gate
description: Waits for a Helm release to be up, gone or sound, and says why when it is not.
branding:
  icon: anchor
  color: blue
# The inputs and outputs come from src/options/inputs.ts, by npm run generate.
inputs:
  release:
    description: >-
      One or more releases, as name or namespace/name, with * as a wildcard. All are judged together under one
      timeout.
    required: true
  mode:
    description: 'install-wait: is what I just deployed up?'
    default: install-wait
  namespace:
    description: 'Where the release record is. Objects may be anywhere. Default: the context''s namespace, else default.'
  timeout:
    description: For the whole step.
    default: 5m
  kubeconfig:
    description: >-
      A path, or the file's text, plain or base64. Default: as kubectl, and last the pod's own service
      account.
  context:
    description: 'The kubeconfig''s context to use. Default: its current one.'
  manifest:
    description: >-
      A rendered manifest file in place of the release record: for Helm 2, the SQL driver or helm template
      pipelines.
  expect:
    description: >-
      Any of revision=N, chart-version=V, app-version=V and image=NAME. Until the newest revision matches, it
      is not the one asked about.
  allow-rollback:
    description: Accept a newest revision that is a rollback from a failed one.
    default: 'false'
  ignore:
    description: Objects that are reported but never gate, as Kind/name or namespace/Kind/name, with * as a wildcard.
  wait-for:
    description: >-
      More objects that must exist and be ready, as Kind/name or namespace/Kind/name: what an operator
      creates.
  fail-fast:
    description: false waits out the timeout on anything that could still recover.
    default: 'true'
  grace:
    description: How long a blocked state (a missing image, Secret, ServiceAccount, object or release) may last.
    default: 30s
  stable-for:
    description: >-
      How long everything must stay ready. auto: only containers without a readiness probe, until they have
      run for 5 s.
    default: auto
  log-lines:
    description: How many lines of a failing container's log to show. 0 keeps logs out.
    default: '20'
  chart-path:
    description: 'The chart''s folder, for annotations on its templates. Default: found in the workspace by its name.'
  comment:
    description: Keep one pull request comment up to date with the report.
    default: 'false'
  github-token:
    description: 'The token for the comment. Default: the job''s.'
    default: ${{ github.token }}
  stale-after:
    description: How long a release may be pending before it counts as stuck.
    default: 15m
outputs:
  result:
    description: pass, fail, timeout or error (bad input, no access). All but pass fail the step.
  reason:
    description: The headline, one line.
  revision:
    description: The revision that was judged, if there is one release.
  not-ready:
    description: 'A JSON list of {release, kind, namespace, name, state, reason}: what kept it from passing.'
  report-file:
    description: The path of the whole report, as JSON.
runs:
  using: node24
  main: dist/index.js
  post: dist/index.js
