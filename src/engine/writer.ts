import type { Client } from '../cluster/client.js'
import type { LiveSnapshot } from '../cluster/live-snapshot.js'
import { deleteObject, updateObject } from '../cluster/writes.js'
import { helmRollback } from '../helm/rollback.js'
import { helmTest } from '../helm/test.js'
import { helmUninstall } from '../helm/uninstall.js'
import type { Writer } from './executor.js'

/** The real cluster and the real Helm. `deadline` is on this machine's clock. */
export function clusterWriter(
  client: Client,
  snapshot: LiveSnapshot,
  env: NodeJS.ProcessEnv,
  deadline: number,
): Writer {
  const { target } = client
  const timeLeft = () => deadline - Date.now()
  return {
    readFresh: (read) => snapshot.readFresh(read),
    delete: (object) => deleteObject(client, snapshot, object),
    update: (object) => updateObject(client, snapshot, object),
    uninstall: ({ precondition, driver }, signal) =>
      helmUninstall(precondition.release, timeLeft(), { target, env, driver, signal }),
    rollback: ({ precondition, driver, revision }, signal) =>
      helmRollback(precondition.release, revision, timeLeft(), { target, env, driver, signal }),
    test: ({ precondition, driver, skipped }, signal) =>
      helmTest(precondition.release, skipped, timeLeft(), { target, env, driver, signal }),
  }
}
