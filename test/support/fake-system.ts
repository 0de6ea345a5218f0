// The world of a run, made of a fake cluster, a fake Helm and a fake clock.
import { editRecord } from '../../src/helm/edit-record.js'
import { FakeClock } from './fake-clock.js'
import { FakeCommand } from './fake-command.js'
import { FakeHelm } from './fake-helm.js'
import { fakeLeases } from './fake-leases.js'

/**
 * - `fails` spoils reads, and `refuses` writes. Each gives the problem, if there is one.
 * - `rollbackFails` may give the problem with which a rollback fails to apply its manifest.
 * - `script` is the deploy command, and `check` that of the input `check`.
 * - With `hangs`, no read or write is answered before it is cut off. Helm gets to its work after `helmStartsIn` seconds.
 * - The clock `startsAt` a second, by default 0. Changes are noticed `every` few seconds, when `meanwhile` is called with the seconds that have passed.
 */
export function fakeSystem(
  cluster,
  {
    fails,
    refuses,
    hangs,
    helmStartsIn = 0,
    rollbackFails,
    meanwhile,
    every = 5,
    saved = [],
    script,
    check,
    stopsIn,
    startsAt,
    failingReads,
  },
) {
  const clock = new FakeClock(startsAt)
  const helm = new FakeHelm(cluster, clock)
  const system = {
    clock,
    helm,
    cluster,
    writes: [],
    command: undefined,
    helmsRunning: 0,
    failingReads,
  }
  let [limits, wake] = []
  const hang = async () => hangs?.(clock.seconds) && (await clock.wait(1e6, limits.cutOff))
  const unanswered = { type: 'transient', message: 'no answer before the timeout' }
  const problemOf = (access) => (hangs?.(clock.seconds) ? unanswered : fails?.(access, clock.seconds))

  const evaluate = async (assess) => (
    await hang(),
    failingReads ? failingReads.evaluate(() => assess(snapshot)) : assess(snapshot)
  )
  const reads = cluster.snapshot((access) => failingReads?.problemOf(access) ?? problemOf(access))
  const dryRuns = new Map()
  const snapshot = {
    ...reads,
    /** As in the real snapshot, each is sent once. */
    dryRun(request) {
      const key = JSON.stringify(request)
      if (!dryRuns.has(key)) dryRuns.set(key, reads.dryRun(request))
      return dryRuns.get(key)
    },
    evaluate,
    readFresh: evaluate,
    refresh: hang,
    forgetAnswers() {},
    nextChange: () => new Promise((changed) => (wake = changed)),
    wake: () => wake?.(),
  }

  /** `action` is what `refuses` is asked about. */
  async function write(action, name, work) {
    const problem = refuses?.(action, clock.seconds)
    if (problem) return problem
    system.writes.push(name)
    return work()
  }
  async function runHelm(action, name, signal, work) {
    system.helmsRunning++
    const ended = clock.wait(helmStartsIn, signal).then((hasStarted) => hasStarted && write(action, name, work))
    const error = await ended.finally(() => system.helmsRunning--)
    if (signal.aborted) return { type: 'fatal', message: `helm ${action.type} did not finish in time, and was killed` }
    return typeof error === 'string' ? { type: 'fatal', message: `helm ${action.type} failed: ${error}` } : error
  }
  const nameOf = ({ precondition }) => precondition.release.name
  /** The executor's signal kills Helm. */
  function killedBy(signal) {
    const kill = new AbortController()
    signal.addEventListener('abort', () => kill.abort('SIGKILL'))
    return kill.signal
  }
  const writer = {
    readFresh: evaluate,
    delete: (action) => {
      const { object, rule } = action
      return write(action, `delete ${object.kind}/${object.metadata.name} by ${rule}`, () => cluster.delete(object))
    },
    lock: async () => undefined,
    edit: (action) => {
      const { record, edit } = action
      const name = `mark ${record.metadata.name.split('.').at(-1)} ${edit.status ?? Object.keys(edit)}`
      const { metadata, data } = editRecord(record, edit)
      metadata.managedFields = [{ manager: 'helm-gate', time: new Date(clock.now()).toISOString() }]
      return write(
        action,
        name,
        () => void cluster.patch(`${metadata.namespace}/${record.kind}/${metadata.name}`, { metadata, data }),
      )
    },
    apply: (action) => {
      const { object, manager } = action
      return write(
        action,
        `apply ${object.kind}/${object.metadata.name} as ${manager}`,
        () => void (manager === 'helm' ? helm.apply(object, nameOf(action)) : cluster.applyAs(manager, object)),
      )
    },
    uninstall: (action, signal) =>
      runHelm(action, `uninstall ${nameOf(action)}`, signal, () => helm.uninstall(action.precondition.release)),
    rollback: (action, signal) =>
      runHelm(
        action,
        [`roll ${nameOf(action)} back to ${action.target.record.revision}`, ...action.flags].join(' '),
        signal,
        () =>
          helm.rollback(action.target.record.revision, {
            name: nameOf(action),
            flags: action.flags,
            fails: rollbackFails?.(),
            signal: killedBy(signal),
          }),
      ),
    test: (action, signal) =>
      runHelm(action, `test ${nameOf(action)}`, signal, () =>
        helm.test({ name: nameOf(action), skipped: action.skipped, signal: killedBy(signal) }),
      ),
  }

  function tick() {
    meanwhile?.(clock.seconds, system)
    clock.after(every * 1000, tick)
    snapshot.wake()
  }

  return Object.assign(system, {
    connect() {
      tick()
      return {
        snapshot,
        leases: fakeLeases(cluster, problemOf),
        inventories: { load: () => saved, save() {} },
        now: clock.now,
        limit: (given) => (limits = given),
        writer: () => writer,
        listen: async (destination) => (system.listener = { port: 7000, destination, close() {} }),
        close: async () => undefined,
      }
    },
    async start(_, { role, variables, onOutput }) {
      const run = role === 'check' ? (shell) => check({ ...shell, variables, listener: system.listener }) : script
      return (system.command = new FakeCommand(run, { helm, clock, onOutput, stopsIn }))
    },
  })
}
