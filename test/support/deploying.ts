// Releases and deploy commands for whole runs. The fake Helm writes every record.
import { expect } from '@jest/globals'
import { FakeClock } from './fake-clock.js'
import { FakeCluster } from './fake-cluster.js'
import { FakeHelm } from './fake-helm.js'
import * as o from './objects.js'

expect.extend({
  toBeWithin: (seconds, from, to) => ({ pass: seconds >= from && seconds <= to, message: () => `${seconds}` }),
})

export const version = (tag, script, name = 'web') =>
  o.deployment(name, o.pod(script, { container: { image: `app:${tag}` } }))
export const crashing = (tag, name) => version(tag, o.CRASH, name)
export const hookJob = (events, script, name = 'migrate') => o.job(name, o.pod(script), {}, o.hook(events))

/** A cluster on which `work` has used Helm a while ago. */
export async function after(work) {
  const cluster = new FakeCluster()
  const clock = new FakeClock(-600)
  const helm = new FakeHelm(cluster, clock)
  // Each command comes a moment after the one before it.
  const later =
    (name) =>
    async (...args) => (await clock.wait(1), helm[name](...args))
  await clock.run(work({ upgrade: later('upgrade'), rollback: later('rollback'), cluster }))
  return cluster
}

export const serving = (...more) => after(({ upgrade }) => upgrade([version(1), ...more]))

/** The options of a run whose command upgrades to these objects. */
export const deploying = (objects, options) => ({ script: ({ upgrade }) => upgrade(objects, options) })

export const rollbacksOf = ({ writes }) => writes.filter((write) => write.startsWith('roll'))

export const recoveryOf = ({ report }) => report.releases.map(({ recovery }) => recovery).join()

/** Everything that the report says, for matching. */
export const textOf = ({ report }) =>
  report.findings.flatMap(({ message, details = [], fix, snippet }) => [message, ...details, fix, snippet]).join('\n')
