// Helm's records, the deploy command, rollbacks, and the run as a whole.
import type { Topics } from './topics.js'

export const RELEASES = {
  locks: {
    'release-pending': {
      shows: '`pending-install`, `pending-upgrade`, `pending-rollback`',
      meaning: 'The newest revision is pending, and younger than `stale-after`.',
      remedy: 'Wait for Helm, or raise `timeout`.',
    },
    'release-stuck': {
      shows: '`another operation (install/upgrade/rollback) is in progress`',
      meaning: 'The revision has been pending for `stale-after`, or the Helm that this step ran has left it pending.',
      remedy: 'Set `repair: true`, or roll back.',
    },
    'release-locked': {
      shows: '`another operation (install/upgrade/rollback) is in progress`',
      meaning: 'The deploy command failed because a pending revision locks the release.',
      remedy: 'Deploy again once the other Helm has ended. If there is none, set `repair: true`.',
    },
    'repaired-as-deployed': {
      meaning: '`repair` marked a stuck revision `deployed`, because its objects and hooks had succeeded.',
      remedy: 'Nothing needs to be done.',
    },
    'repaired-as-failed': {
      meaning: '`repair` marked a stuck revision `failed`, because it had not got to its end.',
      remedy: 'Upgrade again, or roll back.',
    },
  },
  releases: {
    'release-not-found': {
      shows: '`release: not found`',
      meaning: 'The namespace has no release of that name.',
      remedy: 'Check the inputs `release`, `namespace` and `context`.',
    },
    'release-failed': {
      shows: '`failed`, `UPGRADE FAILED`',
      meaning:
        'Helm recorded the newest revision as failed, or with a status that is not `deployed`, pending or uninstalled.',
      remedy: "Read Helm's error in the message and the findings about the objects, and then upgrade again.",
    },
    'release-rolled-back': {
      shows: '`Rollback to N`',
      meaning: 'The revision was rolled back, so what runs is an earlier version.',
      remedy: 'Correct what made it fail. To judge the earlier version, set `allow-rollback`.',
    },
    'release-uninstalled': {
      shows: '`uninstalled`, `uninstalling`',
      meaning: 'The release has been uninstalled, or is being uninstalled.',
      remedy: 'If Helm removed a failed first install, read the other findings. Otherwise install it again.',
    },
    'revision-unexpected': {
      meaning: 'The newest revision, or the manifest, does not match `expect`.',
      remedy: 'Check `expect`, and that Helm has run.',
    },
    'revision-replaced': {
      meaning: 'Another revision has taken the place of the one that was to be judged.',
      remedy: 'Keep two jobs from deploying at once, for example with `concurrency`.',
    },
    'stored-api-removed': {
      shows: '`no matches for kind`',
      meaning:
        'The installed manifest uses an API version that the cluster no longer serves, so Helm will refuse the next upgrade.',
      remedy: 'Rewrite the stored manifest with the helm-mapkubeapis plugin, and use the new version in the chart.',
    },
  },
  deploy: {
    'deploy-command-failed': {
      meaning: 'The deploy command exited with an error, or was ended by a signal.',
      remedy: 'Read its error in the message.',
    },
    'deploy-command-stopped': {
      meaning: 'helm-gate stopped the command early, because it could no longer succeed.',
      remedy: 'Correct the cause that the other findings give.',
    },
    'deploy-command-unfinished': {
      meaning: 'The command was still running when the step had to end, and was stopped.',
      remedy: 'Read the other findings. If it is only slow, raise `timeout`.',
    },
    'deploy-command-not-run': {
      meaning: "The step ended before it could run the command, for example because Helm's records could not be read.",
      remedy: 'Correct the cause that the other findings give.',
    },
    'no-new-revision': {
      meaning: 'The command succeeded without making a revision of this release, so the existing one was judged.',
      remedy: 'If you expected one, check that `release` and `namespace` match the command.',
    },
    'rollback-succeeded': {
      meaning: 'helm-gate rolled the release back, and it is ready again.',
      remedy: 'Correct what made the new revision fail.',
    },
    'rollback-not-ready': {
      meaning: 'helm-gate rolled the release back, but service is not known to be restored.',
      remedy: 'Look at the release now. The findings that begin with "after the rollback" say what is wrong.',
    },
    'rollback-failed': {
      meaning: 'The rollback could not be made, or did not finish, so service is not restored.',
      remedy: 'Correct the cause in the message, and run `helm rollback`.',
    },
    'rollback-skipped': {
      meaning: 'helm-gate did not roll back, for the reason in the message.',
      remedy: 'Check `helm history`, and roll back yourself if that is needed.',
    },
  },
  access: {
    'rbac-forbidden': {
      shows: '`Forbidden`, `cannot list resource`',
      meaning: 'RBAC does not grant a right that the result depends on.',
      remedy: 'Bind the Role that the report prints.',
    },
    'request-forbidden': {
      shows: '`403 Forbidden`',
      meaning: 'Something other than RBAC, such as a webhook or a proxy, refused a request.',
      remedy: "Read the server's words in the message.",
    },
    'credentials-rejected': {
      shows: '`Unauthorized`, `You must be logged in to the server`',
      meaning: 'The cluster does not accept the credentials.',
      remedy: 'Renew the token or certificate in the kubeconfig.',
    },
    'events-unreadable': {
      meaning: 'Events could not be read, so a cause may be missing from the report.',
      remedy: 'Allow your role to list `events`.',
    },
    'check-incomplete': {
      meaning: 'A check that only warns could not read something, and left it out.',
      remedy: 'Grant the right that the message names, if you want the whole check.',
    },
  },
  run: {
    'cluster-unavailable': {
      shows: '`connection refused`, `i/o timeout`, `ServiceUnavailable`',
      meaning: 'The API server could not be reached, or kept answering with an error that may pass.',
      remedy: "Check the server's address and the network, and run the step again.",
    },
    'release-record-damaged': {
      meaning: 'The Secret or ConfigMap that holds a revision cannot be decoded.',
      remedy: 'Restore it from a backup, or set the input `manifest`.',
    },
    'operation-failed': {
      meaning:
        'A read, a write or a run of `helm` failed in a way that waiting does not cure, and no more specific code applies.',
      remedy: 'Read the message. An untrusted server certificate and a missing `helm` are examples.',
    },
    'configuration-invalid': {
      meaning: 'An input, a file that an input names, or the kubeconfig cannot be used.',
      remedy: 'Correct what the message names.',
    },
    'input-ignored': {
      meaning: 'An input was set that does nothing in this mode.',
      remedy: 'Remove it, or change `mode`.',
    },
    'entry-matches-nothing': {
      meaning: 'In a step that deletes, an entry of `ignore` or `exclude` matches nothing, so it protects nothing.',
      remedy: 'Check its spelling and its namespace, or remove it.',
    },
    'evidence-not-written': {
      meaning: 'The folder of the input `evidence` could not be written.',
      remedy: 'Check its path and its permissions.',
    },
    'junit-not-written': {
      meaning: 'The file of the input `junit` could not be written.',
      remedy: 'Check its path and its permissions.',
    },
    'dry-run': {
      meaning: 'The finding says what a real run would have done.',
      remedy: 'Remove `dry-run` to have it done.',
    },
    'internal-error': {
      meaning: 'helm-gate has a bug.',
      remedy: 'Report it, with the message.',
    },
  },
} satisfies Topics
