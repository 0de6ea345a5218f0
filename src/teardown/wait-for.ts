// The objects of the input `wait-for`. A teardown waits for them to go, and never deletes them.
import { isIgnored, type Context } from '../decision/context.js'
import { part, partOf, type Part } from '../decision/part.js'
import { finding } from '../findings/finding.js'
import { subjectKey, THE_RUN } from '../findings/subject.js'
import { emptyInventory, type Inventory } from '../helm/inventory.js'
import { onlyReleaseIn } from '../helm/release.js'
import { describeUnserved } from '../helm/suggestions.js'
import { uniqueBy } from '../kube/collections.js'
import { CustomResourceDefinition, isBuiltIn } from '../kube/kinds.js'
import { isTerminating, refOf, sameKind, type ObjectRef } from '../kube/object.js'
import { resolveKind } from '../kube/pattern.js'
import { problemOf } from '../kube/result.js'
import { getMetadata } from '../kube/snapshot.js'
import { homesOfAwaited } from '../readiness/wait-for.js'
import { isGlob } from '../text/glob.js'
import { describeRemaining, STILL_THERE } from './remaining.js'
import { terminating } from './terminating.js'

/**
 * Returns a part for each object of `wait-for`, which waits until the object is gone. An object whose kind the cluster
 * does not serve counts as gone. A failed read becomes the problem of that object's part.
 */
export function judgeAwaitedGone(inventories: Inventory[], context: Context): Part[] {
  const { snapshot, settings } = context
  // The objects may have outlived a release that an earlier run has removed.
  const releases = inventories.length ? inventories : [emptyInventory({ namespace: settings.namespace, name: '' })]
  const awaited = homesOfAwaited(releases, settings).flatMap(({ release, namespace: home }) =>
    settings.waitFor.map(({ kind, namespace = home, name }) => {
      const isNamespaced = !problemOf(() => resolveKind(snapshot, kind)) && resolveKind(snapshot, kind)?.namespaced
      return { release, pattern: { kind, namespace: isNamespaced ? namespace : '', name } }
    }),
  )
  return uniqueBy(awaited, ({ pattern }) => subjectKey(pattern))
    .filter(({ pattern }) => !isGlob(pattern.namespace))
    .map(({ release, pattern }) => {
      const owner = onlyReleaseIn(pattern.namespace, inventories, (id) => id)
      return { ...partOf(owner, () => judgeOne(pattern, owner ?? release, context)), release: owner }
    })
}

function judgeOne({ kind, namespace, name }: Omit<ObjectRef, 'group'>, release: Inventory, context: Context): Part {
  const { snapshot, observations } = context
  const resource = resolveKind(snapshot, kind)
  if (!resource) {
    // Its CRD may have gone with the release.
    if (observations.served.has(kind) || isKindOf(release, kind)) return part()
    const message = `wait-for ${kind}/${name} counts as gone, because ${describeUnserved(snapshot, kind)}`
    return part({ findings: [finding('api-not-served', THE_RUN, message, { level: 'warning', place: 'note' })] })
  }
  observations.served.add(kind)
  const object = getMetadata(snapshot, { ...resource, namespace, name })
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
