export interface GateOptions {
  /** One or more releases, each as name or namespace/name, with * as a wildcard. For one that Flux or Argo CD deploys, the name is HelmRelease/NAME or Application/NAME. They are judged together under one timeout. */
  release: string | readonly string[]
  /** Releases to leave out, in the form of release. A name without a namespace is left out in every namespace. */
  exclude?: string | readonly string[] | undefined
  /** install-wait waits until the release is ready. delete-wait waits until it is gone. verify checks it once, without waiting. Default: install-wait. */
  mode?: 'install-wait' | 'delete-wait' | 'verify' | undefined
  /** The namespace of Helm's release record. The release's objects may be in any namespace. The default is HELM_NAMESPACE, then the context's namespace, then the pod's, then default. */
  namespace?: string | undefined
  /** How long the step may wait for its releases. The wait for its turn, and a rollback, each get the same time again. The default is 5m, or Helm's --timeout in the deploy command if that is longer, and the default does not run while a Helm of that command is at work. */
  timeout?: string | undefined
  /** In install-wait, the shell lines that deploy the release, such as helm upgrade --install. helm-gate runs them with bash, watches the revision that they make, and stops them when it cannot come up. */
  deploy?: string | undefined
  /** The folder in which deploy and check run, and in which Git is asked about commits. */
  workingDirectory?: string | undefined
  /** In install-wait, set to true to go back to what was running before if the new one fails or times out. With all, every release that the deploy command changed goes back with it. The step waits for that with a timeout of its own, and still fails. Default: false. */
  rollback?: boolean | 'all' | undefined
  /** In install-wait, how long a workload that had a ready pod before the step may have none. After that the step fails at once, and rolls back if rollback is set. */
  maxDowntime?: string | undefined
  /** In install-wait and verify, set to true to run helm test once the release is ready. A test that fails gives the step its log as the cause. Default: false. */
  test?: boolean | undefined
  /** In install-wait and verify, HTTP requests that must succeed once the release is ready, one on each line, as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]. They go through a port-forward of the API server. */
  smoke?: string | readonly string[] | undefined
  /** In install-wait and verify, shell lines, such as your own test suite, that must succeed after test and smoke. They run as those of deploy do, and get the address of the release as HELM_GATE_URL. */
  check?: string | undefined
  /** A Service for check to reach, as http[s]://SERVICE[.NAMESPACE][:PORT]. HELM_GATE_URL is then a loopback address that leads to a ready pod of the new revision. Without it, that variable is the output url. */
  checkUrl?: string | undefined
  /** In install-wait, how long to keep looking once everything has passed, on top of timeout. A crash, a workload that stays without a ready pod, or smoke failing for grace then fails the step. Default: 0s. */
  monitor?: string | undefined
  /** A folder to fill with the report and the release's history, objects, events and logs, whatever the result. All of it is redacted. */
  evidence?: string | undefined
  /** A file to write the report to as JUnit XML, with a suite for each release and a case for each object, test and request. */
  junit?: string | undefined
  /** The path of a kubeconfig, or its text, plain or in base64. The default is what kubectl would use, and then the service account of the pod that the step runs in. */
  kubeconfig?: string | undefined
  /** The kubeconfig context to use. The default is HELM_KUBECONTEXT, then the kubeconfig's current context. */
  context?: string | undefined
  /** A rendered manifest file to use in place of Helm's release record. It is for Helm 2, the SQL driver and pipelines that use helm template. */
  manifest?: string | undefined
  /** What the newest revision must be, as any of revision=N, chart-version=V, app-version=V, image=NAME and, under Flux or Argo CD, commit=SHA. The step does not pass on a revision that differs. */
  expect?: string | readonly string[] | undefined
  /** Set to true to accept a newest revision that is a rollback from a failed one. Default: false. */
  allowRollback?: boolean | undefined
  /** Objects that are reported but never fail the step, each as Kind/name or namespace/Kind/name, with * as a wildcard. Kind/name#field ignores only the drift of that field. In a teardown, helm-gate deletes neither the object nor what holds it, but Helm still deletes what is in the manifest. For such an object, it overrides the checks before helm uninstall, unless another release has adopted it. */
  ignore?: string | readonly string[] | undefined
  /** Objects outside the manifest, such as those that an operator creates, each as Kind/name or namespace/Kind/name. They must exist and be ready or, in delete-wait, be gone. */
  waitFor?: string | readonly string[] | undefined
  /** Your own readiness rules, written in CEL like Flux's healthCheckExprs. Give the rules themselves or the path of a file. */
  rules?: string | undefined
  /** Set to false to wait until the timeout for anything that could still recover. Default: true. */
  failFast?: boolean | undefined
  /** How long an image, Secret, ServiceAccount, object or release may be missing, or a request of smoke may fail, before the step fails. The default is 30s, or 10s once users are affected and a rollback can help. */
  grace?: string | undefined
  /** How long everything must stay ready before the step passes. With auto, only containers without a readiness probe are waited for, until they have run for at least 5 s. Default: auto. */
  stableFor?: string | undefined
  /** How many lines of a failing container's log to show. Set to 0 to show no logs. The default is 20, of which the step's log and a terminal show as many as fit into a report of twelve lines. */
  logLines?: number | undefined
  /** Set to true to show the logs of hooks, Jobs and tests as they are written, redacted. Default: false. */
  followLogs?: boolean | undefined
  /** Warnings and notices to treat differently, each as CODE=off, which hides it, or CODE=fail, which makes it fail the step without a rollback. An error cannot be turned off. */
  findings?: string | readonly string[] | undefined
  /** In delete-wait, set to true to list the release's objects, run helm uninstall, and then wait for them to go. Default: false. */
  uninstall?: boolean | undefined
  /** In delete-wait or with teardown, what to do about objects that Helm leaves behind, such as hooks and PVCs. It takes report, fail or delete. Default: report. */
  leftovers?: 'report' | 'fail' | 'delete' | undefined
  /** In delete-wait or with teardown, set to true to delete the release's namespace once the release is gone, and to wait for that too. Default: false. */
  deleteNamespace?: boolean | undefined
  /** In delete-wait, act only on releases that were last deployed at least this long ago. */
  olderThan?: string | undefined
  /** Set to true to report what would be changed in the cluster, and to change nothing. Default: false. */
  dryRun?: boolean | undefined
  /** In verify, what to do when a live object differs from what the chart wrote. It takes off, warn or fail. Default: warn. */
  drift?: 'off' | 'warn' | 'fail' | undefined
  /** In verify, what to do about selectors that match nothing, overlap or contain a version, and about the losses and conflicts of a next-manifest. It takes off, warn or fail. Default: warn. */
  audit?: 'off' | 'warn' | 'fail' | undefined
  /** In verify, a file with the next version of the release, as a dry run of Helm renders it. The report says what the upgrade to it would delete, change and restart, and the step fails if it would be refused. */
  nextManifest?: string | undefined
  /** In install-wait and verify, set to true to mark a release that has been pending for longer than stale-after as deployed or failed, so that Helm can upgrade it again. Default: false. */
  repair?: boolean | undefined
  /** How long a release may be pending before it counts as stuck. Default: 15m. */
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
