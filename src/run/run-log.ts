import { describeAction, type Action } from '../decision/action.js'
import { EMPTY_ASSESSMENT } from '../decision/assessment.js'
import { RANK, runFinding, type RankedFinding, type ReportDraft } from '../findings/finding.js'
import { releaseIdOf, type Report } from '../findings/report.js'
import { sameRelease, type ReleaseId } from '../helm/release.js'
import { buildReport, headlineOf, type RunInfo } from '../report/build.js'
import { safeLogLine } from '../report/escape.js'
import { progressOf, stillReading } from '../report/progress.js'
import { cutRaw, Redactor } from '../secrets/redactor.js'
import { describeError, UserError } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { truncate } from '../text/words.js'
import { Downtimes } from './downtimes.js'
import type { Display } from './host.js'

const MAX_LINE = 2000

/** All that a run has found and all the secrets that it has learnt. Whatever it shows goes through its one redactor. */
export class RunLog {
  readonly redactor = new Redactor()
  /** What the latest stage saw of the releases. The next one replaces it. */
  seen: ReportDraft = EMPTY_ASSESSMENT
  /** What each judged revision has changed, by release. */
  changes: ReportDraft['changes']
  readonly #downtimes = new Downtimes()
  /** What has happened, and stays true whatever is seen later. */
  readonly #events: RankedFinding[] = []
  #hasSpoken = false

  constructor(
    private readonly display: Display,
    private readonly elapsed: () => number,
  ) {}

  /** For every evaluation. */
  learn(draft: ReportDraft): void {
    this.redactor.learnPublic(draft.publicNames)
    this.#downtimes.note(draft, this.elapsed())
  }

  note(...findings: RankedFinding[]): void {
    this.#events.push(...findings)
  }

  noteError(error: unknown): void {
    const isOurs = error instanceof UserError
    const message = isOurs ? error.message : (quoted(describeError(error)) ?? '')
    const finding = runFinding('error', isOurs ? 'configuration-invalid' : 'internal-error', message)
    this.note({ ...finding, rank: RANK.access })
  }

  /** What the report will name as the cause, redacted. With a release, the first error that is about it, if there is one. */
  causeOf(release?: ReleaseId): string {
    const draft = this.#draft()
    const isAboutIt = (finding: RankedFinding) =>
      release && finding.level === 'error' && (!finding.release || sameRelease(releaseIdOf(finding), release))
    const own = draft.findings.filter(isAboutIt)
    return headlineOf(own.length ? { ...draft, findings: own, releases: [] } : draft, this.redactor)
  }

  report(info: RunInfo): Report {
    return buildReport(this.#draft(), info, this.redactor)
  }

  say(sentence: string): void {
    this.#hasSpoken = true
    this.display.line(this.#safe(sentence))
  }

  /** One line of a container's log. */
  relay(label: string, line: string): void {
    this.#hasSpoken = true
    this.display.line(safeLogLine(`${label} │ ${truncate(this.redactor.output(cutRaw(line)), MAX_LINE)}`))
  }

  debug(sentence: string): void {
    this.display.debug?.(this.#safe(sentence))
  }

  debugAction(action: Action): void {
    this.debug(describeAction(action))
  }

  showProgress(draft: ReportDraft): void {
    this.display.progress(progressOf(draft, this.elapsed(), this.redactor))
  }

  showReading(): void {
    if (!this.#hasSpoken) this.display.progress(stillReading(this.elapsed()))
  }

  #draft(): ReportDraft {
    const { seen, changes } = this
    const releases = seen.releases.map((release) => this.#downtimes.addTo(release))
    this.redactor.learnPublic(seen.publicNames)
    return { ...seen, releases, changes, findings: [...seen.findings, ...this.#events] }
  }

  #safe(sentence: string): string {
    return safeLogLine(this.redactor.sentence(sentence))
  }
}
