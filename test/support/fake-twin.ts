// One twin of a story on the fake cluster, as ./twin.js is one on a real cluster. Each upgrade has a stretch of time of its own.
import { FakeClock } from './fake-clock.js'
import { FakeCluster, NOW, secondsAgo } from './fake-cluster.js'
import { gate } from './fake-gate.js'
import { FakeHelm } from './fake-helm.js'
import * as o from './objects.js'
import { crashLoop, running, setContainers, waiting } from './pod-status.js'
import { MODES } from './stories.js'
import { objectsOf } from './story-chart.js'
import { lookOf } from './story-judge.js'

const SECONDS_PER_UPGRADE = 1000
/** Long enough for the slowest version to come up. */
const REST = 60

/** The fake cluster cannot merge lists or scale, so plain fields stand in for the variable and the replicas. */
const HOTFIXES = {
  'add-env': ['kubectl-annotate', { metadata: { annotations: { hotfix: 'on' } } }],
  'change-env': ['kubectl-edit', { spec: { minReadySeconds: 9 } }],
  scale: ['kubectl', { spec: { revisionHistoryLimit: 9 } }],
  autoscale: ['autoscaler', { spec: { revisionHistoryLimit: 8 } }],
}

const STATUSES = {
  PersistentVolumeClaim: { phase: 'Bound' },
  CustomResourceDefinition: { conditions: [{ type: 'Established', status: 'True' }] },
}

function chartOf(chart) {
  const [web, ...others] = objectsOf(chart, 'example.com')
  const spec = { ...web.spec, minReadySeconds: 1, ...(chart.setsReplicas && { revisionHistoryLimit: 1 }) }
  return [{ ...web, spec }, ...others.map((object) => ({ ...object, status: STATUSES[object.kind] }))]
}

export class FakeTwin {
  cluster = new FakeCluster()
  #seconds = 0
  /** The kind of outage that is under way. One from `before` the upgrade ends when that is applied. */
  #outage
  /** By `Kind/name`, the UID that an object had when it was created. The fake Helm gives it a new one at each write. */
  #uids = new Map()

  constructor({ major }) {
    const { cluster } = this
    cluster.applyMethod = major === 4 ? 'ssa' : undefined
    const [apply, remove] = [cluster.apply.bind(cluster), cluster.delete.bind(cluster)]
    cluster.apply = (objects, options) => {
      apply(objects, options)
      if (objects.length && this.#outage === 'before') this.#outage = undefined
      this.#runPods(-options.age)
      return cluster
    }
    cluster.delete = (object) => (this.#uids.delete(`${object.kind}/${object.metadata.name}`), remove(object))
  }

  look() {
    const objects = this.cluster.objects.filter(({ kind }) => kind !== 'ReplicaSet')
    return lookOf(
      objects.map((object) => {
        const key = `${object.kind}/${object.metadata.name}`
        if (!this.#uids.has(key)) this.#uids.set(key, object.metadata.uid)
        const version = /\.v(\d+)$/.exec(object.metadata.name)?.[1]
        const labels = { ...object.metadata.labels, ...(version && { version }) }
        return { ...object, metadata: { ...object.metadata, labels, uid: this.#uids.get(key) } }
      }),
    )
  }

  install(chart) {
    const clock = new FakeClock(this.#seconds)
    return clock.run(new FakeHelm(this.cluster, clock).upgrade(chartOf(chart)))
  }

  /** `twin` is `helm` or `gate`. Gives what `judge` wants to know of it. */
  async play(upgrade, twin) {
    const { chart, mode, timeout, force, hotfix, outage } = upgrade
    const startsAt = (this.#seconds += SECONDS_PER_UPGRADE)
    if (hotfix) {
      const [manager, { metadata, ...fields }] = HOTFIXES[hotfix]
      this.cluster.applyAs(manager, o.object('apps/v1', 'Deployment', 'web', { metadata, ...fields }))
    }
    const before = this.look()
    this.#outage = outage === 'during' ? undefined : outage
    this.#runPods(startsAt)

    const waits = MODES[mode][twin]
    const flags = [...(waits === 'atomic' ? ['--atomic'] : []), ...(force ? ['--force-conflicts'] : [])]
    const options = { wait: waits === 'plain' ? 0 : timeout, flags }
    const play = twin === 'helm' ? this.#underHelm : this.#underGate
    const recovery = await play.call(this, upgrade, chartOf(chart), options, startsAt)
    const atExit = this.look()
    this.#outage = undefined
    // A hook that has outlived its Helm comes to its end.
    for (const { kind, metadata } of this.cluster.objects.filter(({ status }) => status?.active)) {
      this.cluster.patch(`${kind}/${metadata.name}`, {
        status: { active: 0, conditions: [{ type: 'Complete', status: 'True' }] },
      })
    }
    this.#runPods(startsAt + SECONDS_PER_UPGRADE - REST)
    return { before, atExit, recovery, after: this.look() }
  }

  async #underHelm(upgrade, objects, options, startsAt) {
    const [clock, interrupt] = [new FakeClock(startsAt), new AbortController()]
    const tick = () => {
      this.#tick(upgrade, clock.seconds, startsAt, () => interrupt.abort('SIGINT'))
      clock.after(1000, tick)
    }
    tick()
    await clock.run(new FakeHelm(this.cluster, clock).upgrade(objects, { ...options, signal: interrupt.signal }))
  }

  async #underGate(upgrade, objects, options, startsAt) {
    let cancel
    const { report } = await gate(
      this.cluster,
      { rollback: MODES[upgrade.mode].rollback, grace: '3s' },
      {
        startsAt,
        timeout: upgrade.timeout,
        every: 1,
        isGenerated: true,
        script: (shell) => shell.upgrade(objects, options),
        onStage: (_, system) => (cancel = system.cancel),
        meanwhile: (seconds) => this.#tick(upgrade, seconds, startsAt, () => cancel()),
      },
    )
    return report.releases[0]?.recovery
  }

  /** The events land after the hooks, which take a second each. */
  #tick({ outage, strike }, now, startsAt, cancel) {
    const second = Math.round(now - startsAt)
    if (outage === 'during' && second >= 2) this.#outage = outage
    if (second === 3 && strike === 'cancellation') cancel()
    if (second === 3 && strike?.startsWith('lease')) this.cluster.leases?.clear()
    if (second === 3 && strike === 'eviction') {
      this.cluster.patch('Pod/web-abc-0', { metadata: { uid: `after-${now}`, creationTimestamp: secondsAgo(-now) } })
    }
    this.#runPods(now)
  }

  #runPods(now) {
    for (const { metadata, spec } of this.cluster.objects.filter(({ kind }) => kind === 'Pod')) {
      const workload =
        this.cluster.find(`Deployment/${metadata.labels?.app}`) ??
        this.cluster.find(`StatefulSet/${metadata.labels?.app}`)
      if (!workload) continue
      const { exitCode, readyAfter = 0 } = JSON.parse(workload.spec.template.metadata.annotations['simulate/app'])
      const createdAt = (Date.parse(metadata.creationTimestamp) - NOW) / 1000
      const isReady = readyAfter !== o.NEVER && now - createdAt >= readyAfter
      const app = spec.containers[0].image.startsWith('no tag')
        ? waiting('InvalidImageName')
        : exitCode || (this.#outage && metadata.labels.app === 'web')
          ? crashLoop(3, { age: -now })
          : running({ age: -createdAt, ready: isReady })
      setContainers(this.cluster, metadata.name, { app }, { readyAge: -createdAt })
      if (app.ready && workload.status.conditions?.[0].reason === 'ReplicaSetUpdated') {
        const rolledOut = { type: 'Progressing', reason: 'NewReplicaSetAvailable', lastUpdateTime: secondsAgo(-now) }
        this.cluster.patch(`Deployment/${workload.metadata.name}`, { status: { conditions: [rolledOut] } })
      }
    }
  }
}
