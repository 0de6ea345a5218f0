import { secretValues } from '../helm/secrets.js'
import { unique } from '../kube/collections.js'
import { Secret, type Pod } from '../kube/kinds.js'
import { createdAt, isTerminating, namespaceOf, type ObjectRef } from '../kube/object.js'
import { all, andThen, bestEffort, isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { createRedactor } from '../text/redact.js'
import { joinMessage } from '../text/words.js'
import { isFault, type Cause, type DiagnosisContext } from './cause.js'
import { secretsReferredTo } from './references.js'

/** The values of a Secret; none if it is absent or may not be read. */
function readSecret(snapshot: Snapshot, namespace: string, name: string): Result<string[]> {
  const values = andThen(snapshot.get(Secret, namespace, name), (secret) =>
    secret ? mapResult(snapshot.contents(secret), secretValues) : ok([]),
  )
  return isForbidden(values) ? ok([]) : values
}

/** The values of a live Secret, as far as they can be read. */
export const liveSecretValues = (snapshot: Snapshot, { namespace, name }: ObjectRef): string[] =>
  bestEffort(readSecret(snapshot, namespace, name)) ?? []

/** Adds the container's log, together with the secrets that must be taken out of it. */
export function withLogs(cause: Cause, context: DiagnosisContext): Cause {
  const { snapshot, now, logLines, confirming, podsMayVanish, publicNames } = context
  const { pods: [pod] = [], container, run, output, ...rest } = cause
  if (!pod || !container) return cause
  const silent = { ...rest, container, pods: cause.pods ?? [] }
  // A running container is usually just starting, so its log is fetched only for the report.
  const isWanted = run?.ended || confirming || (podsMayVanish && isFault(cause))
  if (run ? !isWanted : !output) return silent

  // A log that still grows is fetched for the report, and before that each time the pod's age has doubled.
  const version = run?.ended ? '' : confirming || Math.floor(Math.log2(Math.max((now - createdAt(pod)) / SECOND, 1)))
  const request = run && { pod, container, previous: run.previous, run: `${run.id} ${version}` }
  const log = request && logLines > 0 ? snapshot.log(request) : undefined
  const secrets = secretsOf(snapshot, pod)
  if (!secrets.ok) {
    return {
      ...silent,
      unreadableNote: joinMessage(
        'its output is withheld, since its Secrets could not be read to redact it',
        secrets.problem.message,
      ),
    }
  }
  const redactor = createRedactor({ values: secrets.value, publicNames })
  return {
    ...cause,
    output: output && redactor.output(output),
    secrets: secrets.value,
    ...(log?.ok && log.value.trim() && { log: redactor.output(log.value).trimEnd().split('\n').slice(-logLines) }),
    ...(log?.ok === false && { unreadableNote: joinMessage('its log could not be read', log.problem.message) }),
  }
}

/** The values of the Secrets that the pod takes. */
export const secretsOf = (snapshot: Snapshot, pod: Pod): Result<string[]> =>
  mapResult(all(unique(secretsReferredTo(pod)).map((name) => readSecret(snapshot, namespaceOf(pod), name))), (values) =>
    values.flat(),
  )

/**
 * Pods and their logs disappear: a Job deletes its pods when it gives up, and a hook goes by its deletion policy.
 * What was seen of them earlier is still reported, but no longer ends the wait.
 */
export function keepEarlierCauses(current: Cause[], earlier: Cause[], stillThere: (pod: Pod) => boolean): Cause[] {
  const filled = current.map((cause) => {
    if (cause.saysLittle) return { ...(earlier.find(({ key }) => key === cause.key) ?? cause), pods: cause.pods ?? [] }
    const before = earlier.find(({ key, log }) => key === cause.key && log)
    if (cause.log || !before?.log) return cause
    return {
      ...cause,
      log: before.log,
      secrets: [...(cause.secrets ?? []), ...(before.secrets ?? [])],
      unreadableNote: undefined,
    }
  })
  if (filled.some(isFault)) return filled
  const vanished = earlier
    .filter(isFault)
    .filter(({ pods = [] }) => pods.length && !pods.some(stillThere) && !pods.every(isTerminating))
  return [...vanished.map((cause): Cause => ({ ...cause, severity: 'transient' })), ...filled]
}

const ERROR_WORDS = [
  /\b(fatal|panic)\b/i,
  /(error|exception)\b/i,
  /\b(fail(ed|ure)?|cannot|can't|unable|denied|refused|missing|invalid|not found)\b/i,
]

/** The line of a log that most likely says why it ended. Indented lines are the frames of a stack trace. */
export function errorLineOf(log: string[]): string | undefined {
  const lines = log.filter((line) => line.trim())
  const unindented = lines.filter((line) => !/^\s/.test(line))
  return (
    ERROR_WORDS.map((alarm) => unindented.findLast((line) => alarm.test(line))).find(Boolean) ?? lines.at(-1)
  )?.trim()
}

/** The cause in one sentence, ending in the container's own output. */
export function describeCause({ message, output, log, run }: Cause): string {
  const lastWords = run?.ended && log ? errorLineOf(log) : undefined
  return joinMessage(message, quoted(output?.trim().replace(/:$/, '') || lastWords))
}
