import type { Report } from '../../findings/report.js'
import type { Options } from '../../options/inputs.js'
import type { RunInfo } from '../../report/build.js'
import type { EvidenceFolder } from '../evidence-folder.js'
import type { Host } from '../host.js'
import { saveJUnit } from '../junit.js'
import type { RunLog } from '../run-log.js'
import type { Run } from '../stage.js'
import type { RunState } from '../state.js'
import type { Clock } from '../system.js'

/**
 * What Finish works with. Some of it may be missing: a run can end before its inputs are read or its cluster is found.
 */
export interface Ending {
  host: Host
  log: RunLog
  clock: Clock
  startedAt: number
  options: Options | undefined
  evidence: EvidenceFolder | undefined
  run: Run | undefined
}

/**
 * Builds the report, writes the evidence and the JUnit file, and has the host publish the report. A file that cannot be
 * written is only a warning. A cancelled step has only seconds, so its report goes out before the evidence.
 */
export async function finish(ending: Ending, state: RunState): Promise<Report> {
  const { host, log, options, evidence, run } = ending
  const reportNow = () => log.report(state, runInfoOf(ending, state), options?.findings ?? [])

  if (run) await evidence?.secure(run.connection, run.settings)
  const isHurried = host.cancelled.aborted
  if (!isHurried) await run?.connection.drainLogs()
  if (!isHurried) evidence?.saveFiles()
  if (options?.junit !== undefined) log.note(...saveJUnit(options.junit, reportNow()))
  const report = reportNow()
  evidence?.saveReport(report)
  await host.publish(report, options)

  if (isHurried && evidence) {
    if (run) await evidence.collect(run.connection, run.settings, host.forced)
    evidence.saveFiles()
    evidence.saveReport(reportNow())
  }
  return report
}

function runInfoOf(
  { clock, startedAt, options, run }: Ending,
  { outcome, failedAt, cancelled, deadline }: RunState,
): RunInfo {
  const endedAt = clock.now()
  const decidedAt = failedAt ?? endedAt
  const ranOutOfTime = decidedAt >= deadline
  return {
    result: outcome === 'wait' ? 'timeout' : outcome,
    mode: options?.mode ?? '',
    context: run?.settings.context ?? '',
    startedAt,
    decidedAt,
    endedAt,
    ranOutOfTime,
    showsWholeLogs: options?.logLines !== undefined,
    // A step that is cancelled during its rollback may have timed out before.
    cancelled: cancelled && !ranOutOfTime,
  }
}
