// The inputs `check` and `check-url`: the team's own proof that the releases work.
import type { Context } from '../decision/context.js'
import { hasNewRevision } from '../decision/deploy-state.js'
import type { Outcome } from '../decision/outcome.js'
import { part, unreadable, type Part } from '../decision/part.js'
import type { SmokeRequest } from '../decision/smoke-request.js'
import { errorLineOf } from '../diagnosis/error-line.js'
import { finding } from '../findings/finding.js'
import { THE_RUN } from '../findings/subject.js'
import type { FindingCode } from '../findings/table.js'
import type { ReleaseId } from '../helm/release.js'
import { attempt, type Problem } from '../kube/result.js'
import type { PodPort } from '../kube/snapshot.js'
import type { AssessedRelease, Readiness } from '../readiness/readiness.js'
import { describeExit, type Exit } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo } from '../text/words.js'
import { whyOutOfReach } from './smoke/reach.js'
import { placesOf, targetOf } from './smoke/target.js'

/** What the command has done so far. */
export interface CheckState {
  exit: Exit | undefined
  /** Its last lines, once it has ended or may have to. */
  output: string[]
  /** Why a connection to `check-url` did not reach a pod. */
  problem: Problem | undefined
  /** The port of `check-url`, if it has only ever refused. */
  refusedBy?: PodPort
}

export interface Destination extends Part {
  to?: PodPort
}

/**
 * Resolves `check-url` to a ready pod and its port. Without one, `to` is absent: the part waits if a pod may still
 * come, fails if the Service's targetPort is wrong, and is an error if the URL is ambiguous or leads to no Service
 * port.
 */
export function destinationOf(url: SmokeRequest, { judged }: Readiness, { snapshot }: Context): Destination {
  const places = placesOf(snapshot, url, judged)
  const [place] = places
  const release = place?.owner?.id
  const unusable = (outcome: Outcome, why: string) =>
    part({
      release,
      outcome,
      findings: [finding('check-url-unusable', THE_RUN, joinMessage('check-url leads nowhere', why))],
    })
  if (!place || places.length > 1) {
    return unusable(
      'error',
      `write SERVICE.NAMESPACE, since ${listUpTo(places.map(({ namespace }) => namespace))} each have one`,
    )
  }
  const target = attempt(() => targetOf(snapshot, url, place, judged))
  if (!target.ok) return unreadable(target.problem, release)
  if (target.value.type === 'pod') return { ...part({ release }), to: target.value }
  const { type, message } = target.value
  return unusable(type === 'no-pod' ? 'wait' : type === 'broken' ? 'fail' : 'error', message)
}

/**
 * Judges the command of `check`, and returns nothing if it exited with code 0. It waits while the command runs, and is
 * an error if the command could not run or use `check-url`. Any other exit fails the step and the releases concerned.
 * `owner` is the release that `check-url` leads to.
 */
export function assessCheck(
  state: CheckState,
  { judged }: Readiness,
  owner: ReleaseId | undefined,
  context: Context,
): Part[] {
  const { deploy, settings } = context
  if (state.exit === 0) return []
  const outOfReach = attempt(
    () => state.refusedBy && state.exit !== undefined && whyOutOfReach(state.refusedBy, 1, context),
  )
  if (!outOfReach.ok) return [unreadable(outOfReach.problem)]
  if (outOfReach.value) {
    const { fix } = outOfReach.value
    const message = joinMessage('The check command could not use check-url', outOfReach.value.message)
    return [
      part({ outcome: 'error', findings: [finding('port-out-of-reach', THE_RUN, message, { place: 'command', fix })] }),
    ]
  }
  const { outcome, code, message } = explain(state)
  const log = settings.logLines && state.output.length > 1 ? state.output.slice(-settings.logLines) : undefined

  // A failure counts against the releases that the step has changed. If it changed none, it counts against the only
  // release, or the one behind `check-url`.
  const isChanged = ({ history }: AssessedRelease) => history && deploy && hasNewRevision(history, deploy)
  const changed = judged.filter(isChanged).map(({ id }) => id)
  const concerned = changed.length ? changed : judged.length === 1 ? judged.map(({ id }) => id) : [owner ?? []].flat()
  // A suite that is only slow has found no fault.
  const atFault = outcome === 'wait' ? [] : concerned
  return [
    part({ outcome, findings: [finding(code, THE_RUN, message, { log })] }),
    ...atFault.map((release) => part({ release, outcome })),
  ]
}

/** Bash's codes for a program that it cannot run or find, and for one that was killed, as for lack of memory. */
const NO_VERDICT = [126, 127, 137]
/**
 * What a shell, make, Python, Node, npm and Playwright print when they cannot start a suite. Their exit code alone
 * looks like that of a failed test.
 */
const NOT_STARTED =
  /command not found|\.sh: line \d+: (syntax error|unexpected EOF)|\] Error 12[67]$|No rule to make target|No module named|can't open file|Cannot find (module|package)|Missing script|could not determine executable|Executable doesn't exist/

function explain({ exit, output, problem }: CheckState): { outcome: Outcome; code: FindingCode; message: string } {
  if (exit === undefined) {
    return { outcome: 'wait', code: 'check-command-unfinished', message: 'The check command had not ended' }
  }
  const ended = describeExit(exit)
  const line = failingLineOf(output)
  if (problem) {
    const message = joinMessage(`The check command ${ended}, and check-url had lost a connection`, problem.message)
    return { outcome: 'error', code: 'check-command-cannot-run', message }
  }
  // Playwright reports a browser that it lacks as the failure of every test.
  const hasTested = output.some((each) => FAILED_TEST.test(each)) && !output.join().includes("Executable doesn't exist")
  const excuse = hasTested ? undefined : output.findLast((each) => NOT_STARTED.test(each))
  if (typeof exit !== 'number' || NO_VERDICT.includes(exit) || excuse) {
    const why = (excuse ?? output.at(-1))?.replace(/^\S*\/check\.sh: /, '').trim()
    const message = joinMessage(`The check command could not run, and ${ended}`, quoted(why))
    return { outcome: 'error', code: 'check-command-cannot-run', message }
  }
  return {
    outcome: 'fail',
    code: 'check-command-failed',
    message: joinMessage(`The check command ${ended}`, quoted(line)),
  }
}

/** How pytest, go test, TAP, Jest, Playwright, k6, Mocha and RSpec begin the line of a test that has failed. */
const FAILED_TEST = /^\s{0,12}(FAILED |--- FAIL: |not ok |[✕✘✗×] |● (?!Console)|1\) )/

/** The line of the first failed test, since a suite's last lines only count them. Else the likeliest error line. */
export const failingLineOf = (output: string[]): string | undefined =>
  output.find((line) => FAILED_TEST.test(line))?.trim() ?? errorLineOf(output)
