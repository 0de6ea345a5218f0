// The faults of wiring that never fail a step. What cannot be read is not warned of.
import type { Context } from '../../decision/context.js'
import { asWarning, finding, type Finding } from '../../findings/finding.js'
import type { Declared } from '../../helm/pairs.js'
import { previousRevision } from '../../helm/previous.js'
import { Service } from '../../kube/kinds.js'
import { refKey } from '../../kube/object.js'
import { bestEffort, need } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { AssessedRelease } from '../../readiness/readiness.js'
import { joinMessage } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'
import { backendsOf, missingPort, missingPorts, servicesIn } from './backends.js'
import { cronRunWarnings } from './cron-runs.js'
import { addedInstallHooks, selectedHooks } from './hooks.js'
import { ingressWarnings } from './ingress.js'
import { nextPodWarnings } from './next-pod.js'
import { rejections } from './rejections.js'
import { residue } from './residue.js'
import { serviceWarnings, templateWarnings } from './services.js'
import { staleConfiguration } from './stale-configuration.js'

/** Collects the warnings about one release's Services, Ingresses, hooks, configuration and next pods. */
export function warningsOn(
  { release, history, releaseState }: AssessedRelease,
  objects: DeployedObject[],
  context: Context,
): Finding[] {
  const {
    snapshot,
    settings: { mode },
  } = context
  const warnings = [
    ...foreignBackendWarnings(snapshot, objects),
    ...ingressWarnings(snapshot, objects),
    ...serviceWarnings(snapshot, objects, mode !== 'verify'),
    ...nextPodWarnings(snapshot, objects),
    ...cronRunWarnings(objects, context),
    ...rejections(snapshot, objects),
    ...(release ? selectedHooks(snapshot, objects, release) : []),
  ]
  if (!history || !releaseState) return warnings
  const previous = bestEffort(() => previousRevision(snapshot, history, releaseState.release))
  return [
    ...warnings,
    ...(previous ? addedInstallHooks(snapshot, releaseState.release, previous) : []),
    ...staleConfiguration(snapshot, objects, releaseState.release, history),
    ...(mode === 'verify' ? residue(snapshot, releaseState.release, history) : []),
  ]
}

/**
 * Reports the faults of ignored objects as warnings. Such an object cannot fail the step by being unreadable either.
 */
export const asIgnored = (objects: DeployedObject[], faultsOf: (about: DeployedObject) => Finding[]): Finding[] =>
  objects
    .flatMap((about) => bestEffort(() => faultsOf(about), []))
    .map((fault) => ({ ...asWarning(fault), message: joinMessage('ignored', fault.message) }))

/** Somebody else's Service may be about to change, so nothing about it is more than a warning. */
const foreignBackendWarnings = (snapshot: Snapshot, objects: DeployedObject[]): Finding[] =>
  objects
    .flatMap(backendsOf)
    .filter(({ service }) => !servicesIn(objects).has(refKey(service)))
    .flatMap((backend) => {
      const { about, service } = backend
      const message = `sends traffic to Service ${service.name}, which does not exist in namespace ${service.namespace}`
      return bestEffort(() => {
        const live = need(snapshot.get(Service, service.namespace, service.name))
        return live
          ? missingPort(snapshot, backend, live)
          : finding('backend-service-not-found', about, message, { anchors: [service.name, 'backend'] })
      }, [])
    })

/** Finds the faults of wiring that a manifest shows before it is applied, and so without a pod. */
export function inspectManifest(declared: Declared[], snapshot: Snapshot): Finding[] {
  const objects = declared.map((each) => {
    const { object } = each.declared
    return { ...each, live: { ...object, metadata: { ...object.metadata, namespace: each.ref.namespace } } }
  })
  return [
    ...objects.flatMap((about) => bestEffort(() => missingPorts(snapshot, about, objects), [])),
    ...foreignBackendWarnings(snapshot, objects),
    ...templateWarnings(objects),
  ]
}
