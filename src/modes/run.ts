import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { runFinding, type Assessment } from '../report/assessment.js'
import { buildReport, errorAssessment } from '../report/build.js'
import type { Report } from '../report/report.js'
import { explain } from '../text/errors.js'
import { deleteWait } from './delete-wait.js'
import { installWait, verify } from './readiness.js'
import { openSession, type Host, type Session } from './session.js'

export interface FinishedRun {
  report: Report
  /** Absent if they were what went wrong. */
  options: Options | undefined
}

function runMode(session: Session, options: Options): Promise<Assessment> {
  switch (options.mode) {
    case 'install-wait':
      return installWait(session, options)
    case 'delete-wait':
      return deleteWait(session, options)
    case 'verify':
      return verify(session, options)
  }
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
    assessment = errorAssessment(explain(error))
  } finally {
    await session?.close()
  }
  const { startedAt, cancelled } = host
  const facts = {
    mode: options?.mode ?? '',
    context: session?.selection.context ?? '',
    startedAt,
    endedAt: Date.now(),
    cancelled: cancelled.aborted,
  }
  const findings = [...assessment.findings, ...warnings.map((message) => runFinding('warning', message))]
  return { report: buildReport({ ...assessment, findings }, facts), options }
}
