// The API's conventions for reading: paths, paging and metadata-only answers.
import { dig, textAt } from '../kube/json.js'
import { joinApiVersion, type KubeObject } from '../kube/object.js'
import { failure, mapResult, ok, type Result } from '../kube/result.js'
import type { Resource } from '../kube/snapshot.js'
import type { Client, Request } from './client.js'

const PAGE = 500

/** A resource in one namespace, or in all of them if that is empty. */
export interface Scope {
  resource: Resource
  namespace: string
  metadataOnly: boolean
}

export interface Listing {
  items: KubeObject[]
  resourceVersion?: string | undefined
}

/** Stands for an answer that has been asked for and is not here yet. */
export const NOT_YET = failure({ type: 'transient', message: 'not read yet' })

export function requestFor(verb: string, { resource, namespace, metadataOnly }: Scope, name?: string): Request {
  const { group, plural } = resource
  const scope = namespace ? ['namespaces', namespace] : []
  const rest = [...scope, plural, ...(name ? [name] : [])].map(encodeURIComponent).join('/')
  const as = verb === 'list' ? 'PartialObjectMetadataList' : 'PartialObjectMetadata'
  return {
    path: `${group ? '/apis' : '/api'}/${joinApiVersion(resource)}/${rest}`,
    access: { verb, group, resource: plural, namespace, name },
    accept: metadataOnly ? `application/json;as=${as};g=meta.k8s.io;v=v1,application/json` : 'application/json',
  }
}

export const hasName = (value: unknown): value is KubeObject => textAt(value, 'metadata', 'name') !== undefined

const isList = (value: unknown): value is { items: KubeObject[] | null } =>
  textAt(value, 'kind')?.endsWith('List') === true && dig(value, 'items') !== undefined

/** The items of a list carry no kind, and metadata-only answers carry the wrong one. */
export const typed = (object: KubeObject, resource: Resource): KubeObject =>
  Object.assign(object, { apiVersion: joinApiVersion(resource), kind: resource.kind })

export async function listAll(client: Client, scope: Scope, query: Request['query']): Promise<Result<Listing>> {
  const items: KubeObject[] = []
  let next: Request['query'] = { limit: PAGE, ...query }
  for (;;) {
    const page: Result<{ items: KubeObject[] | null }> = await client.json(
      { ...requestFor('list', scope), query: next },
      isList,
    )
    if (!page.ok && page.problem.status === 410 && next.continue) {
      // The token expired between pages. Like client-go's pager, start again and take everything at once.
      items.length = 0
      next = { ...query, limit: undefined }
      continue
    }
    if (!page.ok) return page
    for (const item of page.value.items ?? []) items.push(typed(item, scope.resource))
    const token = textAt(page.value, 'metadata', 'continue')
    if (!token) return ok({ items, resourceVersion: textAt(page.value, 'metadata', 'resourceVersion') })
    next = { ...next, resourceVersion: undefined, continue: token }
  }
}

export async function getOne(client: Client, scope: Scope, name: string): Promise<Result<KubeObject | undefined>> {
  const result = await client.json(requestFor('get', scope, name), hasName)
  // A proxy's 404 says nothing about the object. The API server's names it.
  if (!result.ok && result.problem.status === 404 && result.problem.message.includes(`"${name}" not found`)) {
    return ok(undefined)
  }
  return mapResult(result, (object) => typed(object, scope.resource))
}

export const escapeField = (value: string): string => value.replace(/[\\,=]/g, '\\$&')
