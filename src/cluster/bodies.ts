import { groupBy } from '../model/collections.js'
import type { KubeObject } from '../model/object.js'
import { covering, formatSelector, selects } from '../model/selector.js'
import type { Reading } from '../model/snapshot.js'
import { escapeField, getOne, listAll, NOT_YET } from './api.js'
import type { Client } from './client.js'
import type { Collection } from './collection.js'

/** Up to this many are fetched by name. */
const FEW = 3
/** Each excluded name lengthens the URL. */
const MAX_EXCLUDED = 50

const versionOf = ({ metadata }: KubeObject): string => `${metadata.uid}@${metadata.resourceVersion}`

/** The contents of objects that were listed as metadata: each version is downloaded once, and nobody else's ever. */
export class Bodies {
  readonly #known = new Map<string, Reading<KubeObject>>()
  readonly #wanted = new Map<string, KubeObject>()

  constructor(private readonly client: Client) {}

  get(object: KubeObject): Reading<KubeObject> {
    const known = this.#known.get(versionOf(object))
    if (!known) this.#wanted.set(versionOf(object), object)
    return known ?? NOT_YET
  }

  forgetFailures(): void {
    for (const [key, { problem }] of this.#known) if (problem?.type === 'transient') this.#known.delete(key)
  }

  /** `collections` are those that the metadata came from. */
  fetchWanted(collections: Collection[]): Promise<void>[] {
    const sourceOf = (object: KubeObject) =>
      collections.find((c) => c.find(object.metadata.name)?.metadata.uid === object.metadata.uid)
    const groups = [...groupBy(this.#wanted.values(), sourceOf)]
    this.#wanted.clear()
    return groups.map(async ([source, objects]) => {
      if (source && objects.length > FEW) await this.#fetchTogether(source, objects)
      await Promise.all(objects.filter((o) => !this.#known.has(versionOf(o))).map((o) => this.#fetchOne(source, o)))
    })
  }

  async #fetchOne(source: Collection | undefined, object: KubeObject): Promise<void> {
    const { name } = object.metadata
    const body = source && (await getOne(this.client, { ...source.scope, metadataOnly: false }, name))
    const problem = body?.problem ?? {
      type: 'transient',
      message: `${object.kind} ${name} was deleted while it was read`,
    }
    this.#known.set(versionOf(object), body?.value ? { value: body.value } : { problem })
  }

  /** One list that names the strangers to leave out, pinned to the moment at which they were all known. */
  async #fetchTogether(source: Collection, objects: KubeObject[]): Promise<void> {
    const selector = [...source.query.selector, ...covering(objects.map(({ metadata }) => metadata.labels ?? {}))]
    const wanted = new Set(objects.map(({ metadata }) => metadata.name))
    const strangers = source.items.filter(
      ({ metadata }) => !wanted.has(metadata.name) && selects(selector, metadata.labels),
    )
    if (strangers.length > MAX_EXCLUDED || !source.resourceVersion) return
    const query = {
      labelSelector: formatSelector(selector),
      fieldSelector: strangers.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
      // With a limit, this means "exactly that version" to servers of every age.
      resourceVersion: source.resourceVersion,
      limit: 250,
    }
    const listing = await listAll(this.client, { ...source.scope, metadataOnly: false }, query)
    for (const body of listing.value?.items ?? []) this.#known.set(versionOf(body), { value: body })
  }
}
