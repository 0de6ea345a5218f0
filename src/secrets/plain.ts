// Whether a token is plainly made of words and numbers, as names, versions, quantities, paths and addresses are. A
// generated credential is not: its letters pair up as those of no word do, and it changes between digits, cases and
// symbols at random.

/** Each letter, with the letters that commonly follow it in English and in the words of computing. */
// prettier-ignore
const FOLLOWERS: Record<string, string> = {
  a: 'bcdfgiklmnprstuvxy', b: 'aeilorsuy', c: 'acehiklorstuy', d: 'abdeilorsuy', e: 'abcdefgilmnopqrstuvwxy', f: 'aefilorstuy',
  g: 'aeghilnorsu', h: 'aeimortu', i: 'abcdefglmnoprstvxz', j: 'aeosu', k: 'aeisu', l: 'adeilostuy', m: 'abdeilmopsuy',
  n: 'acdefgiklnostuvy', o: 'abcdefgiklmnoprstuvwxy', p: 'aehiloprstu', q: 'lu', r: 'acdefgiklmnoprstuvy',
  s: 'acehiklmopqstuy', t: 'acehilnoprstuy', u: 'abcdegilmnprstx', v: 'aeio', w: 'aehinors', x: 'ceipty', y: 'imnpst', z: 'aeio',
}

/** More letters in a row may be a passphrase, and more digits the number of a card. */
const LONGEST = { word: 14, number: 12, abbreviation: 3, run: 64 }

/**
 * The parts of a run of letters and digits: a version, a size of Java's, a duration, a number with its unit, a word, or
 * capitals.
 */
const PART =
  /v\d{1,3}(?:(?:alpha|beta)\d)?|[kK]8[sS]|Xm[sx]\d{1,5}[mMgG]|(?:\d{1,4}(?:ms|[hms])){2,3}|\d+(?:(?:[KMGT]i|[kKmMgG][bB]?|ms|[shd])(?![a-z]))?|[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g

const isHex = (run: string): boolean => /^[\da-f]{8,}$/i.test(run) && /\d/.test(run) && /\D/.test(run)

const isTooLong = (part: string): boolean => part.length > (/^\d/.test(part) ? LONGEST.number : LONGEST.word)

/** The abbreviations in the names of programs, such as `pgbouncer` and `rabbitmq`. */
const AFFIX = /^pg|(db|mq|sql|ctl)$/

function countRarePairs(part: string): number {
  const letters = /\d/.test(part) ? '' : part.toLowerCase().replace(AFFIX, '')
  let count = 0
  for (let at = 1; at < letters.length; at++) {
    if (!FOLLOWERS[letters.charAt(at - 1)]?.includes(letters.charAt(at))) count++
  }
  return count
}

/** How often a run of letters and digits does what words do not. It is infinite for a run that is certainly no word. */
function countOddities(run: string): number {
  if (run.length > LONGEST.run) return Infinity
  const parts = run.match(PART) ?? []
  if (isHex(run) || parts.some(isTooLong)) return Infinity
  // Only the hump of camelCase joins two parts as a matter of course.
  const joints = parts.slice(1).filter((part) => !/^[A-Z][a-z]{2}/.test(part)).length
  if (run.length <= LONGEST.abbreviation) return joints
  const oddities = parts.reduce((sum, part) => sum + countRarePairs(part), joints)
  // A short word may be contracted, as `mkdir` is, and a long one is several words.
  return oddities <= (run.length <= 5 || run.length > LONGEST.word ? 2 : 1) ? oddities : Infinity
}

/**
 * Counts a token's symbols, except `-_./:=,`, which join names, and one at either end, which is the syntax around it.
 */
const countSymbols = (token: string): number => token.slice(1, -1).replace(/[\w./:=,-]|\$[{(]/g, '').length

/**
 * Whether a token is plainly harmless. A few oddities are usual, as in `s3.eu-west-1`, and each real word allows one
 * more.
 */
export function isPlain(token: string): boolean {
  if (/[a-z\d][!#^~|\\@](?![=~])|[a-z][%*]/i.test(token)) return false
  const runs = token.match(/[a-z\d]+/gi) ?? []
  const oddities = runs.map(countOddities)
  const words = runs.filter((run, at) => run.length > LONGEST.abbreviation && !oddities[at]).length
  return oddities.reduce((sum, each) => sum + each, countSymbols(token)) <= 2 + words
}
