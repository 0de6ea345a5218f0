// What `delete-wait` finds.
import type { Topics } from './topics.js'

export const TEARDOWN = {
  terminating: {
    'object-terminating': {
      shows: '`Terminating`',
      meaning:
        'A pod is still shutting down, its node has not confirmed that it stopped, or an object waits for the garbage collector.',
      remedy:
        "Raise `timeout` if it is shorter than `terminationGracePeriodSeconds`. Once that period is over, check whether the pod's node is `Ready`.",
    },
    'finalizer-pending': {
      shows: '`Terminating`, `kubernetes.io/pvc-protection`',
      meaning: 'A finalizer holds the object.',
      remedy:
        'For `kubernetes.io/pvc-protection`, delete the pod that still uses the PVC, which the report names. Otherwise check that the controller which set the finalizer is running, and read its log. If it was uninstalled with the release, install it again. `uninstall: true` [avoids that](teardown.md#custom-resources-with-finalizers).',
    },
    'namespace-terminating': {
      shows: '`Terminating`',
      meaning: 'The namespace is still being deleted.',
      remedy: 'Read its conditions in the report, which name the remaining objects or the API that is unavailable.',
    },
  },
  uninstall: {
    'release-still-installed': {
      meaning: 'The release is installed, and nobody is uninstalling it.',
      remedy: 'Set `uninstall: true`, or run `helm uninstall` first.',
    },
    'release-managed-elsewhere': {
      meaning: 'The release is still installed by Helm 2 or Flux, or has its record in another namespace.',
      remedy: 'Remove it with the tool that installed it, or set `namespace` to that of its record.',
    },
    'release-redeployed': {
      meaning: 'The release was deployed again during the teardown, and is left alone.',
      remedy: 'Keep the two jobs from running at once, for example with `concurrency`.',
    },
    'release-too-young': {
      meaning: 'Releases younger than `older-than` were left alone.',
      remedy: 'Nothing needs to be done.',
    },
    'namespace-without-release': {
      meaning: 'A namespace matches the pattern and has no release. An earlier teardown may have failed half way.',
      remedy: 'Look at what is in it, and delete it yourself if nothing is needed.',
    },
    'uninstall-queued': {
      meaning: 'The release was still waiting for its turn when the step had to end. It has not been uninstalled.',
      remedy: 'Run the step again, or raise `timeout`.',
    },
    'uninstall-unfinished': {
      shows: '`uninstalling`',
      meaning: 'The uninstall had not finished when the step had to end.',
      remedy: 'Read the other findings. If it is only slow, raise `timeout`.',
    },
    'uninstall-stuck': {
      shows: '`uninstalling`',
      meaning: 'The release is marked as uninstalling, but Helm has stopped working on it.',
      remedy: 'Set `uninstall: true`, or run `helm uninstall` again.',
    },
    'uninstall-hook-failed': {
      shows: '`uninstalling`',
      meaning: 'A delete hook has failed or cannot start, so Helm did not finish.',
      remedy: 'Correct the hook and uninstall again, or run `helm uninstall --no-hooks`.',
    },
    'uninstall-failed': {
      meaning: '`helm uninstall` failed. It is a warning if another attempt followed.',
      remedy: "Read Helm's error in the message.",
    },
    'uninstall-unsafe': {
      meaning: "helm-gate did not uninstall, because Helm would delete something that is not the release's.",
      remedy: 'See [the checks before an uninstall](teardown.md#checks-before-an-uninstall).',
    },
    'uninstall-deletes-custom-resources': {
      meaning:
        'A CRD of the release takes objects with it that the release did not make. The CRD is under `ignore`, or the step deletes their namespace too.',
      remedy: 'If they are to stay, give the CRD `helm.sh/resource-policy: keep` in the chart.',
    },
  },
  leftovers: {
    'object-not-deleted': {
      meaning: 'An object that should have gone is still there, and is not being deleted.',
      remedy: 'Find out what keeps it or creates it again, or list it under `ignore`.',
    },
    'object-left-over': {
      meaning:
        "The object is the release's, but Helm does not delete it. Hooks and the PVCs of a StatefulSet are examples.",
      remedy: 'Set `leftovers: delete`, or delete it yourself if the message says that helm-gate may not.',
    },
    'object-left-alone': {
      meaning: "The object looks like the release's, but is probably somebody else's.",
      remedy: 'Nothing needs to be done, unless you know that it is yours.',
    },
    'object-kept': {
      shows: '`helm.sh/resource-policy: keep`',
      meaning: 'The object is kept by its resource policy, or because it is a CRD.',
      remedy: 'Delete it yourself if it is no longer needed.',
    },
    'owner-unknown': {
      meaning: "The object may be the release's, but its owner could not be read.",
      remedy: 'Grant the right that the message names, if one is missing.',
    },
    'delete-failed': {
      meaning: 'helm-gate tried to delete the object, and the request failed.',
      remedy: "Read the server's answer in the message.",
    },
    'namespace-not-deleted': {
      meaning: 'helm-gate did not delete the namespace, for the reason in the message.',
      remedy: 'See [what helm-gate may delete](teardown.md#what-helm-gate-may-delete).',
    },
    'webhook-left-behind': {
      shows: '`failed calling webhook`',
      meaning:
        'A webhook configuration still points at a Service that goes with the release, so requests may be refused.',
      remedy: 'Delete it, unless the release is about to be installed again.',
    },
    'api-service-left-behind': {
      shows: '`ServiceNotFound`',
      meaning: 'An APIService still points at a Service that goes with the release, so API discovery fails.',
      remedy: 'Delete it, unless the release is about to be installed again.',
    },
    'inventory-partial': {
      meaning:
        "The release has no record, so only objects with Helm's annotations or the release's labels can be found.",
      remedy: 'Use `uninstall: true` or `manifest` in place of uninstalling beforehand.',
    },
    'search-incomplete': {
      meaning: "Some kinds or places could not be searched for the release's objects.",
      remedy: 'If the release may have left something there, allow your role to list it.',
    },
  },
} satisfies Topics
