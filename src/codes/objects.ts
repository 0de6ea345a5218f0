// What an object's own status says, where no pod explains it.
import type { Topics } from './topics.js'

export const OBJECTS = {
  rollouts: {
    'job-failed': {
      shows: '`BackoffLimitExceeded`, `DeadlineExceeded`',
      meaning: 'The Job has failed, and no pod shows why.',
      remedy: 'Run `kubectl describe job JOB`. With `restartPolicy: Never`, its failed pods and their logs stay.',
    },
    'job-outcome-unknown': {
      meaning: 'The Job was removed before helm-gate saw how it ended.',
      remedy: 'Raise its `ttlSecondsAfterFinished`.',
    },
    'hook-failed': {
      shows: '`pre-upgrade hooks failed`',
      meaning: 'A hook has failed, and no pod shows why.',
      remedy:
        "Run Helm through `deploy`, or take `hook-failed` out of the hook's `helm.sh/hook-delete-policy`, to get its log.",
    },
    'progress-deadline-exceeded': {
      shows: '`ProgressDeadlineExceeded`',
      meaning: 'The Deployment made no progress in time, and no pod shows why.',
      remedy: 'Run `kubectl describe deployment NAME`. If it is only slow, raise `progressDeadlineSeconds`.',
    },
    'deployment-paused': {
      shows: '`DeploymentPaused`',
      meaning: 'The Deployment is paused, though not by the chart, so its new pod template is not rolled out.',
      remedy: 'Run `kubectl rollout resume deployment/NAME`.',
    },
    'scaled-to-zero': {
      shows: '`0/0`',
      meaning: 'The workload has no replicas, and neither the chart nor an autoscaler asks for that.',
      remedy: 'Scale it up, or set `replicas: 0` in the chart.',
    },
    'statefulset-rollout-stuck': {
      meaning: 'A pod of an earlier revision is not ready, and an ordered StatefulSet does not replace such a pod.',
      remedy: 'Delete the pod. It comes back on the new revision.',
    },
    'pods-not-replaced': {
      shows: '`OnDelete`',
      meaning: "The workload's update strategy has left pods of an earlier revision running.",
      remedy: 'Delete those pods when it suits you.',
    },
  },
  objects: {
    'object-not-found': {
      shows: '`NotFound`',
      meaning: 'An object of the manifest or of `wait-for` does not exist.',
      remedy: 'Upgrade again if somebody deleted it. For `wait-for`, check the name, or raise `grace`.',
    },
    'api-not-served': {
      shows: "`the server doesn't have a resource type`",
      meaning:
        "The cluster does not serve the object's kind. In `delete-wait`, such an object of `wait-for` counts as gone.",
      remedy: 'Install its CRD, or correct the kind.',
    },
    'object-not-ready': {
      meaning: 'The object is not ready, and no more specific code applies. The message gives its status.',
      remedy: "Run `kubectl describe` on it. For a custom resource, also read its operator's log.",
    },
    'object-failed': {
      meaning: "The object's status says that it has failed, and no more specific code applies.",
      remedy: "Run `kubectl describe` on it. For a custom resource, also read its operator's log.",
    },
    'object-warning': {
      meaning: 'The object passes, but its status holds something that its owner should know.',
      remedy: 'Read the message.',
    },
    'load-balancer-pending': {
      shows: '`EXTERNAL-IP <pending>`',
      meaning: 'A Service of the type LoadBalancer has no address.',
      remedy: "Read the Service's events. On a cluster without a load balancer controller, list it under `ignore`.",
    },
    'ingress-address-pending': {
      shows: 'An empty `ADDRESS`',
      meaning: 'The Ingress has no address. It passes, because many controllers never publish one.',
      remedy: "If yours does, check the Ingress's class and the controller's log.",
    },
    'hpa-cannot-scale': {
      shows: '`AbleToScale False`',
      meaning: "The HorizontalPodAutoscaler cannot read or change its target's scale.",
      remedy: 'Check its `scaleTargetRef`.',
    },
    'hpa-metrics-missing': {
      shows: '`<unknown>`, `FailedGetResourceMetric`',
      meaning: 'The HorizontalPodAutoscaler has had no metrics for five minutes.',
      remedy: 'Check that the metrics server runs, and that the containers have `resources.requests`.',
    },
    'pdb-blocks-eviction': {
      shows: '`ALLOWED DISRUPTIONS 0`',
      meaning: 'The PodDisruptionBudget wants more healthy pods than there are, so it blocks node drains.',
      remedy: 'Lower `minAvailable`, or add replicas.',
    },
    'health-rule-missing': {
      meaning: 'A custom resource passes unjudged, because its status says nothing that helm-gate knows.',
      remedy: 'Write [a rule](custom-resources.md#your-own-rules) for its kind.',
    },
    'health-rule-unused': {
      meaning: 'No object matches one of your `rules`.',
      remedy: "Check the rule's group and kind, unless it is meant for another chart.",
    },
  },
} satisfies Topics
