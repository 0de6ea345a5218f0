// The faults of wiring that never fail a step. What cannot be read is not warned of.
import { finding, type Finding } from '../../findings/finding.js'
import { previousRevision } from '../../helm/previous.js'
import { Service } from '../../kube/kinds.js'
import { andThen, bestEffort, ok, type Result } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { AssessedRelease } from '../../readiness/assess.js'
import { joinMessage } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'
import { backendsIn, missingPort } from './backends.js'
import { addedInstallHooks, selectedHooks } from './hooks.js'
import { ingressWarnings } from './ingress.js'
import { residue } from './residue.js'
import { serviceWarnings } from './services.js'
import { staleConfiguration } from './stale-configuration.js'

export function warningsOn(
  { release, history, releaseState }: AssessedRelease,
  objects: DeployedObject[],
  snapshot: Snapshot,
  mode: string,
): Finding[] {
  const warnings = [
    ...foreignBackendWarnings(snapshot, objects),
    ...ingressWarnings(snapshot, objects),
    ...serviceWarnings(snapshot, objects, mode !== 'verify'),
    ...(release ? selectedHooks(snapshot, objects, release) : []),
  ]
  if (!history || !releaseState) return warnings
  const previous = bestEffort(previousRevision(snapshot, history, releaseState.release))
  return [
    ...warnings,
    ...(previous ? addedInstallHooks(snapshot, releaseState.release, previous) : []),
    ...staleConfiguration(snapshot, objects, releaseState.release, history),
    ...(mode === 'verify' ? residue(snapshot, releaseState.release, history) : []),
  ]
}

/** An ignored object is reported, and cannot fail the step by being unreadable either. */
export const asIgnored = (faults: Result<Finding[]>[]): Finding[] =>
  faults
    .flatMap((result) => bestEffort(result) ?? [])
    .map((fault) => ({ ...asWarning(fault), message: joinMessage('ignored', fault.message) }))

export const asWarning = (fault: Finding): Finding => ({ ...fault, level: 'warning', place: 'audit', tag: undefined })

/** Somebody else's Service may be about to change, so nothing about it is more than a warning. */
export const foreignBackendWarnings = (snapshot: Snapshot, objects: DeployedObject[]): Finding[] =>
  backendsIn(objects)
    .filter(({ own }) => !own)
    .flatMap((backend) => {
      const { about, service } = backend
      const message = `sends traffic to Service ${service.name}, which does not exist in namespace ${service.namespace}`
      const missing: Finding = finding('backend-service-not-found', about, message, {
        anchors: [service.name, 'backend'],
      })
      const found = snapshot.get(Service, service.namespace, service.name)
      return bestEffort(andThen(found, (live) => (live ? missingPort(snapshot, backend, live) : ok([missing])))) ?? []
    })
