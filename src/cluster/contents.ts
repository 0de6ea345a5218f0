import { groupBy } from '../kube/collections.js'
import { describeObject, nameOf, namespaceOf, type KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { commonSelector, formatSelector, selects } from '../kube/selector.js'
import type { Fetch } from './answers.js'
import { escapeField, getOne, listAll, type ResourceScope } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'
import type { ListWatch } from './list-watch.js'
import { andThen } from './results.js'

/** Up to this many objects are fetched one by one. For more, one list is tried first. */
const MAX_FETCHED_BY_NAME = 3
/** Each excluded name lengthens the URL. */
const MAX_EXCLUDED = 50

export const versionOf = ({ metadata }: KubeObject): string => `${metadata.uid}@${metadata.resourceVersion}`

export async function fetchContents(client: Client, object: KubeObject): Promise<Result<KubeObject>> {
  const gone = failure({
    type: 'transient',
    status: 404,
    message: `${describeObject(object)} was deleted while it was read`,
  })
  return andThen(await getOne(client, scopeOf(object), nameOf(object)), (found) => (found ? ok(found) : gone))
}

/**
 * Fetches the contents of Secrets and ConfigMaps, by `versionOf`. `listWatches` gives the lists that their metadata
 * came from.
 */
export const contentsFetcher =
  (client: Client, listWatches: () => ListWatch[]): Fetch<KubeObject, KubeObject> =>
  (wanted, answers) =>
    [...groupBy(wanted, (object) => listWatches().find((listWatch) => listWatch.has(object)))].flatMap(
      ([source, all]) =>
        [...groupBy(all, namespaceOf).values()].map(async (objects) => {
          const listed =
            source && objects.length > MAX_FETCHED_BY_NAME ? await listTogether(client, source, objects) : []
          for (const contents of listed) answers.set(versionOf(contents), ok(contents))
          const rest = objects.filter((object) => !answers.has(versionOf(object)))
          await Promise.all(
            rest.map(async (object) => answers.set(versionOf(object), await fetchContents(client, object))),
          )
        }),
    )

/**
 * Fetches the objects with one list that excludes all others by name, at the resource version at which those names were
 * listed. It returns none if that is not possible.
 */
async function listTogether(
  client: Client,
  source: ListWatch,
  objects: [KubeObject, ...KubeObject[]],
): Promise<KubeObject[]> {
  const scope = scopeOf(objects[0])
  const selector = [...source.query.selector, ...commonSelector(objects.map(({ metadata }) => metadata.labels ?? {}))]
  const wanted = new Set(objects.map(nameOf))
  const others = source.items.filter(
    ({ metadata: { namespace, name, labels } }) =>
      namespace === scope.namespace && !wanted.has(name) && selects(selector, labels),
  )
  if (others.length > MAX_EXCLUDED || !source.resourceVersion) return []
  const listing = await listAll(client, scope, {
    labelSelector: formatSelector(selector),
    fieldSelector: others.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
    // With a limit, this means "exactly that version" to servers of every age.
    resourceVersion: source.resourceVersion,
    limit: 250,
  })
  // Whatever is still missing is then fetched by name.
  return listing.ok ? listing.value.items : []
}

/** The scope in which the whole of a Secret or a ConfigMap is read. */
export const scopeOf = (object: KubeObject): ResourceScope => ({
  resource: coreResource(object.kind),
  namespace: namespaceOf(object),
  metadataOnly: false,
})
