import { isFault, type Cause } from '../decision/cause.js'
import type { Context } from '../decision/context.js'
import { memoize } from '../kube/collections.js'
import type { Pod } from '../kube/kinds.js'
import { createdAt, isTerminating } from '../kube/object.js'
import { SEARCHED_LINES } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { printable, quotedOutput } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { errorLineOf, excerptOf } from './error-line.js'
import { whyWithheld } from './read-secrets.js'
import { gistOf } from './structured-log.js'

/**
 * Adds the container's log. All its output is withheld if the Secrets that it may have printed cannot be read. Where
 * `podsMayVanish`, as when Helm may roll back at any moment, the log is fetched before the report needs it.
 */
export function attachLog(cause: Cause, context: Context, podsMayVanish = false): Cause {
  const { snapshot, now, confirming } = context
  const { logLines } = context.settings
  const { pods: [pod] = [], container, run, output, ...rest } = cause
  if (!pod || !container) return cause
  const silent = { ...rest, container, pods: cause.pods ?? [] }
  // A running container is usually just starting, so its log is fetched only for the report.
  const isWanted = run?.ended || confirming || (podsMayVanish && isFault(cause))
  if (run ? !isWanted : !output) return silent

  // A log that still grows is fetched for the report, and before that each time the pod's age has doubled.
  const version = run?.ended ? '' : confirming || Math.floor(Math.log2(Math.max((now - createdAt(pod)) / SECOND, 1)))
  const hasFailed = run?.ended && !run.wasCutOff
  const request = run && {
    pod,
    container,
    previous: run.previous,
    run: `${run.id} ${version}`,
    ...(hasFailed && { lines: SEARCHED_LINES }),
  }
  const log = request && logLines > 0 ? snapshot.log(request) : undefined
  const problem = whyWithheld(snapshot, pod)
  if (problem) {
    return {
      ...silent,
      unreadableNote: joinMessage(
        'its output is withheld, since its Secrets could not be read to redact it',
        problem.message,
      ),
    }
  }
  const lines = log?.ok ? linesOf(log) : []
  return {
    ...cause,
    ...(lines.length > 0 &&
      (hasFailed
        ? { log: excerptOf(lines, logLines), lastWords: errorLineOf(lines) }
        : { log: lines.slice(-logLines) })),
    ...(run?.wasCutOff && { lastWords: gistOf(lines.at(-1) ?? '') }),
    ...(log?.ok === false && { unreadableNote: joinMessage('its log could not be read', log.problem.message) }),
  }
}

/** A log is fetched once and looked at often. */
const linesOf = memoize(({ value }: { value: string }): string[] => {
  const text = printable(value).trimEnd()
  return text ? text.split('\n') : []
})

/**
 * Carries causes and logs over from the previous evaluation, because pods disappear: a Job deletes its pods when it
 * gives up, and a hook goes by its deletion policy. The cause of a vanished pod is reported, but cannot end the wait.
 */
export function keepEarlierCauses(current: Cause[], earlier: Cause[], stillThere: (pod: Pod) => boolean): Cause[] {
  const filled = current.map((cause) => {
    if (cause.hasLostError) {
      return { ...(earlier.find(({ key }) => key === cause.key) ?? cause), pods: cause.pods ?? [] }
    }
    const before = earlier.find(({ key, log }) => key === cause.key && log)
    if (cause.log || !before?.log) return cause
    return {
      ...cause,
      log: before.log,
      lastWords: before.lastWords,
      unreadableNote: undefined,
    }
  })
  if (filled.some(isFault)) return filled
  const vanished = earlier
    .filter(isFault)
    .filter(({ pods = [] }) => pods.length && !pods.some(stillThere) && !pods.every(isTerminating))
  return [...vanished.map((cause): Cause => ({ ...cause, severity: 'transient', excuse: undefined })), ...filled]
}

/** The cause in one sentence, ending in the container's own output. */
export function describeCause({ message, output, lastWords }: Cause): string {
  return joinMessage(message, quotedOutput(output?.trim().replace(/(probe (failed|errored)):$/, '$1') || lastWords))
}
