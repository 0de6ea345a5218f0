import pLimit from 'p-limit'
import { namespaceOf, type KubeObject } from '../kube/object.js'
import { ok, type Result } from '../kube/result.js'
import { commonSelector, formatSelector } from '../kube/selector.js'
import { isTransient, mapResult } from './answers.js'
import { listPage, NOT_FETCHED } from './api.js'
import type { Client } from './client.js'
import { fetchContents, versionOf } from './content-cache.js'
import { coreResource } from './discovery.js'

/** A Secret or ConfigMap holds up to 1 MiB. */
const PAGE = 10
const LISTS_AT_ONCE = 4

type Excerpt = (contents: KubeObject) => unknown

/** Reads Secrets or ConfigMaps a few at a time, and keeps only an excerpt of each. */
export class ExcerptCache {
  readonly #known = new Map<string, Result<unknown>>()
  readonly #wanted = new Map<string, () => Promise<void>>()
  readonly #limit = pLimit(LISTS_AT_ONCE)

  constructor(private readonly client: Client) {}

  get(objects: readonly KubeObject[], excerpt: Excerpt): Result<unknown>[] {
    const [first, ...more] = objects.filter((object) => !this.#known.has(versionOf(object)))
    if (first) this.#wanted.set(versionOf(first), () => this.#fetch([first, ...more], excerpt))
    return objects.map((object) => this.#known.get(versionOf(object)) ?? NOT_FETCHED)
  }

  forgetFailures(): void {
    for (const [key, excerpt] of this.#known) if (isTransient(excerpt)) this.#known.delete(key)
  }

  fetchWanted(): Promise<void>[] {
    const fetching = [...this.#wanted.values()].map((fetch) => this.#limit(fetch))
    this.#wanted.clear()
    return fetching
  }

  async #fetch(objects: [KubeObject, ...KubeObject[]], excerpt: Excerpt): Promise<void> {
    const missing = new Map(objects.map((object) => [versionOf(object), object]))
    const scope = { resource: coreResource(objects[0].kind), namespace: namespaceOf(objects[0]), metadataOnly: false }
    const labelSelector = formatSelector(commonSelector(objects.map(({ metadata }) => metadata.labels ?? {})))
    let token: string | undefined
    do {
      const page = await listPage(this.client, scope, { labelSelector, limit: PAGE, continue: token })
      if (!page.ok) break
      for (const contents of page.value.items) {
        if (missing.delete(versionOf(contents))) this.#known.set(versionOf(contents), ok(excerpt(contents)))
      }
      token = page.value.next
    } while (token && missing.size)
    // Those that have changed since they were listed, or all if the list failed.
    for (const [key, object] of missing) {
      this.#known.set(key, mapResult(await fetchContents(this.client, scope, object), excerpt))
    }
  }
}
