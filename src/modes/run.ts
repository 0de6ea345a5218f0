import { EMPTY_ASSESSMENT, type Assessment } from '../engine/assessment.js'
import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { buildReport, type RunInfo } from '../report/build.js'
import { RANK, runFinding } from '../report/draft.js'
import type { Report } from '../report/report.js'
import { describeError } from '../text/errors.js'
import { deleteWait } from './delete-wait.js'
import { installWait } from './install-wait.js'
import { checkReadiness } from './readiness.js'
import { loadRules } from './rules.js'
import { openSession, type Host, type Session } from './session.js'

export interface FinishedRun {
  report: Report
  /** Absent if the inputs could not be read. */
  options: Options | undefined
}

/** Reads the inputs and runs their mode. Whatever happens, the result is a report. */
export async function run(inputs: InputSource, host: Host): Promise<FinishedRun> {
  let options: Options | undefined
  let warnings: string[] = []
  let session: Session | undefined
  let assessment: Assessment
  try {
    ;({ options, warnings } = readOptions(inputs))
    session = openSession(options, host)
    assessment = await runMode(session, options)
  } catch (error) {
    assessment = errorAssessment(describeError(error))
  } finally {
    await session?.close()
  }
  const { startedAt, cancelled } = host
  const facts: RunInfo = {
    result: assessment.outcome === 'wait' ? 'timeout' : assessment.outcome,
    mode: options?.mode ?? '',
    context: session?.basePolicy.context ?? '',
    startedAt,
    endedAt: Date.now(),
    // A step that is cancelled during its rollback may have timed out before.
    cancelled: cancelled.aborted && (assessment.waitEndedAt ?? 0) < (session?.deadline ?? Infinity),
  }
  const findings = [...assessment.findings, ...warnings.map((message) => runFinding('warning', message))]
  return { report: buildReport({ ...assessment, findings }, facts), options }
}

async function runMode(session: Session, options: Options): Promise<Assessment> {
  switch (options.mode) {
    case 'install-wait':
      return installWait(session, options)
    case 'verify':
      return checkReadiness(session, options, await loadRules(options.rules))
    case 'delete-wait':
      return deleteWait(session, options)
  }
}

/** For a run that ended before it could look at anything. */
const errorAssessment = (message: string): Assessment => ({
  ...EMPTY_ASSESSMENT,
  outcome: 'error',
  findings: [{ ...runFinding('error', message), rank: RANK.access }],
})
