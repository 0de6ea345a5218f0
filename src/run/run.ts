import type { FindingCode } from '../codes/index.js'
import { EMPTY_ASSESSMENT, type Assessment } from '../engine/assessment.js'
import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { buildReport, type RunInfo } from '../report/build.js'
import { RANK, runFinding, secretsOfDraft } from '../report/draft.js'
import type { Report } from '../report/report.js'
import { describeError, UserError } from '../text/errors.js'
import { Redactor } from '../text/redact.js'
import { deleteWait } from './delete-wait.js'
import { EvidenceFolder, type SaveEvidence } from './evidence-folder.js'
import { installWait } from './install-wait.js'
import { saveJUnit } from './junit.js'
import { openSession, type Host, type Session } from './session.js'
import { verify } from './verify.js'

export interface FinishedRun {
  report: Report
  /** Absent if the inputs could not be read. */
  options: Options | undefined
}

/** Reads the inputs and runs their mode. Whatever happens, the result is a report. */
export async function run(inputs: InputSource, given: Omit<Host, 'redactor'>): Promise<FinishedRun> {
  const host = { ...given, redactor: new Redactor() }
  let options: Options | undefined
  let warnings: string[] = []
  let session: Session | undefined
  let evidence: EvidenceFolder | undefined
  let assessment: Assessment

  const reportOf = (found: Assessment): Report => {
    const remarks = [
      ...warnings.map((message) => runFinding('warning', 'input-ignored', message)),
      ...(evidence?.findings ?? []),
    ]
    host.redactor.learn(secretsOfDraft(found))
    return buildReport(
      { ...found, findings: [...found.findings, ...remarks] },
      runInfoOf(found, host, options, session),
      host.redactor,
    )
  }
  const saveEvidence: SaveEvidence = async (soFar) => {
    if (soFar) host.redactor.learn(secretsOfDraft(soFar))
    if (session) await evidence?.collect(session)
    if (soFar) evidence?.saveReport(reportOf(soFar))
  }

  try {
    ;({ options, warnings } = readOptions(inputs))
    evidence = options.evidence === undefined ? undefined : new EvidenceFolder(options.evidence)
    session = openSession(options, host)
    assessment = await runMode(session, options, saveEvidence)
    host.crashed.throwIfAborted()
  } catch (error) {
    assessment = errorAssessment(
      error instanceof UserError ? 'configuration-invalid' : 'internal-error',
      describeError(error),
    )
  } finally {
    await session?.close()
  }
  const ended = { waitEndedAt: Date.now(), ...assessment }
  await saveEvidence(ended)
  const unsaved = options?.junit === undefined ? [] : saveJUnit(options.junit, reportOf(ended))
  return { report: reportOf({ ...ended, findings: [...ended.findings, ...unsaved] }), options }
}

function runInfoOf(
  { outcome, waitEndedAt = Date.now() }: Assessment,
  { startedAt, cancelled }: Host,
  options: Options | undefined,
  session: Session | undefined,
): RunInfo {
  const ranOutOfTime = waitEndedAt >= (session?.deadline ?? Infinity)
  return {
    result: outcome === 'wait' ? 'timeout' : outcome,
    mode: options?.mode ?? '',
    context: session?.basePolicy.context ?? '',
    startedAt,
    endedAt: Date.now(),
    ranOutOfTime,
    // A step that is cancelled during its rollback may have timed out before.
    cancelled: cancelled.aborted && !ranOutOfTime,
  }
}

async function runMode(session: Session, options: Options, saveEvidence: SaveEvidence): Promise<Assessment> {
  switch (options.mode) {
    case 'install-wait':
      return installWait(session, options, saveEvidence)
    case 'verify':
      return verify(session, options, saveEvidence)
    case 'delete-wait':
      await saveEvidence()
      return deleteWait(session, options)
  }
}

/** For a run that ended before it could look at anything. */
const errorAssessment = (code: FindingCode, message: string): Assessment => ({
  ...EMPTY_ASSESSMENT,
  outcome: 'error',
  findings: [{ ...runFinding('error', code, message), rank: RANK.access }],
})
