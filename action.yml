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
    description: 'install-wait: is what I just deployed up? delete-wait: is all of it gone? verify: is it sound right now?'
    default: install-wait
  namespace:
    description: >-
      Where the release record is. Objects may be anywhere. Default: HELM_NAMESPACE, else the context's
      namespace, else the pod's, else default.
  timeout:
    description: For the whole step.
    default: 5m
  kubeconfig:
    description: >-
      A path, or the file's text, plain or base64. Default: as kubectl, and last the pod's own service
      account.
  context:
    description: 'The kubeconfig''s context to use. Default: HELM_KUBECONTEXT, else its current one.'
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
    description: >-
      Objects that are reported but never gate, as Kind/name or namespace/Kind/name, with * as a wildcard.
      Kind/name#field ignores only the drift of that field.
  wait-for:
    description: >-
      More objects that must exist and be ready (or, in delete-wait, be gone), as Kind/name or
      namespace/Kind/name: what an operator creates.
  rules:
    description: Readiness rules in the form of Flux's healthCheckExprs (CEL), inline or as a file's path.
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
  uninstall:
    description: 'delete-wait: take the inventory, run helm uninstall, then wait.'
    default: 'false'
  leftovers:
    description: >-
      delete-wait: report, fail on or delete what Helm leaves behind, such as hooks and claims. Takes report,
      fail or delete.
    default: report
  delete-namespace:
    description: 'delete-wait: then delete the release''s namespace, and wait for it.'
    default: 'false'
  older-than:
    description: 'delete-wait: only releases that were last deployed at least this long ago.'
  teardown:
    description: 'install-wait: at the end of the job, whatever its result, run delete-wait with uninstall.'
    default: 'false'
  dry-run:
    description: Say what would be written, and write nothing.
    default: 'false'
  drift:
    description: 'verify: what to do when a live object is not as the chart wrote it. Takes off, warn or fail.'
    default: warn
  audit:
    description: >-
      verify: what to do about selectors that match nothing, overlap or hold a version. Takes off, warn or
      fail.
    default: warn
  next-manifest:
    description: >-
      verify: a file with the next version, rendered by helm template. Fails if upgrading to it would be
      refused.
  repair:
    description: >-
      install-wait and verify: settle a release that has been pending for longer than stale-after, which
      unlocks Helm.
    default: 'false'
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
