import { secretValues } from '../helm/secrets.js'
import { unique } from '../kube/collections.js'
import { Secret, type Pod } from '../kube/kinds.js'
import { namespaceOf, type Ref } from '../kube/object.js'
import { all, andThen, bestEffort, isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { createRedactor } from '../text/redact.js'
import { chain } from '../text/words.js'
import type { Cause, Inquiry } from './cause.js'
import { secretsReferredTo } from './references.js'

/** The values of a Secret; none if it is absent or may not be read. */
function readSecret(snapshot: Snapshot, namespace: string, name: string): Result<string[]> {
  const values = andThen(snapshot.get(Secret, namespace, name), (secret) =>
    secret ? mapResult(snapshot.body(secret), secretValues) : ok([]),
  )
  return isForbidden(values) ? ok([]) : values
}

/** The values of a live Secret, as far as they can be read. */
export const knownValues = (snapshot: Snapshot, { namespace, name }: Ref): string[] =>
  bestEffort(readSecret(snapshot, namespace, name)) ?? []

/** Adds what the container said, together with the secrets that must be taken out of it. */
export function withEvidence(cause: Cause, { snapshot, logLines, closing, publicNames }: Inquiry): Cause {
  const { pods: [pod] = [], container, run, output, ...rest } = cause
  if (!pod || !container) return cause
  const silent = { ...rest, container, pods: cause.pods ?? [] }
  // A running container is usually just starting: its words are fetched only if the wait ends on it.
  if ((!run && !output) || (run && !run.ended && !closing)) return silent

  const log = run && logLines > 0 ? snapshot.log({ pod, container, previous: run.previous, run: run.id }) : undefined
  const secrets = secretsOf(snapshot, pod)
  if (!secrets.ok) {
    return {
      ...silent,
      unseen: chain(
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
    ...(log?.ok === false && { unseen: chain('its log could not be read', log.problem.message) }),
  }
}

const secretsOf = (snapshot: Snapshot, pod: Pod): Result<string[]> =>
  mapResult(all(unique(secretsReferredTo(pod)).map((name) => readSecret(snapshot, namespaceOf(pod), name))), (values) =>
    values.flat(),
  )

/**
 * Pods and their logs disappear: a Job deletes its pods when it gives up, and a hook goes by its deletion policy.
 * What was seen of them earlier stays, as a record that no longer decides anything.
 */
export function keepEvidence(current: Cause[], earlier: Cause[], stillThere: (pod: Pod) => boolean): Cause[] {
  const filled = current.map((cause) => {
    const before = earlier.find(({ key, log }) => key === cause.key && log)
    if (cause.log || !before?.log) return cause
    return {
      ...cause,
      log: before.log,
      secrets: [...(cause.secrets ?? []), ...(before.secrets ?? [])],
      unseen: undefined,
    }
  })
  if (filled.some(({ stage }) => stage !== 'starting')) return filled
  const vanished = earlier.filter(
    ({ stage, pods = [] }) => stage !== 'starting' && pods.length && !pods.some(stillThere),
  )
  return [...vanished.map((cause): Cause => ({ ...cause, outlook: 'open' })), ...filled]
}

const ALARMS = [
  /\b(fatal|panic)\b/i,
  /(error|exception)\b/i,
  /\b(fail(ed|ure)?|cannot|can't|unable|denied|refused|missing|invalid|not found)\b/i,
]

/** The line of a log that most likely says why it ended. Indented lines are the frames of a stack trace. */
export function tellingLine(log: string[]): string | undefined {
  const lines = log.filter((line) => line.trim())
  const unindented = lines.filter((line) => !/^\s/.test(line))
  return (ALARMS.map((alarm) => unindented.findLast((line) => alarm.test(line))).find(Boolean) ?? lines.at(-1))?.trim()
}

/** The cause in one sentence, ending in the container's own words. */
export function describe({ message, output, log, run }: Cause): string {
  const lastWords = run?.ended && log ? tellingLine(log) : undefined
  return chain(message, quoted(output?.trim().replace(/:$/, '') || lastWords))
}
