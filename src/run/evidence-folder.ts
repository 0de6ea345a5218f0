// The folder of the input `evidence`. Nothing that goes wrong here changes the verdict.
import { lstatSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Settings } from '../decision/settings.js'
import { collectEvidence, type CollectedEvidence } from '../evidence/collect.js'
import { INDEX_FILE, renderIndex, REPORT_FILE, type Evidence } from '../evidence/layout.js'
import { finding } from '../findings/finding.js'
import type { Report } from '../findings/report.js'
import { THE_RUN } from '../findings/subject.js'
import { messageOf } from '../text/errors.js'
import { makeFolder } from '../text/file.js'
import { joinMessage } from '../text/words.js'
import type { Cancellation } from './cancellation.js'
import type { Connection } from './connection.js'
import type { RunLog } from './run-log.js'
import { EVIDENCE } from './time-limits.js'

const NOTHING: Evidence = { files: [], gaps: ['Everything from the cluster, since it could not be collected'] }

export class EvidenceFolder {
  #collected: CollectedEvidence | undefined
  #hasFailed = false

  constructor(
    private readonly path: string,
    private readonly log: RunLog,
    private readonly cancellation: Cancellation,
  ) {}

  /**
   * Reads the cluster before something destroys the evidence. A step that is cancelled leaves that until its report is
   * out.
   */
  async secure(connection: Connection, settings: Settings): Promise<void> {
    const { cancelled } = this.cancellation
    if (!cancelled.aborted) await this.collect(connection, settings, cancelled)
  }

  /** Reads the evidence from the cluster, unless an earlier call has. A failure is noted as a finding, not thrown. */
  async collect(connection: Connection, settings: Settings, interrupt: AbortSignal): Promise<void> {
    try {
      this.#collected ??= await connection.read(EVIDENCE, (snapshot) => collectEvidence(snapshot, settings), interrupt)
    } catch (error) {
      this.#fail(error)
    }
  }

  /** Redacts and writes the files. Call it at the end of the run, when the redactor knows the most secrets. */
  saveFiles(): void {
    const { redactor } = this.log
    try {
      const evidence = this.#collected?.(redactor) ?? NOTHING
      for (const { path, text } of evidence.files) this.#write(path, text)
      this.#write(INDEX_FILE, renderIndex(evidence))
    } catch (error) {
      this.#fail(error)
    }
  }

  saveReport(report: Report): void {
    this.#write(REPORT_FILE, `${JSON.stringify(report, null, 2)}\n`)
  }

  /** The folder may be part of a checkout, so a link inside it is not followed. */
  #write(path: string, text: string): void {
    try {
      makeFolder(this.path)
      const folder = dirname(path).split('/').reduce(enter, this.path)
      rmSync(join(folder, basename(path)), { force: true })
      writeFileSync(join(folder, basename(path)), text, { flag: 'wx' })
    } catch (error) {
      this.#fail(error)
    }
  }

  #fail(error: unknown): void {
    const message = joinMessage('The evidence could not be written', messageOf(error))
    if (!this.#hasFailed) this.log.note(finding('evidence-not-written', THE_RUN, message))
    this.#hasFailed = true
  }
}

function enter(parent: string, name: string): string {
  const folder = join(parent, name)
  if (name !== '.' && lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error(`${folder} is a link`)
  }
  makeFolder(folder)
  return folder
}
