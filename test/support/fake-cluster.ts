// A cluster as data, for testing decisions without an API server. Its snapshot can fail any read.
import { gzipSync } from 'node:zlib'
import { unpackRecord } from '../../src/helm/record.js'
import { withoutFieldsOf } from '../../src/kube/field-sets.js'
import { failure, ok } from '../../src/kube/result.js'
import { toYaml } from './world.js'

export const NOW = Date.UTC(2030, 0, 1, 12)
export const secondsAgo = (seconds) => new Date(NOW - seconds * 1000).toISOString()

/** The kinds of each API version. A star marks the cluster scope. */
const BUILT_IN = {
  v1: 'ConfigMap Secret Pod Service ServiceAccount PersistentVolumeClaim PersistentVolume* Endpoints Event Namespace* Node*',
  'apps/v1': 'Deployment ReplicaSet StatefulSet DaemonSet',
  'batch/v1': 'Job CronJob',
  'autoscaling/v1': 'HorizontalPodAutoscaler',
  'policy/v1': 'PodDisruptionBudget',
  'networking.k8s.io/v1': 'Ingress IngressClass* NetworkPolicy',
  'discovery.k8s.io/v1': 'EndpointSlice',
  'storage.k8s.io/v1': 'StorageClass*',
  'rbac.authorization.k8s.io/v1': 'RoleBinding ClusterRole*',
  'apiextensions.k8s.io/v1': 'CustomResourceDefinition*',
  'apiregistration.k8s.io/v1': 'APIService*',
  'admissionregistration.k8s.io/v1': 'ValidatingWebhookConfiguration* MutatingWebhookConfiguration*',
}

const SHORT_NAMES = {
  ConfigMap: ['cm'],
  CustomResourceDefinition: ['crd', 'crds'],
  Deployment: ['deploy'],
  Namespace: ['ns'],
  PersistentVolume: ['pv'],
  PersistentVolumeClaim: ['pvc'],
  Widget: ['wd'],
}

function resourceOf(apiVersion, kind, namespaced = true) {
  const [version, group = ''] = apiVersion.split('/').reverse()
  const plural = `${kind.toLowerCase().replace(/ss$/, 'sse').replace(/y$/, 'ie').replace(/ts$/, 't')}s`
  return {
    group,
    version,
    kind,
    plural,
    namespaced,
    shortNames: SHORT_NAMES[kind] ?? [],
    verbs: ['list', 'delete'],
    hasStatus: true,
  }
}

export const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => ({
  ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
})

/** The `managedFields` entry of a program that wrote these labels and annotations. */
export function writtenBy(manager, { labels = {}, annotations = {} }, operation = 'Update') {
  const fields = (map) => Object.fromEntries(Object.keys(map).map((key) => [`f:${key}`, {}]))
  const fieldsV1 = { 'f:metadata': { 'f:labels': fields(labels), 'f:annotations': fields(annotations) } }
  return { manager, operation, fieldsV1 }
}

export const annotationsOf = (name, namespace = 'shop') => ({
  'meta.helm.sh/release-name': name,
  'meta.helm.sh/release-namespace': namespace,
})

const isHook = ({ metadata }) => metadata?.annotations?.['helm.sh/hook']
let serial = 0
const copy = (value) => JSON.parse(JSON.stringify(value))

export class FakeCluster {
  objects = []
  /** By the name of a pod, or else of a container. */
  logs = {}
  keptLogs = new Set()
  /** What a pod answers to a request. */
  respond = () => ({ type: 'no-answer', error: 'socket hang up' })
  /** What Git in the workspace says. */
  contains = () => undefined
  dryRuns = []
  /** What a dry run runs into. By default, there is only the right to read. */
  admit = ({ ref, method }) =>
    forbidden({
      verb: method === 'create' ? 'create' : 'patch',
      group: ref.group,
      resource: `${ref.kind.toLowerCase()}s`,
      namespace: ref.namespace,
    })
  unavailable = []
  /** How the fake Helm writes. With `ssa`, it applies on the server as Helm 4 does. */
  applyMethod = undefined
  /** The last states of Jobs that have gone. */
  lastSeen = []
  resources = Object.entries(BUILT_IN).flatMap(([apiVersion, kinds]) =>
    kinds.split(' ').map((kind) => resourceOf(apiVersion, kind.replace('*', ''), !kind.endsWith('*'))),
  )

  constructor() {
    this.add({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } })
  }

  /** Stores an object, by default in the namespace `shop`, and serves its kind from then on. */
  add(given, metadata = {}) {
    const object = copy(given)
    const { namespaced } = this.serve(object.apiVersion, object.kind)
    const server = { uid: `uid-${++serial}`, resourceVersion: '1', generation: 1, creationTimestamp: secondsAgo(60) }
    object.metadata = { namespace: 'shop', ...server, ...object.metadata, ...metadata }
    if (!namespaced) delete object.metadata.namespace
    if (object.stringData) {
      const encoded = Object.entries(object.stringData).map(([key, value]) => [
        key,
        Buffer.from(value).toString('base64'),
      ])
      object.data = Object.fromEntries(encoded)
      delete object.stringData
    }
    const { name, namespace } = object.metadata
    this.objects = this.objects.filter(
      (o) => o.kind !== object.kind || o.metadata.name !== name || o.metadata.namespace !== namespace,
    )
    this.objects.push(object)
    return object
  }

  /** The same cluster, to be changed apart from this one. */
  clone() {
    return Object.assign(new FakeCluster(), {
      objects: [...this.objects],
      resources: [...this.resources],
      logs: this.logs,
    })
  }

  serve(apiVersion, kind) {
    const known = this.resources.find((resource) => resource.kind === kind)
    if (!known) this.resources.push(resourceOf(apiVersion, kind))
    return known ?? this.resources.at(-1)
  }

  /** Adds an object as it is once it has come up, with what its controller makes. */
  run(given, metadata) {
    const object = this.add(given, metadata)
    const {
      kind,
      spec,
      metadata: { name, namespace, creationTimestamp },
    } = object
    const child = (made, owner, more) =>
      this.add(made, { namespace, creationTimestamp, ...(owner && ownedBy(owner)), ...more })
    const pod = (podName, owner, labels, phase) => {
      const { metadata: template, spec: podSpec } = spec.template
      const made = { apiVersion: 'v1', kind: 'Pod', metadata: { name: podName }, spec: podSpec }
      return start(child(made, owner, { labels: { ...template.labels, ...labels } }), phase)
    }
    const replicas = spec?.replicas ?? 1
    const ordinals = [...Array(replicas).keys()]
    const counts = {
      observedGeneration: 1,
      replicas,
      updatedReplicas: replicas,
      readyReplicas: replicas,
      availableReplicas: replicas,
    }

    if (kind === 'Deployment') {
      const labels = { ...spec.template.metadata.labels, 'pod-template-hash': 'abc' }
      const replicaSet = { apiVersion: 'apps/v1', kind: 'ReplicaSet', metadata: { name: `${name}-abc`, labels }, spec }
      const set = child(replicaSet, object)
      ordinals.forEach((n) => pod(`${name}-abc-${n}`, set, labels))
      object.status = counts
    } else if (kind === 'StatefulSet') {
      for (const n of ordinals) {
        const claims = (spec.volumeClaimTemplates ?? []).map((template) => {
          const claim = {
            apiVersion: 'v1',
            kind: 'PersistentVolumeClaim',
            spec: template.spec,
            status: { phase: 'Bound' },
          }
          return child(claim, undefined, {
            name: `${template.metadata.name}-${name}-${n}`,
            labels: spec.selector.matchLabels,
          })
        })
        const volumes = claims.map(({ metadata }) => ({
          name: 'data',
          persistentVolumeClaim: { claimName: metadata.name },
        }))
        const made = pod(`${name}-${n}`, object, { 'controller-revision-hash': 'abc' })
        made.spec.volumes = [...(made.spec.volumes ?? []), ...volumes]
      }
      object.status = { ...counts, updateRevision: 'abc' }
    } else if (kind === 'Job') {
      pod(`${name}-0`, object, {}, 'Succeeded')
      object.status = { conditions: [{ type: 'Complete', status: 'True' }] }
    } else if (kind === 'Pod') start(object)
    return object
  }

  /** Stores a Helm record and, unless `applied` is false, runs its objects and the hooks of an install. */
  install(
    objects,
    { name = 'web', namespace = 'shop', storedIn = namespace, revision = 1, applied = true, ...record } = {},
  ) {
    const { status = 'deployed', age = 60, driver = 'Secret', hookPhase = 'Succeeded', info, method } = record
    const [hooks, manifest] = [objects.filter(isHook), objects.filter((object) => !isHook(object))]
    const hasRun = (hook) => !/delete|test/.test(isHook(hook))
    const release = {
      name,
      namespace,
      version: revision,
      apply_method: method,
      info: { status, last_deployed: secondsAgo(age), description: 'Install complete', ...info },
      chart: { metadata: { name, version: '1.0.0', appVersion: '2.0' } },
      manifest: manifest.map((object) => `---\n# Source: ${name}/templates/all.yaml\n${toYaml([object])}`).join(''),
      hooks: hooks.map((hook) => ({
        manifest: toYaml([hook]),
        events: isHook(hook).split(','),
        last_run: hasRun(hook) ? { phase: hookPhase, completed_at: secondsAgo(age - 1) } : {},
      })),
    }
    const packed = { release: gzipSync(JSON.stringify(release)).toString('base64') }
    const created = { creationTimestamp: secondsAgo(age) }
    this.add(
      {
        apiVersion: 'v1',
        kind: driver,
        type: 'helm.sh/release.v1',
        [driver === 'Secret' ? 'stringData' : 'data']: packed,
      },
      {
        name: `sh.helm.release.v1.${name}.v${revision}`,
        namespace: storedIn,
        labels: { owner: 'helm', name, status },
        ...created,
      },
    )
    return this.apply(applied ? [...manifest, ...hooks.filter(hasRun)] : [], { name, namespace, age })
  }

  /** Runs objects as those of a release. */
  apply(objects, { name, namespace = 'shop', age }) {
    const created = { creationTimestamp: secondsAgo(age) }
    for (const object of objects) {
      const { labels, annotations } = object.metadata
      const owned = isHook(object)
        ? {}
        : {
            labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
            annotations: { ...annotations, ...annotationsOf(name, namespace) },
          }
      this.run(object, {
        namespace: object.metadata.namespace || namespace,
        ...created,
        ...owned,
        managedFields: [writtenBy('helm', owned)],
      })
    }
    return this
  }

  /** Writes the last runs of hooks into a record, by their names, as `helm test` does. */
  recordRuns(runs, record = 'web.v1') {
    const reference = `Secret/sh.helm.release.v1.${record}`
    const release = JSON.parse(unpackRecord(this.find(reference)))
    for (const hook of release.hooks) hook.last_run = runs[/^ {2}name: (.*)/m.exec(hook.manifest)[1]] ?? hook.last_run
    return this.patch(reference, { data: { release: btoa(gzipSync(JSON.stringify(release)).toString('base64')) } })
  }

  /** By `Kind/name`, or `namespace/Kind/name`. */
  find(reference) {
    const [name, kind, namespace] = reference.split('/').reverse()
    return this.objects.find(
      (o) => o.kind === kind && o.metadata.name === name && (!namespace || o.metadata.namespace === namespace),
    )
  }

  /** Merges `patch` into an object. A list replaces the one that was there. */
  patch(reference, patch) {
    const object = this.find(reference)
    const changed = merge(merge(copy(object), patch), { metadata: { resourceVersion: String(++serial) } })
    if (patch.spec && !patch.metadata?.generation) changed.metadata.generation++
    if (patch.spec && changed.status?.observedGeneration) changed.status.observedGeneration++
    this.objects = this.objects.with(this.objects.indexOf(object), changed)
    return this
  }

  /** Writes the fields of `object` in the name of `manager`, who gives up those that it had. */
  applyAs(manager, { apiVersion, kind, metadata: { name, labels, annotations }, ...body }) {
    const reference = `${kind}/${name}`
    const live = this.find(reference)
    const fields = copy({ ...body, ...((labels ?? annotations) && { metadata: { labels, annotations } }) })
    const entries = live.metadata.managedFields ?? []
    const rest = withoutFieldsOf(
      live,
      entries.filter((entry) => entry.manager === manager),
    )
    const entry = { manager, operation: 'Apply', apiVersion, fieldsV1: fieldSetOf(fields) }
    const managedFields = [...entries.filter((other) => other.manager !== manager), entry]
    this.objects = this.objects.with(this.objects.indexOf(live), rest)
    return this.patch(reference, merge(fields, { metadata: { managedFields } }))
  }

  /** Takes objects away, and leaves their dependents. */
  remove(...references) {
    const gone = references.map((reference) => this.find(reference))
    this.objects = this.objects.filter((object) => !gone.includes(object))
    return this
  }

  /** As the API server and the garbage collector would: a finalizer keeps an object, and dependents follow one that goes. */
  delete({ metadata: { uid } }) {
    const object = this.objects.find(({ metadata }) => metadata.uid === uid)
    if (!object) return
    const held = object.metadata.finalizers?.length
    const marked = { ...object, metadata: { ...object.metadata, deletionTimestamp: secondsAgo(0) } }
    this.objects = this.objects.flatMap((other) => (other !== object ? other : held ? marked : []))
    const goesWithIt = ({ kind, metadata }) =>
      metadata.ownerReferences?.some((owner) => owner.uid === uid) ||
      (object.kind === 'Namespace' && metadata.namespace === object.metadata.name) ||
      (object.kind === 'CustomResourceDefinition' && kind === object.spec.names.kind)
    if (!held) this.objects.filter(goesWithIt).forEach((dependent) => this.delete(dependent))
  }

  addEvent(reference, reason, message, { type = 'Warning', age = 40 } = {}) {
    const [kind, name] = reference.split('/')
    const involvedObject = { kind, name, namespace: 'shop', uid: this.find(reference)?.metadata.uid }
    const times = { firstTimestamp: secondsAgo(age), lastTimestamp: secondsAgo(age) }
    this.add(
      { apiVersion: 'v1', kind: 'Event', type, reason, message, involvedObject, ...times },
      { name: `event-${serial}` },
    )
    return this
  }

  /** `fails` is asked before each read, and may give the problem that it runs into. */
  snapshot(fails = () => undefined) {
    const served = ({ group, kind }) =>
      this.resources.find((resource) => resource.group === group && resource.kind === kind)
    const read = (request, answer) => {
      const problem = fails({ group: '', namespace: '', ...request })
      return problem ? failure(problem) : ok(answer())
    }
    const ofKind = (verb, kind, asked, answer) => {
      const resource = served(kind)
      if (!resource) return ok(answer([]))
      const namespace = resource.namespaced ? asked : ''
      const isWanted = (o) => o.kind === kind.kind && (!namespace || o.metadata.namespace === namespace)
      return read({ verb, group: resource.group, resource: resource.plural, namespace }, () =>
        answer(this.objects.filter(isWanted)),
      )
    }
    const discover = (answer) => read({ verb: 'discover', resource: 'discovery' }, answer)
    const about = (resource, { metadata: { namespace } }) => ({ verb: 'get', resource, namespace })
    return {
      resource: (kind) => discover(() => served(kind)),
      apiResources: () => discover(() => ({ resources: this.resources, unavailable: this.unavailable })),
      list: (kind, namespace) => ofKind('list', kind, namespace, (objects) => objects),
      get: (kind, namespace, name) =>
        ofKind('get', kind, namespace, (objects) => objects.find((o) => o.metadata.name === name)),
      contents: (object) =>
        read(
          { ...about(`${object.kind.toLowerCase()}s`, object), contents: true, object: object.metadata.name },
          () => object,
        ),
      excerpts: (objects, excerpt) =>
        objects.map((object) => read(about(`${object.kind.toLowerCase()}s`, object), () => excerpt(object))),
      events: (namespace, name) =>
        ofKind('list', { group: '', kind: 'Event' }, namespace, (all) =>
          all.filter((e) => e.involvedObject.name === name),
        ),
      log: ({ pod, container }) =>
        read(about('pods/log', pod), () => this.logs[pod.metadata.name] ?? this.logs[container] ?? ''),
      allowed: (access) => ok(!fails(access)),
      contains: (commit, ancestor) => ok(this.contains(commit, ancestor)),
      keepLog: (pod, container) => void this.keptLogs.add(`${pod.metadata.name}/${container}`),
      httpGet: (request) => read(about('pods/portforward', request.pod), () => this.respond(request)),
      dryRun: (request) => {
        this.dryRuns.push(request)
        const problem = this.admit(request)
        return problem ? failure(problem) : ok(true)
      },
      lastSeen: ({ name }) => this.lastSeen.find(({ metadata }) => metadata.name === name),
    }
  }
}

function start(pod, phase = 'Running') {
  const running = phase === 'Running'
  const state = running ? { running: { startedAt: secondsAgo(50) } } : { terminated: { exitCode: 0 } }
  pod.spec.nodeName = 'node'
  pod.status = {
    phase,
    conditions: [{ type: 'Ready', status: running ? 'True' : 'False', lastTransitionTime: secondsAgo(50) }],
    containerStatuses: pod.spec.containers.map(({ name }) => ({ name, ready: running, restartCount: 0, state })),
  }
  return pod
}

/** As `fieldsV1` has it, with every list as one value. */
function fieldSetOf(value) {
  const isMap = value && typeof value === 'object' && !Array.isArray(value)
  const children = isMap ? Object.entries(value).filter(([, child]) => JSON.stringify(child) !== '{}') : []
  const sets = children.map(([key, child]) => [
    `f:${key}`,
    { ...(child?.constructor === Object && { '.': {} }), ...fieldSetOf(child) },
  ])
  return Object.fromEntries(sets)
}

function merge(base, patch) {
  const isMap = (value) => value && typeof value === 'object' && !Array.isArray(value)
  if (!isMap(base) || !isMap(patch)) return patch
  const merged = Object.entries(patch).map(([key, value]) => [key, merge(base[key], value)])
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(merged) }).filter(([, value]) => value !== undefined),
  )
}

export const forbidden = (access) => ({
  type: 'forbidden',
  status: 403,
  access,
  message: `not allowed to ${access.verb} ${access.resource}${access.namespace && ` in ${access.namespace}`}`,
})

/** Fails the reads of these resources, given as `pods` or `other/pods`. `other/*` is a whole namespace, and `/*` the cluster scope. */
export const denying =
  (...denied) =>
  (access) =>
    [
      access.resource,
      `${access.namespace}/${access.resource}`,
      access.verb !== 'discover' && `${access.namespace}/*`,
    ].some((name) => denied.includes(name))
      ? forbidden(access)
      : undefined
