import { groupBy } from '../kube/collections.js'
import { namespaceOf, type KubeObject } from '../kube/object.js'
import { andThen, failure, isTransient, ok, type Result } from '../kube/result.js'
import { covering, formatSelector, selects } from '../kube/selector.js'
import { escapeField, getOne, listAll, NOT_YET, type Scope } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'
import type { Collection } from './list-watch.js'

/** Up to this many are fetched by name. */
const FEW = 3
/** Each excluded name lengthens the URL. */
const MAX_EXCLUDED = 50

const versionOf = ({ metadata }: KubeObject): string => `${metadata.uid}@${metadata.resourceVersion}`

/** The contents of Secrets and ConfigMaps that were listed as metadata: each version is downloaded once, and nobody else's ever. */
export class Bodies {
  readonly #known = new Map<string, Result<KubeObject>>()
  readonly #wanted = new Map<string, KubeObject>()

  constructor(private readonly client: Client) {}

  get(object: KubeObject): Result<KubeObject> {
    const known = this.#known.get(versionOf(object))
    if (!known) this.#wanted.set(versionOf(object), object)
    return known ?? NOT_YET
  }

  forgetFailures(): void {
    for (const [key, body] of this.#known) if (isTransient(body)) this.#known.delete(key)
  }

  /** `collections` are those that the metadata came from. */
  fetchWanted(collections: Collection[]): Promise<void>[] {
    const bySource = groupBy(this.#wanted.values(), (object) =>
      collections.find((collection) => collection.has(object)),
    )
    this.#wanted.clear()
    return [...bySource].flatMap(([source, all]) =>
      [...groupBy(all, namespaceOf)].map(async ([namespace, objects]) => {
        const scope = { resource: coreResource(objects[0].kind), namespace, metadataOnly: false }
        if (source && objects.length > FEW) await this.#fetchTogether(scope, source, objects)
        const rest = objects.filter((object) => !this.#known.has(versionOf(object)))
        await Promise.all(rest.map((object) => this.#fetchOne(scope, object)))
      }),
    )
  }

  async #fetchOne(scope: Scope, object: KubeObject): Promise<void> {
    const { name } = object.metadata
    const body = await getOne(this.client, scope, name)
    const gone = failure({ type: 'transient', message: `${object.kind} ${name} was deleted while it was read` })
    this.#known.set(
      versionOf(object),
      andThen(body, (found) => (found ? ok(found) : gone)),
    )
  }

  /** One list that names the strangers to leave out, pinned to the moment at which they were all known. */
  async #fetchTogether(scope: Scope, source: Collection, objects: KubeObject[]): Promise<void> {
    const selector = [...source.query.selector, ...covering(objects.map(({ metadata }) => metadata.labels ?? {}))]
    const wanted = new Set(objects.map(({ metadata }) => metadata.name))
    const strangers = source.items.filter(
      ({ metadata: { namespace, name, labels } }) =>
        namespace === scope.namespace && !wanted.has(name) && selects(selector, labels),
    )
    if (strangers.length > MAX_EXCLUDED || !source.resourceVersion) return
    const query = {
      labelSelector: formatSelector(selector),
      fieldSelector: strangers.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
      // With a limit, this means "exactly that version" to servers of every age.
      resourceVersion: source.resourceVersion,
      limit: 250,
    }
    const listing = await listAll(this.client, scope, query)
    // Whatever is still missing is then fetched by name.
    if (listing.ok) for (const body of listing.value.items) this.#known.set(versionOf(body), ok(body))
  }
}
