import { setTimeout as sleep } from 'node:timers/promises'
import { Limiter } from '../cluster/limiter.js'
import { deleteObject } from '../cluster/writes.js'
import { releaseKey } from '../helm/release.js'
import { helmUninstall } from '../helm/uninstall.js'
import type { KubeObject } from '../model/object.js'
import { isPermanent, type Problem } from '../model/result.js'
import type { OptionsOf } from '../options/inputs.js'
import type { Assessment } from '../report/assessment.js'
import { assessTeardown, type Teardown } from '../teardown/assess.js'
import type { UninstallOrder } from '../teardown/part.js'
import type { HelmRun, Work } from '../teardown/policy.js'
import { SECOND } from '../text/duration.js'
import { ask } from './loop.js'
import type { Session } from './session.js'

const HELMS_AT_ONCE = 4
const RETRY_AFTER = SECOND

/** Is all of it gone? */
export async function deleteWait(session: Session, options: OptionsOf<'delete-wait'>): Promise<Assessment> {
  const { inventories } = session
  const policy = { ...options, ...session.selection, saved: inventories.load() }
  const work = new Writes(session)
  const teardown = await ask<Teardown>(session, {
    assess: (view, previous) => assessTeardown(view, policy, work, previous),
    writesFor: (assessment) => (assessment.writes.length ? () => work.carryOut(assessment) : undefined),
  })
  await work.stop()
  for (const { state, doomed } of teardown.concluded.values()) {
    inventories.save({ ...doomed.inventory, gone: state === 'done' && !options.dryRun })
  }
  return teardown
}

/** Carries out the writes, and keeps the account of them that the next assessment reads. */
class Writes implements Work {
  readonly uninstalls = new Map<string, HelmRun>()
  readonly refusals = new Map<string, Problem>()
  readonly #helms = new Limiter(HELMS_AT_ONCE)
  readonly #running: Promise<void>[] = []
  readonly #stop = new AbortController()

  constructor(private readonly session: Session) {}

  async carryOut({ writes, selected }: Teardown): Promise<void> {
    // Saved first, so that a run that is killed from here on can be run again.
    for (const { inventory } of selected?.doomed ?? []) this.session.inventories.save(inventory)
    for (const write of writes) {
      if ('delete' in write) await this.#delete(write.delete)
      else this.#startUninstall(write)
    }
  }

  /** Helm runs beside the wait, which can then see a hook fail before its pod is deleted. */
  #startUninstall({ uninstall: release, driver, patience }: UninstallOrder): void {
    const { client, host, deadline, snapshot } = this.session
    const key = releaseKey(release)
    const failures = this.uninstalls.get(key)?.failures ?? []
    this.uninstalls.set(key, { running: true, failures })
    const run = async () => {
      if (failures.length) await sleep(RETRY_AFTER)
      if (this.#stop.signal.aborted) return
      const { signal } = this.#stop
      const failed = await helmUninstall(release, deadline - Date.now(), {
        driver,
        target: client.target,
        env: host.env,
        timeoutMs: patience,
        signal,
      })
      this.uninstalls.set(key, { running: false, failed, failures: failed ? [...failures, failed] : failures })
      snapshot.wake()
    }
    this.#running.push(this.#helms.run(run))
  }

  /** What fails for now, or had changed since it was judged, comes up again in the next assessment. */
  async #delete(object: KubeObject): Promise<void> {
    const { client, snapshot, expired } = this.session
    const problem = expired.aborted ? undefined : await deleteObject(client, snapshot, object)
    if (problem && isPermanent(problem)) this.refusals.set(object.metadata.uid ?? '', problem)
  }

  async stop(): Promise<void> {
    this.#stop.abort()
    await Promise.all(this.#running)
  }
}
