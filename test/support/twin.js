// One twin of a story: a namespace, and what people, controllers and the node do to it. It calls the API server
// directly, because a kubectl for each look would take the processor from the Helms whose timeouts are running.
import { DEPENDENCY } from './story-chart.js'
import { isReady, lookOf, versionOf } from './story-judge.js'

const EVICTION = 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'

const APIS = {
  deployments: 'apis/apps/v1',
  statefulsets: 'apis/apps/v1',
  jobs: 'apis/batch/v1',
  leases: 'apis/coordination.k8s.io/v1',
}

/** A pod comes after its workload, so that no look has a status that is newer than the pods. */
const LOOKED_AT = ['deployments', 'statefulsets', 'jobs', 'pods', 'persistentvolumeclaims', 'configmaps', 'secrets']

const succeeded = (answer) => answer.status !== 'Failure'

/** The methods that make an event resolve with whether it has happened. */
export class Twin {
  constructor(world, api) {
    Object.assign(this, { world, api, group: `${world.namespace}.example.com` })
    this.crd = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.${this.group}`
  }

  #path(resource, rest = '') {
    const prefix = resource === 'widgets' ? `apis/${this.group}/v1` : (APIS[resource] ?? 'api/v1')
    return `/${prefix}/namespaces/${this.world.namespace}/${resource}${rest}`
  }

  async #list(resource, query) {
    const list = await this.api.send('GET', this.#path(resource, query))
    if (!list.items) throw new Error(`Could not list ${resource}: ${list.message}`)
    return list.items.map((item) => ({ kind: list.kind.replace(/List$/, ''), ...item }))
  }

  async #delete(resource, rest) {
    return succeeded(await this.api.send('DELETE', this.#path(resource, rest)))
  }

  async #patch(resource, rest, patch) {
    return succeeded(await this.api.send('PATCH', this.#path(resource, rest), patch))
  }

  async look() {
    const objects = []
    for (const resource of LOOKED_AT) objects.push(...(await this.#list(resource)))
    const crd = await this.api.send('GET', this.crd)
    // A CRD that is coming or going has no list to give.
    if (succeeded(crd)) objects.push(crd, ...(await this.#list('widgets').catch(() => [])))
    return lookOf(objects, this.world.namespace)
  }

  #web() {
    return this.api.send('GET', this.#path('deployments', '/web'))
  }

  async version() {
    return versionOf((await this.#web()).spec.template)
  }

  /** Each hotfix is written under the name of the field manager that would make it. */
  async hotfix(kind, number) {
    const { metadata, spec } = await this.#web()
    if (kind.endsWith('scale')) {
      const manager = kind === 'scale' ? 'kubectl' : 'kube-controller-manager'
      const replicas = spec.replicas === 2 ? 3 : 2
      return this.#patch('deployments', `/web/scale?fieldManager=${manager}`, { spec: { replicas } })
    }
    const [app] = spec.template.spec.containers
    if (kind === 'add-env') app.env.push({ name: `HOTFIX_${number}`, value: 'on' })
    else app.env.find(({ name }) => name === 'LOG_LEVEL').value = `debug-${number}`
    return this.#patch('deployments', `/${metadata.name}?fieldManager=kubectl-set`, {
      spec: { template: spec.template },
    })
  }

  /** Gives the CRD, if there is one, an object that is not in the chart. */
  addWidget(name) {
    const widget = { apiVersion: `${this.group}/v1`, kind: 'Widget', metadata: { name }, spec: { size: 3 } }
    // The API server's 404 for an unknown group is not JSON.
    return this.api.send('POST', this.#path('widgets'), widget).then(succeeded, () => false)
  }

  /** The pods of `web` go, and their replacements cannot start. */
  async beginOutage() {
    await this.#delete('secrets', `/${DEPENDENCY.metadata.name}`)
    return this.#delete('pods', '?labelSelector=app%3Dweb')
  }

  provideDependency() {
    return this.api.send('POST', this.#path('secrets'), DEPENDENCY)
  }

  async evict(version) {
    const [pod] = await this.#list('pods', `?labelSelector=app%3Dweb,version%3D${version}`)
    const metadata = { annotations: { 'simulate/evict': EVICTION } }
    return Boolean(pod) && this.#patch('pods', `/${pod.metadata.name}`, { metadata })
  }

  deleteLease() {
    return this.#delete('leases', '/helm-gate.web')
  }

  takeLease() {
    return this.#patch('leases', '/helm-gate.web', { spec: { holderIdentity: 'somebody else' } })
  }

  /** A StatefulSet does not replace a broken pod, so its owner deletes it, or no later upgrade could pass. */
  async freeStatefulSet() {
    const [[db], [pod]] = [await this.#list('statefulsets'), await this.#list('pods', '?labelSelector=app%3Ddb')]
    const isStuck = db && pod && !isReady(pod) && versionOf(pod) !== versionOf(db.spec.template)
    return Boolean(isStuck) && this.#delete('pods', `/${pod.metadata.name}`)
  }

  /** The namespace stays, since deleting one costs a request for every kind that the cluster has. */
  async clear() {
    for (const resource of ['deployments', 'statefulsets', 'jobs', 'pods', 'persistentvolumeclaims', 'secrets']) {
      await this.#delete(resource)
    }
    await this.api.send('DELETE', this.crd)
  }
}
