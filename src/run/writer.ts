import type { Client } from '../cluster/client.js'
import type { LiveSnapshot } from '../cluster/live-snapshot.js'
import { applyObject, deleteObject, updateObject } from '../cluster/writes.js'
import { UNINSTALL_LOCK } from '../decision/action.js'
import { helmRollback, helmTest, helmUninstall } from '../process/helm-commands.js'
import { SECOND } from '../text/duration.js'
import type { Writer } from './executor.js'

/** Keeps Helm's own timeout from ending a test just after ours, which would look like a test that has failed. */
const TEST_MARGIN = 5 * SECOND

/** Returns the `Writer` that sends real requests and runs the real Helm. `timeLeft` gives Helm its `--timeout`. */
export function clusterWriter(
  client: Client,
  snapshot: LiveSnapshot,
  { env, uninstallFlags }: { env: NodeJS.ProcessEnv; uninstallFlags: string[] },
  timeLeft: () => number,
): Writer {
  const { target } = client
  return {
    readFresh: (read) => snapshot.readFresh(read),
    delete: ({ object }) => deleteObject(client, snapshot, object),
    async edit({ record, edit }) {
      const { editRecord } = await import('../helm/edit-record.js')
      return updateObject(client, snapshot, editRecord(record, edit))
    },
    apply: ({ object, manager, force }) => applyObject(client, snapshot, object, manager, force),
    lock(record) {
      const annotations = { ...record.metadata.annotations, [UNINSTALL_LOCK]: new Date().toISOString() }
      return updateObject(client, snapshot, { ...record, metadata: { ...record.metadata, annotations } })
    },
    uninstall: ({ precondition, driver }, signal) =>
      helmUninstall(precondition.release, uninstallFlags, timeLeft(), { target, env, driver, signal }),
    rollback: ({ target: revision, flags, driver, helm }, signal) =>
      helmRollback(revision, flags, timeLeft(), { target, env, driver, signal, helm }),
    test: ({ precondition, driver, skipped }, signal) =>
      helmTest(precondition.release, skipped, timeLeft() + TEST_MARGIN, { target, env, driver, signal }),
  }
}
