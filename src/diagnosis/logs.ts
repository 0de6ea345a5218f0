import { secretsIn } from '../helm/secrets.js'
import { memoize, uniqueBy } from '../kube/collections.js'
import { Secret, type Pod } from '../kube/kinds.js'
import { createdAt, isTerminating, namespaceOf, type Kind, type KubeObject, type ObjectRef } from '../kube/object.js'
import { currentPods } from '../kube/pods.js'
import { all, andThen, bestEffort, isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import { readWhole, SEARCHED_LINES, type Snapshot } from '../kube/snapshot.js'
import { credentialsIn } from '../secrets/credentials.js'
import { SECOND } from '../text/duration.js'
import { printable, quotedOutput } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { isFault, type Cause, type DiagnosisContext } from './cause.js'
import { errorLineOf, excerptOf } from './error-line.js'
import { referencesOf } from './references.js'

/** The values of a Secret, or the credentials in a ConfigMap; none if it is absent or may not be read. */
function readSecrets(snapshot: Snapshot, kind: Kind, namespace: string, name: string): Result<string[]> {
  const values = andThen(snapshot.get(kind, namespace, name), (object) =>
    object ? mapResult(readWhole(snapshot, object), secretsIn) : ok([]),
  )
  return isForbidden(values) ? ok([]) : values
}

/** The values of a live Secret, as far as they can be read. */
export const liveSecretValues = (snapshot: Snapshot, { namespace, name }: ObjectRef): string[] =>
  bestEffort(readSecrets(snapshot, Secret, namespace, name)) ?? []

/** Adds the container's log, together with the secrets that must be taken out of it. */
export function attachLog(cause: Cause, context: DiagnosisContext): Cause {
  const { snapshot, now, logLines, confirming, podsMayVanish } = context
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
  const { lines, credentials } = log?.ok ? readLog(log) : { lines: [], credentials: [] }
  return {
    ...cause,
    secrets: [...secrets.value, ...credentials, ...credentialsIn(output ?? '')],
    ...(lines.length > 0 &&
      (hasFailed
        ? { log: excerptOf(lines, logLines), lastWords: errorLineOf(lines) }
        : { log: lines.slice(-logLines) })),
    ...(run?.wasCutOff && { lastWords: lines.at(-1) }),
    ...(log?.ok === false && { unreadableNote: joinMessage('its log could not be read', log.problem.message) }),
  }
}

/** A log is fetched once and looked at often. */
const readLog = memoize(({ value }: { value: string }) => {
  const text = printable(value).trimEnd()
  return { lines: text ? text.split('\n') : [], credentials: credentialsIn(text) }
})

/** The values of the Secrets that the pod takes, and the credentials in its ConfigMaps, variables and arguments. */
export function secretsOf(snapshot: Snapshot, pod: Pod): Result<string[]> {
  const references = uniqueBy(referencesOf(pod), ({ kind, name }) => `${kind.kind}/${name}`)
  const values = references.map(({ kind, name }) => readSecrets(snapshot, kind, namespaceOf(pod), name))
  return mapResult(all(values), (lists) => [...secretsIn(pod), ...lists.flat()])
}

/** The secrets of a workload's current pods, as far as they can be read. */
export const secretsOfPods = (snapshot: Snapshot, workload: KubeObject): string[] =>
  (bestEffort(currentPods(snapshot, workload)) ?? []).flatMap((pod) => bestEffort(secretsOf(snapshot, pod)) ?? [])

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
      lastWords: before.lastWords,
      secrets: [...(cause.secrets ?? []), ...(before.secrets ?? [])],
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
