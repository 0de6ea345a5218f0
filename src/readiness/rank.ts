// The order of findings: a cause comes before its effects.
import type { Cause, LifecycleStep } from '../decision/cause.js'
import { RANK, type RankedFinding } from '../findings/finding.js'
import type { JudgedObject } from './object.js'

/** The stages of a pod's life, with the other kinds of finding placed between them. */
const ORDER = [
  'creation',
  'configuration',
  // It ended the wait, so it comes before what merely has not happened yet.
  'decisive',
  'storage',
  'scheduling',
  'running',
  // A crash for want of something else, which may be crashing too.
  'connecting',
  // The deploy command's own error. A pod that is not ready yet does not explain that.
  'command',
  'probing',
  // It only says that something else went wrong.
  'consequence',
  'unexplained',
  'starting',
  // Beside a deploy command, every object explains more than the command's or Helm's notice that it gave up.
  'gave-up',
] as const

type Place = (typeof ORDER)[number] | LifecycleStep

/** Of two in the same place, the one that is `first` leads. */
export const rankAt = (place: Place, first = false): number => RANK.cause + 2 * ORDER.indexOf(place) + (first ? 0 : 1)

const CANNOT_CONNECT =
  /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|connection (refused|reset|timed out)|(could not|cannot|can't|unable to|failed to) (connect|reach)|no such host|UnknownHost|no route to host|dial tcp/i

const placeOf = ({ step, log = [], output, lastWords }: Cause): Place =>
  step === 'running' && CANNOT_CONNECT.test([output, lastWords, ...log.slice(-3)].join('\n')) ? 'connecting' : step

/** `failsEarly` says that this object is why the wait ended. */
export function rankOf(
  { verdict, declared, rollout }: JudgedObject,
  cause: Cause | undefined,
  failsEarly: boolean,
): Pick<RankedFinding, 'rank' | 'tags'> {
  // What Helm or an operator has yet to create is missing because of something else.
  const missing = verdict.blocked && declared && !rollout.pending
  const own = (cause && placeOf(cause)) ?? (missing ? 'creation' : 'unexplained')
  // A crash is often an effect, even when it is what ended the wait.
  const isDecisive = failsEarly && cause?.severity !== 'crashing' && rankAt(own) > rankAt('decisive')
  const place = isDecisive ? 'decisive' : own
  return { rank: rankAt(place, failsEarly), tags: place === 'unexplained' || place === 'starting' ? ['starting'] : [] }
}
