import { describeAction, type Action } from '../decision/action.js'
import type { ReportDraft } from '../decision/draft.js'
import type { Settings } from '../decision/settings.js'
import { finding, type Finding } from '../findings/finding.js'
import { problemFindings } from '../findings/problems.js'
import { THE_RUN } from '../findings/subject.js'
import type { ReleaseId } from '../helm/release.js'
import { Unreadable } from '../kube/result.js'
import { buildReport, causeOf, type RunInfo } from '../report/build.js'
import { safeLogLine } from '../report/escape.js'
import type { LaidOutReport } from '../report/layout.js'
import { applyFindingRules } from '../report/levels.js'
import { progressOf, stillReading } from '../report/progress.js'
import { cutRaw, Redactor } from '../secrets/redactor.js'
import { describeError, UserError } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { truncate } from '../text/words.js'
import { Downtimes } from './downtimes.js'
import type { Display } from './host.js'
import { draftOf, type RunState } from './state.js'
import { declaredNames } from './teaching.js'

const MAX_LINE = 2000

/** All that a run has found and all the secrets that it has learnt. Whatever it shows goes through its one redactor. */
export class RunLog {
  readonly redactor = new Redactor()

  readonly #downtimes = new Downtimes()
  /** Findings about what has happened, such as a repair. They stay true whatever is seen later. */
  readonly #events: Finding[] = []
  #hasSpoken = false

  constructor(
    private readonly display: Display,
    private readonly elapsed: () => number,
  ) {}

  /** Takes from each evaluation the names that need no redaction, and which workloads are down. */
  learn(draft: ReportDraft): void {
    for (const { release } of draft.judged ?? []) if (release) this.redactor.learnPublic(declaredNames(release))
    this.#downtimes.note(draft, this.elapsed())
  }

  note(...findings: Finding[]): void {
    this.#events.push(...findings)
  }

  noteError(error: unknown): void {
    if (error instanceof Unreadable) return this.note(...problemFindings([error.problem]))
    const isOurs = error instanceof UserError
    const message = isOurs ? error.message : (quoted(describeError(error)) ?? '')
    this.note(finding(isOurs ? 'configuration-invalid' : 'internal-error', THE_RUN, message))
  }

  causeOf(state: RunState, release?: ReleaseId): string {
    return causeOf(draftOf(state, this.#events), this.redactor, release)
  }

  report(state: RunState, info: RunInfo, rules: Settings['findings']): LaidOutReport {
    const draft = applyFindingRules({ ...draftOf(state, this.#events), outcome: state.outcome }, rules)
    const result = info.result === 'pass' && draft.outcome === 'fail' ? 'fail' : info.result
    const releases = draft.releases?.map((release) => this.#downtimes.addTo(release))
    return buildReport({ ...draft, releases }, { ...info, result }, this.redactor)
  }

  say(sentence: string): void {
    this.#hasSpoken = true
    this.display.line(this.#safe(sentence))
  }

  /** Prints one line of a container's log, redacted. */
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

  #safe(sentence: string): string {
    return safeLogLine(this.redactor.sentence(sentence))
  }
}
