import type { Assessment } from '../engine/assessment.js'
import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { buildReport, type RunInfo } from '../report/build.js'
import { RANK, runFinding } from '../report/draft.js'
import type { Report } from '../report/report.js'
import { describeError } from '../text/errors.js'
import { deleteWait } from './delete-wait.js'
import { checkReadiness } from './readiness.js'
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
    assessment = await (options.mode === 'delete-wait'
      ? deleteWait(session, options)
      : checkReadiness(session, options))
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
    cancelled: cancelled.aborted,
  }
  const findings = [...assessment.findings, ...warnings.map((message) => runFinding('warning', message))]
  return { report: buildReport({ ...assessment, findings }, facts), options }
}

/** For a run that ended before it could look at anything. */
function errorAssessment(message: string): Assessment {
  const findings = [{ ...runFinding('error', message), rank: RANK.access }]
  return {
    outcome: 'error',
    actions: [],
    success: '',
    releases: [],
    objects: [],
    findings,
    secrets: [],
    publicNames: [],
  }
}
