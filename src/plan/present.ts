// How the release's present state counts beside a plan. The next version may be the fix.
import type { AssessedRelease, Readiness } from '../readiness/assess.js'
import type { RankedFinding } from '../report/draft.js'
import { joinMessage } from '../text/words.js'

/** The name may be misspelt, so what was found in its place is still worth a note. */
export const notInstalled = (readiness: Readiness, { id }: AssessedRelease): Readiness => ({
  ...readiness,
  outcome: 'pass',
  success: `${id.name} is not installed`,
  objects: [],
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

/** Helm refuses every upgrade of a release that is stuck, and the others are what an input has asked to fail on. */
const stillFails = ({ code }: RankedFinding): boolean =>
  /^(release-stuck|revision-(unexpected|replaced)|drift-|selector)/.test(code)

export function excuseTrouble(readiness: Readiness, { id }: AssessedRelease): Readiness {
  const errors = readiness.findings.filter(({ level }) => level === 'error')
  if (readiness.outcome !== 'fail' || errors.some(stillFails)) return readiness
  return {
    ...readiness,
    outcome: 'pass',
    success: `${id.name} is not healthy now`,
    judged: readiness.judged.map((judged) => ({ ...judged, outcome: 'pass' })),
    objects: readiness.objects.map((row) => ({ ...row, blocking: false })),
    findings: readiness.findings.map((finding) =>
      errors.includes(finding)
        ? { ...finding, level: 'warning', message: joinMessage('at present', finding.message) }
        : finding,
    ),
  }
}
