import { isIgnored } from '../decision/context.js'
import { part, unreadable, type Part } from '../decision/part.js'
import { finding } from '../findings/finding.js'
import { THE_RUN } from '../findings/subject.js'
import { emptyInventory, type Inventory } from '../helm/inventory.js'
import { onlyReleaseIn } from '../helm/release.js'
import { describeUnserved } from '../helm/suggestions.js'
import { uniqueBy } from '../kube/collections.js'
import { CustomResourceDefinition, isBuiltIn } from '../kube/kinds.js'
import { isTerminating, metadataOf, refOf, sameKind, type ObjectRef } from '../kube/object.js'
import { resolveKind } from '../kube/pattern.js'
import type { Result } from '../kube/result.js'
import type { ApiResource } from '../kube/snapshot.js'
import { homesOfAwaited } from '../readiness/wait-for.js'
import { isGlob } from '../text/glob.js'
import type { TeardownContext } from './context.js'
import { describeRemaining, STILL_THERE } from './remaining.js'
import { terminating } from './terminating.js'

interface Awaited {
  release: Inventory
  kind: string
  resource: Result<ApiResource | undefined>
  namespace: string
  name: string
}

/** The objects of `wait-for`. They are waited for, and never deleted. */
export function judgeAwaitedGone(inventories: Inventory[], context: TeardownContext): Part[] {
  const { snapshot, settings } = context
  // They may have outlived a release that an earlier run has removed.
  const releases = inventories.length ? inventories : [emptyInventory({ namespace: settings.namespace, name: '' })]
  const awaited = homesOfAwaited(releases, settings).flatMap(({ release, namespace: home }) =>
    settings.waitFor.map(({ kind, namespace = home, name }) => {
      const resource = resolveKind(snapshot, kind)
      const isNamespaced = resource.ok && resource.value?.namespaced
      return { release, kind, namespace: isNamespaced ? namespace : '', name, resource }
    }),
  )
  return uniqueBy(awaited, ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`)
    .filter(({ namespace }) => !isGlob(namespace))
    .map((object) => {
      const owner = onlyReleaseIn(object.namespace, inventories, (id) => id)
      return { ...judgeOne({ ...object, release: owner ?? object.release }, context), release: owner }
    })
}

function judgeOne({ release, kind, resource, namespace, name }: Awaited, context: TeardownContext): Part {
  const { snapshot, observations } = context
  if (!resource.ok) return unreadable(resource.problem)
  if (!resource.value) {
    // Its CRD may have gone with the release.
    if (observations.served.has(kind) || isKindOf(release, kind)) return part()
    const message = `wait-for ${kind}/${name} counts as gone, because ${describeUnserved(snapshot, kind)}`
    return part({ findings: [finding('api-not-served', THE_RUN, message, { level: 'warning', place: 'note' })] })
  }
  observations.served.add(kind)

  const found = snapshot.get(metadataOf(resource.value), namespace, name)
  if (!found.ok) return unreadable(found.problem)
  const object = found.value
  if (!object || isIgnored(refOf(object), context)) return part()
  return describeRemaining(
    { release, ref: refOf(object) },
    isTerminating(object) ? terminating(object, context) : STILL_THERE,
  )
}

/** Whether the release had an object of the kind, or its CRD, whose name starts with the kind's plural. */
function isKindOf({ entries }: Inventory, spelled: string): boolean {
  const [kind = ''] = spelled.toLowerCase().split('.')
  const plurals = [kind, `${kind}s`, `${kind}es`, kind.replace(/y$/, 'ies')]
  const defines = (entry: ObjectRef) =>
    sameKind(entry, CustomResourceDefinition) && plurals.includes(entry.name.split('.')[0] ?? '')
  return entries.some((entry) => defines(entry) || (!isBuiltIn(entry) && entry.kind.toLowerCase() === kind))
}
