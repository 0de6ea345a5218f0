// The server copies `serviceAccountName` into an older field and back, so a patch that removes it changes nothing.
import { finding, type Finding } from '../../findings/finding.js'
import { stringAt } from '../../kube/json.js'
import { isBuiltIn, ServiceAccount } from '../../kube/kinds.js'
import type { KubeObject } from '../../kube/object.js'
import { podTemplateOf } from '../../kube/pods.js'
import { need, unlessForbidden } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'

const accountOf = (object: KubeObject): string | undefined =>
  stringAt(podTemplateOf(object), 'spec', 'serviceAccountName') ||
  stringAt(podTemplateOf(object), 'spec', 'serviceAccount')

/** Reports a workload that still names a ServiceAccount which its chart has dropped, and which has gone. */
export function droppedAccount(about: DeployedObject, snapshot: Snapshot): Finding[] {
  const { ref, live, declared } = about
  const name = accountOf(live)
  if (!name || name === 'default' || accountOf(declared.object) || !isBuiltIn(ref) || ref.kind === 'Job') return []
  const missing: Finding = finding(
    'service-account-dropped',
    about,
    `can make no new pod: its template in the cluster still names ServiceAccount ${name}, which does not exist`,
  )
  const unread: Finding = finding(
    'check-incomplete',
    about,
    `still names ServiceAccount ${name}, which its chart does not. Whether that exists may not be read`,
    { fix: 'Grant the right to get serviceaccounts, or set serviceAccountName in the chart.' },
  )
  return unlessForbidden(() => (need(snapshot.get(ServiceAccount, ref.namespace, name)) ? [] : [missing]), [unread])
}
