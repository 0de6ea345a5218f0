import { groupBy } from '../kube/collections.js'
import { nameOf, namespaceOf, type KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { commonSelector, formatSelector, selects } from '../kube/selector.js'
import { andThen, isTransient } from './answers.js'
import { escapeField, getOne, listAll, NOT_FETCHED, type ResourceScope } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'
import type { ListWatch } from './list-watch.js'

/** Up to this many are fetched by name. */
const MAX_FETCHED_BY_NAME = 3
/** Each excluded name lengthens the URL. */
const MAX_EXCLUDED = 50

export const versionOf = ({ metadata }: KubeObject): string => `${metadata.uid}@${metadata.resourceVersion}`

export async function fetchContents(
  client: Client,
  scope: ResourceScope,
  { kind, metadata: { name } }: KubeObject,
): Promise<Result<KubeObject>> {
  const gone = failure({ type: 'transient', status: 404, message: `${kind} ${name} was deleted while it was read` })
  return andThen(await getOne(client, scope, name), (found) => (found ? ok(found) : gone))
}

/**
 * The contents of Secrets and ConfigMaps that were listed as metadata. Each version is downloaded once, and only if it
 * is asked for.
 */
export class ContentCache {
  readonly #known = new Map<string, Result<KubeObject>>()
  readonly #wanted = new Map<string, KubeObject>()

  constructor(private readonly client: Client) {}

  get(object: KubeObject): Result<KubeObject> {
    const known = this.#known.get(versionOf(object))
    if (!known) this.#wanted.set(versionOf(object), object)
    return known ?? NOT_FETCHED
  }

  forgetFailures(): void {
    for (const [key, body] of this.#known) if (isTransient(body)) this.#known.delete(key)
  }

  /** `listWatches` are the lists that the metadata came from. */
  fetchWanted(listWatches: ListWatch[]): Promise<void>[] {
    const bySource = groupBy(this.#wanted.values(), (object) => listWatches.find((listWatch) => listWatch.has(object)))
    this.#wanted.clear()
    return [...bySource].flatMap(([source, all]) =>
      [...groupBy(all, namespaceOf)].map(async ([namespace, objects]) => {
        const scope = { resource: coreResource(objects[0].kind), namespace, metadataOnly: false }
        if (source && objects.length > MAX_FETCHED_BY_NAME) await this.#fetchTogether(scope, source, objects)
        const rest = objects.filter((object) => !this.#known.has(versionOf(object)))
        await Promise.all(rest.map((object) => this.#fetchOne(scope, object)))
      }),
    )
  }

  async #fetchOne(scope: ResourceScope, object: KubeObject): Promise<void> {
    this.#known.set(versionOf(object), await fetchContents(this.client, scope, object))
  }

  /**
   * One list that excludes all other objects by name, pinned to the resource version at which those names were listed.
   */
  async #fetchTogether(scope: ResourceScope, source: ListWatch, objects: KubeObject[]): Promise<void> {
    const selector = [...source.query.selector, ...commonSelector(objects.map(({ metadata }) => metadata.labels ?? {}))]
    const wanted = new Set(objects.map(nameOf))
    const others = source.items.filter(
      ({ metadata: { namespace, name, labels } }) =>
        namespace === scope.namespace && !wanted.has(name) && selects(selector, labels),
    )
    if (others.length > MAX_EXCLUDED || !source.resourceVersion) return
    const query = {
      labelSelector: formatSelector(selector),
      fieldSelector: others.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
      // With a limit, this means "exactly that version" to servers of every age.
      resourceVersion: source.resourceVersion,
      limit: 250,
    }
    const listing = await listAll(this.client, scope, query)
    // Whatever is still missing is then fetched by name.
    if (listing.ok) for (const body of listing.value.items) this.#known.set(versionOf(body), ok(body))
  }
}
