// Tests, requests, wiring, and what `verify` and `next-manifest` add.
import type { Topics } from './topics.js'

export const CHECKS = {
  tests: {
    'test-failed': {
      shows: '`Phase: Failed` in `helm test`',
      meaning: 'A test has failed. One that cannot start has the code of its cause instead.',
      remedy: "Read the test's log in the report.",
    },
    'test-unfinished': {
      meaning: 'The tests had not begun, or had not finished, when the step had to end.',
      remedy: "Read the test's log. If it is only slow, raise `timeout`.",
    },
    'tests-not-found': {
      shows: '`TEST SUITE: None`',
      meaning: '`test` is set, but the chart has no tests.',
      remedy: 'Add a template with the annotation `helm.sh/hook: test`, or remove `test`.',
    },
    'tests-cannot-run': {
      meaning: 'Helm could not run the tests, which says nothing about the release.',
      remedy: 'Correct the cause in the message, such as a missing right to create pods.',
    },
    'test-left-behind': {
      shows: '`already exists`',
      meaning: "A test's object is left from an earlier or a stopped run, and may keep the next one from starting.",
      remedy: 'Delete it, and add `before-hook-creation` to its `helm.sh/hook-delete-policy`.',
    },
    'smoke-request-failed': {
      meaning: 'A request got no answer, or not the status or text that was asked for.',
      remedy: "Read the response and the pod's log in the report.",
    },
    'smoke-target-not-found': {
      meaning: 'The Service, its port or a ready pod behind it does not exist.',
      remedy: "Correct the URL, or the Service's ports and selector.",
    },
    'smoke-target-invalid': {
      meaning:
        "The URL cannot be used: it names a public host, a Service that selects no pods or only those of an earlier revision, or none of a Service's several ports.",
      remedy: 'Name a Service and a port of the release. Delete a pod that is from an earlier revision.',
    },
  },
  wiring: {
    'backend-port-not-found': {
      meaning: 'An Ingress or HTTPRoute sends traffic to a port that its Service does not have.',
      remedy: "Use one of the Service's ports, and not its `targetPort`.",
    },
    'backend-service-not-found': {
      shows: '`services "NAME" not found`',
      meaning: 'An Ingress or HTTPRoute sends traffic to a Service that does not exist.',
      remedy: 'Create the Service, or correct its name.',
    },
    'target-port-not-found': {
      meaning: "A Service's `targetPort` is a name that none of its pods' ports has.",
      remedy: "Give a container's port that name, or change `targetPort`.",
    },
    'selector-matches-no-pod': {
      shows: '`ENDPOINTS <none>`',
      meaning: 'The selector of a Service, a PodDisruptionBudget or a NetworkPolicy matches no pod.',
      remedy: "Make the selector and the pod template's labels agree.",
    },
    'ingress-class-not-found': {
      meaning: 'The Ingress names an IngressClass that does not exist.',
      remedy: 'Use one that `kubectl get ingressclass` lists, or install its controller.',
    },
    'tls-secret-not-found': {
      meaning: "The Ingress's TLS Secret does not exist, and nothing is seen that would create it.",
      remedy: 'Create the Secret, or have cert-manager issue it.',
    },
    'config-not-reloaded': {
      meaning: 'The revision changed a ConfigMap or Secret, but pods that read it at their start were not replaced.',
      remedy: 'Run `kubectl rollout restart`, and put a checksum of the values into an annotation of the pod template.',
    },
    'patch-deleted-entry': {
      meaning:
        "The previous revision listed a variable, a port or the like twice, and Helm's patch deleted both entries.",
      remedy: 'Run the same upgrade again.',
    },
    'patch-merged-entries': {
      meaning: "The chart lists a variable, a port or the like twice, and Helm's patch merged the entries.",
      remedy: 'List a variable only once. Upgrade once with `--force`, which is `--force-replace` in Helm 4.',
    },
  },
  verify: {
    'drift-changed-field': {
      meaning: 'A field of the live object differs from the manifest.',
      remedy: 'Put the change into the chart, undo it, or list the field under `ignore`.',
    },
    'drift-added-field': {
      meaning: 'Somebody added an entry, such as a variable or a key, that no upgrade will remove.',
      remedy: 'Put it into the chart, or remove it with kubectl.',
    },
    'drift-changed-owner': {
      meaning: "The object's annotations say that it now belongs to another release.",
      remedy: 'Take it out of one of the two charts.',
    },
    'left-by-failed-revision': {
      meaning: 'Only a failed revision had the object, so Helm will neither update nor delete it.',
      remedy: 'Delete it if it is not needed.',
    },
    'selector-awaits-pods': {
      meaning: 'A selector matches no pod yet, which may be intended.',
      remedy: 'Nothing needs to be done if those pods or labels come later.',
    },
    'selectors-overlap': {
      meaning: "A workload's selector also matches the pods of another workload.",
      remedy:
        'Give each workload a label of its own. A selector is immutable, so the workload has to be created again.',
    },
    'selector-has-version': {
      meaning: 'A selector holds a label that changes with the version of the chart or the application.',
      remedy: 'Take the label out of the selector. A workload has to be created again for that.',
    },
    'legacy-labels': {
      meaning: 'A legacy label such as `app` has its successor beside it, but is also in an immutable selector.',
      remedy: 'Keep the legacy label. Without it, the next upgrade would be refused.',
    },
  },
  plan: {
    'upgrade-immutable-field': {
      shows: '`field is immutable`',
      meaning: 'The upgrade would be refused, because it changes a field that cannot be changed.',
      remedy: 'Undo that change, or delete the object just before the upgrade. The report says what that costs.',
    },
    'upgrade-refused': {
      shows: '`is invalid`, `denied the request`',
      meaning: 'The server refused a dry run of the change for another reason.',
      remedy: "Change the object as the server's message asks.",
    },
    'upgrade-ownership-conflict': {
      shows: '`invalid ownership metadata`',
      meaning: "The next manifest adds an object that exists and is not this release's.",
      remedy: 'Give yours another name, upgrade with `--take-ownership`, or delete the existing one.',
    },
    'upgrade-field-conflict': {
      shows: '`Apply failed with 1 conflict`',
      meaning: 'Another field manager now owns a field that Helm would apply on the server.',
      remedy: 'Upgrade with `--force-conflicts`, or drop the field from the chart.',
    },
    'upgrade-api-not-served': {
      shows: '`no matches for kind`',
      meaning: 'The next manifest uses a kind or an API version that the cluster does not serve.',
      remedy: 'Use a version that is served, or install the CRD first.',
    },
    'upgrade-needs-crd': {
      meaning: "An object's CRD comes with the next manifest, but Helm does not install it in an upgrade.",
      remedy: 'Install the CRD before the upgrade.',
    },
    'upgrade-unknown-field': {
      shows: '`unknown field`',
      meaning:
        'The object has a field that the server does not know. Helm 4 would refuse it, and Helm 3 would drop it.',
      remedy: "Check the field's spelling and indentation.",
    },
    'upgrade-deletes-data': {
      meaning:
        'A PVC, a Namespace, a CRD that is in use, or a StatefulSet that deletes its PVCs leaves the chart, so the upgrade deletes it with what it holds.',
      remedy: 'If it is to stay, annotate the live object with `helm.sh/resource-policy=keep` first.',
    },
    'upgrade-replaces-with-hook': {
      meaning: 'An object becomes a hook, so the upgrade deletes it.',
      remedy: 'Give the hook another name, and keep the object in the chart.',
    },
    'upgrade-changes-address': {
      meaning: 'A load balancer would be replaced, and get a new address.',
      remedy: 'Undo the change or ask for the same address. Otherwise update your DNS records and allow lists.',
    },
    'upgrade-deselects-pods': {
      meaning:
        'A new selector would leave the running pods without traffic, or outside a policy, until they are replaced.',
      remedy: 'Add the new labels in one release, and change the selector in the next.',
    },
    'upgrade-regenerates-secret': {
      meaning: 'A value of a Secret changes, and looks as if the chart generated it.',
      remedy:
        'Render with `helm template --dry-run=server`. If the value still differs, the upgrade really changes it.',
    },
    'upgrade-not-checked': {
      meaning: 'The server could not check some objects with a dry run, for the reason in the message.',
      remedy:
        'Nothing needs to be done if they wait for something that the upgrade creates. Otherwise correct that reason.',
    },
    'upgrade-check-forbidden': {
      meaning: 'The credentials may not send a dry run, so validation, admission and quotas were not checked.',
      remedy: 'Add the rules that the report prints.',
    },
    'first-install': {
      meaning: 'The release is not installed, so the plan is that of a first install.',
      remedy: 'If it should be installed, check `release` and `namespace`.',
    },
  },
} satisfies Topics
