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

  /**
   * The container exits with an error. Read the log in the report, or run `kubectl logs POD -c CONTAINER --previous`
   * for all of it.
   */
  'container-crashed': error('running'),
  /**
   * The container is `OOMKilled`. Raise `resources.limits.memory`. If the container has no limit, its node ran out of
   * memory, so set `resources.requests.memory`.
   */
  'container-oom-killed': error('running'),
  /**
   * The container fails its liveness probe, for which the kubelet kills it. Check what the probe tests. If the
   * container only starts slowly, add a `startupProbe`.
   */
  'liveness-probe-failed': error('running'),
  /**
   * The container is killed because its `postStart` hook fails (`FailedPostStartHook`). Check what
   * `lifecycle.postStart` runs.
   */
  'post-start-hook-failed': error('running'),
  /**
   * The runtime cannot start the container (`StartError` or `ContainerCannotRun`). Check that its `command` exists in
   * the image and is executable.
   */
  'container-cannot-run': error('running'),
  /**
   * The container exits with code 0, but is meant to keep running. Keep its process in the foreground, or use a Job.
   */
  'container-completed': error('running'),

  // ImagePullBackOff

  /**
   * The registry does not have the image. Correct its name or tag. If another job is still pushing the image, raise
   * `grace`.
   */
  'image-not-found': error('configuration'),
  /**
   * The registry denies access to the image. Check `imagePullSecrets`, and the image's name too, because some
   * registries give this answer for a repository that does not exist.
   */
  'image-pull-denied': error('configuration'),
  /**
   * The image is not built for the node's platform. Build it for that architecture, or select other nodes by
   * `kubernetes.io/arch`.
   */
  'image-platform-mismatch': error('configuration'),
  /**
   * The node cannot find the registry (`no such host`) or does not trust it (`x509`). Check the registry's host name
   * and its certificate.
   */
  'registry-unknown-or-untrusted': error('configuration'),
  /**
   * The registry did not answer properly, and the kubelet will try again. If that lasts, check that the registry is up
   * and that the nodes can reach it.
   */
  'registry-unavailable': error('configuration'),
  /**
   * The registry or the node limits the rate of pulls (`toomanyrequests`). If it is the registry, pull with credentials
   * or from a mirror.
   */
  'image-pull-rate-limited': error('configuration'),
  /**
   * The image cannot be pulled for another reason, such as `ErrImageNeverPull`. Read the runtime's error in the
   * message.
   */
  'image-pull-failed': error('configuration'),
  /**
   * The image's name is not valid (`InvalidImageName`). Correct it in the chart or its values. A value that is not set
   * often leaves the tag empty.
   */
  'image-name-invalid': error('configuration'),

  // CreateContainerConfigError

  /**
   * The pod needs a Secret that does not exist. Create the Secret in the pod's namespace, or correct its name in the
   * chart.
   */
  'secret-not-found': error('configuration'),
  /** The pod needs a key that its Secret lacks. Add the key, or use one of the keys that the report lists. */
  'secret-key-not-found': error('configuration'),
  /**
   * The pod needs a ConfigMap that does not exist. Create the ConfigMap in the pod's namespace, or correct its name in
   * the chart.
   */
  'configmap-not-found': error('configuration'),
  /** The pod needs a key that its ConfigMap lacks. Add the key, or use one of the keys that the report lists. */
  'configmap-key-not-found': error('configuration'),
  /**
   * The kubelet cannot create the container, for example because `runAsNonRoot` is set and the image runs as root.
   * Correct what the message names.
   */
  'container-config-error': error('configuration'),

  // FailedCreate

  /** The pod's ServiceAccount does not exist. Create it, or correct `serviceAccountName`. */
  'service-account-not-found': error('creation'),
  /**
   * The pod would exceed a ResourceQuota. Request less, or raise the quota. A rolling update needs room for its extra
   * pods.
   */
  'quota-exceeded': error('creation'),
  /**
   * The pod breaks the namespace's security policy (`violates PodSecurity`). Change its `securityContext` as the
   * message asks.
   */
  'pod-security-violation': error('creation'),
  /**
   * The API server's validation, a webhook or a LimitRange refuses the pod. Change the pod template as the message
   * asks.
   */
  'pod-creation-denied': error('creation'),
  /**
   * The pod could not be created, for a reason that may go away. If the message says `failed calling webhook`, check
   * that the webhook is running.
   */
  'pod-creation-failed': error('creation'),

  // A pod is Pending or in ContainerCreating

  /** No node has room for the pod (`FailedScheduling`). Lower `resources.requests`, or add a node. */
  'insufficient-resources': error('scheduling'),
  /**
   * No node suits the pod. Compare its `nodeSelector`, `affinity` and `tolerations` with your nodes. If the pod is
   * `SchedulingGated`, check the controller that should remove the gate.
   */
  'pod-unschedulable': error('scheduling'),
  /** The pod's node is not ready, or no longer exists. Run `kubectl describe node`. */
  'node-not-ready': error('scheduling'),
  /**
   * The kubelet has evicted the pod (`Evicted`), refused to run it, or stopped it at its deadline. Read the reason in
   * the message. After an eviction, set requests that match what the pod uses.
   */
  'pod-stopped': error('running'),
  /**
   * A volume cannot be mounted (`FailedMount` or `FailedAttachVolume`). Look for a wrong `subPath`, or for a
   * `ReadWriteOnce` volume that the old pod still holds.
   */
  'volume-mount-failed': error('storage'),
  /**
   * The node cannot set up the pod. If the message says `FailedCreatePodSandBox`, check the node's network plugin. A
   * memory limit that lacks its unit has the same effect.
   */
  'pod-setup-failed': error('scheduling'),
  /** The PVC is not bound to a volume. Check its events, and the provisioner of its StorageClass. */
  'pvc-pending': error('storage'),
  /**
   * The PVC names a StorageClass that does not exist. Set `storageClassName` to a class that `kubectl get storageclass`
   * lists.
   */
  'storage-class-not-found': error('storage'),
  /** The pod needs a PVC that does not exist. Create the PVC, or correct `claimName`. */
  'pvc-not-found': error('storage'),
  /** The PVC is `Lost`, because its PersistentVolume no longer exists. Restore the volume. */
  'pvc-lost': error('unexplained'),

  // A readiness probe fails

  /**
   * The container runs, but has not passed its readiness probe. Check the probe's path and port, and that the
   * application does not listen only on `localhost`.
   */
  'readiness-probe-failed': error('probing'),
  /**
   * The container has not passed its startup probe. Check what the probe tests. If the container needs longer, raise
   * `failureThreshold`.
   */
  'startup-probe-failed': error('probing'),
  /** An init container is still running (`Init:0/1`). Read its log to see what it waits for. */
  'init-container-unfinished': error('probing'),
  /**
   * One of the pod's `readinessGates` is not true. Check the controller that should set it, such as a load balancer
   * controller.
   */
  'readiness-gate-not-ready': error('probing'),
  /** The pod is still starting, and nothing is known to be wrong with it. Raise `timeout`. */
  'pod-starting': error('starting'),

  // A Job, a hook or a rollout has failed

  /**
   * The Job has failed (`BackoffLimitExceeded` or `DeadlineExceeded`), and no pod shows why. Set `restartPolicy:
   * Never`, so that its failed pods and their logs stay.
   */
  'job-failed': error('unexplained'),
  /**
   * The Job was removed before helm-gate saw how it ended. Raise `ttlSecondsAfterFinished`. This is only a warning if
   * helm-gate never saw the Job.
   */
  'job-outcome-unknown': error('unexplained'),
  /**
   * A hook has failed, and no pod shows why. Take `hook-failed` out of its delete policy, so that its pod and log stay.
   */
  'hook-failed': error('unexplained'),
  /** A hook is still running. If it is only slow, raise both `timeout` and Helm's `--timeout`. */
  'hook-unfinished': error('probing'),
  /**
   * A hook's Job was deleted before it finished. Check whether its work was done. Helm 3 takes this for success, and
   * the finding is then a warning.
   */
  'hook-deleted': error('unexplained'),
  /**
   * Helm cannot create a hook, because the hook of an earlier run `already exists`. Delete that object, and add
   * `before-hook-creation` to the hook's delete policy.
   */
  'hook-left-behind': error('unexplained'),
  /**
   * A `pre-install` or `pre-upgrade` hook needs an object that Helm applies only after the hook. Make that object a
   * hook too, with a lower weight.
   */
  'hook-needs-later-object': error('configuration'),
  /**
   * One container of a Job's pod has completed, but another keeps the pod running. Make the sidecar an init container
   * with `restartPolicy: Always`.
   */
  'job-held-by-sidecar': error('probing'),
  /**
   * The Deployment has made no progress within its deadline (`ProgressDeadlineExceeded`). If it is only slow, raise
   * `progressDeadlineSeconds`.
   */
  'progress-deadline-exceeded': error('unexplained'),
  /** Somebody has paused the Deployment, so its new pods are not rolled out. Run `kubectl rollout resume`. */
  'deployment-paused': error('unexplained'),
  /** The workload has zero replicas, although neither the chart nor an autoscaler asks for that. Scale it up. */
  'scaled-to-zero': error('unexplained'),
  /**
   * A pod of an earlier revision is not ready, and its StatefulSet does not replace such a pod. Delete the pod, and it
   * comes back on the new revision.
   */
  'statefulset-rollout-stuck': error('creation'),
  /** The update strategy `OnDelete` has left pods of an earlier revision running. Delete them when it suits you. */
  'pods-not-replaced': warning('note'),

  // Another object is not ready

  /**
   * An object of the manifest or of `wait-for` does not exist. If somebody has deleted it, upgrade again. For an entry
   * of `wait-for`, check the name, or raise `grace`.
   */
  'object-not-found': error('unexplained'),
  /** The cluster does not serve the object's kind. Check the kind's spelling, and install its CRD. */
  'api-not-served': error('unexplained'),
  /** The object is not ready, and the message gives its status. If it is a custom resource, read its operator's log. */
  'object-not-ready': error('unexplained'),
  /** The object's status says that it has failed. Run `kubectl describe` on it. */
  'object-failed': error('unexplained'),
  /** The object passes, but its status shows something that may need attention. The message says what. */
  'object-warning': warning('note'),
  /** A custom resource has no status, and there is a Warning event about it. Correct what the event names. */
  'object-rejected': warning('audit'),
  /**
   * A Service of type `LoadBalancer` has no address. If your cluster has no load balancers, list the Service under
   * `ignore`.
   */
  'load-balancer-pending': error('unexplained'),
  /**
   * The Ingress has no address, although it is at least 5 minutes old. If your ingress controller normally publishes
   * addresses, check the Ingress's class.
   */
  'ingress-address-pending': warning('note'),
  /** The HorizontalPodAutoscaler cannot scale its target. Check its `scaleTargetRef`. */
  'hpa-cannot-scale': warning('note'),
  /**
   * The HorizontalPodAutoscaler has had no metrics for 5 minutes. Check that the metrics server runs, and that the
   * containers have `resources.requests`.
   */
  'hpa-metrics-missing': warning('note'),
  /**
   * The PodDisruptionBudget wants more healthy pods than exist, so it blocks node drains. Lower `minAvailable`, or add
   * replicas.
   */
  'pdb-blocks-eviction': warning('note'),
  /**
   * helm-gate cannot tell from a custom resource's status whether it is ready, and has let it pass. Write [a
   * rule](custom-resources.md#your-own-rules) for its kind.
   */
  'health-rule-missing': warning('note'),
  /** One of your `rules` matches no object. Check its `apiVersion` and `kind`. */
  'health-rule-unused': notice('note'),

  // Another operation is in progress

  /**
   * The newest revision has been pending for less than `stale-after`, so Helm may still be at work. Wait for Helm to
   * finish.
   */
  'release-pending': error('release', { tag: 'record' }),
  /**
   * The newest revision has been pending for longer than `stale-after`, or this step's Helm has left it pending. Repair
   * the release as shown above.
   */
  'release-stuck': error('release', { tag: 'record' }),
  /**
   * The deploy command failed because the newest revision was pending. Deploy again when the other Helm has finished,
   * or repair the release.
   */
  'release-locked': error('command'),
  /**
   * Another step, Helm or hook was still at work on the release, so this step did not get its turn. Run the step again.
   */
  'release-busy': error('release'),
  /**
   * This step [waited for another step](deploy.md#taking-turns) that was working on the same release. You need do
   * nothing.
   */
  'waited-for-turn': notice('note'),
  /**
   * Somebody has taken or deleted the Lease with which this step [holds its turn](deploy.md#taking-turns). Check who
   * else is deploying the release.
   */
  'lease-lost': warning('release'),
  /**
   * `repair` has marked a stuck revision as `deployed`, because its objects are ready and its hooks succeeded. Helm can
   * upgrade the release again.
   */
  'repaired-as-deployed': warning('release'),
  /** `repair` has marked a stuck revision as `failed`, which unlocks Helm. Upgrade again, or roll back. */
  'repaired-as-failed': error('consequence'),

  // The release is missing, failed or not the expected one

  /**
   * helm-gate found no such release. Check `release`, `namespace` and `context`. If Helm may not have started yet,
   * raise `grace`.
   */
  'release-not-found': error('release', { tag: 'record' }),
  /** Helm has recorded the newest revision as failed. Read Helm's error in the message, and the other findings. */
  'release-failed': error('release', { tag: 'record' }),
  /**
   * The newest revision is a rollback from a failed one, so an earlier version is running. To judge that version, set
   * `allow-rollback`.
   */
  'release-rolled-back': error('release', { tag: 'record' }),
  /**
   * The release has been uninstalled, or is being uninstalled. Helm's `--atomic` does that after a failed first
   * install. Correct the cause, and install again.
   */
  'release-uninstalled': error('release', { tag: 'record' }),
  /**
   * The newest revision does not match `expect`. Check that the deploy has run, and that `expect` has the right values.
   */
  'revision-unexpected': error('release', { tag: 'record' }),
  /**
   * The manifest has the image that `expect` names, but the live workload or its pods have another. Check what else
   * changes the workload.
   */
  'image-not-running': error('unexplained'),
  /**
   * Somebody deployed another revision while this step was judging the release. Keep the two jobs apart, for example
   * with GitHub's `concurrency`.
   */
  'revision-replaced': error('release', { tag: 'record' }),
  /**
   * The installed manifest uses an API version that the cluster no longer serves, so Helm will refuse to upgrade.
   * Correct Helm's record with the helm-mapkubeapis plugin, and then the chart.
   */
  'stored-api-removed': warning('note'),

  // Flux or Argo CD has not deployed it

  /**
   * Flux or Argo CD has not finished applying what you expect. If it is only slow, raise `timeout` above its polling
   * interval.
   */
  'sync-pending': error('release'),
  /**
   * The controller cannot fetch or build something that the release needs, such as its repository, chart or
   * Kustomization. Correct the error that the report quotes.
   */
  'source-not-ready': error('release'),
  /**
   * The controller reports that its upgrade or sync has failed. Read its message and the other findings, and then
   * correct or revert the commit.
   */
  'sync-failed': error('release'),
  /**
   * The HelmRelease, or a Flux object that it depends on, is suspended, so Flux applies nothing new. Run `flux resume`.
   */
  'sync-suspended': error('release'),
  /**
   * The Application stays `OutOfSync`. Sync it, or add `ignoreDifferences` for fields that something else rightly
   * changes. As a warning, the code means that objects have not been pruned, or that the last sync failed.
   */
  'sync-needed': error('release'),
  /**
   * The controller has deployed a later commit that contains yours, so helm-gate judged that commit. You need do
   * nothing.
   */
  'commit-overtaken': notice('note'),
  /**
   * Flux has kept the chart of an earlier commit, because the chart's version has not changed. Raise the version, or
   * set `reconcileStrategy: Revision`.
   */
  'chart-not-rebuilt': notice('note'),
  /**
   * The controller deploys to another cluster, so helm-gate has read only the controller's status. To check the pods,
   * run a second step against that cluster.
   */
  'remote-cluster': notice('note'),

  // The deploy command or a rollback fails

  /**
   * The deploy command exited with an error, or was ended by a signal. Read its error in the message, and its output in
   * the log.
   */
  'deploy-command-failed': error('command'),
  /**
   * helm-gate stopped the deploy command early, because it could no longer succeed. The other findings give the cause.
   */
  'deploy-command-stopped': warning('release'),
  /**
   * The deploy command was still running when the step timed out or was cancelled, so helm-gate stopped it. If it is
   * only slow, raise `timeout`.
   */
  'deploy-command-unfinished': error('note'),
  /** The step ended before it could run the deploy command. The other findings say why. */
  'deploy-command-not-run': error('note'),
  /**
   * Helm failed, but the deploy command exited with code 0. Correct Helm's error, and let the script end with Helm's
   * exit code.
   */
  'helm-error-swallowed': error('access', {
    tag: 'missed',
    fix: "Correct that error, and let the script end with Helm's exit code.",
  }),
  /**
   * The deploy command ran Helm for another release, namespace or cluster than the step's. Make the command agree with
   * `release`, `namespace` and `context`.
   */
  'deployed-elsewhere': error('access', {
    tag: 'missed',
    fix: "Make the command's release, namespace and cluster agree with the step's. Without -n and --kubeconfig, Helm takes the step's.",
  }),
  /**
   * The deploy command made no new revision, so helm-gate judged the existing one. If you expected an upgrade, read the
   * command's output.
   */
  'no-new-revision': notice('release'),
  /**
   * There is a new revision, but helm-gate did not see the deploy command make it, and so will not roll it back. Do not
   * hide Helm's output in the command.
   */
  'revision-author-unknown': notice('release'),
  /**
   * A workload had no ready pod for as long as `max-downtime` allows. Correct the cause in the message. If the workload
   * only starts slowly, use a rolling update.
   */
  'downtime-exceeded': error('unexplained'),
  /**
   * The release passes, but an earlier helm-gate step failed this revision, or the revision from which it was rolled
   * back. Check that the quoted cause is gone.
   */
  'revision-failed-earlier': warning('note'),
  /**
   * The release was rolled back, and the earlier version is ready. Correct the cause of the failure before you deploy
   * again.
   */
  'rollback-succeeded': warning('release'),
  /**
   * The release was rolled back, but helm-gate could not confirm that the earlier version works. Read the findings that
   * begin with "after the rollback".
   */
  'rollback-not-ready': error('afterwards'),
  /**
   * The rollback failed or did not finish. Correct the cause, and run the command that the report gives. This is only a
   * warning if service is restored all the same.
   */
  'rollback-failed': error('afterwards'),
  /**
   * helm-gate [did not roll back](rollback.md#when-it-does-not-roll-back), for the reason in the message. Check which
   * version is running.
   */
  'rollback-skipped': warning('release'),
  /** The revision failed before it changed any object of the manifest, so there was nothing to roll back. */
  'rollback-not-needed': warning('release'),
  /**
   * The rollback could not undo something that the failed revision did, such as a migration. Undo it yourself if it
   * harms the earlier version.
   */
  'rollback-incomplete': warning('afterwards'),
  /**
   * The failed revision added an object that holds data, so the rollback has [kept
   * it](rollback.md#what-a-rollback-keeps). Delete the object if you do not need it.
   */
  'rollback-kept-object': warning('afterwards'),
  /**
   * Somebody changed a field during the step, and the rollback had to overwrite it. Make the change again if it is
   * still needed.
   */
  'rollback-overwrote-field': warning('afterwards'),
  /**
   * helm-gate deleted a broken pod after the rollback, because its StatefulSet would not have replaced it. You need do
   * nothing.
   */
  'rollback-deleted-pod': notice('afterwards'),
  /**
   * A `helm rollback` without a revision number would have gone to a revision that has failed, so helm-gate did not run
   * it. Name the revision that you want.
   */
  'rollback-refused': error('release'),
  /** The deploy command was itself a rollback. The message says which revision it went back to. */
  'rollback-by-command': notice('release'),
  /**
   * After the rollback, a request of `smoke` does not get the expected answer. That is not held against the earlier
   * version, because the request may be meant for the new one.
   */
  'request-differs-after-rollback': notice('note'),

  // A check fails, or the release does not stay up

  /** One of the chart's tests has failed. Read its log in the report. */
  'test-failed': error('gave-up'),
  /** The chart's tests had not finished when the step ended. If they are only slow, raise `timeout`. */
  'test-unfinished': error('gave-up'),
  /** `test` is set, but the chart has no template with `helm.sh/hook: test`. Add a test, or remove the input. */
  'tests-not-found': warning('note'),
  /**
   * The tests gave no result, for example because Helm may not create pods or a test's pod was evicted. Correct the
   * cause in the message, and run the step again.
   */
  'tests-cannot-run': error('gave-up'),
  /**
   * A test's object was left behind, by this run or an earlier one. Delete it, and add `before-hook-creation` to its
   * delete policy. This is an error if the object keeps the tests from running.
   */
  'test-left-behind': warning('afterwards'),
  /**
   * A request of `smoke` got no answer, or an answer with the wrong status or text. Read the answer and the pod's log
   * in the report.
   */
  'smoke-request-failed': error('probing'),
  /**
   * A port-forward cannot reach the application, because it listens only on the pod's own address or runs in a sandbox
   * such as gVisor. Have it listen on `0.0.0.0`, or check it with a Helm test.
   */
  'port-out-of-reach': error('probing'),
  /**
   * The port of `check-url` answered on the pod's localhost, but nothing shows that it answers on the pod's address,
   * which the Service uses. Add a readiness probe on that port.
   */
  'port-answers-on-localhost': notice('note'),
  /**
   * A request of `smoke` could not be sent, because its Service or port is missing, or no ready pod is behind it. Check
   * what the revision has changed in that Service.
   */
  'smoke-target-not-found': error('probing'),
  /**
   * A line of `smoke` has a URL that [cannot be used](checks.md#requests). Name a Service and a port that lead to pods
   * of this revision.
   */
  'smoke-target-invalid': error('probing'),
  /** The command of `check` exited with an error. Read its output in the log. */
  'check-command-failed': error('command'),
  /**
   * The command of `check` gave no result, because it could not start, was killed or lost its connection to the pod.
   * Correct the cause in the message, and run the step again.
   */
  'check-command-cannot-run': error('command'),
  /** The command of `check` was still running when the step ended. If it is only slow, raise `timeout`. */
  'check-command-unfinished': error('command'),
  /** `check-url` leads to no ready pod of this revision. Check its Service, namespace and port. */
  'check-url-unusable': error('probing'),
  /**
   * During `monitor`, a workload lost its ready pods and did not get one back in time. Correct the cause in the
   * message.
   */
  'workload-went-down': error('effect'),
  /**
   * `monitor` ended early, because somebody else changed the release. If it ended because the job was cancelled, the
   * finding is an error.
   */
  'monitor-ended-early': notice('release'),
  /**
   * The workload is ready, but one of its containers has crashed within the last hour. Read the log of that crash in
   * the report.
   */
  'container-restarted': warning('audit'),

  // Objects are ready, but wired wrongly

  /** An Ingress or HTTPRoute names a port that its Service lacks. Use the Service's `port`, not its `targetPort`. */
  'backend-port-not-found': error('decisive'),
  /** An Ingress or HTTPRoute names a Service that does not exist. Correct the name, or create the Service. */
  'backend-service-not-found': warning('audit'),
  /**
   * A Service's `targetPort` is a name that no container's port has. Give a port that name, or correct `targetPort`.
   */
  'target-port-not-found': warning('audit', {
    fix: "Give a container's port that name, or set targetPort to a name or number that it has.",
  }),
  /**
   * A selector matches no pod. For a Service, kubectl then shows `ENDPOINTS <none>`. Make the selector and the pod
   * template's labels agree.
   */
  'selector-matches-no-pod': warning('audit', { tag: 'asked' }),
  /** The Ingress names an IngressClass that does not exist. Use a class that `kubectl get ingressclass` lists. */
  'ingress-class-not-found': warning('audit'),
  /**
   * The Ingress's TLS Secret does not exist, and helm-gate sees nothing that will create it. Create the Secret, or have
   * cert-manager issue it.
   */
  'tls-secret-not-found': warning('audit'),
  /**
   * A ConfigMap or Secret changes, but the pods that read it are not restarted and keep the old values. Put its
   * checksum into an annotation of the pod template.
   */
  'config-not-reloaded': warning('audit'),
  /**
   * The workload needs a Secret, ConfigMap or key that does not exist, so its next pod will not start. Create what is
   * missing, or take it out of the pod template.
   */
  'next-pod-cannot-start': warning('audit', {
    fix: 'Create it again before a pod is replaced, or take it out of the pod template.',
  }),
  /**
   * A CronJob's latest Job has failed or is stuck. Correct the cause. With `concurrencyPolicy: Forbid`, also delete a
   * Job that is stuck.
   */
  'cron-run-failed': warning('audit'),
  /**
   * The previous revision listed an entry twice, such as an environment variable, and Helm's patch deleted both copies.
   * Run the same upgrade again, which adds the entry.
   */
  'patch-deleted-entry': error('decisive', { fix: 'Run the same upgrade again. It adds what is missing.' }),
  /**
   * The chart lists two entries with the same key, and Helm's patch merged them. If they are environment variables,
   * remove one. Then upgrade once with `--force` (`--force-replace` in Helm 4).
   */
  'patch-merged-entries': error('decisive'),
  /**
   * The live object keeps a value from an earlier revision, and no upgrade with this chart will remove it. Correct it
   * with `kubectl edit`.
   */
  'left-by-earlier-revision': warning('audit', {
    fix: 'Helm does not see this difference, so no upgrade with the same chart mends it. Correct it with kubectl edit.',
  }),
  /**
   * The chart sets a field that the API server has dropped, because the CRD does not define it. Check the field's
   * spelling, and upgrade the CRD.
   */
  'field-not-stored': warning('audit', {
    fix: "The API server drops a field that the CRD does not define. Check the spelling, and upgrade the CRD, which Helm does not do for a chart's crds folder.",
  }),
  /**
   * The chart has dropped a ServiceAccount, but the live workload still names it and so cannot create pods. Set
   * `serviceAccountName: default`, and upgrade.
   */
  'service-account-dropped': error('audit', {
    fix: 'Removing serviceAccountName from a chart does not remove it from the cluster. Set it to default, and upgrade.',
  }),
  /** A Service also selects the pod of a hook, which gets some of its traffic. Give the hook's pod other labels. */
  'service-selects-hook': warning('audit', { fix: "Give the hook's pod labels that the selector does not match." }),
  /**
   * An upgrade has added a hook that runs only at an install, so it will never run for this release. If it should, add
   * `pre-upgrade` or `post-upgrade` to it.
   */
  'hook-never-runs': warning('audit', {
    fix: 'If it is needed here too, add pre-upgrade or post-upgrade to its helm.sh/hook.',
  }),

  // Drift, selectors and labels

  /**
   * A field of the live object differs from the manifest. Undo the change, put it into the chart, or list the field
   * under `ignore`.
   */
  'drift-changed-field': warning('audit', { tag: 'asked' }),
  /**
   * Somebody has added an entry, such as an environment variable, that no upgrade will remove. Put it into the chart,
   * or remove it with kubectl.
   */
  'drift-added-field': warning('audit', { fix: 'Put it into the chart, or remove it with kubectl.' }),
  /** Another release has taken over the object. Take the object out of one of the two charts. */
  'drift-changed-owner': warning('audit', { tag: 'asked' }),
  /**
   * A failed revision created the object, and the present manifest does not have it, so Helm will never update or
   * delete it. Delete it if you do not need it.
   */
  'left-by-failed-revision': warning('audit'),
  /**
   * A selector matches no pod yet. That may be intended, as for a NetworkPolicy or for a label that the application
   * sets by itself.
   */
  'selector-awaits-pods': notice('audit'),
  /**
   * A workload's selector also matches the pods of another workload. Give each workload a label of its own. A selector
   * is immutable, so the workload must be created again.
   */
  'selectors-overlap': warning('audit', { tag: 'asked' }),
  /**
   * A selector has a label that changes with each version, which will break the next upgrade. Take the label out. A
   * workload must be created again for that.
   */
  'selector-has-version': warning('audit', { tag: 'asked' }),
  /**
   * The chart has both a legacy label and its recommended successor. Keep the legacy label, because it is part of an
   * immutable selector.
   */
  'legacy-labels': notice('audit'),

  // The next upgrade would fail or lose something

  /**
   * The upgrade changes an immutable field (`field is immutable`). Undo the change, or delete the object just before
   * the upgrade.
   */
  'upgrade-immutable-field': error('refusal'),
  /** The API server or Helm would refuse the upgrade. Change the chart or its values as the message asks. */
  'upgrade-refused': error('refusal'),
  /**
   * The upgrade adds an object that already exists and is not the release's (`invalid ownership metadata`). Rename your
   * object, or adopt the existing one with `--take-ownership`.
   */
  'upgrade-ownership-conflict': error('refusal'),
  /**
   * The upgrade sets a field that another field manager owns, so server-side apply would refuse it. Drop the field from
   * the chart. If a person has set it, you can also upgrade with `--force-conflicts`.
   */
  'upgrade-field-conflict': warning('refusal', { tag: 'asked' }),
  /**
   * The cluster does not serve the object's `apiVersion` (`no matches for kind`). Use a version that it serves, or
   * install the CRD first.
   */
  'upgrade-api-not-served': error('refusal'),
  /** The object's CRD is not installed, and Helm will not install it in an upgrade. Install the CRD first. */
  'upgrade-needs-crd': warning('refusal'),
  /**
   * The object has an unknown field, which Helm 4 would refuse and Helm 3 would drop. Check the field's spelling and
   * indentation.
   */
  'upgrade-unknown-field': warning('refusal'),
  /**
   * The upgrade deletes an object together with its data. To keep the object, annotate it in the cluster with
   * `helm.sh/resource-policy=keep`.
   */
  'upgrade-deletes-data': warning('loss', { tag: 'asked' }),
  /**
   * The upgrade renames a StatefulSet or its claim template, so the pods start on new, empty volumes. Keep the old
   * names, or move the data first.
   */
  'upgrade-strands-data': warning('loss', {
    tag: 'asked',
    fix: 'Keep the old names of the StatefulSet and its claim templates, or move the data first.',
  }),
  /** The upgrade turns an ordinary object into a hook, so Helm deletes it. Give the hook another name. */
  'upgrade-replaces-with-hook': warning('loss', {
    tag: 'asked',
    fix: 'Give the hook another name, and keep this object in the chart for as long as it is needed.',
  }),
  /**
   * The upgrade replaces a load balancer, which gets a new address. Ask for the same address in the Service, or update
   * your DNS records.
   */
  'upgrade-changes-address': warning('loss', { tag: 'asked' }),
  /**
   * A new selector does not match the running pods, so they lose their traffic or their policy until they are replaced.
   * Add the labels in one upgrade, and change the selector in the next.
   */
  'upgrade-deselects-pods': warning('refusal', {
    fix: 'Add the new labels to the pods in one release, and change the selector in the next.',
  }),
  /**
   * The chart no longer sets `replicas`, so the upgrade scales the workload down to one pod. Upgrade at a quiet time,
   * or have the chart keep the live number with `lookup`.
   */
  'upgrade-scales-down': warning('refusal', {
    fix: 'Upgrade at a quiet time, or have the chart write the live number with lookup.',
  }),
  /**
   * A Secret's value changes, and the new value looks randomly generated. [Render the manifest against the
   * cluster](plan.md#rendering-the-manifest) to see whether the real upgrade changes it too.
   */
  'upgrade-regenerates-secret': notice('audit'),
  /**
   * Part of the upgrade [could not be checked](plan.md#what-is-not-checked), so it may still be refused. The message
   * says which part, and why.
   */
  'upgrade-not-checked': warning('audit'),
  /**
   * The credentials may not send a server-side dry run, so validation, admission and quotas were not checked. Add the
   * RBAC rules that the report prints.
   */
  'upgrade-check-forbidden': notice('audit'),
  /**
   * The release is not installed, so the plan is for a first install. If it should be installed, check `release` and
   * `namespace`.
   */
  'first-install': notice('note'),

  // The cluster or an input cannot be used

  /**
   * The credentials lack a right that the step needs (`Forbidden`). Bind the Role that the report prints. Kubernetes'
   * `view` role is not enough, because it cannot read Helm's records.
   */
  'rbac-forbidden': error('access'),
  /** Something other than RBAC, such as a webhook or a proxy, refused a request. The message quotes its answer. */
  'request-forbidden': error('access'),
  /** The API server does not accept the credentials (`Unauthorized`). Renew the kubeconfig's token or certificate. */
  'credentials-rejected': error('access'),
  /** helm-gate could not read events, so the report may lack a cause. Allow your role to list `events`. */
  'events-unreadable': warning('note'),
  /**
   * helm-gate left out an optional check, because it could not read something. Grant the right that the message names.
   */
  'check-incomplete': warning('audit'),
  /**
   * The API server could not be reached, or kept failing. Check the runner's connection to the cluster, and run the
   * step again.
   */
  'cluster-unavailable': error('access'),
  /**
   * Helm's record of a revision cannot be decoded. Restore the record, or give the release's manifest in the input
   * `manifest`.
   */
  'release-record-damaged': error('access'),
  /**
   * Something failed that waiting would not cure, such as an untrusted certificate or a missing `helm` program. Correct
   * what the message names.
   */
  'operation-failed': error('access'),
  /** An input, a file that an input names, or the kubeconfig cannot be used. Correct what the message names. */
  'configuration-invalid': error('access'),
  /**
   * An input does nothing in this mode, or a `HELM_GATE_` variable is set for an input that takes no default from the
   * environment. Remove the input or the variable.
   */
  'input-ignored': warning('note'),
  /**
   * In a teardown, an entry of `ignore` or `exclude` matches nothing, and so protects nothing. Check its spelling and
   * namespace.
   */
  'entry-matches-nothing': warning('note'),
  /** helm-gate could not write to the folder of `evidence`. Check its path and permissions. */
  'evidence-not-written': warning('note'),
  /** helm-gate could not write the file of `junit`. Check its path and permissions. */
  'junit-not-written': warning('note'),
  /**
   * The function `onOutput` that you gave to the library threw an error. The run went on, but some of its output may be
   * missing.
   */
  'output-not-delivered': warning('note'),
  /** `dry-run` is set, and the message says what a real run would have done. */
  'dry-run': notice('note'),
  /** helm-gate has a bug. Please report it, with the message. */
  'internal-error': error('access'),

  // An object or namespace is stuck in Terminating

  /**
   * The object is still being deleted. If it is a pod whose `terminationGracePeriodSeconds` are over, check its node.
   * Otherwise raise `timeout`.
   */
  'object-terminating': error('effect'),
  /**
   * A finalizer keeps the object from being deleted. For `kubernetes.io/pvc-protection`, delete the pod that uses the
   * PVC. For any other finalizer, check its controller, and install that again if it was [uninstalled with the
   * release](teardown.md#custom-resources-with-finalizers).
   */
  'finalizer-pending': error('cause'),
  /**
   * The namespace is still `Terminating`. Its conditions name the objects that remain in it, or the API that is
   * unavailable.
   */
  'namespace-terminating': error('cause'),

  // The release is not uninstalled

  /** The release is installed, and nobody is uninstalling it. Set `uninstall: true`, or run `helm uninstall` first. */
  'release-still-installed': error('uninstall'),
  /**
   * Helm 2 or Flux still has the release installed, or its record is in another namespace. Remove the release with that
   * tool, or correct `namespace`.
   */
  'release-managed-elsewhere': error('uninstall'),
  /**
   * Somebody deployed the release again during the teardown, so helm-gate left it alone. Run the step again if the
   * release should still go.
   */
  'release-redeployed': error('uninstall'),
  /** helm-gate left some releases alone because of `older-than`. The message names them. */
  'release-too-young': notice('note'),
  /**
   * A namespace matches your pattern but holds no release, perhaps because an earlier teardown failed half way. Delete
   * it yourself if nothing in it is needed.
   */
  'namespace-without-release': warning('audit'),
  /** The step ended before it got to this release. Run the step again, or raise `timeout`. */
  'uninstall-queued': error('uninstall'),
  /**
   * The uninstall had not finished when the step ended. The message says what it was waiting for. If that is only slow,
   * raise `timeout`.
   */
  'uninstall-unfinished': error('uninstall'),
  /** The release's status is `uninstalling`, but no Helm is working on it. Uninstall it again. */
  'uninstall-stuck': error('uninstall'),
  /** A delete hook has failed, or cannot succeed. Correct the hook, or skip it with `helm uninstall --no-hooks`. */
  'uninstall-hook-failed': error('uninstall'),
  /** `helm uninstall` failed with the error in the message. This is only a warning if another attempt followed. */
  'uninstall-failed': error('helm-error'),
  /**
   * helm-gate did not uninstall the release, because [a check before the
   * uninstall](teardown.md#checks-before-an-uninstall) failed. For example, Helm would delete an object of another
   * release. The message says what is in the way.
   */
  'uninstall-unsafe': error('uninstall'),
  /**
   * The uninstall deletes a CRD, and with it custom resources that are not the release's. To prevent that in future,
   * give the CRD `helm.sh/resource-policy: keep`.
   */
  'uninstall-deletes-custom-resources': warning('release'),

  // Objects remain after an uninstall

  /** An object that should have gone with the release is still there. Find out what keeps it or creates it again. */
  'object-not-deleted': error('cause'),
  /**
   * The release has left an object that Helm does not delete, such as a hook or a StatefulSet's PVC. Set `leftovers:
   * delete` to have it deleted. With `leftovers: fail`, this is an error.
   */
  'object-left-over': warning('cause'),
  /**
   * The object looks like the release's, but probably belongs to something else too, so helm-gate does not delete it.
   * Check whether it is still needed.
   */
  'object-left-alone': notice('cause'),
  /**
   * The object stays on purpose, for example because it has `helm.sh/resource-policy: keep` or is a CRD. Delete it
   * yourself if you do not need it.
   */
  'object-kept': notice('cause'),
  /**
   * cert-manager has left a Certificate's Secret behind, with its private key. Delete the Secret if nothing uses it, or
   * run cert-manager with `--enable-certificate-owner-ref`.
   */
  'certificate-secret-left': warning('cause'),
  /**
   * A remaining object may be the release's, but its owner could not be read. Correct the cause in the message, and run
   * the step again.
   */
  'owner-unknown': error('orphan'),
  /** helm-gate tried to delete the object, and the API server refused or did not answer. The message has the error. */
  'delete-failed': error('cause'),
  /**
   * `delete-namespace` is set, but helm-gate [may not delete](teardown.md#what-helm-gate-may-delete) this namespace.
   * The message says why.
   */
  'namespace-not-deleted': error('cause'),
  /**
   * A webhook configuration still points at a Service that went with the release, so the API server may refuse
   * requests. Delete the configuration.
   */
  'webhook-left-behind': warning('cause'),
  /**
   * An APIService still points at a Service that went with the release, so API discovery fails and namespaces cannot be
   * deleted. Delete the APIService.
   */
  'api-service-left-behind': warning('cause'),
  /**
   * The release was gone before the step began, so helm-gate [may not have found all its
   * objects](teardown.md#how-the-releases-objects-are-found). For a Helm release, let helm-gate run the uninstall, with
   * `uninstall: true`.
   */
  'inventory-partial': notice('note'),
  /**
   * helm-gate could not list some kinds or namespaces, so objects may remain there. To have them searched, allow your
   * role to list what the message names.
   */
  'search-incomplete': notice('note'),
}

export type FindingCode = keyof typeof FINDINGS
