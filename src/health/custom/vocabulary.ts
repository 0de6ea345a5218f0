/** What a word in a status says about an object. */
export type Meaning = 'good' | 'busy' | 'bad'

/** The bad words that no healthy object has a use for. An optional part may well be `Stopped` or `NotConfigured`. */
const FAILURES = `backoff broken corrupt corrupted crash crashed crashing degraded denied err error errored errors exception fail
  failed failing failure failures fatal fault faulted faulty forbidden invalid misconfigured refused rejected rejection unable
  unauthorized unhealthy unreachable unrecoverable unschedulable`

const WORDS: Record<Meaning, string> = {
  good: `accepted active admitted applied approved attached available bootstrapped bound complete completed configured connected
    created deployed done enabled established exists finished granted green healthy initialized installed issued launched live
    loaded normal ok online operational passed programmed provisioned published reachable ready reconciled registered released
    resolved running scheduled serving stable started succeed succeeded success successful successfully synced synchronized up
    updated uptodate valid validated verified`,
  busy: `inprogress init needs new outdated outofdate outofsync partial partially paused pending progress queued requested
    requeued retry stale submitted suspended unknown wait yellow`,
  bad: `${FAILURES} abandoned aborted blocked canceled cancelled cannot conflict conflicted critical dead deleted disconnected down
    evicted exceeded exhausted expired inactive incompatible inconclusive inconsistent insufficient killed loop lost mismatch
    missing offline orphan orphaned red revoked rolledback stalled stopped stuck terminated timedout timeout unsupported warn
    warning warnings`,
}

const setOf = (words: string) => new Set(words.split(/\s+/))

const SENSES = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => [...setOf(words)].map((word) => [word, meaning as Meaning])),
)
const FAILURE_WORDS = setOf(FAILURES)

/** Words in -ing that do not mean work in progress: nouns, adjectives, and activities that never end. */
const LASTING =
  setOf(`accepting alerting archiving auditing autoscaling balancing billing binding caching enforcing existing
  forwarding leading listening logging mapping matching messaging metering mirroring monitoring networking nothing overlapping
  peering polling pooling receiving replicating routing setting sharding signing streaming string tracing using watching working`)

/** A state that only names a step is at that step: `Upgrade`, but not `UpgradeComplete`. */
const STEPS = setOf(`bootstrap create creation delete deletion deploy failover initial initialization initialize install
  installation maintenance migrate migration prepare provision reconcile recovery restart rollback rollout setup start startup
  switchover update upgrade`)

const NEGATIONS = setOf('no non not never without')
const PHRASES = /\b(up to date|out of (sync|date)|back off|rolled back|timed out)\b/g
/** Matches phrases such as "ready to upgrade", which do not mean ready for use. */
const NEXT_STEP = /\bready (to|for) (?!use|serve|accept|receive|traffic|connections)/g

/** `EKSControlPlaneUpdating`, `HEALTH_OK` and `Up to date` all become plain words. */
function wordsOf(text: string): string[] {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []
  return words
    .join(' ')
    .toLowerCase()
    .replace(PHRASES, (phrase) => phrase.replaceAll(' ', ''))
    .split(' ')
}

function senseOfWord(word: string): Meaning | undefined {
  const known = SENSES.get(word)
  if (known) return known
  if (SENSES.get(word.replace(/^(un|in|not)/, '')) === 'good' || word.endsWith('failed')) return 'bad'
  return /...ing$/.test(word) && !LASTING.has(word) ? 'busy' : undefined
}

/** The meaning of each word that has one, in order. `NotReady` is bad, and `NoErrors` is good. */
function sensesOf(words: string[]): Meaning[] {
  const negatedAt = words.findIndex((word) => NEGATIONS.has(word))
  const senses = words.flatMap((word, index): Meaning | [] => {
    const meaning = senseOfWord(word)
    if (!meaning || negatedAt < 0 || index < negatedAt) return meaning ?? []
    return meaning === 'good' ? 'bad' : 'good'
  })
  // A negation without a known word after it, as in `NotFound` or `NoMatchingParent`, is bad.
  const negated = negatedAt >= 0 && !words.slice(negatedAt).some((word) => SENSES.has(word))
  return negated ? [...senses, 'bad'] : senses
}

/** In a state, the worst word counts: `CreateFailed`, `PartiallyReady`. */
export function meaningOfState(text: string): Meaning | undefined {
  const words = wordsOf(text).join(' ').replace(NEXT_STEP, 'pending ').split(' ')
  const senses = sensesOf(words)
  const worst = (['bad', 'busy', 'good'] as const).find((meaning) => senses.includes(meaning))
  return worst ?? (STEPS.has(words.at(-1) ?? '') ? 'busy' : undefined)
}

/** In a condition's type or reason, the last word counts: `ScalingSucceeded`, `ValidateFailed`. */
export const meaningOfName = (text: string): Meaning | undefined => sensesOf(wordsOf(text)).at(-1)

/** Whether the text says outright that something has gone wrong. `NoErrors` does not. */
export function namesFailure(text: string): boolean {
  const words = wordsOf(text)
  return FAILURE_WORDS.has(words.find((word) => FAILURE_WORDS.has(word) || NEGATIONS.has(word)) ?? '')
}
