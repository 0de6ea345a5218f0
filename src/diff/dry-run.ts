// Asks the server whether it would take an object, and tells a refusal from an answer that says nothing.
import type { Declared } from '../helm/pairs.js'
import { stringAt } from '../kube/json.js'
import type { Access, Problem, Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage, withoutDumps } from '../text/words.js'
import { conflictsIn, type Conflict } from './conflicts.js'
import { cureFor } from './cures.js'
import { requestFor } from './request.js'
import type { NextObject, Upgrade } from './upgrade.js'

export type Answer = (
  | { type: 'accepted' }
  | { type: 'refused'; said: string }
  /**
   * `access` is the missing right, if that is the reason. `awaits` says that the upgrade itself brings what is lacking.
   */
  | { type: 'not-checked'; why: string; access?: Access; awaits?: true }
) & {
  /** The field conflicts, if the API server's answer tells. */
  conflicts?: Conflict[]
  /** Unknown fields, which only Helm 4 refuses. They are given if it is not known which Helm will install. */
  unknownFields?: string
}

const saidIn = ({ reply }: Problem): string => stringAt(reply, 'message') ?? ''

/**
 * Sends the object as a dry run, in the way that Helm would write it. The answer is `not-checked` if it says nothing of
 * the object, as when a right is missing, the request fails, or the upgrade itself brings what is lacking.
 */
export function askServer(snapshot: Snapshot, object: NextObject, upgrade: Upgrade): Answer {
  const request = requestFor(object, upgrade)
  const answerTo = (result: Result<unknown>): Answer =>
    result.ok ? { type: 'accepted' } : classify(result.problem, object, upgrade)
  const first = snapshot.dryRun(request)
  if (first.ok) return { type: 'accepted', conflicts: [] }
  // Conflicts and unknown fields are refused before validation, so it takes a second request to validate the object.
  const conflicts = conflictsIn(first.problem.reply)
  if (conflicts.length) return { ...answerTo(snapshot.dryRun({ ...request, force: true })), conflicts }
  const [, unknownFields] = /strict decoding error: (.*)/s.exec(saidIn(first.problem)) ?? []
  if (unknownFields && upgrade.method === 'first-install' && answerTo(first).type === 'refused') {
    return { ...answerTo(snapshot.dryRun({ ...request, strict: false })), unknownFields }
  }
  return answerTo(first)
}

/**
 * Returns the API server's reason if it finds a hook invalid, and undefined after any other answer. Helm creates a hook
 * anew, and the server validates an object before it checks whether the name is taken.
 */
export function whyInvalid(
  snapshot: Snapshot,
  { ref, declared: { object, rendered = object } }: Declared,
): string | undefined {
  const body = { ...rendered, metadata: { ...rendered.metadata, namespace: ref.namespace || undefined } }
  const answer = snapshot.dryRun({ ref, apiVersion: object.apiVersion, method: 'create', body, strict: false })
  const said = answer.ok ? '' : saidIn(answer.problem)
  const isInvalid = /^\S+ (".*?" is invalid|in version ".*?" cannot be handled)/.test(said)
  // A Service's port or address may be held by the one that Helm deletes first.
  return isInvalid && !said.includes('already allocated') ? withoutDumps(said) : undefined
}

/** The server reports these faults of an object as its own, with the status 500. */
const BAD_OBJECT =
  /failed to create typed patch object|denied the request|merge key|request is too large|cannot restore|quantities must match|unable to parse quantity|cannot unmarshal|failed to convert(?!.{0,500}webhook)/

/** Refusals that are about helm-gate's credentials, which need not be those that will deploy. */
const NOT_ENTITLED = /is attempting to grant RBAC permissions|User ".{0,300}" cannot/

function classify(problem: Problem, object: NextObject, upgrade: Upgrade): Answer {
  const { status = 0, access, message } = problem
  const said = saidIn(problem)
  const isRefusal = said && ([400, 403, 404, 413, 422].includes(status) || BAD_OBJECT.test(said))
  if (access || !isRefusal) return { type: 'not-checked', why: message, access }
  if (NOT_ENTITLED.test(said) || said.includes('does not support dry run')) {
    return { type: 'not-checked', why: joinMessage(quoted(said.split('\n')[0])) }
  }
  const cure = cureFor(said, status, object, upgrade)
  return cure ? { type: 'not-checked', why: cure, awaits: true } : { type: 'refused', said: withoutDumps(said) }
}
