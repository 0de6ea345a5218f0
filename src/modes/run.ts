import type { Mode, Options } from '../options/inputs.js'
import type { Assessment } from '../report/assessment.js'
import { buildReport, errorAssessment } from '../report/build.js'
import type { Report } from '../report/report.js'
import { explain } from '../text/errors.js'
import { deleteWait } from './delete-wait.js'
import { installWait, verify } from './readiness.js'
import { openSession, type Host, type Session } from './session.js'

const MODES: Record<Mode, (session: Session, options: Options) => Promise<Assessment>> = {
  'install-wait': installWait,
  'delete-wait': deleteWait,
  verify,
}

export interface Outcome {
  report: Report
  /** Absent if they were what went wrong. */
  options: Options | undefined
}

/** Reads the options and runs their mode. Whatever happens, the result is a report. */
export async function run(readOptions: () => Options, host: Host): Promise<Outcome> {
  let options: Options | undefined
  let session: Session | undefined
  let assessment: Assessment
  try {
    options = readOptions()
    session = await openSession(options, host)
    assessment = await MODES[options.mode](session, options)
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
  return { report: buildReport(assessment, facts), options }
}
