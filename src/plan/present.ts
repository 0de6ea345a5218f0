// How the release's present state counts beside a plan. The next version may be the fix.
import { outcomeOfProblems } from '../decision/outcome.js'
import { isError } from '../findings/finding.js'
import type { FindingCode } from '../findings/table.js'
import type { Expectation } from '../helm/expectation.js'
import { whyLacksImage } from '../readiness/images.js'
import type { AssessedRelease, Readiness } from '../readiness/readiness.js'
import { joinMessage } from '../text/words.js'

/** Turns the errors about a missing release into notices of a first install. They stay, as the name may be misspelt. */
export const notInstalled = (readiness: Readiness, { id }: AssessedRelease): Readiness => ({
  ...readiness,
  outcome: outcomeOfProblems(readiness.problems),
  success: `${id.name} is not installed`,
  rows: [],
  findings: readiness.findings.map((finding) =>
    finding.level === 'error'
      ? {
          ...finding,
          level: 'notice',
          code: 'first-install',
          message: joinMessage('is planned as a first install', finding.message),
        }
      : finding,
  ),
})

/**
 * The errors that a plan does not excuse: Helm refuses to upgrade a stuck release, and the others mean that the
 * revision is not the one asked about.
 */
const STILL_FAILING: FindingCode[] = ['release-stuck', 'revision-unexpected', 'revision-replaced']

/** Bad health is only a warning, unless the release also fails something that an input has asked of it. */
export function excuseTrouble(
  readiness: Readiness,
  { id, objects }: AssessedRelease,
  expect: readonly Expectation[],
): Readiness {
  const errors = readiness.findings.filter(isError)
  const stillFails =
    errors.some((error) => error.tag === 'asked' || STILL_FAILING.includes(error.code)) ||
    objects.some((object) => !object.ignored && !object.hook && whyLacksImage(object, expect))
  if (readiness.outcome !== 'fail' || stillFails) return readiness
  return {
    ...readiness,
    outcome: outcomeOfProblems(readiness.problems),
    success: `${id.name} is not healthy now`,
    judged: readiness.judged.map((judged) => ({ ...judged, outcome: 'pass' })),
    rows: readiness.rows.map((row) => ({ ...row, blocking: false })),
    findings: readiness.findings.map((finding) =>
      errors.includes(finding)
        ? { ...finding, level: 'warning', message: joinMessage('at present', finding.message) }
        : finding,
    ),
  }
}
