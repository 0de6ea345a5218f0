// What Helm does to a fake cluster. It writes the statuses and descriptions of pkg/action, in the same order.
import { gzipSync } from 'node:zlib'
import { conflictsOf } from '../../src/diff/conflicts.js'
import { findHistories, readRevision } from '../../src/helm/history.js'
import { hasKeepPolicy } from '../../src/helm/inventory.js'
import { unpackRecord } from '../../src/helm/record.js'
import { onlyFieldsOf } from '../../src/kube/field-sets.js'
import { kindOf } from '../../src/kube/object.js'
import { secondsAgo } from './fake-cluster.js'
import { crashLoop, failJob, running, setContainers, waiting } from './pod-status.js'

const eventsOf = ({ metadata }) => metadata.annotations?.['helm.sh/hook']?.split(',') ?? []
const scriptOf = ({ metadata }) => JSON.parse(metadata.annotations?.['simulate/app'] ?? '{}')
const referenceOf = ({ kind, metadata }) => `${kind}/${metadata.name}`

/** What others have set in the live object, and the manifest does not contradict. */
function editsThatStay(object, live) {
  const isOverwritten = (entry) =>
    conflictsOf(object, { ...live, metadata: { ...live.metadata, managedFields: [entry] } }).length
  const entries = (live?.metadata.managedFields ?? []).filter(
    (entry) => entry.manager !== 'helm' && !isOverwritten(entry),
  )
  return entries.map((entry) => {
    const fields = onlyFieldsOf(live, [entry])
    return {
      manager: entry.manager,
      fields: { ...fields, kind: live.kind, metadata: { ...fields.metadata, name: live.metadata.name } },
    }
  })
}

export class FakeHelm {
  constructor(cluster, clock) {
    this.cluster = cluster
    this.clock = clock
  }

  /** The newest first. */
  revisions(name = 'web', namespace = 'shop') {
    const snapshot = this.cluster.snapshot()
    const [history] = findHistories(snapshot, { name, namespace }, 'secret')
    return history?.revisions.map((revision) => readRevision(snapshot, revision)) ?? []
  }

  /** The statuses, the oldest first. */
  history(name) {
    return this.revisions(name)
      .map(({ record }) => record.status)
      .reverse()
  }

  /** `helm upgrade --install`. With `wait`, that is how many seconds it waits. Resolves with its error, if it has one. */
  async upgrade(objects, { name = 'web', wait = 0, description, flags = [], signal } = {}) {
    const earlier = this.revisions(name)
    if (earlier[0]?.record.status.startsWith('pending')) {
      return 'UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'
    }
    const base = earlier.find(({ record }) => record.status === 'deployed') ?? earlier[0]
    const operation = base ? 'upgrade' : 'install'
    const revision = this.#store(objects, name, operation, base ? 'Preparing upgrade' : 'Initial install underway')
    const error =
      (await this.#runHooks(objects, `pre-${operation}`, name, revision, signal)) ??
      this.#apply(objects, base, name, flags) ??
      (await this.#wait(wait, signal)) ??
      (await this.#runHooks(objects, `post-${operation}`, name, revision, signal))
    if (signal?.reason === 'SIGKILL') return undefined
    if (error) {
      this.#setStatus(name, revision, 'failed', `${base ? 'Upgrade' : 'Release'} "${name}" failed: ${error}`)
      const target = earlier.find(({ record }) => ['deployed', 'superseded'].includes(record.status))
      if (target && flags.includes('--atomic')) await this.rollback(target.record.revision, { name, flags })
      return `${base ? 'UPGRADE' : 'INSTALLATION'} FAILED: ${error}`
    }
    if (base) this.#setStatus(name, base.record.revision, 'superseded')
    return this.#setStatus(name, revision, 'deployed', description ?? `${base ? 'Upgrade' : 'Install'} complete`)
  }

  /** With `fails`, that is the problem with which it fails to apply the manifest. A hook that fails leaves it pending. */
  async rollback(target, { name = 'web', flags = [], fails, signal } = {}) {
    const earlier = this.revisions(name)
    const wanted = earlier.find(({ record }) => record.revision === target)
    const objects = [...wanted.objects, ...wanted.hooks].map(({ object }) => object)
    const revision = this.#store(objects, name, 'rollback', `Rollback to ${target}`)
    this.#edit(name, revision, (record) => (record.hooks = JSON.parse(unpackRecord(wanted.record.stored)).hooks))
    const before = await this.#runHooks(objects, 'pre-rollback', name, revision, signal)
    if (before) return before
    if (fails?.leavesPending) return fails
    const conflict = fails ? undefined : this.#apply(objects, earlier[0], name, flags)
    const problem = fails ?? (conflict && { type: 'fatal', code: 'upgrade-field-conflict', message: conflict })
    if (problem) {
      this.#setStatus(name, earlier[0].record.revision, 'superseded')
      this.#setStatus(name, revision, 'failed', `Rollback "${name}" failed: ${problem.message}`)
      return problem
    }
    const after = await this.#runHooks(objects, 'post-rollback', name, revision, signal)
    if (after) return after
    for (const { record } of earlier) {
      if (record.status === 'deployed') this.#setStatus(name, record.revision, 'superseded')
    }
    return this.#setStatus(name, revision, 'deployed')
  }

  /** A server-side apply of one object in Helm's name. */
  apply(object, name) {
    this.#apply([object], undefined, name, [])
  }

  /** Helm deletes what its manifest names, whoever has it now. */
  uninstall({ name, namespace }) {
    const revisions = this.revisions(name, namespace)
    for (const { object } of revisions[0]?.objects ?? []) {
      const found = this.cluster
        .snapshot()
        .get(kindOf(object), object.metadata.namespace || namespace, object.metadata.name)
      if (found.value && !hasKeepPolicy(object)) this.cluster.delete(found.value)
    }
    for (const { record } of revisions) this.cluster.delete(record.stored)
  }

  /** `helm test`, which stores the record without the `skipped` tests until it ends. */
  async test({ name = 'web', skipped = [], signal } = {}) {
    const [{ hooks, record }] = this.revisions(name)
    const isSkipped = ({ manifest }) => skipped.some((test) => manifest.includes(`\n  name: ${test}\n`))
    const left = JSON.parse(unpackRecord(record.stored)).hooks.filter(isSkipped)
    this.#edit(name, record.revision, (stored) => (stored.hooks = stored.hooks.filter((hook) => !isSkipped(hook))))
    const tests = hooks.map(({ object }) => object).filter(({ metadata }) => !skipped.includes(metadata.name))
    const error = await this.#runHooks(tests, 'test', name, record.revision, signal)
    if (!signal?.aborted) this.#edit(name, record.revision, (stored) => stored.hooks.unshift(...left))
    return error
  }

  #store(objects, name, operation, description) {
    const revision = (this.revisions(name)[0]?.record.revision ?? 0) + 1
    const stored = { name, revision, status: `pending-${operation}`, age: -this.clock.seconds, info: { description } }
    this.cluster.install(objects, { ...stored, method: this.cluster.applyMethod, applied: false })
    this.#edit(name, revision, ({ hooks }) => hooks.forEach((hook) => (hook.last_run = {})))
    return revision
  }

  #edit(name, revision, change) {
    const reference = `Secret/sh.helm.release.v1.${name}.v${revision}`
    const record = JSON.parse(unpackRecord(this.cluster.find(reference)))
    change(record)
    const release = btoa(gzipSync(JSON.stringify(record)).toString('base64'))
    this.cluster.patch(reference, { metadata: { labels: { status: record.info.status } }, data: { release } })
  }

  #setStatus(name, revision, status, description) {
    this.#edit(name, revision, ({ info }) => Object.assign(info, { status }, description && { description }))
  }

  /** Gives the error of a conflict, which only a server-side apply has. It then leaves that object, and deletes nothing. */
  #apply(objects, base, name, flags) {
    const { cluster } = this
    const isForced = cluster.applyMethod !== 'ssa' || flags.includes('--force-conflicts')
    const conflictOf = (object) => {
      const live = cluster.find(referenceOf(object))
      return live && !isForced ? conflictsOf(object, live).find(({ manager }) => manager !== 'helm') : undefined
    }
    const wanted = objects.filter((object) => !eventsOf(object).length)
    const conflict = wanted.map(conflictOf).find(Boolean)
    const manifest = wanted.filter((object) => !conflictOf(object))
    for (const { object } of conflict ? [] : (base?.objects ?? [])) {
      const live = cluster.find(referenceOf(object))
      const isKept = live?.metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
      if (live && !isKept && !wanted.map(referenceOf).includes(referenceOf(object))) cluster.delete(live)
    }
    const edits = manifest.flatMap((object) => editsThatStay(object, cluster.find(referenceOf(object))))
    cluster.apply(manifest, { name, age: -this.clock.seconds })
    for (const { manager, fields } of edits) cluster.applyAs(manager, fields)
    const names = manifest.map(({ metadata }) => metadata.name)
    for (const pod of this.cluster.objects) {
      if (pod.kind === 'Pod' && names.includes(pod.metadata.labels?.app)) this.#runPod(pod)
    }
    return conflict && `Apply failed with 1 conflict: conflict with "${conflict.manager}": .${conflict.path}`
  }

  /** Gives a workload's pod the state that its script asks for. */
  #runPod({ metadata }) {
    const workload = ['Deployment', 'StatefulSet'].map((kind) => this.cluster.find(`${kind}/${metadata.labels.app}`))
    const {
      exitCode,
      restarts = 3,
      pull,
      readyAfter,
      log,
    } = scriptOf(workload.find(Boolean)?.spec.template ?? { metadata })
    const age = -this.clock.seconds
    if (log) this.cluster.logs = { ...this.cluster.logs, [metadata.name]: log }
    const app = exitCode
      ? crashLoop(restarts, { age })
      : pull
        ? waiting('ErrImagePull', 'registry.test/app:1: not found')
        : readyAfter && running({ age })
    if (app) setContainers(this.cluster, metadata.name, { app })
    if (!workload[0]) return
    const progress = {
      type: 'Progressing',
      status: 'True',
      reason: app ? 'ReplicaSetUpdated' : 'NewReplicaSetAvailable',
    }
    this.cluster.patch(referenceOf(workload[0]), { status: { conditions: [progress] } })
  }

  async #wait(seconds, signal) {
    const isReady = ({ kind, spec, status }) =>
      !['Deployment', 'StatefulSet'].includes(kind) || status.readyReplicas === (spec.replicas ?? 1)
    for (let waited = 0; seconds && !this.cluster.objects.every(isReady); waited++) {
      if (waited >= seconds) return 'context deadline exceeded'
      if (!(await this.clock.wait(1, signal))) return 'context canceled'
    }
    return undefined
  }

  async #runHooks(objects, event, name, revision, signal) {
    for (const hook of objects.filter((object) => eventsOf(object).includes(event))) {
      const setRun = (run) =>
        this.#edit(name, revision, ({ hooks }) => {
          const stored = hooks.find(({ manifest }) => manifest.includes(`\n  name: ${hook.metadata.name}\n`))
          stored.last_run = { ...stored.last_run, ...run }
        })
      setRun({ phase: 'Running', started_at: secondsAgo(-this.clock.seconds), completed_at: undefined })
      const phase = await this.#runHook(hook, signal)
      if (signal?.reason === 'SIGKILL') return 'killed'
      setRun({ phase, ...(phase !== 'Unknown' && { completed_at: secondsAgo(-this.clock.seconds) }) })
      if (phase === 'Unknown') return 'context canceled'
      if (phase === 'Failed') return `${event} hooks failed: job ${hook.metadata.name} failed: BackoffLimitExceeded`
    }
    return undefined
  }

  /** Only a Job takes time, or can fail. */
  async #runHook(hook, signal) {
    const { cluster, clock } = this
    const job = cluster.run(hook, { namespace: 'shop', creationTimestamp: secondsAgo(-clock.seconds) })
    if (hook.kind !== 'Job') return 'Succeeded'
    const { runFor = 1, exitCode, log } = scriptOf(hook.spec.template)
    const [reference, pod] = [referenceOf(hook), `${hook.metadata.name}-0`]
    if (log) cluster.logs = { ...cluster.logs, [pod]: log }
    cluster.patch(reference, { status: { conditions: [], active: 1 } })
    setContainers(cluster, pod, { app: running({ age: -clock.seconds, ready: true }) })
    clock.after(runFor * 1000, () => {
      if (cluster.find(reference)?.metadata.uid !== job.metadata.uid) return
      const ended = { state: { terminated: { exitCode: exitCode ?? 0 } } }
      setContainers(cluster, pod, { app: ended }, { phase: exitCode ? 'Failed' : 'Succeeded' })
      cluster.patch(reference, { status: { active: undefined, conditions: [{ type: 'Complete', status: 'True' }] } })
      if (exitCode) failJob(cluster, hook.metadata.name)
    })
    if (!(await clock.wait(runFor, signal))) return 'Unknown'
    return exitCode ? 'Failed' : 'Succeeded'
  }
}
