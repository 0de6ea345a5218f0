// Where the finding about an object that is not ready stands in the report.
import type { Cause } from '../decision/cause.js'
import { byPlace } from '../findings/finding.js'
import type { Place } from '../findings/table.js'
import type { JudgedObject } from './object.js'

const CANNOT_CONNECT =
  /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|connection (refused|reset|timed out)|(could not|cannot|can't|unable to|failed to) (connect|reach)|no such host|UnknownHost|no route to host|dial tcp/i

const placeOfCause = ({ place, log = [], output, lastWords }: Cause): Place =>
  place === 'running' && CANNOT_CONNECT.test([output, lastWords, ...log.slice(-3)].join('\n')) ? 'connecting' : place

/**
 * Returns the place of an object's finding in the report's order. `failsEarly` says that this object is why the wait
 * ended.
 */
export function placeOf(
  { verdict, declared, rollout }: JudgedObject,
  cause: Cause | undefined,
  failsEarly: boolean,
): Place {
  // What Helm or an operator has yet to create is missing because of something else.
  const isMissing = verdict.blocked && declared && !rollout.pending
  const place = cause ? placeOfCause(cause) : isMissing ? 'creation' : 'unexplained'
  // A crash is often an effect, even when it is what ended the wait.
  const isDecisive = failsEarly && cause?.severity !== 'crashing' && byPlace({ place }, { place: 'decisive' }) > 0
  return isDecisive ? 'decisive' : place
}
