// Crashes of containers that may be running again by now.
import type { Cause } from '../decision/cause.js'
import type { Context } from '../decision/context.js'
import { lastCrashOf, lastExitAt } from '../diagnosis/crash.js'
import { attachLog, describeCause } from '../diagnosis/logs.js'
import { finding, type Finding } from '../findings/finding.js'
import type { Pod } from '../kube/kinds.js'
import { containersOf, isActive, updatedPodsOf } from '../kube/pods.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { JudgedObject } from './object.js'

/** The pods of the present revision that are meant to keep running. */
export function lastingPods({ live, hook, ignored }: JudgedObject, snapshot: Snapshot): Pod[] {
  if (!live || hook || ignored || live.kind === 'Job') return []
  return updatedPodsOf(snapshot, live).filter(isActive)
}

/** Returns the latest crash in these pods at or after `since`, with its log, or undefined if there was none. */
export function latestCrash(pods: Pod[], since: number, context: Context): (Cause & { endedAt: number }) | undefined {
  const [latest] = pods
    .flatMap((pod) =>
      containersOf(pod).flatMap((container) => {
        const endedAt = lastExitAt(container)
        const cause = endedAt && endedAt >= since ? lastCrashOf(pod, container, context) : undefined
        return cause && endedAt ? { ...cause, endedAt } : []
      }),
    )
    .sort((a, b) => b.endedAt - a.endedAt)

  return latest && { ...attachLog(latest, context), endedAt: latest.endedAt }
}

export function crashFinding(object: JudgedObject, cause: Cause): Finding {
  const { code, pods, unreadableNote, log, fix, anchors, container } = cause
  const details = [`pod ${pods?.[0]?.metadata.name}`, ...(unreadableNote ? [unreadableNote] : [])]
  return finding(code, object, describeCause(cause), { place: 'cause', details, log, fix, anchors, container })
}
