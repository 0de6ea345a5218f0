/** What a word in a status says about an object. */
export type Meaning = 'good' | 'busy' | 'bad'

const WORDS: Record<Meaning, string> = {
  good: `accepted active admitted applied approved attached available bootstrapped bound complete completed configured connected
    created deployed done enabled established exists finished green healthy initialized installed issued launched live normal
    ok online operational passed programmed provisioned published ready reconciled registered released resolved running
    scheduled serving stable started succeeded success successful successfully synced synchronized up updated uptodate valid
    validated verified`,
  busy: `init inprogress new outdated outofsync partial partially paused pending progress queued requested retry submitted
    suspended unknown wait yellow`,
  bad: `aborted backoff blocked broken canceled cancelled conflict conflicted crash critical degraded deleted denied disconnected
    down err error errored errors exceeded expired fail failed failing failure failures fatal fault forbidden inactive inconclusive
    insufficient invalid lost misconfigured mismatch missing offline orphan orphaned red refused rejected stalled stopped
    terminated timeout unable unreachable unschedulable unsupported warn warning warnings`,
}

const SENSES = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning as Meaning])),
)

/** Nouns, and activities that never end. */
const LASTING =
  /^(binding|listening|logging|mapping|monitoring|networking|peering|polling|replicating|routing|setting|streaming|string|tracing|watching|working)$/
const NEGATIONS = new Set(['no', 'non', 'not', 'never'])

/** `EKSControlPlaneUpdating`, `HEALTH_OK` and `Up to date` all become plain words. */
function wordsOf(text: string): string[] {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []
  return words
    .join(' ')
    .toLowerCase()
    .replace(/\b(up to date|out of sync|back off)\b/g, (phrase) => phrase.replaceAll(' ', ''))
    .split(' ')
}

function senseOfWord(word: string): Meaning | undefined {
  const known = SENSES.get(word)
  if (known) return known
  if (SENSES.get(word.replace(/^(un|in|not)/, '')) === 'good') return 'bad'
  return /...ing$/.test(word) && !LASTING.test(word) ? 'busy' : undefined
}

/** The meaning of each word that has one, in order. `NotReady` is bad, and `NoErrors` is good. */
function sensesOf(text: string): Meaning[] {
  const words = wordsOf(text)
  const negatedAt = words.findIndex((word) => NEGATIONS.has(word))
  const senses = words.flatMap((word, index): Meaning | [] => {
    const meaning = senseOfWord(word)
    if (!meaning || negatedAt < 0 || index < negatedAt) return meaning ?? []
    return meaning === 'good' || word === 'running' ? 'bad' : 'good'
  })
  // `NotFound`, `NoMatchingParent`: something is not so.
  const negated = negatedAt >= 0 && !words.slice(negatedAt).some((word) => SENSES.has(word))
  return negated ? [...senses, 'bad'] : senses
}

/** In a state, the worst word counts: `CreateFailed`, `PartiallyReady`. */
export function meaningOfState(text: string): Meaning | undefined {
  const senses = sensesOf(text)
  return (['bad', 'busy', 'good'] as const).find((meaning) => senses.includes(meaning))
}

/** In a condition's type or reason, the last word counts: `ScalingSucceeded`, `ValidateFailed`. */
export const meaningOfName = (text: string): Meaning | undefined => sensesOf(text).at(-1)
