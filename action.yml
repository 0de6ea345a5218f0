name: helm-gate
description: Waits for a Helm release to be up, gone or sound, and says why when it is not.
branding:
  icon: anchor
  color: blue
# The inputs and outputs come from src/options/inputs.ts, by npm run generate.
inputs:
  release:
    description: >-
      One or more releases, each as name or namespace/name, with * as a wildcard. For one that Flux or Argo CD
      deploys, the name is HelmRelease/NAME or Application/NAME. They are judged together under one timeout.
    required: true
  exclude:
    description: >-
      Releases to leave out, in the form of release. A name without a namespace is left out in every
      namespace.
  mode:
    description: >-
      install-wait waits until the release is ready. delete-wait waits until it is gone. verify checks it
      once, without waiting.
    default: install-wait
  namespace:
    description: >-
      The namespace of Helm's release record. The release's objects may be in any namespace. The default is
      HELM_NAMESPACE, then the context's namespace, then the pod's, then default.
  timeout:
    description: >-
      How long the step may wait for its releases. The wait for its turn, and a rollback, each get the same
      time again. The default is 5m, or Helm's --timeout in the deploy command if that is longer, and the
      default does not run while a Helm of that command is at work.
  deploy:
    description: >-
      In install-wait, the shell lines that deploy the release, such as helm upgrade --install. helm-gate runs
      them with bash, watches the revision that they make, and stops them when it cannot come up.
  working-directory:
    description: The folder in which deploy and check run, and in which Git is asked about commits.
  rollback:
    description: >-
      In install-wait, set to true to go back to what was running before if the new one fails or times out.
      With all, every release that the deploy command changed goes back with it. The step waits for that with
      a timeout of its own, and still fails. The default is false.
  max-downtime:
    description: >-
      In install-wait, how long a workload that had a ready pod before the step may have none. After that the
      step fails at once, and rolls back if rollback is set.
  test:
    description: >-
      In install-wait and verify, set to true to run helm test once the release is ready. A test that fails
      gives the step its log as the cause.
    default: 'false'
  smoke:
    description: >-
      In install-wait and verify, HTTP requests that must succeed once the release is ready, one on each line,
      as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]. They
      go through a port-forward of the API server.
  check:
    description: >-
      In install-wait and verify, shell lines, such as your own test suite, that must succeed after test and
      smoke. They run as those of deploy do, and get the address of the release as HELM_GATE_URL.
  check-url:
    description: >-
      A Service for check to reach, as http[s]://SERVICE[.NAMESPACE][:PORT]. HELM_GATE_URL is then a loopback
      address that leads to a ready pod of the new revision. Without it, that variable is the output url.
  monitor:
    description: >-
      In install-wait, how long to keep looking once everything has passed, on top of timeout. A crash, a
      workload that stays without a ready pod, or smoke failing for grace then fails the step. The default is
      0s.
  evidence:
    description: >-
      A folder to fill with the report and the release's history, objects, events and logs, whatever the
      result. All of it is redacted.
  junit:
    description: >-
      A file to write the report to as JUnit XML, with a suite for each release and a case for each object,
      test and request.
  kubeconfig:
    description: >-
      The path of a kubeconfig, or its text, plain or in base64. The default is what kubectl would use, and
      then the service account of the pod that the step runs in.
  context:
    description: The kubeconfig context to use. The default is HELM_KUBECONTEXT, then the kubeconfig's current context.
  manifest:
    description: >-
      A rendered manifest file to use in place of Helm's release record. It is for Helm 2, the SQL driver and
      pipelines that use helm template.
  expect:
    description: >-
      What the newest revision must be, as any of revision=N, chart-version=V, app-version=V, image=NAME and,
      under Flux or Argo CD, commit=SHA. The step does not pass on a revision that differs.
  allow-rollback:
    description: Set to true to accept a newest revision that is a rollback from a failed one.
    default: 'false'
  ignore:
    description: >-
      Objects that are reported but never fail the step, each as Kind/name or namespace/Kind/name, with * as a
      wildcard. Kind/name#field ignores only the drift of that field. In a teardown, helm-gate deletes neither
      the object nor what holds it, but Helm still deletes what is in the manifest. For such an object, it
      overrides the checks before helm uninstall, unless another release has adopted it.
  wait-for:
    description: >-
      Objects outside the manifest, such as those that an operator creates, each as Kind/name or
      namespace/Kind/name. They must exist and be ready or, in delete-wait, be gone.
  rules:
    description: >-
      Your own readiness rules, written in CEL like Flux's healthCheckExprs. Give the rules themselves or the
      path of a file.
  fail-fast:
    description: Set to false to wait until the timeout for anything that could still recover. The default is true.
  grace:
    description: >-
      How long an image, Secret, ServiceAccount, object or release may be missing, or a request of smoke may
      fail, before the step fails. The default is 30s, or 10s once users are affected and a rollback can help.
  stable-for:
    description: >-
      How long everything must stay ready before the step passes. With auto, only containers without a
      readiness probe are waited for, until they have run for at least 5 s. The default is auto.
  log-lines:
    description: >-
      How many lines of a failing container's log to show. Set to 0 to show no logs. The default is 20, of
      which the step's log and a terminal show as many as fit into a report of twelve lines.
  follow-logs:
    description: >-
      Set to true to show the logs of hooks, Jobs and tests as they are written, redacted. The default is
      false.
  findings:
    description: >-
      Warnings and notices to treat differently, each as CODE=off, which hides it, or CODE=fail, which makes
      it fail the step without a rollback. An error cannot be turned off.
  chart-path:
    description: >-
      The chart's folder, for annotations on its templates. By default the chart is found in the workspace by
      its name.
  comment:
    description: Set to true to keep one pull request comment up to date with the report.
    default: 'false'
  github-token:
    description: The token that writes the comment. The default is the job's token.
    default: ${{ github.token }}
  uninstall:
    description: >-
      In delete-wait, set to true to list the release's objects, run helm uninstall, and then wait for them to
      go.
    default: 'false'
  leftovers:
    description: >-
      In delete-wait or with teardown, what to do about objects that Helm leaves behind, such as hooks and
      PVCs. It takes report, fail or delete.
    default: report
  delete-namespace:
    description: >-
      In delete-wait or with teardown, set to true to delete the release's namespace once the release is gone,
      and to wait for that too.
    default: 'false'
  older-than:
    description: In delete-wait, act only on releases that were last deployed at least this long ago.
  teardown:
    description: >-
      In install-wait, set to true to uninstall the release and wait for it to go at the end of the job,
      whatever the result of the job.
    default: 'false'
  dry-run:
    description: Set to true to report what would be changed in the cluster, and to change nothing.
    default: 'false'
  drift:
    description: >-
      In verify, what to do when a live object differs from what the chart wrote. It takes off, warn or fail.
      The default is warn.
  audit:
    description: >-
      In verify, what to do about selectors that match nothing, overlap or contain a version, and about the
      losses and conflicts of a next-manifest. It takes off, warn or fail. The default is warn.
  next-manifest:
    description: >-
      In verify, a file with the next version of the release, as a dry run of Helm renders it. The report says
      what the upgrade to it would delete, change and restart, and the step fails if it would be refused.
  repair:
    description: >-
      In install-wait and verify, set to true to mark a release that has been pending for longer than
      stale-after as deployed or failed, so that Helm can upgrade it again.
    default: 'false'
  stale-after:
    description: How long a release may be pending before it counts as stuck.
    default: 15m
outputs:
  result:
    description: >-
      One of pass, fail, timeout and error. An error means bad input or no access. Every result but pass fails
      the step.
  reason:
    description: The report's headline, in one line.
  revision:
    description: The revision that was judged, if there is one release.
  rolled-back-to:
    description: >-
      The revision that the input rollback went back to, else empty. If several releases were rolled back, it
      is empty and the report has each.
  recovery:
    description: >-
      After a rollback, helm-gate's or Helm's, one of restored, failed and unknown, as seen in the cluster. It
      is not-needed if the failed revision had changed nothing, and else empty. Of several releases, the
      worst.
  url:
    description: >-
      Where the release can be reached, from its Ingress, HTTPRoute, Route or load balancer, else empty. Of
      several releases, the first that has one.
  not-ready:
    description: What kept the step from passing, as a JSON list of {release, kind, namespace, name, state, reason}.
  report-file:
    description: The path of the whole report, as JSON.
runs:
  using: node24
  main: dist/index.js
  post: dist/post.js
