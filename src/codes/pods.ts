// Why a pod does not start, or does not stay up.
import type { Topics } from './topics.js'

export const PODS = {
  crashes: {
    'container-crashed': {
      shows: '`CrashLoopBackOff`, `Error`',
      meaning: 'The container exits with a code other than 0.',
      remedy: 'Read the log. `kubectl logs POD -c CONTAINER --previous` shows all of it.',
    },
    'container-oom-killed': {
      shows: '`OOMKilled`',
      meaning: 'The container reached its memory limit, or its node ran out of memory.',
      remedy: 'Raise `resources.limits.memory`. If there is no limit, set `resources.requests.memory`.',
    },
    'liveness-probe-failed': {
      shows: '`Liveness probe failed`, `Unhealthy`',
      meaning: 'The container fails its liveness probe, for which the kubelet kills it.',
      remedy: 'Check what the probe tests. If the container only starts slowly, add a `startupProbe`.',
    },
    'post-start-hook-failed': {
      shows: '`FailedPostStartHook`, `PostStartHookError`',
      meaning: 'The container is killed because its postStart hook fails.',
      remedy: 'Check what `lifecycle.postStart` runs.',
    },
    'container-cannot-run': {
      shows: '`StartError`, `ContainerCannotRun`',
      meaning: "The runtime cannot start the container's command.",
      remedy: 'Check that `command` exists in the image and is executable.',
    },
    'container-completed': {
      shows: '`Completed`, `CrashLoopBackOff`',
      meaning: 'The container exits with code 0, but is meant to keep running.',
      remedy: 'Keep the process in the foreground, or run it as a Job.',
    },
  },
  images: {
    'image-not-found': {
      shows: '`not found`, `manifest unknown`',
      meaning: 'The image or its tag does not exist.',
      remedy:
        'Correct the name or tag, or push the image before you deploy. If another job is still pushing it, raise `grace`.',
    },
    'image-pull-denied': {
      shows: '`pull access denied`, `401 Unauthorized`',
      meaning: 'The registry denies access. Some registries also say this of a repository that does not exist.',
      remedy: "Check the repository's name, and that `imagePullSecrets` holds credentials for the registry.",
    },
    'image-platform-mismatch': {
      shows: '`no match for platform`',
      meaning: "The image is not built for the node's platform.",
      remedy: "Build the image for the node's architecture, or select nodes by `kubernetes.io/arch`.",
    },
    'registry-unknown-or-untrusted': {
      shows: '`no such host`, `x509`',
      meaning: "The node cannot resolve the registry's name, or cannot make a trusted TLS connection to it.",
      remedy: "Check the host name, and that the nodes trust the registry's certificate.",
    },
    'registry-unavailable': {
      shows: '`i/o timeout`, `502 Bad Gateway`',
      meaning: 'The registry did not answer properly.',
      remedy: 'If it lasts, check that the registry is up and that the nodes can reach it.',
    },
    'image-pull-rate-limited': {
      shows: '`toomanyrequests`, `pull QPS exceeded`',
      meaning: 'The registry or the node limits the rate of pulls.',
      remedy: 'Pull with credentials or from a mirror.',
    },
    'image-pull-failed': {
      shows: '`ErrImagePull`, `ErrImageNeverPull`, `SignatureValidationFailed`',
      meaning: 'The node cannot get the image for another reason, or the reason could not be read.',
      remedy: "Read the runtime's error in the report, or run `kubectl describe pod POD`.",
    },
    'image-name-invalid': {
      shows: '`InvalidImageName`',
      meaning: "The image's name cannot be parsed.",
      remedy: 'Correct it in the chart or its values.',
    },
  },
  configuration: {
    'secret-not-found': {
      shows: '`secret "NAME" not found`',
      meaning: 'A Secret that the pod needs for a variable or a volume does not exist.',
      remedy: "Create it in the pod's namespace, or correct the reference.",
    },
    'secret-key-not-found': {
      shows: "`couldn't find key`, `references non-existent secret key`",
      meaning: 'The Secret exists, but lacks a key that the pod needs.',
      remedy: 'Add the key, or use one of those that the report lists.',
    },
    'configmap-not-found': {
      shows: '`configmap "NAME" not found`',
      meaning: 'A ConfigMap that the pod needs for a variable or a volume does not exist.',
      remedy: "Create it in the pod's namespace, or correct the reference.",
    },
    'configmap-key-not-found': {
      shows: "`couldn't find key`, `references non-existent config key`",
      meaning: 'The ConfigMap exists, but lacks a key that the pod needs.',
      remedy: 'Add the key, or use one of those that the report lists.',
    },
    'container-config-error': {
      shows: '`CreateContainerConfigError`, `CreateContainerError`',
      meaning:
        'The kubelet cannot create the container for another reason, or helm-gate could not look up what it refers to.',
      remedy: "Change the container as the kubelet's message asks.",
    },
  },
  creation: {
    'service-account-not-found': {
      shows: '`serviceaccount "NAME" not found`',
      meaning: 'The pod template names a ServiceAccount that does not exist.',
      remedy: 'Create it, or correct `serviceAccountName`.',
    },
    'quota-exceeded': {
      shows: '`exceeded quota`',
      meaning: 'The pod would exceed a ResourceQuota of the namespace.',
      remedy:
        "Lower the pod's resources or the number of replicas, or raise the quota. A rolling update needs room for its extra pods.",
    },
    'pod-security-violation': {
      shows: '`violates PodSecurity`',
      meaning: 'Pod Security, a PodSecurityPolicy or a security context constraint refuses the pod.',
      remedy: 'Change `securityContext` as the message asks.',
    },
    'pod-creation-denied': {
      shows: '`denied the request`, `must specify`, `is invalid`',
      meaning:
        'Validation or admission refuses the pod, for example by a webhook, a LimitRange or a missing PriorityClass.',
      remedy: 'Change the pod template as the message asks.',
    },
    'pod-creation-failed': {
      shows: '`failed calling webhook`',
      meaning: 'The pod cannot be created for another reason, which may pass.',
      remedy: 'Read the message. If it names a webhook, check that the webhook is running.',
    },
  },
  scheduling: {
    'insufficient-resources': {
      shows: '`Insufficient cpu`, `Insufficient memory`',
      meaning: 'No node that the pod may use has room for its requests.',
      remedy: 'Lower `resources.requests`, or add a node.',
    },
    'pod-unschedulable': {
      shows: '`FailedScheduling`, `SchedulingGated`',
      meaning: 'No node fits the pod for another reason, or a scheduling gate holds it.',
      remedy:
        "Compare the pod's `nodeSelector`, `affinity` and `tolerations` with the labels and taints of your nodes. For a gate, check the controller that removes it.",
    },
    'node-not-ready': {
      shows: '`NodeNotReady`',
      meaning: "The pod's node is not ready, or no longer exists.",
      remedy: 'Run `kubectl describe node NODE`.',
    },
    'pod-stopped': {
      shows: '`Evicted`, `OutOfcpu`, `DeadlineExceeded`',
      meaning: 'The kubelet evicted the pod, turned it away or ended it.',
      remedy: 'Read the reason. After an eviction, set requests that match what the pod uses.',
    },
  },
  mounts: {
    'volume-mount-failed': {
      shows: '`FailedMount`, `FailedAttachVolume`, `Multi-Attach error`',
      meaning: 'A volume cannot be attached or mounted.',
      remedy: "Run `kubectl describe pod POD`, and check the volume's driver or server.",
    },
    'pod-setup-failed': {
      shows: '`ContainerCreating`, `FailedCreatePodSandBox`',
      meaning: 'The pod has a node and no container yet, and has a warning about something other than a volume.',
      remedy: "Read the event that the report quotes. If it is about the sandbox, check the node's network plugin.",
    },
  },
  claims: {
    'pvc-pending': {
      shows: '`Pending`, `unbound immediate PersistentVolumeClaims`',
      meaning: 'The PVC has not been bound to a volume.',
      remedy: "Check that the provisioner of its class is running, and read the PVC's events.",
    },
    'storage-class-not-found': {
      shows: '`ProvisioningFailed`',
      meaning: 'The PVC names a StorageClass that does not exist.',
      remedy: 'Set `storageClassName` to a class that `kubectl get storageclass` lists.',
    },
    'pvc-not-found': {
      shows: '`persistentvolumeclaim "NAME" not found`',
      meaning: 'The pod refers to a PVC that does not exist.',
      remedy: 'Create it, or correct `claimName`.',
    },
    'pvc-lost': {
      shows: '`Lost`',
      meaning: "The PVC's volume no longer exists.",
      remedy: 'Restore the PersistentVolume, or create the PVC again and restore its data.',
    },
  },
  probes: {
    'readiness-probe-failed': {
      shows: '`Readiness probe failed`, `0/1 Running`',
      meaning: 'The container runs, and has not passed its readiness probe.',
      remedy: "Check the probe's path and port. If the application is only slow, raise `timeout`.",
    },
    'startup-probe-failed': {
      shows: '`Startup probe failed`',
      meaning: 'The container has not passed its startup probe, or was killed for failing it.',
      remedy: "Check what the probe tests. If the container needs longer, raise the probe's `failureThreshold`.",
    },
    'init-container-unfinished': {
      shows: '`Init:0/1`',
      meaning: 'An init container is still running.',
      remedy: 'Read its log to see what it waits for.',
    },
    'readiness-gate-not-ready': {
      shows: '`ReadinessGatesNotReady`',
      meaning: 'A condition that the pod lists under `readinessGates` is not true.',
      remedy: 'Check the controller that sets it, such as that of a load balancer.',
    },
    'pod-starting': {
      shows: '`Pending`, `ContainerCreating`',
      meaning: 'The pod was still starting, and nothing is known to be wrong with it.',
      remedy: 'Raise `timeout`, or run `kubectl describe pod POD`.',
    },
  },
} satisfies Topics
