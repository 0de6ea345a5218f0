export interface GateOptions {
  /** The releases to judge, each as name or namespace/name, with * as a wildcard. If Flux or Argo CD deploys a release, write HelmRelease/NAME or Application/NAME for its name. All the releases share one timeout. */
  release: string | readonly string[]
  /** Releases to leave out, written as in the input release. A name without a namespace is left out in every namespace. */
  exclude?: string | readonly string[] | undefined
  /** What the step does. install-wait waits until the release is ready, delete-wait waits until it is gone, and verify checks it once without waiting. Default: install-wait. */
  mode?: 'install-wait' | 'delete-wait' | 'verify' | undefined
  /** The namespace that holds Helm's record of the release. The release's objects may be in any namespace. The default is HELM_NAMESPACE if that is set, and otherwise the namespace that kubectl would use. */
  namespace?: string | undefined
  /** How long the step may wait for its releases. The default is 5m, or Helm's --timeout in the deploy command if that is longer. With the default, the time that Helm itself takes is not counted. */
  timeout?: string | undefined
  /** In install-wait, the shell commands that deploy the release, such as helm upgrade --install. helm-gate runs them with bash, watches the new revision, and stops them if it cannot become ready. */
  deploy?: string | undefined
  /** The folder in which the deploy and check commands run. helm-gate also looks there for the Git history when it compares commits. */
  workingDirectory?: string | undefined
  /** In install-wait, set to true to roll back a release whose new revision fails or times out. With a deploy command, set to all to roll back the other releases that it changed too. The step still fails after a rollback. Default: false. */
  rollback?: boolean | 'all' | undefined
  /** In install-wait, how long a workload that was serving before the step may be without a ready pod. After that time, the step fails at once. */
  maxDowntime?: string | undefined
  /** Set to true to run helm test once the release is ready. A failed test fails the step, and the report shows its log. Default: false. */
  test?: boolean | undefined
  /** HTTP requests that must succeed once the release is ready. helm-gate sends them to a pod through a port-forward. Write one on each line, as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]. */
  smoke?: string | readonly string[] | undefined
  /** Shell commands, such as your own test suite, that must succeed once the release is ready and its tests and requests have passed. helm-gate runs them with bash, and gives them the release's address in HELM_GATE_URL. */
  check?: string | undefined
  /** The Service that the check commands should reach, as http[s]://SERVICE[.NAMESPACE][:PORT]. HELM_GATE_URL is then a local address that leads to a ready pod of the new revision. Without this input, the variable has the value of the output url. */
  checkUrl?: string | undefined
  /** In install-wait, how long to keep watching the release after everything has passed, in addition to the timeout. The step fails if a container crashes, a workload stays without a ready pod, or a smoke request keeps failing. Default: 0s. */
  monitor?: string | undefined
  /** A folder in which to save the report and the release's history, objects, events and logs, whatever the result. Credentials in them are redacted. */
  evidence?: string | undefined
  /** A file in which to save the report as JUnit XML, with a suite for each release and a case for each object, test and request. */
  junit?: string | undefined
  /** The path of a kubeconfig, or its contents as plain text or base64. By default helm-gate uses the same kubeconfig as kubectl or, if there is none, the service account of the pod in which it runs. */
  kubeconfig?: string | undefined
  /** The kubeconfig context to use. The default is HELM_KUBECONTEXT if that is set, and otherwise the current context. */
  context?: string | undefined
  /** A file with the release's rendered manifest, to use in place of Helm's record. Use it with Helm 2, with Helm's SQL storage, or if you deploy the output of helm template. */
  manifest?: string | undefined
  /** What the newest revision must match for the step to pass. List any of revision=N, chart-version=V, app-version=V and image=NAME. With Flux or Argo CD, you can also give commit=SHA. */
  expect?: string | readonly string[] | undefined
  /** Set to true to judge a release whose newest revision is a rollback from a failed one. By default such a release fails the step. Default: false. */
  allowRollback?: boolean | undefined
  /** Objects whose state must not fail the step, each as Kind/name or namespace/Kind/name, with * as a wildcard. They are still reported. Write Kind/name#field to ignore only the drift of one field. In a teardown, helm-gate does not delete an ignored object, but Helm still deletes everything in the manifest. */
  ignore?: string | readonly string[] | undefined
  /** More objects to wait for, such as those that an operator creates, each as Kind/name or namespace/Kind/name. They must exist and be ready. In delete-wait, they must be gone. */
  waitFor?: string | readonly string[] | undefined
  /** Your own readiness rules, written in CEL in the format of Flux's healthCheckExprs. Give the rules themselves or the path of a file. */
  rules?: string | undefined
  /** Whether the step fails early on a fault that is unlikely to go away, such as a crash loop or a missing image. Set to false to wait until the timeout for anything that could still recover. Default: true. */
  failFast?: boolean | undefined
  /** How long an image, a Secret, another object or the release may be missing, or a smoke request may keep failing, before the step fails. The default is 30s, or 10s if users are affected and the release would be rolled back. */
  grace?: string | undefined
  /** How long everything must stay ready before the step passes. With auto, helm-gate waits only for containers without a readiness probe, until they have run for at least 5 s. Default: auto. */
  stableFor?: string | undefined
  /** How many lines of a failing container's log to show, from 0 to 1000. By default helm-gate keeps 20 lines, and prints only as many as fit into a report of twelve lines. */
  logLines?: number | undefined
  /** Set to true to print the logs of hooks, Jobs and tests while they run. Credentials in them are redacted. Default: false. */
  followLogs?: boolean | undefined
  /** Warnings and notices to treat differently, by their finding code. CODE=off hides the finding, and CODE=fail makes it fail the step without a rollback. An error cannot be hidden. */
  findings?: string | readonly string[] | undefined
  /** In delete-wait, set to true to have helm-gate run helm uninstall. It first notes the release's objects, and then waits until they are gone. Default: false. */
  uninstall?: boolean | undefined
  /** In delete-wait or with the input teardown, what to do about objects that Helm leaves behind, such as hooks and PVCs. Choose report to list them, fail to fail the step, or delete to delete those that belong only to this release. Default: report. */
  leftovers?: 'report' | 'fail' | 'delete' | undefined
  /** In delete-wait or with the input teardown, set to true to delete the release's namespace once the release is gone. The step then waits until the namespace is gone too. Default: false. */
  deleteNamespace?: boolean | undefined
  /** In delete-wait, act only on releases that were last deployed at least this long ago, such as 7d. */
  olderThan?: string | undefined
  /** Set to true to change nothing in the cluster, and to report what a real run would do. The deploy command, the tests and the check commands are not run. Default: false. */
  dryRun?: boolean | undefined
  /** In verify, what to do when a live object differs from the release's manifest. The choices are off, warn and fail. Default: warn. */
  drift?: 'off' | 'warn' | 'fail' | undefined
  /** In verify, what to do about selectors that match no pod, overlap or contain a version. In a plan, it also covers lost data, changed addresses and field conflicts. The choices are off, warn and fail. Default: warn. */
  audit?: 'off' | 'warn' | 'fail' | undefined
  /** In verify, a file with the rendered manifest of the next upgrade. The report then says what that upgrade would delete, change and restart, and the step fails if the upgrade would be refused. */
  nextManifest?: string | undefined
  /** Set to true to unlock a release that is stuck in a pending state, so that Helm can upgrade it again. helm-gate marks the pending revision as deployed if it is complete, and otherwise as failed. Default: false. */
  repair?: boolean | undefined
  /** How long a revision may be pending before helm-gate counts it as stuck. After that time, the input repair may unlock the release. Default: 15m. */
  staleAfter?: string | undefined
  /** Cancels the run. A Helm that is at work gets to clean up, and the report's result is timeout. */
  signal?: AbortSignal | undefined
  /** Takes the progress, and the output of deploy and check. Without it, nothing is printed. */
  onOutput?: ((text: string) => void) | undefined
}

/** Resolves to the report whatever the result, also for an option that is wrong. */
export function gate(options: GateOptions): Promise<Report>

export type RunResult = 'pass' | 'fail' | 'timeout' | 'error'

export type ReleaseResult = RunResult | 'undecided'

export type Recovery = 'not-needed' | 'restored' | 'unknown' | 'failed'

export type Level = 'error' | 'warning' | 'notice'

export interface Report {
  version: 1
  mode: string
  result: RunResult
  /** The headline, one line. */
  reason: string
  startedAt: string
  seconds: number
  /** The kubeconfig context. */
  context: string
  releases: ReleaseSummary[]
  /** The most important first. */
  findings: Finding[]
  objects: ObjectStatus[]
  /** What kept it from passing. */
  notReady: NotReady[]
  /** With the input `next-manifest`. */
  plan?: Plan | undefined
}

export interface Plan {
  summary: string
  changes: PlannedChange[]
  /** Those that the upgrade runs. */
  hooks?: PlannedHook[] | undefined
}

export interface PlannedHook {
  kind: string
  namespace: string
  name: string
  /** `pre-upgrade` and the like. */
  events: string[]
  change: 'added' | 'changed' | 'unchanged'
  /** Of one that is added, what it runs. */
  fields: PlannedField[]
}

export interface PlannedChange {
  kind: string
  namespace: string
  name: string
  /**
   * `adopted` exists already, and `kept` leaves the chart and stays in the cluster. Of one that is `relabelled`, only
   * the labels with the chart's version change.
   */
  change: 'added' | 'adopted' | 'changed' | 'relabelled' | 'removed' | 'kept'
  fields: PlannedField[]
  /** Its pods are replaced. */
  restarts?: boolean
  /** None of them runs for a while. */
  downtime?: boolean
}

export interface PlannedField {
  path: string
  change: 'added' | 'changed' | 'removed'
  /** In a text of several lines, each that differs has an entry. The values are then those of that line. */
  line?: number
  /**
   * As JSON, with `***` for what is not plainly harmless. Absent for a Secret's value, and under a credential's name.
   */
  before?: string | undefined
  after?: string | undefined
}

export interface ReleaseSummary {
  name: string
  namespace: string
  revision?: number | undefined
  status: string
  /** Of this release alone. It is `undecided` if the step ended for another reason while this one was on its way. */
  result?: ReleaseResult | undefined
  chart?: string | undefined
  chartVersion?: string | undefined
  appVersion?: string | undefined
  /** The HelmRelease or Application that it was named by, as `namespace/Kind/name`. */
  source?: string | undefined
  /** The commit that this is at, where that is known. */
  commit?: string | undefined
  /** The revision that helm-gate rolled it back to. */
  rolledBackTo?: number | undefined
  /** What was seen in the cluster after a rollback, ours or Helm's. */
  recovery?: Recovery | undefined
  /** What the judged revision has changed. Absent for a first install, and where that is not known. */
  changes?: PlannedChange[] | undefined
  /** The revision that `changes` compares it with. */
  changedSince?: number | undefined
  /** The longest that one of its workloads was seen without a ready pod during the step. */
  downtimeSeconds?: number | undefined
  /** That workload, as `Kind name`. */
  downtimeOf?: string | undefined
  /** Where it can be reached. */
  url?: string | undefined
}

/** An object, or with the kind `Release` a release. All is empty for a finding about the run as a whole. */
export interface Subject {
  release: string
  /** Given for an object that is not in its release's namespace. Releases of several namespaces may share a name. */
  releaseNamespace?: string | undefined
  kind: string
  namespace: string
  name: string
}

export interface NotReady extends Subject {
  state: string
  reason: string
}

export interface ObjectStatus extends NotReady {
  /** Whether it keeps the step from passing. */
  blocking: boolean
  /**
   * For a workload: seconds from the start of the rollout until it was ready, or until now if it is not. For a test:
   * how long it ran.
   */
  seconds?: number | undefined
  /** Given for a test of `helm test` and for a request of the input `smoke`. */
  check?: 'test' | 'request'
}

export interface Finding extends Subject {
  level: Level
  code: FindingCode
  message: string
  details?: string[] | undefined
  /** The tail of the log of the run that failed. */
  log?: string[] | undefined
  fix?: string | undefined
  /** Something to paste: a command, a Role or a rule. */
  snippet?: string | undefined
  /** The chart's template, and what to look for in it. */
  source?:
    { template: string; anchors: string[]; container?: string | undefined; line?: number | undefined } | undefined
}

/** docs/reference/findings.md says what each means. A released code is never renamed or removed. */
export type FindingCode =
  | 'container-crashed'
  | 'container-oom-killed'
  | 'liveness-probe-failed'
  | 'post-start-hook-failed'
  | 'container-cannot-run'
  | 'container-completed'
  | 'image-not-found'
  | 'image-pull-denied'
  | 'image-platform-mismatch'
  | 'registry-unknown-or-untrusted'
  | 'registry-unavailable'
  | 'image-pull-rate-limited'
  | 'image-pull-failed'
  | 'image-name-invalid'
  | 'secret-not-found'
  | 'secret-key-not-found'
  | 'configmap-not-found'
  | 'configmap-key-not-found'
  | 'container-config-error'
  | 'service-account-not-found'
  | 'quota-exceeded'
  | 'pod-security-violation'
  | 'pod-creation-denied'
  | 'pod-creation-failed'
  | 'insufficient-resources'
  | 'pod-unschedulable'
  | 'node-not-ready'
  | 'pod-stopped'
  | 'volume-mount-failed'
  | 'pod-setup-failed'
  | 'pvc-pending'
  | 'storage-class-not-found'
  | 'pvc-not-found'
  | 'pvc-lost'
  | 'readiness-probe-failed'
  | 'startup-probe-failed'
  | 'init-container-unfinished'
  | 'readiness-gate-not-ready'
  | 'pod-starting'
  | 'job-failed'
  | 'job-outcome-unknown'
  | 'hook-failed'
  | 'hook-unfinished'
  | 'hook-deleted'
  | 'hook-left-behind'
  | 'hook-needs-later-object'
  | 'job-held-by-sidecar'
  | 'progress-deadline-exceeded'
  | 'deployment-paused'
  | 'scaled-to-zero'
  | 'statefulset-rollout-stuck'
  | 'pods-not-replaced'
  | 'object-not-found'
  | 'api-not-served'
  | 'object-not-ready'
  | 'object-failed'
  | 'object-warning'
  | 'object-rejected'
  | 'load-balancer-pending'
  | 'ingress-address-pending'
  | 'hpa-cannot-scale'
  | 'hpa-metrics-missing'
  | 'pdb-blocks-eviction'
  | 'health-rule-missing'
  | 'health-rule-unused'
  | 'release-pending'
  | 'release-stuck'
  | 'release-locked'
  | 'release-busy'
  | 'waited-for-turn'
  | 'lease-lost'
  | 'repaired-as-deployed'
  | 'repaired-as-failed'
  | 'release-not-found'
  | 'release-failed'
  | 'release-rolled-back'
  | 'release-uninstalled'
  | 'revision-unexpected'
  | 'image-not-running'
  | 'revision-replaced'
  | 'stored-api-removed'
  | 'sync-pending'
  | 'source-not-ready'
  | 'sync-failed'
  | 'sync-suspended'
  | 'sync-needed'
  | 'commit-overtaken'
  | 'chart-not-rebuilt'
  | 'remote-cluster'
  | 'deploy-command-failed'
  | 'deploy-command-stopped'
  | 'deploy-command-unfinished'
  | 'deploy-command-not-run'
  | 'helm-error-swallowed'
  | 'deployed-elsewhere'
  | 'no-new-revision'
  | 'revision-author-unknown'
  | 'downtime-exceeded'
  | 'revision-failed-earlier'
  | 'rollback-succeeded'
  | 'rollback-not-ready'
  | 'rollback-failed'
  | 'rollback-skipped'
  | 'rollback-not-needed'
  | 'rollback-incomplete'
  | 'rollback-kept-object'
  | 'rollback-overwrote-field'
  | 'rollback-deleted-pod'
  | 'rollback-refused'
  | 'rollback-by-command'
  | 'request-differs-after-rollback'
  | 'test-failed'
  | 'test-unfinished'
  | 'tests-not-found'
  | 'tests-cannot-run'
  | 'test-left-behind'
  | 'smoke-request-failed'
  | 'port-out-of-reach'
  | 'port-answers-on-localhost'
  | 'smoke-target-not-found'
  | 'smoke-target-invalid'
  | 'check-command-failed'
  | 'check-command-cannot-run'
  | 'check-command-unfinished'
  | 'check-url-unusable'
  | 'workload-went-down'
  | 'monitor-ended-early'
  | 'container-restarted'
  | 'backend-port-not-found'
  | 'backend-service-not-found'
  | 'target-port-not-found'
  | 'selector-matches-no-pod'
  | 'ingress-class-not-found'
  | 'tls-secret-not-found'
  | 'config-not-reloaded'
  | 'next-pod-cannot-start'
  | 'cron-run-failed'
  | 'patch-deleted-entry'
  | 'patch-merged-entries'
  | 'left-by-earlier-revision'
  | 'field-not-stored'
  | 'service-account-dropped'
  | 'service-selects-hook'
  | 'hook-never-runs'
  | 'drift-changed-field'
  | 'drift-added-field'
  | 'drift-changed-owner'
  | 'left-by-failed-revision'
  | 'selector-awaits-pods'
  | 'selectors-overlap'
  | 'selector-has-version'
  | 'legacy-labels'
  | 'upgrade-immutable-field'
  | 'upgrade-refused'
  | 'upgrade-ownership-conflict'
  | 'upgrade-field-conflict'
  | 'upgrade-api-not-served'
  | 'upgrade-needs-crd'
  | 'upgrade-unknown-field'
  | 'upgrade-deletes-data'
  | 'upgrade-strands-data'
  | 'upgrade-replaces-with-hook'
  | 'upgrade-changes-address'
  | 'upgrade-deselects-pods'
  | 'upgrade-scales-down'
  | 'upgrade-regenerates-secret'
  | 'upgrade-not-checked'
  | 'upgrade-check-forbidden'
  | 'first-install'
  | 'rbac-forbidden'
  | 'request-forbidden'
  | 'credentials-rejected'
  | 'events-unreadable'
  | 'check-incomplete'
  | 'cluster-unavailable'
  | 'release-record-damaged'
  | 'operation-failed'
  | 'configuration-invalid'
  | 'input-ignored'
  | 'entry-matches-nothing'
  | 'evidence-not-written'
  | 'junit-not-written'
  | 'output-not-delivered'
  | 'dry-run'
  | 'internal-error'
  | 'object-terminating'
  | 'finalizer-pending'
  | 'namespace-terminating'
  | 'release-still-installed'
  | 'release-managed-elsewhere'
  | 'release-redeployed'
  | 'release-too-young'
  | 'namespace-without-release'
  | 'uninstall-queued'
  | 'uninstall-unfinished'
  | 'uninstall-stuck'
  | 'uninstall-hook-failed'
  | 'uninstall-failed'
  | 'uninstall-unsafe'
  | 'uninstall-deletes-custom-resources'
  | 'object-not-deleted'
  | 'object-left-over'
  | 'object-left-alone'
  | 'object-kept'
  | 'certificate-secret-left'
  | 'owner-unknown'
  | 'delete-failed'
  | 'namespace-not-deleted'
  | 'webhook-left-behind'
  | 'api-service-left-behind'
  | 'inventory-partial'
  | 'search-incomplete'
