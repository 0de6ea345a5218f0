// Fills the folder of the input `evidence`. Nothing that goes wrong here changes the verdict.
import { lstatSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Assessment } from '../engine/assessment.js'
import { collectEvidence } from '../evidence/collect.js'
import { INDEX_FILE, renderIndex, REPORT_FILE, type Evidence } from '../evidence/layout.js'
import { runFinding, type RankedFinding } from '../report/draft.js'
import type { Report } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import { messageOf } from '../text/errors.js'
import { makeFolder } from '../text/file.js'
import { joinMessage } from '../text/words.js'
import type { Session } from './session.js'

/** It is collected before a rollback, which must not wait for long. */
const COLLECT_WITHIN = 15 * SECOND

/** To be called before anything that would destroy the evidence, with what is known by then. */
export type SaveEvidence = (assessment?: Assessment) => Promise<void>

export class EvidenceFolder {
  #evidence: Evidence | undefined
  #failure: string | undefined

  constructor(private readonly path: string) {}

  /** For the report, if the folder could not be filled. */
  get findings(): RankedFinding[] {
    return this.#failure
      ? [runFinding('warning', 'evidence-not-written', joinMessage('The evidence could not be written', this.#failure))]
      : []
  }

  /** Only the first call counts: it comes before whatever would destroy the evidence. */
  async collect(session: Session): Promise<void> {
    if (this.#evidence) return
    this.#evidence = { files: [], gaps: ['Everything from the cluster, since it could not be collected'] }
    try {
      const found = await session.beside(COLLECT_WITHIN, ({ snapshot, basePolicy }) =>
        snapshot.evaluate(() => collectEvidence(snapshot, basePolicy)),
      )
      session.host.redactor.learn(found.secrets)
      this.#evidence = found.render(session.host.redactor)
    } catch (error) {
      this.#failure = messageOf(error)
    }
    for (const { path, text } of this.#evidence.files) this.#write(path, text)
  }

  saveReport(report: Report): void {
    this.#write(
      INDEX_FILE,
      renderIndex(this.#evidence ?? { files: [], gaps: ['Everything from the cluster, which was not reached'] }),
    )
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
      this.#failure ??= messageOf(error)
    }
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
