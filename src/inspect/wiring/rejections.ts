// Some operators have no status for what is only configuration, and say in an event that they have rejected it.
import { warningsSince } from '../../diagnosis/warning-events.js'
import { finding, type Finding } from '../../findings/finding.js'
import { specWrittenAt } from '../../kube/field-managers.js'
import { objectAt } from '../../kube/json.js'
import { isBuiltIn } from '../../kube/kinds.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { joinMessage } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** Warns of each custom resource without a status that has had a Warning event since its spec was last written. */
export const rejections = (snapshot: Snapshot, objects: DeployedObject[]): Finding[] =>
  objects.flatMap((about) => {
    const { ref, live } = about
    if (isBuiltIn(ref) || Object.keys(objectAt(live, 'status')).length) return []
    const warnings = warningsSince(snapshot, live, specWrittenAt(live))
    return warnings.length
      ? finding('object-rejected', about, joinMessage('has no status, and an event warns of it', warnings.join('; ')))
      : []
  })
