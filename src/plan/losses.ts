// What an upgrade would destroy that another upgrade cannot bring back.
import { definedKind, describeContents, takesClaimsAlong } from '../diff/holdings.js'
import { lastNameOf } from '../diff/paths.js'
import { isKept, type DroppedObject, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import { HOOK_ANNOTATION } from '../helm/manifest.js'
import { CustomResourceDefinition, Namespace, PersistentVolumeClaim, Service, StatefulSet } from '../kube/kinds.js'
import { isKind, kubectl, metadataOf, refKey, refOf, type KubeObject } from '../kube/object.js'
import { addressOf } from '../kube/services.js'
import type { Snapshot } from '../kube/snapshot.js'
import { listUpTo, pluralize } from '../text/words.js'

const KEEP = 'If it is to stay, annotate the live object before the upgrade:'

/**
 * Reports what the upgrade would destroy: data that goes with a dropped object, an object that becomes a hook, and the
 * address of a load balancer.
 */
export function losses(snapshot: Snapshot, upgrade: Upgrade): Finding[] {
  const deleted = upgrade.dropped.filter((object) => !isKept(object))
  return [
    ...deleted.flatMap((object) => (object.hook ? becomesHook(object) : lossOf(snapshot, object, upgrade))),
    ...upgrade.objects.flatMap(rebuiltLoadBalancer),
  ]
}

const becomesHook = ({ release, ref, hook }: DroppedObject): Finding =>
  finding(
    'upgrade-replaces-with-hook',
    { release, ref, declared: hook },
    'becomes a hook, so the upgrade deletes it: Helm runs its pre-upgrade hooks first, and then deletes what has left the manifest',
    { anchors: [HOOK_ANNOTATION] },
  )

function lossOf(snapshot: Snapshot, object: DroppedObject, upgrade: Upgrade): Finding[] {
  const { release, ref, live } = object
  // The next chart no longer has its template.
  const about = { release, ref }
  if (isKind(live, Service)) return replacedLoadBalancer(live, upgrade)
  const what = whatGoesWith(snapshot, live, upgrade)
  const snippet = kubectl('annotate', ref, 'helm.sh/resource-policy=keep')
  return what
    ? [
        finding('upgrade-deletes-data', about, `leaves the chart, so the upgrade deletes it ${what}`, {
          fix: KEEP,
          snippet,
        }),
      ]
    : []
}

function whatGoesWith(snapshot: Snapshot, live: KubeObject, { dropped }: Upgrade): string | undefined {
  if (isKind(live, PersistentVolumeClaim)) {
    const size = live.status?.capacity?.storage ?? live.spec?.resources?.requests?.storage
    return `with its ${size} of data, unless its volume's reclaim policy is Retain`
  }
  if (isKind(live, StatefulSet)) {
    return takesClaimsAlong(live) ? 'with its PVCs, as its retention policy says' : undefined
  }
  if (isKind(live, Namespace)) return `with all that it holds${describeContents(snapshot, live.metadata.name)}`
  if (!isKind(live, CustomResourceDefinition)) return undefined

  const kind = definedKind(live)
  const found = snapshot.list(metadataOf(kind), '')
  if (!found.ok) return `with every ${kind.kind} in the cluster, which could not be counted: ${found.problem.message}`
  const leaving = new Set(dropped.filter((object) => !isKept(object)).map(({ ref }) => refKey(ref)))
  if (found.value.every((object) => leaving.has(refKey(refOf(object))))) return undefined
  const names = found.value.map(({ metadata }) => [metadata.namespace, metadata.name].filter(Boolean).join('/'))
  return `with ${pluralize(names.length, `${kind.kind} object`)}: ${listUpTo(names)}`
}

const isLoadBalancer = (object: KubeObject): boolean => isKind(object, Service) && object.spec?.type === 'LoadBalancer'

const NEW_ADDRESS = 'DNS records and allow lists that have the old one stop working.'

/** Reports a LoadBalancer Service that another replaces, as when a chart renames it, and so loses its address. */
function replacedLoadBalancer(live: Service, { objects }: Upgrade): Finding[] {
  const address = addressOf(live)
  const added = objects.filter((object) => !object.live && isLoadBalancer(object.declared.object))
  const [about] = added
  const isPinned = address && added.some(({ declared }) => JSON.stringify(declared.object).includes(address))
  if (!isLoadBalancer(live) || !about || isPinned) return []
  const message = `replaces the load balancer of Service ${live.metadata.name}, and gets a new address${address ? ` in place of ${address}` : ''}`
  return [
    finding('upgrade-changes-address', about, message, {
      anchors: ['name:'],
      fix: `Keep the old name, or ask for the same address. ${NEW_ADDRESS}`,
    }),
  ]
}

/** The fields that cloud providers cannot change on a load balancer that exists. */
const CHOOSES_KIND = /^metadata\.annotations\..*load-balancer-(type|scheme|internal)$|^spec\.loadBalancerIP$/

function rebuiltLoadBalancer(about: NextObject): Finding[] {
  const { live, declared, changes } = about
  if (!live || !isLoadBalancer(live) || !isLoadBalancer(declared.object)) return []
  const address = addressOf(live)
  const change = changes.find(({ path, after }) => CHOOSES_KIND.test(path) && after !== address)
  if (!change) return []
  const field = lastNameOf(change)
  const message = `changes ${field}, so its load balancer gets a new address${address ? ` in place of ${address}` : ''}`
  return [finding('upgrade-changes-address', about, message, { anchors: [field], fix: NEW_ADDRESS })]
}
