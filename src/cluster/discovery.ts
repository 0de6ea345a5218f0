import { uniqueBy } from '../kube/collections.js'
import { isJsonObject, listAt, stringAt, valueAt } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import { joinApiVersion, kindKey, type Kind } from '../kube/object.js'
import { attempt, failure, need, ok, readAll, type Problem, type Result } from '../kube/result.js'
import type { ApiResource, ApiResources } from '../kube/snapshot.js'
import { NOT_FETCHED } from './api.js'
import type { Client } from './client.js'

const AGGREGATED = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat('application/json')
  .join()

interface GroupVersion {
  group: string
  version: string
  /** Absent until it is fetched, on a server without aggregated discovery. */
  resources?: Result<ApiResource[]>
}

export function coreResource(kind: string, shortNames: string[] = []): ApiResource {
  const plural = `${kind.toLowerCase()}s`
  return { group: '', version: 'v1', kind, plural, shortNames, namespaced: true, verbs: [], hasStatus: false }
}

/** The kinds that hold Helm's records. They need no discovery, so the records are read while that is under way. */
const RECORD_KINDS = new Map([
  ['Secret', coreResource('Secret')],
  ['ConfigMap', coreResource('ConfigMap', ['cm'])],
])

/** Which kinds the cluster serves. The list takes two requests, and on an old server one more for each group in use. */
export class Discovery {
  /** The versions of each API group, with the preferred one first. */
  #groups: Result<Map<string, GroupVersion[]>> = NOT_FETCHED
  #loading: Promise<void> | undefined
  #wanted = new Set<GroupVersion>()
  #waitedFor = false
  /**
   * Whether a kind was reported as not served. That can change: a CRD may be installed, or an aggregated server come
   * up.
   */
  #stale = false
  /**
   * A server that has just started lists only some of its APIs. Once an answer rests on a kind's absence, every load
   * first asks whether the server has finished starting.
   */
  #mustBeComplete = false
  #isComplete = false
  /**
   * The groups of missing kinds. Each is requested by itself, since discovery can lag behind a new CRD for a moment.
   */
  readonly #wantedGroups = new Set<string>()
  readonly #askedGroups = new Set<string>()

  constructor(private readonly client: Client) {}

  resource(kind: Kind): Result<ApiResource | undefined> {
    const known = RECORD_KINDS.get(kindKey(kind))
    if (known) return ok(known)
    const found = this.#find(kind)
    const isMissing = found.ok && !found.value && !kind.optional
    if (isMissing && !this.#isComplete) return this.#askForComplete()
    if (isMissing && !isBuiltIn(kind) && !this.#askedGroups.has(kind.group)) {
      this.#wantedGroups.add(kind.group)
      return NOT_FETCHED
    }
    if (found.ok ? isMissing : found !== NOT_FETCHED) this.markStale()
    return found
  }

  apiResources(): Result<ApiResources> {
    const groups = this.#read()
    if (groups.ok && !this.#isComplete) return this.#askForComplete()
    if (groups !== NOT_FETCHED) this.markStale()
    if (!groups.ok) return groups
    const versions = [...groups.value.values()].flat()
    const isDown = (entry: GroupVersion) =>
      !isBuiltIn(entry) && entry.resources?.ok === false && entry.resources.problem.status === 503
    const served = attempt(() =>
      readAll(
        versions.filter((entry) => !isDown(entry)),
        (entry) => need(this.#resourcesOf(entry)),
      ),
    )
    if (!served.ok) return served
    // Old servers list the kinds of `extensions` a second time under their new groups.
    const resources = uniqueBy(served.value.flat(), kindKey).filter(({ group }) => group !== 'extensions')
    return ok({ resources, unavailable: versions.filter(isDown).map(joinApiVersion) })
  }

  /** Makes the next refresh read everything again. */
  markStale(): void {
    this.#stale = true
  }

  start(): void {
    this.#loading ??= this.#load()
  }

  async refresh(): Promise<void> {
    if (!this.#stale) return
    this.#stale = false
    await (this.#loading = this.#load())
  }

  /** Starts to fetch what was asked for and is not here. */
  fetchWanted(): Promise<void>[] {
    const fetching = [
      ...[...this.#wanted].map((entry) => this.#loadVersion(entry)),
      ...[...this.#wantedGroups].map((group) => this.#loadGroup(group)),
    ]
    if (this.#waitedFor) fetching.push((this.#loading ??= this.#load()))
    this.#wanted.clear()
    this.#wantedGroups.clear()
    this.#waitedFor = false
    return fetching
  }

  #askForComplete(): Result<never> {
    this.#mustBeComplete = this.#waitedFor = true
    this.#loading = undefined
    return NOT_FETCHED
  }

  #read(): Result<Map<string, GroupVersion[]>> {
    this.#waitedFor ||= this.#groups === NOT_FETCHED
    return this.#groups
  }

  #find({ group, kind, version }: Kind): Result<ApiResource | undefined> {
    const groups = this.#read()
    if (!groups.ok) return groups
    const versions = groups.value.get(group) ?? []
    for (const entry of [...versions.filter((v) => v.version === version), ...versions]) {
      const resources = this.#resourcesOf(entry)
      if (!resources.ok) return resources
      const resource = resources.value.find((candidate) => candidate.kind === kind)
      if (resource) return ok(resource)
    }
    return ok(undefined)
  }

  #resourcesOf(entry: GroupVersion): Result<ApiResource[]> {
    if (!entry.resources) this.#wanted.add(entry)
    return entry.resources ?? NOT_FETCHED
  }

  async #load(): Promise<void> {
    // The flag is copied first, since it may change while the requests are under way.
    const asksFirst = this.#mustBeComplete
    const problem = asksFirst ? await startUpProblem(this.client) : undefined
    this.#groups = problem ? failure(problem) : await this.#fetchGroups()
    this.#isComplete = asksFirst && !problem
    this.#askedGroups.clear()
  }

  async #fetchGroups(): Promise<Result<Map<string, GroupVersion[]>>> {
    const isDiscovery = (value: unknown): value is object => /^API/.test(stringAt(value, 'kind') ?? '')
    const roots = await Promise.all(
      ['/api', '/apis'].map((path) => this.client.json({ path, accept: AGGREGATED }, isDiscovery)),
    )
    return attempt(() => new Map(roots.map(need).flatMap(parseRoot)))
  }

  async #loadGroup(group: string): Promise<void> {
    const answer = await this.client.json({ path: `/apis/${encodeURIComponent(group)}` }, isJsonObject)
    this.#askedGroups.add(group)
    if (!this.#groups.ok) return
    if (answer.ok) this.#groups.value.set(group, versionsOf(group, answer.value))
    else if (![403, 404].includes(answer.problem.status ?? 0)) {
      this.#groups.value.set(group, [{ group, version: '', resources: answer }])
    }
  }

  async #loadVersion(entry: GroupVersion): Promise<void> {
    const path = `${entry.group ? '/apis' : '/api'}/${joinApiVersion(entry)}`
    const isResourceList = (value: unknown): value is object => isJsonObject(value) && 'groupVersion' in value
    const answer = await this.client.json({ path }, isResourceList)
    entry.resources = !answer.ok
      ? failure({ ...answer.problem, message: `${answer.problem.message} (${joinApiVersion(entry)})` })
      : ok(parseResourceList(answer.value, entry))
  }
}

/**
 * Returns a problem while the API server is still starting. An unknown path gets 503 until all APIs are installed, and
 * 404 from then on. A proxy's refusal tells nothing, and must not stop the run.
 * See https://github.com/kubernetes/apiserver/blob/v0.34.0/pkg/util/notfoundhandler/not_found_handler.go#L30-L65
 */
async function startUpProblem(client: Client): Promise<Problem | undefined> {
  const answer = await client.json({ path: '/apis/helm-gate.invalid' }, isJsonObject)
  if (answer.ok) return undefined
  const { status } = answer.problem
  return status === 503 || status === undefined ? answer.problem : undefined
}

function parseRoot(root: object): [string, GroupVersion[]][] {
  if (valueAt(root, 'kind') === 'APIVersions') return [['', [{ group: '', version: 'v1' }]]]
  const plain = listAt(root, 'groups').map((item): [string, GroupVersion[]] => {
    const group = stringAt(item, 'name') ?? ''
    return [group, versionsOf(group, item)]
  })
  const aggregated = listAt(root, 'items').map((item): [string, GroupVersion[]] => {
    const group = stringAt(item, 'metadata', 'name') ?? ''
    return [group, listAt(item, 'versions').map((version) => parseAggregatedVersion(group, version))]
  })
  return [...plain, ...aggregated]
}

function versionsOf(group: string, apiGroup: unknown): GroupVersion[] {
  const listed = [valueAt(apiGroup, 'preferredVersion'), ...listAt(apiGroup, 'versions')]
  const versions = listed.map((entry) => ({ group, version: stringAt(entry, 'version') ?? '' }))
  return uniqueBy(versions, ({ version }) => version).filter(({ version }) => version)
}

function parseAggregatedVersion(group: string, item: unknown): GroupVersion {
  const entry = { group, version: stringAt(item, 'version') ?? '' }
  if (valueAt(item, 'freshness') === 'Stale') {
    const problem: Problem = {
      type: 'transient',
      status: 503,
      message: `the server of API ${joinApiVersion(entry)} is not available`,
    }
    return { ...entry, resources: failure(problem) }
  }
  const value = listAt(item, 'resources').map((resource) => ({
    ...entry,
    ...namesAndVerbs(resource),
    kind: stringAt(resource, 'responseKind', 'kind') ?? '',
    plural: stringAt(resource, 'resource') ?? '',
    namespaced: valueAt(resource, 'scope') === 'Namespaced',
    hasStatus: listAt(resource, 'subresources').some((sub) => valueAt(sub, 'subresource') === 'status'),
  }))
  return { ...entry, resources: ok(value) }
}

function parseResourceList(list: object, { group, version }: GroupVersion): ApiResource[] {
  const resources = listAt(list, 'resources').map((resource) => ({
    group,
    version,
    ...namesAndVerbs(resource),
    kind: stringAt(resource, 'kind') ?? '',
    plural: stringAt(resource, 'name') ?? '',
    namespaced: valueAt(resource, 'namespaced') === true,
  }))
  return resources
    .filter(({ plural }) => !plural.includes('/'))
    .map((resource) => ({
      ...resource,
      hasStatus: resources.some(({ plural }) => plural === `${resource.plural}/status`),
    }))
}

const namesAndVerbs = (resource: unknown) => ({
  singular: stringAt(resource, 'singularResource') ?? stringAt(resource, 'singularName'),
  shortNames: listAt(resource, 'shortNames').map(String),
  verbs: listAt(resource, 'verbs').map(String),
})
