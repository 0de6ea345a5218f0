import type { Client } from '../cluster/client.js'
import type { LiveSnapshot } from '../cluster/live-snapshot.js'
import { deleteObject, updateObject } from '../cluster/writes.js'
import { helmRollback } from '../helm/rollback.js'
import { helmUninstall } from '../helm/uninstall.js'
import type { Writer } from './executor.js'

/** The real cluster and the real Helm. `deadline` is on this machine's clock. */
export function clusterWriter(
  client: Client,
  snapshot: LiveSnapshot,
  env: NodeJS.ProcessEnv,
  deadline: number,
): Writer {
  return {
    readFresh: (read) => snapshot.readFresh(read),
    delete: (object) => deleteObject(client, snapshot, object),
    update: (object) => updateObject(client, snapshot, object),
    uninstall: ({ precondition, driver, timeoutMs }, signal) =>
      helmUninstall(precondition.release, deadline - Date.now(), {
        target: client.target,
        env,
        driver,
        timeoutMs,
        signal,
      }),
    rollback: ({ precondition, driver, revision }, signal) =>
      helmRollback(precondition.release, revision, deadline - Date.now(), {
        target: client.target,
        env,
        driver,
        signal,
      }),
  }
}
