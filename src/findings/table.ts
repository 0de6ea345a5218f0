// Every kind of finding. Users' scripts branch on the codes, so a released one is never renamed or removed.
// `npm run generate` writes each row's comment into the section of docs/reference/findings.md that is named above it.
import type { Level } from './report.js'

/** The order of the findings of one level: a cause comes before its effects. */
export const PLACES = [
  // What keeps the step from knowing anything.
  'access',
  'release',
  // In a teardown: Helm's own error, and then where the uninstall stands.
  'helm-error',
  'uninstall',
  // In a plan: what the upgrade would destroy, and then what it would be refused on.
  'loss',
  'refusal',
  // After the wait, or in a teardown: a fault, what follows from it, and an object that only waits for its owner.
  'cause',
  'effect',
  'orphan',
  // From here to `starting`, these are the steps of a pod's life, with other findings between them.
  'creation',
  'configuration',
  // It ended the wait, so it comes before what merely has not happened yet.
  'decisive',
  'storage',
  'scheduling',
  'running',
  // A crash for want of something else, which may be crashing too.
  'connecting',
  // A command's own error. A pod that is not ready yet does not explain that.
  'command',
  'probing',
  // It only says that something else went wrong.
  'consequence',
  'unexplained',
  'starting',
  // Every object explains more than the notice that Helm or a command gave up.
  'gave-up',
  'audit',
  'note',
  // What happened once the step had failed, such as a rollback. It is never the cause.
  'afterwards',
] as const

export type Place = (typeof PLACES)[number]

export interface Defaults {
  level: Level
  place: Place
  /**
   * - `record`: it repeats what Helm's record says.
   * - `missed`: a deploy command that ended well has not deployed.
   * - `asked`: the input `drift` or `audit` decides whether it is left out, warns or fails the step.
   */
  tag?: 'record' | 'missed' | 'asked'
  /** The advice, if it is always the same. */
  fix?: string
}

const atLevel =
  (level: Level) =>
  (place: Place, more?: Pick<Defaults, 'tag' | 'fix'>): Defaults => ({ level, place, ...more })
const [error, warning, notice] = [atLevel('error'), atLevel('warning'), atLevel('notice')]

export const FINDINGS = {
  // CrashLoopBackOff

  /** The container exits with an error. `kubectl logs POD -c CONTAINER --previous` shows its whole log. */
  'container-crashed': error('running'),
  /**
   * `OOMKilled`. Raise `resources.limits.memory`. Without a limit, the node ran out, so set
   * `resources.requests.memory`.
   */
  'container-oom-killed': error('running'),
  /**
   * The container fails its liveness probe, for which the kubelet kills it. If it only starts slowly, add a
   * `startupProbe`.
   */
  'liveness-probe-failed': error('running'),
  /** `FailedPostStartHook`. Check what `lifecycle.postStart` runs. */
  'post-start-hook-failed': error('running'),
  /** `StartError` or `ContainerCannotRun`. Check that `command` exists in the image and is executable. */
  'container-cannot-run': error('running'),
  /** The container exits with code 0, but is meant to keep running. Keep it in the foreground, or use a Job. */
  'container-completed': error('running'),

  // ImagePullBackOff

  /** Correct the name or tag. If another job is still pushing the image, raise `grace`. */
  'image-not-found': error('configuration'),
  /** Check `imagePullSecrets`. Some registries also deny access to a repository that does not exist. */
  'image-pull-denied': error('configuration'),
  /** Build the image for the node's architecture, or select nodes by `kubernetes.io/arch`. */
  'image-platform-mismatch': error('configuration'),
  /** `no such host` or `x509`. Check the registry's name, and that the nodes trust its certificate. */
  'registry-unknown-or-untrusted': error('configuration'),
  /** The registry did not answer properly. Check that the nodes can reach it. */
  'registry-unavailable': error('configuration'),
  /** `toomanyrequests`. Pull with credentials or from a mirror. */
  'image-pull-rate-limited': error('configuration'),
  /** The pull fails for another reason, such as `ErrImageNeverPull`. Read the runtime's error. */
  'image-pull-failed': error('configuration'),
  /** `InvalidImageName`. A common cause is an empty tag, from a value that was not set. */
  'image-name-invalid': error('configuration'),

  // CreateContainerConfigError

  /** Create the Secret in the pod's namespace, or correct the reference. */
  'secret-not-found': error('configuration'),
  /** Add the key to the Secret, or use one that the report lists. */
  'secret-key-not-found': error('configuration'),
  /** Create the ConfigMap in the pod's namespace, or correct the reference. */
  'configmap-not-found': error('configuration'),
  /** Add the key to the ConfigMap, or use one that the report lists. */
  'configmap-key-not-found': error('configuration'),
  /** The kubelet cannot create the container, as with `runAsNonRoot` and a root image. Read its message. */
  'container-config-error': error('configuration'),

  // FailedCreate

  /** Create the ServiceAccount, or correct `serviceAccountName`. */
  'service-account-not-found': error('creation'),
  /** Ask for less, or raise the ResourceQuota. A rolling update needs room for its extra pods. */
  'quota-exceeded': error('creation'),
  /** `violates PodSecurity`. Change `securityContext` as the message asks. */
  'pod-security-violation': error('creation'),
  /** Validation, a webhook or a LimitRange refuses the pod. Change it as the message asks. */
  'pod-creation-denied': error('creation'),
  /** The cause may pass. With `failed calling webhook`, check that the webhook is running. */
  'pod-creation-failed': error('creation'),

  // A pod is Pending or in ContainerCreating

  /** `FailedScheduling`, because no node has room. Lower `resources.requests`, or add a node. */
  'insufficient-resources': error('scheduling'),
  /**
   * Compare the pod's `nodeSelector`, `affinity` and `tolerations` with your nodes. With `SchedulingGated`, check the
   * gate's controller.
   */
  'pod-unschedulable': error('scheduling'),
  /** The pod's node is not ready, or is gone. Run `kubectl describe node`. */
  'node-not-ready': error('scheduling'),
  /** The kubelet has `Evicted`, refused or ended the pod. Set requests that match what it uses. */
  'pod-stopped': error('running'),
  /**
   * `FailedMount` or `FailedAttachVolume`. Common causes are a wrong `subPath`, and a `ReadWriteOnce` volume that the
   * old pod still holds.
   */
  'volume-mount-failed': error('storage'),
  /** Read the quoted event. With `FailedCreatePodSandBox`, check the node's network plugin. */
  'pod-setup-failed': error('scheduling'),
  /** The PVC is not bound. Check its events and its class's provisioner. */
  'pvc-pending': error('storage'),
  /** Set `storageClassName` to one that `kubectl get storageclass` lists. */
  'storage-class-not-found': error('storage'),
  /** Create the PVC, or correct `claimName`. */
  'pvc-not-found': error('storage'),
  /** The PVC's volume no longer exists. Restore it. */
  'pvc-lost': error('unexplained'),

  // A readiness probe fails

  /** Check the probe's path and port, and that the application does not listen only on `localhost`. */
  'readiness-probe-failed': error('probing'),
  /** Check what the probe tests. If the container needs longer, raise `failureThreshold`. */
  'startup-probe-failed': error('probing'),
  /** `Init:0/1`. Read its log to see what it waits for. */
  'init-container-unfinished': error('probing'),
  /** Check the controller that sets the pod's `readinessGates`, such as a load balancer's. */
  'readiness-gate-not-ready': error('probing'),
  /** Nothing is known to be wrong with the pod. Raise `timeout`. */
  'pod-starting': error('starting'),

  // A Job, a hook or a rollout has failed

  /**
   * `BackoffLimitExceeded` or `DeadlineExceeded`. With `restartPolicy: Never`, a Job's failed pods and their logs stay.
   */
  'job-failed': error('unexplained'),
  /** The Job was removed before its end was seen. Raise `ttlSecondsAfterFinished`. */
  'job-outcome-unknown': error('unexplained'),
  /** A hook has failed, and no pod shows why. Take `hook-failed` out of its delete policy. */
  'hook-failed': error('unexplained'),
  /** A hook is still running. If it is only slow, raise `timeout`, and Helm's `--timeout` too. */
  'hook-unfinished': error('probing'),
  /** A hook's Job was deleted before it finished, which Helm 3 takes for success. Check its work. */
  'hook-deleted': error('unexplained'),
  /** A hook of an earlier run `already exists`. Delete it, and add `before-hook-creation` to its delete policy. */
  'hook-left-behind': error('unexplained'),
  /** A `pre-` hook needs an object that Helm applies after it. Make that a hook with a lower weight. */
  'hook-needs-later-object': error('configuration'),
  /** Another container keeps the pod running. Make it an init container with `restartPolicy: Always`. */
  'job-held-by-sidecar': error('probing'),
  /** `ProgressDeadlineExceeded`. If the Deployment is only slow, raise `progressDeadlineSeconds`. */
  'progress-deadline-exceeded': error('unexplained'),
  /** Somebody has paused the Deployment. Run `kubectl rollout resume`. */
  'deployment-paused': error('unexplained'),
  /** Neither the chart nor an autoscaler asks for zero replicas. Scale the workload up. */
  'scaled-to-zero': error('unexplained'),
  /** An ordered StatefulSet does not replace a pod that is not ready. Delete that pod. */
  'statefulset-rollout-stuck': error('creation'),
  /** `OnDelete` has left pods of an earlier revision running. Delete them when it suits you. */
  'pods-not-replaced': warning('note'),

  // Another object is not ready

  /** Upgrade again if somebody deleted the object. For `wait-for`, check the name, or raise `grace`. */
  'object-not-found': error('unexplained'),
  /** The cluster does not serve the kind. Install its CRD. */
  'api-not-served': error('unexplained'),
  /** The message gives the object's status. For a custom resource, read its operator's log. */
  'object-not-ready': error('unexplained'),
  /** The object's status says that it has failed. Run `kubectl describe` on it. */
  'object-failed': error('unexplained'),
  /** The object passes, but its status holds something that you should know. */
  'object-warning': warning('note'),
  /** The resource has no status, and its operator has sent a Warning event about it. Correct what the event says. */
  'object-rejected': warning('audit'),
  /** The Service has no address. On a cluster without load balancers, list it under `ignore`. */
  'load-balancer-pending': error('unexplained'),
  /** The Ingress has no address. If your controller publishes one, check the Ingress's class. */
  'ingress-address-pending': warning('note'),
  /** Check the autoscaler's `scaleTargetRef`. */
  'hpa-cannot-scale': warning('note'),
  /** Check that the metrics server runs, and that the containers have `resources.requests`. */
  'hpa-metrics-missing': warning('note'),
  /** The PodDisruptionBudget blocks node drains. Lower `minAvailable`, or add replicas. */
  'pdb-blocks-eviction': warning('note'),
  /** A custom resource passes unjudged. Write [a rule](custom-resources.md#your-own-rules) for it. */
  'health-rule-missing': warning('note'),
  /** No object matches one of your `rules`. Check its group and kind. */
  'health-rule-unused': notice('note'),

  // Another operation is in progress

  /** The revision is pending, and younger than `stale-after`. Wait for Helm. */
  'release-pending': error('release', { tag: 'record' }),
  /** It has been pending for `stale-after`, or this step's Helm left it so. Repair it. */
  'release-stuck': error('release', { tag: 'record' }),
  /** A pending revision made the deploy command fail. Deploy again later, or repair it. */
  'release-locked': error('command'),
  /** Another step, Helm or hook was at work until the timeout. Run the step again. */
  'release-busy': error('release'),
  /** The step has [waited for another](deploy.md#taking-turns). */
  'waited-for-turn': notice('note'),
  /** Somebody has taken or deleted the step's Lease. Check who else is deploying. */
  'lease-lost': warning('release'),
  /** A stuck revision had succeeded, and is now marked `deployed`. */
  'repaired-as-deployed': warning('release'),
  /** A stuck revision is now marked `failed`. Upgrade again, or roll back. */
  'repaired-as-failed': error('consequence'),

  // The release is missing, failed or not the expected one

  /** Check `release`, `namespace` and `context`. If Helm may not have started yet, raise `grace`. */
  'release-not-found': error('release', { tag: 'record' }),
  /** Helm recorded the newest revision as failed. Read its error and the other findings. */
  'release-failed': error('release', { tag: 'record' }),
  /** What runs is an earlier version. To judge that, set `allow-rollback`. */
  'release-rolled-back': error('release', { tag: 'record' }),
  /** The release is uninstalled, or about to be. Helm's `--atomic` does that after a failed first install. */
  'release-uninstalled': error('release', { tag: 'record' }),
  /** The newest revision does not match `expect`. Check that Helm has run. */
  'revision-unexpected': error('release', { tag: 'record' }),
  /** The manifest has the expected image, but the workload or its pods have another. */
  'image-not-running': error('unexplained'),
  /** Another revision has taken this one's place. Keep the two jobs apart with `concurrency`. */
  'revision-replaced': error('release', { tag: 'record' }),
  /** The installed manifest uses a removed API, so Helm will refuse to upgrade. Use the helm-mapkubeapis plugin. */
  'stored-api-removed': warning('note'),

  // Flux or Argo CD has not deployed it

  /** The controller has yet to apply what you expect. Raise `timeout` above its polling interval. */
  'sync-pending': error('release'),
  /** A repository, chart or Kustomization has failed. Correct what the report quotes. */
  'source-not-ready': error('release'),
  /** The controller has failed, and no pod shows why. Correct the commit, or revert it. */
  'sync-failed': error('release'),
  /** The HelmRelease, or what it depends on, is suspended. Resume it. */
  'sync-suspended': error('release'),
  /** The Application stays `OutOfSync`. Sync or prune it, or add `ignoreDifferences`. */
  'sync-needed': error('release'),
  /** A later commit that contains yours was judged. */
  'commit-overtaken': notice('note'),
  /** Flux has kept an earlier commit's chart. Raise its version, or set `reconcileStrategy: Revision`. */
  'chart-not-rebuilt': notice('note'),
  /** The objects are in another cluster, so only the controller's status was read. */
  'remote-cluster': notice('note'),

  // The deploy command or a rollback fails

  /** The command exited with an error, or was ended by a signal. */
  'deploy-command-failed': error('command'),
  /** helm-gate stopped the command, for the cause that the other findings give. */
  'deploy-command-stopped': warning('release'),
  /** The command was stopped when the step had to end. If it is only slow, raise `timeout`. */
  'deploy-command-unfinished': error('note'),
  /** The step ended before it could run the command. */
  'deploy-command-not-run': error('note'),
  /** Helm failed, but the script exited with code 0. Let it end with Helm's exit code. */
  'helm-error-swallowed': error('access', {
    tag: 'missed',
    fix: "Correct that error, and let the script end with Helm's exit code.",
  }),
  /** The command deployed none of the step's releases. Make `release` and `namespace` agree with it. */
  'deployed-elsewhere': error('access', {
    tag: 'missed',
    fix: "Make the command's release, namespace and cluster agree with the step's. Without -n and --kubeconfig, Helm takes the step's.",
  }),
  /** The command made no revision, so the existing one was judged. */
  'no-new-revision': notice('release'),
  /** No Helm of the command was seen to make the revision, so it is never rolled back. Let Helm's output through. */
  'revision-author-unknown': notice('release'),
  /** A workload had no ready pod for `max-downtime`. If it only starts slowly, use a rolling update. */
  'downtime-exceeded': error('unexplained'),
  /** An earlier step has failed this revision. Check that the quoted cause is gone. */
  'revision-failed-earlier': warning('note'),
  /** The release was rolled back, and service is restored. */
  'rollback-succeeded': warning('release'),
  /** Service is not known to be restored. Read the findings that begin with "after the rollback". */
  'rollback-not-ready': error('afterwards'),
  /** The rollback did not finish. Correct the cause, and run the command that the report gives. */
  'rollback-failed': error('afterwards'),
  /** There was [no rollback](rollback.md#when-it-does-not-roll-back), for the reason in the message. */
  'rollback-skipped': warning('release'),
  /** The revision failed before it had changed anything. */
  'rollback-not-needed': warning('release'),
  /** Something of the failed revision stays, such as a migration. Undo it if it harms the earlier version. */
  'rollback-incomplete': warning('afterwards'),
  /**
   * The failed revision added it, and it holds data, so the rollback has [kept it](rollback.md#what-a-rollback-keeps).
   * Delete it if it is not needed.
   */
  'rollback-kept-object': warning('afterwards'),
  /**
   * Somebody changed this field during the step, and the rollback had to overwrite it. Make the change again if it is
   * still needed.
   */
  'rollback-overwrote-field': warning('afterwards'),
  /** A broken pod kept its StatefulSet from following the rollback, and was deleted. */
  'rollback-deleted-pod': notice('afterwards'),
  /** `helm rollback` without a number would have gone to a revision that has failed. Name the revision. */
  'rollback-refused': error('release'),
  /** The deploy command has rolled back to the revision in the message. */
  'rollback-by-command': notice('release'),
  /** The earlier version answers a request differently. The request may be meant for the new one. */
  'request-differs-after-rollback': notice('note'),

  // A check fails, or the release does not stay up

  /** A test of the chart has failed. The report has its log. */
  'test-failed': error('gave-up'),
  /** The tests had not finished when the step had to end. */
  'test-unfinished': error('gave-up'),
  /** The chart has no template with `helm.sh/hook: test`. */
  'tests-not-found': warning('note'),
  /**
   * Helm could not run the tests, for example without the right to create pods, or a test was evicted before it had
   * ended.
   */
  'tests-cannot-run': error('gave-up'),
  /** A test of an earlier run `already exists`. Delete it, and add `before-hook-creation` to its delete policy. */
  'test-left-behind': warning('afterwards'),
  /** A request got no answer, or the wrong status or text. */
  'smoke-request-failed': error('probing'),
  /** A port-forward cannot reach the application. Have it listen on `0.0.0.0`, or use a test. */
  'port-out-of-reach': error('probing'),
  /** Nothing shows that the port of `check-url` answers on the pod's address too. Add a readiness probe on it. */
  'port-answers-on-localhost': notice('note'),
  /** The Service, its port or a ready pod behind it does not exist. */
  'smoke-target-not-found': error('probing'),
  /** The URL [cannot be used](checks.md#requests). Name a Service and a port with pods of this revision. */
  'smoke-target-invalid': error('probing'),
  /** The command of `check` has failed. Its output is in the log. */
  'check-command-failed': error('command'),
  /** The command was not found, was killed, or could not reach the pod. */
  'check-command-cannot-run': error('command'),
  /** The command was stopped when the step had to end. */
  'check-command-unfinished': error('command'),
  /** `check-url` leads to no ready pod of this revision. */
  'check-url-unusable': error('probing'),
  /** During `monitor`, a workload stayed without a ready pod. */
  'workload-went-down': error('effect'),
  /** Somebody changed the release, or cancelled the job. */
  'monitor-ended-early': notice('release'),
  /** The workload is ready, but a container has crashed within the last hour. */
  'container-restarted': warning('audit'),

  // Objects are ready, but wired wrongly

  /** An Ingress or HTTPRoute names a port that its Service lacks. Use the Service's `port`, not its `targetPort`. */
  'backend-port-not-found': error('decisive'),
  /** An Ingress or HTTPRoute names a Service that does not exist. */
  'backend-service-not-found': warning('audit'),
  /** No container's port has the name in the Service's `targetPort`. */
  'target-port-not-found': warning('audit', {
    fix: "Give a container's port that name, or set targetPort to a name or number that it has.",
  }),
  /** `ENDPOINTS <none>`. Make the selector and the pod's labels agree. */
  'selector-matches-no-pod': warning('audit', { tag: 'asked' }),
  /** Use a class that `kubectl get ingressclass` lists. */
  'ingress-class-not-found': warning('audit'),
  /** The Ingress's TLS Secret does not exist, and nothing is seen to create it. */
  'tls-secret-not-found': warning('audit'),
  /** Pods still run with the old ConfigMap or Secret. Put its checksum into an annotation of the pod template. */
  'config-not-reloaded': warning('audit'),
  /** The pods run, but a Secret, ConfigMap or key that they need has gone. A new pod would not start. */
  'next-pod-cannot-start': warning('audit', {
    fix: 'Create it again before a pod is replaced, or take it out of the pod template.',
  }),
  /**
   * A CronJob's latest run has failed or is stuck. Correct the cause. With `concurrencyPolicy: Forbid`, also delete a
   * Job that is stuck.
   */
  'cron-run-failed': warning('audit'),
  /** The previous revision listed an entry twice, and Helm's patch deleted both. Upgrade again. */
  'patch-deleted-entry': error('decisive', { fix: 'Run the same upgrade again. It adds what is missing.' }),
  /**
   * Helm's patch merged two entries. List a variable once, and upgrade with `--force` (`--force-replace` in Helm 4).
   */
  'patch-merged-entries': error('decisive'),
  /** The object keeps a value that Helm will not take back. Correct it with `kubectl edit`. */
  'left-by-earlier-revision': warning('audit', {
    fix: 'Helm does not see this difference, so no upgrade with the same chart mends it. Correct it with kubectl edit.',
  }),
  /** The API server has dropped a field that the CRD lacks. Check its spelling, and upgrade the CRD. */
  'field-not-stored': warning('audit', {
    fix: "The API server drops a field that the CRD does not define. Check the spelling, and upgrade the CRD, which Helm does not do for a chart's crds folder.",
  }),
  /** The live workload still names a ServiceAccount that the chart has dropped. Set `serviceAccountName: default`. */
  'service-account-dropped': error('audit', {
    fix: 'Removing serviceAccountName from a chart does not remove it from the cluster. Set it to default, and upgrade.',
  }),
  /** A hook's pod gets a Service's traffic. Give it other labels. */
  'service-selects-hook': warning('audit', { fix: "Give the hook's pod labels that the selector does not match." }),
  /** An upgrade has added a hook that runs only at an install. Add `pre-upgrade` or `post-upgrade`. */
  'hook-never-runs': warning('audit', {
    fix: 'If it is needed here too, add pre-upgrade or post-upgrade to its helm.sh/hook.',
  }),

  // Drift, selectors and labels

  /** A live field differs from the manifest. Put it into the chart, undo it, or `ignore` it. */
  'drift-changed-field': warning('audit', { tag: 'asked' }),
  /** Somebody added an entry that no upgrade will remove. */
  'drift-added-field': warning('audit', { fix: 'Put it into the chart, or remove it with kubectl.' }),
  /** The object now belongs to another release. Take it out of one chart. */
  'drift-changed-owner': warning('audit', { tag: 'asked' }),
  /** Only a failed revision had the object, so Helm will never update or delete it. */
  'left-by-failed-revision': warning('audit'),
  /** A selector matches no pod yet, which may be intended. */
  'selector-awaits-pods': notice('audit'),
  /** A workload selects another's pods. Give each a label of its own, and create it again. */
  'selectors-overlap': warning('audit', { tag: 'asked' }),
  /** A selector has a label that changes with each version. Take it out, and create the workload again. */
  'selector-has-version': warning('audit', { tag: 'asked' }),
  /** Keep the legacy label. It is in an immutable selector. */
  'legacy-labels': notice('audit'),

  // The next upgrade would fail or lose something

  /** `field is immutable`. Undo the change, or delete the object just before the upgrade. */
  'upgrade-immutable-field': error('refusal'),
  /** The server or Helm would refuse the object. Change it as the message asks. */
  'upgrade-refused': error('refusal'),
  /** `invalid ownership metadata`. Rename your object, or upgrade with `--take-ownership`. */
  'upgrade-ownership-conflict': error('refusal'),
  /**
   * Another manager owns the field. Drop it from the chart. If a person has set it, you can also upgrade with
   * `--force-conflicts`.
   */
  'upgrade-field-conflict': warning('refusal', { tag: 'asked' }),
  /** `no matches for kind`. Use a version that the cluster serves. */
  'upgrade-api-not-served': error('refusal'),
  /** Helm does not install the object's CRD in an upgrade. Install it first. */
  'upgrade-needs-crd': warning('refusal'),
  /** Helm 4 would refuse the field, and Helm 3 drop it. Check its spelling and indentation. */
  'upgrade-unknown-field': warning('refusal'),
  /**
   * The upgrade deletes an object with its data. To keep it, annotate the live object with
   * `helm.sh/resource-policy=keep`.
   */
  'upgrade-deletes-data': warning('loss', { tag: 'asked' }),
  /** A StatefulSet or its claim template is renamed, so it gets new, empty volumes. */
  'upgrade-strands-data': warning('loss', {
    tag: 'asked',
    fix: 'Keep the old names of the StatefulSet and its claim templates, or move the data first.',
  }),
  /** An object becomes a hook, so Helm deletes it. Give the hook another name. */
  'upgrade-replaces-with-hook': warning('loss', {
    tag: 'asked',
    fix: 'Give the hook another name, and keep this object in the chart for as long as it is needed.',
  }),
  /** A load balancer would get a new address. Ask for the same one, or update DNS. */
  'upgrade-changes-address': warning('loss', { tag: 'asked' }),
  /** A new selector would miss the running pods. Add the labels one release before you select them. */
  'upgrade-deselects-pods': warning('refusal', {
    fix: 'Add the new labels to the pods in one release, and change the selector in the next.',
  }),
  /** The chart drops `replicas`, which leaves one pod. Keep the live number with `lookup`. */
  'upgrade-scales-down': warning('refusal', {
    fix: 'Upgrade at a quiet time, or have the chart write the live number with lookup.',
  }),
  /**
   * A Secret's value changes, and looks generated. [Render it as the upgrade would](plan.md#rendering-the-manifest).
   */
  'upgrade-regenerates-secret': notice('audit'),
  /** Some objects [could not be checked](plan.md#what-is-not-checked). */
  'upgrade-not-checked': warning('audit'),
  /** The credentials may not send a dry run. The report prints the missing rules. */
  'upgrade-check-forbidden': notice('audit'),
  /** The release is not installed. If it should be, check `release` and `namespace`. */
  'first-install': notice('note'),

  // The cluster or an input cannot be used

  /** `Forbidden`. Bind the Role that the report prints. Kubernetes' `view` role cannot read Helm's records. */
  'rbac-forbidden': error('access'),
  /** Something other than RBAC, such as a webhook or a proxy, refused a request. */
  'request-forbidden': error('access'),
  /** `Unauthorized`. Renew the kubeconfig's token or certificate. */
  'credentials-rejected': error('access'),
  /** A cause may be missing. Allow your role to list `events`. */
  'events-unreadable': warning('note'),
  /** A check that only warns could not read something, and left it out. */
  'check-incomplete': warning('audit'),
  /** The API server could not be reached, or kept failing. Run the step again. */
  'cluster-unavailable': error('access'),
  /** A revision's record cannot be decoded. Restore it, or set `manifest`. */
  'release-record-damaged': error('access'),
  /** Something failed that waiting does not cure, such as an untrusted certificate or a missing `helm`. */
  'operation-failed': error('access'),
  /** An input, a file that it names, or the kubeconfig cannot be used. */
  'configuration-invalid': error('access'),
  /** An input does nothing in this mode, or cannot be set by an environment variable. */
  'input-ignored': warning('note'),
  /** An entry of `ignore` or `exclude` protects nothing. Check its spelling and namespace. */
  'entry-matches-nothing': warning('note'),
  /** The folder of `evidence` could not be written. */
  'evidence-not-written': warning('note'),
  /** The file of `junit` could not be written. */
  'junit-not-written': warning('note'),
  /** The function `onOutput` that was given to the library threw an error. The run went on. */
  'output-not-delivered': warning('note'),
  /** The finding says what a real run would have done. */
  'dry-run': notice('note'),
  /** helm-gate has a bug. Please report it. */
  'internal-error': error('access'),

  // An object or namespace is stuck in Terminating

  /** A pod is still shutting down. Once its `terminationGracePeriodSeconds` are over, check its node. */
  'object-terminating': error('effect'),
  /**
   * For `kubernetes.io/pvc-protection`, delete the pod that uses the PVC. Otherwise check the finalizer's controller,
   * and install it again if it [went with the release](teardown.md#custom-resources-with-finalizers).
   */
  'finalizer-pending': error('cause'),
  /** The namespace's conditions name the remaining objects, or the API that is unavailable. */
  'namespace-terminating': error('cause'),

  // The release is not uninstalled

  /** Nobody is uninstalling it. Set `uninstall: true`. */
  'release-still-installed': error('uninstall'),
  /** Helm 2, Flux or Argo CD manages it, or its record is in another namespace. Remove it there. */
  'release-managed-elsewhere': error('uninstall'),
  /** It was deployed again during the teardown, and is left alone. */
  'release-redeployed': error('uninstall'),
  /** Releases that were in use within `older-than` were left alone. */
  'release-too-young': notice('note'),
  /** A teardown may have failed half way. Delete the namespace yourself if nothing in it is needed. */
  'namespace-without-release': warning('audit'),
  /** The step ended before this release's turn. Run it again. */
  'uninstall-queued': error('uninstall'),
  /** The uninstall had not finished when the step had to end. */
  'uninstall-unfinished': error('uninstall'),
  /** The release is `uninstalling`, but Helm has stopped. Uninstall again. */
  'uninstall-stuck': error('uninstall'),
  /** A delete hook has failed. Correct it, or run `helm uninstall --no-hooks`. */
  'uninstall-hook-failed': error('uninstall'),
  /** `helm uninstall` failed. It is a warning if another attempt followed. */
  'uninstall-failed': error('helm-error'),
  /** Helm would delete [something that is not the release's](teardown.md#checks-before-an-uninstall). */
  'uninstall-unsafe': error('uninstall'),
  /** A CRD takes others' objects with it. To keep them, give it `helm.sh/resource-policy: keep`. */
  'uninstall-deletes-custom-resources': warning('release'),

  // Objects remain after an uninstall

  /** An object that should have gone is still there. Find out what keeps it or creates it again. */
  'object-not-deleted': error('cause'),
  /** Helm does not delete it, as with hooks and a StatefulSet's PVCs. Set `leftovers: delete`. */
  'object-left-over': warning('cause'),
  /** It looks like the release's, but is probably somebody else's. */
  'object-left-alone': notice('cause'),
  /** It has a resource policy, or is a CRD. Delete it yourself if it is not needed. */
  'object-kept': notice('cause'),
  /** cert-manager leaves a Certificate's Secret behind, unless it runs with `--enable-certificate-owner-ref`. */
  'certificate-secret-left': warning('cause'),
  /** It may be the release's, but its owner could not be read. */
  'owner-unknown': error('orphan'),
  /** The server refused helm-gate's delete, or did not answer. */
  'delete-failed': error('cause'),
  /** helm-gate [may not delete](teardown.md#what-helm-gate-may-delete) the namespace. */
  'namespace-not-deleted': error('cause'),
  /** A webhook still points at a deleted Service, so requests may be refused. Delete it. */
  'webhook-left-behind': warning('cause'),
  /** An APIService still points at a deleted Service, so discovery fails. Delete it. */
  'api-service-left-behind': warning('cause'),
  /**
   * Without a record, [not everything can be found](teardown.md#how-the-releases-objects-are-found). Use `uninstall:
   * true`.
   */
  'inventory-partial': notice('note'),
  /** Your role may not list some kinds or places, so they were not searched. */
  'search-incomplete': notice('note'),
}

export type FindingCode = keyof typeof FINDINGS
