import pLimit from 'p-limit'
import { groupBy } from '../kube/collections.js'
import type { KubeObject } from '../kube/object.js'
import { ok, type Result } from '../kube/result.js'
import { commonSelector, formatSelector } from '../kube/selector.js'
import type { Fetch } from './answers.js'
import { listPage } from './api.js'
import type { Client } from './client.js'
import { fetchContents, scopeOf, versionOf } from './contents.js'
import { mapResult } from './results.js'

/** A Secret or ConfigMap holds up to 1 MiB. */
const PAGE = 10
const LISTS_AT_ONCE = 4

export interface ExcerptRequest {
  object: KubeObject
  /** The requests that share this function are of one kind and namespace. */
  excerpt: (contents: KubeObject) => unknown
}

/** Reads Secrets or ConfigMaps a few at a time, and keeps only an excerpt of each, by `versionOf`. */
export function excerptFetcher(client: Client): Fetch<ExcerptRequest, unknown> {
  const limit = pLimit(LISTS_AT_ONCE)
  return (wanted, answers) =>
    [...groupBy(wanted, ({ excerpt }) => excerpt).values()].map((group) =>
      limit(() => fetchExcerpts(client, group, answers)),
    )
}

async function fetchExcerpts(
  client: Client,
  requests: [ExcerptRequest, ...ExcerptRequest[]],
  answers: Map<string, Result<unknown>>,
): Promise<void> {
  const [{ object: first, excerpt }] = requests
  const missing = new Map(requests.map(({ object }) => [versionOf(object), object]))
  const labelSelector = formatSelector(commonSelector(requests.map(({ object }) => object.metadata.labels ?? {})))
  let token: string | undefined
  do {
    const page = await listPage(client, scopeOf(first), { labelSelector, limit: PAGE, continue: token })
    if (!page.ok) break
    for (const contents of page.value.items) {
      if (missing.delete(versionOf(contents))) answers.set(versionOf(contents), ok(excerpt(contents)))
    }
    token = page.value.next
  } while (token && missing.size)
  // These have changed since they were listed, or the list has failed.
  for (const [key, object] of missing) answers.set(key, mapResult(await fetchContents(client, object), excerpt))
}
