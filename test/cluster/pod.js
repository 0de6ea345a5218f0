// One simulated pod. Its annotation `simulate/pod` may hold JSON: `stopAfter` is how many seconds it takes to stop,
// `evict` is the message with which the node evicts it, and `eventBurst` is how many of its events are not dropped.
// The annotation `simulate/evict`, added to a pod that is already running, evicts it with that message.
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { Container, timestamp } from './container.js'

const ignoreStop = (error) => {
  if (error.name !== 'AbortError') console.error(error)
}

export class Pod {
  #stopping = new AbortController()
  #writes = Promise.resolve()
  #conditions = new Map()
  #events = new Set()
  #eventsSent = 0
  #startTime = timestamp()
  #outcome
  #isRemoved = false

  constructor(api, { metadata, spec }, ip) {
    Object.assign(this, { api, metadata, spec, ip, script: JSON.parse(metadata.annotations?.['simulate/pod'] ?? '{}') })
    this.base = `/api/v1/namespaces/${metadata.namespace}`
    this.inits = (spec.initContainers ?? []).map(
      (c) => new Container(this, c, c.restartPolicy === 'Always' ? 'sidecar' : 'init'),
    )
    this.apps = spec.containers.map((c) => new Container(this, c, 'app'))
  }

  start() {
    this.#live().catch(ignoreStop)
  }

  update({ metadata, spec }) {
    const eviction = metadata.annotations?.['simulate/evict']
    if (eviction && !this.#outcome && !this.#isRemoved) this.#evict(eviction)
    for (const [index, { image }] of spec.containers.entries()) {
      if (image !== this.apps[index].spec.image) this.apps[index].replaceImage(image).catch(ignoreStop)
    }
  }

  async remove(gracePeriod) {
    if (this.#isRemoved) return
    this.#isRemoved = true
    this.#stopping.abort()
    await sleep(Math.min(this.script.stopAfter ?? 0, gracePeriod) * 1000)
    this.#write('DELETE', `pods/${this.metadata.name}`, {
      gracePeriodSeconds: 0,
      preconditions: { uid: this.metadata.uid },
    })
  }

  sleep(seconds) {
    return sleep(Math.min(seconds, 86_400) * 1000, undefined, { signal: this.#stopping.signal })
  }

  async read(kind, { name, optional }) {
    const found = await this.api.send('GET', `${this.base}/${kind.toLowerCase()}s/${name}`)
    if (found.kind !== kind && !optional) throw new Error(`${kind.toLowerCase()} "${name}" not found`)
    const decode = (value) => (kind === 'Secret' ? Buffer.from(value, 'base64').toString() : value)
    return Object.fromEntries(Object.entries(found.data ?? {}).map(([key, value]) => [key, decode(value)]))
  }

  /** A kubelet counts a repeated event. Here a repeat is dropped, unless it tells of a later run. */
  event(type, reason, message, fieldPath) {
    if (this.#events.has(message) && !['Killing', 'Unhealthy'].includes(reason)) return
    // As client-go's EventSourceObjectSpamFilter does.
    if (++this.#eventsSent > (this.script.eventBurst ?? 25)) return
    this.#events.add(message)
    const { name, namespace, uid } = this.metadata
    const times = { count: 1, firstTimestamp: timestamp(), lastTimestamp: timestamp() }
    const involvedObject = { apiVersion: 'v1', kind: 'Pod', name, namespace, uid, fieldPath }
    const metadata = { name: `${name}.${randomBytes(8).toString('hex')}` }
    this.#write('POST', 'events', {
      metadata,
      involvedObject,
      type,
      reason,
      message,
      source: { component: 'kubelet' },
      ...times,
    })
  }

  report() {
    const names = (containers) => `[${containers.map(({ spec }) => spec.name).join(' ')}]`
    const unready = [...this.inits.filter(({ role }) => role === 'sidecar'), ...this.apps].filter(
      ({ status }) => !status.ready,
    )
    const incomplete = this.inits.filter(({ role, status }) => (role === 'init' ? !status.ready : !status.containerID))
    const ended = this.#outcome && { reason: this.#outcome.phase === 'Failed' ? 'PodFailed' : 'PodCompleted' }
    const notReady =
      ended ||
      (unready.length > 0 && {
        reason: 'ContainersNotReady',
        message: `containers with unready status: ${names(unready)}`,
      })
    const conditions = [
      this.#condition(
        'Initialized',
        incomplete.length > 0 && {
          reason: 'ContainersNotInitialized',
          message: `containers with incomplete status: ${names(incomplete)}`,
        },
      ),
      this.#condition('Ready', notReady),
      this.#condition('ContainersReady', notReady),
      this.#condition('PodScheduled', false),
    ]
    const status = {
      phase: this.apps.every((container) => container.status.containerID) ? 'Running' : 'Pending',
      conditions,
      startTime: this.#startTime,
      podIP: this.ip,
      podIPs: [{ ip: this.ip }],
      initContainerStatuses: this.inits.map((container) => container.status),
      containerStatuses: this.apps.map((container) => container.status),
      ...this.#outcome,
    }
    this.#write(
      'PATCH',
      `pods/${this.metadata.name}/status`,
      structuredClone({ metadata: { uid: this.metadata.uid }, status }),
    )
  }

  #condition(type, whyNot) {
    const status = whyNot ? 'False' : 'True'
    if (this.#conditions.get(type)?.status !== status) {
      this.#conditions.set(type, { status, lastTransitionTime: timestamp() })
    }
    return { type, ...this.#conditions.get(type), ...whyNot }
  }

  #write(method, path, body) {
    const send = async () => {
      // The API server may be restarting.
      for (let tries = 0; tries < 60; tries++) {
        const answer = await this.api.send(method, `${this.base}/${path}`, body).catch(() => ({ code: 500 }))
        if (!(answer.code >= 429)) return
        await sleep(500)
      }
    }
    this.#writes = this.#writes.then(send)
  }

  async #live() {
    this.report()
    if (this.script.evict) {
      await this.sleep(1)
      return this.#end({ phase: 'Failed', reason: 'Evicted', message: this.script.evict })
    }
    await this.#mount()
    for (const init of this.inits) {
      if (init.role === 'init' && (await init.live())) return this.#end({ phase: 'Failed' })
      if (init.role === 'sidecar') init.live().catch(ignoreStop)
    }
    const codes = await Promise.all(this.apps.map((container) => container.live()))
    this.#end({ phase: codes.some(Boolean) ? 'Failed' : 'Succeeded' })
  }

  async #mount() {
    for (const { name, secret, configMap } of this.spec.volumes ?? []) {
      if (!secret && !configMap) continue
      const read = () =>
        secret ? this.read('Secret', { ...secret, name: secret.secretName }) : this.read('ConfigMap', configMap)
      const complain = ({ message }) =>
        this.event('Warning', 'FailedMount', `MountVolume.SetUp failed for volume "${name}" : ${message}`)
      while (!(await read().catch(complain))) await this.sleep(1)
    }
  }

  #evict(message) {
    this.#stopping.abort()
    for (const container of this.apps) container.kill()
    this.event('Warning', 'Evicted', message)
    this.#end({ phase: 'Failed', reason: 'Evicted', message })
  }

  #end(outcome) {
    this.#outcome = outcome
    this.report()
  }
}
