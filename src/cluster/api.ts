// The API's conventions for reading: paths, paging and metadata-only answers.
import { stringAt, valueAt } from '../kube/json.js'
import { joinApiVersion, namespaceOf, type KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import type { ApiResource } from '../kube/snapshot.js'
import type { ApiRequest, Client } from './client.js'
import { mapResult } from './results.js'

const PAGE = 500

/** A resource in one namespace, or in all of them if that is empty. */
export interface ResourceScope {
  resource: ApiResource
  namespace: string
  metadataOnly: boolean
}

export interface ListResult {
  items: KubeObject[]
  resourceVersion?: string
}

/** Stands for an answer that has been asked for and is not here yet. */
export const NOT_FETCHED = failure({ type: 'transient', message: 'not read yet' })

export function requestFor(
  verb: string,
  { resource, namespace, metadataOnly }: ResourceScope,
  name?: string,
): ApiRequest {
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

export function podSubresource(pod: KubeObject, subresource: 'log' | 'portforward'): ApiRequest {
  const namespace = namespaceOf(pod)
  const path = ['namespaces', namespace, 'pods', pod.metadata.name, subresource].map(encodeURIComponent).join('/')
  const access = { verb: 'get', group: '', resource: `pods/${subresource}`, namespace }
  return { path: `/api/v1/${path}`, access, accept: '*/*' }
}

export const hasName = (value: unknown): value is KubeObject => stringAt(value, 'metadata', 'name') !== undefined

const isList = (value: unknown): value is { items: KubeObject[] | null } =>
  stringAt(value, 'kind')?.endsWith('List') === true && valueAt(value, 'items') !== undefined

/** The items of a list carry no kind, and metadata-only answers carry the wrong one. */
export const fillTypeMeta = (object: KubeObject, resource: ApiResource): KubeObject =>
  Object.assign(object, { apiVersion: joinApiVersion(resource), kind: resource.kind })

/** The answer to a list that has more pages than it was allowed. */
export const TOO_MANY = failure({ type: 'fatal', message: 'there are too many objects to list' })

interface Page extends ListResult {
  /** The token for the next page. */
  next: string | undefined
}

export async function listPage(
  client: Client,
  scope: ResourceScope,
  query: ApiRequest['query'],
): Promise<Result<Page>> {
  return mapResult(await client.json({ ...requestFor('list', scope), query }, isList), (list) => ({
    items: (list.items ?? []).map((item) => fillTypeMeta(item, scope.resource)),
    resourceVersion: stringAt(list, 'metadata', 'resourceVersion'),
    next: stringAt(list, 'metadata', 'continue'),
  }))
}

/** Lists all pages. It fails with the problem of the first page that fails, or with `TOO_MANY` after `maxPages`. */
export async function listAll(
  client: Client,
  scope: ResourceScope,
  query: ApiRequest['query'],
  maxPages = Infinity,
): Promise<Result<ListResult>> {
  const items: KubeObject[] = []
  let next: ApiRequest['query'] = { limit: PAGE, ...query }
  for (let pages = 0; pages < maxPages; pages++) {
    const page: Result<Page> = await listPage(client, scope, next)
    if (!page.ok && page.problem.status === 410 && next.continue) {
      // The token expired between pages. Like client-go's pager, start again and take everything at once.
      // See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/pager/pager.go#L108-L125
      items.length = 0
      next = { ...query, limit: undefined }
      continue
    }
    if (!page.ok) return page
    for (const item of page.value.items) items.push(item)
    if (!page.value.next) return ok({ items, resourceVersion: page.value.resourceVersion })
    next = { ...next, resourceVersion: undefined, continue: page.value.next }
  }
  return TOO_MANY
}

/** Gets one object. The value is `undefined` only if the API server says that this object does not exist. */
export async function getOne(
  client: Client,
  scope: ResourceScope,
  name: string,
): Promise<Result<KubeObject | undefined>> {
  const result = await client.json(requestFor('get', scope, name), hasName)
  // A proxy's 404 says nothing about the object. The API server's names it.
  if (!result.ok && result.problem.status === 404 && valueAt(result.problem.reply, 'details', 'name') === name) {
    return ok(undefined)
  }
  return mapResult(result, (object) => fillTypeMeta(object, scope.resource))
}

export const escapeField = (value: string): string => value.replace(/[\\,=]/g, '\\$&')
