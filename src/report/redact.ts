// The texts of a report, as they may be shown. Each is redacted before it is shortened, since half a secret would no
// longer be recognised.
import type { Finding } from '../findings/finding.js'
import type { Plan, PlannedField, ReportedFinding, Subject } from '../findings/report.js'
import { shortenConflicts } from '../helm/conflicts.js'
import type { Redactor } from '../secrets/redactor.js'
import { printable } from '../text/printable.js'
import { oneLine, truncate, withoutDumps } from '../text/words.js'

const MAX_MESSAGE = 1500
const MAX_LOG_LINE = 500
const MAX_VALUE = 200

export const shownSentence = (text: string, redactor: Redactor): string =>
  truncate(shortenConflicts(withoutDumps(oneLine(redactor.sentence(text)))), MAX_MESSAGE)

/** A request of `smoke` is named by its URL, whose query may hold a token. */
export const shownName = ({ kind, name }: Subject, redactor: Redactor): string =>
  kind === 'Request' ? redactor.text(name) : name

export const onlySubject = ({ release, releaseNamespace, kind, namespace, name }: Subject): Subject => ({
  release,
  releaseNamespace,
  kind,
  namespace,
  name,
})

export function redactFinding(
  { level, code, message, details, log, lookAt, fix = lookAt, snippet, source, ...subject }: Finding,
  redactor: Redactor,
): ReportedFinding {
  return {
    level,
    code,
    ...onlySubject(subject),
    name: shownName(subject, redactor),
    message: shownSentence(message, redactor),
    details: details?.length ? details.map((detail) => shownSentence(detail, redactor)) : undefined,
    log:
      log &&
      redactor
        .output(log.join('\n'))
        .split('\n')
        .map((line) => truncate(withoutDumps(line.trimEnd()), MAX_LOG_LINE)),
    // `fix` and `snippet` hold only our own words and the names of objects. Masking a name would spoil the command.
    fix: fix && oneLine(printable(fix)),
    snippet: snippet && printable(snippet),
    source,
  }
}

export const redactPlan = ({ summary, changes, hooks }: Plan, redactor: Redactor): Plan => ({
  summary,
  changes: changes.map((change) => redactFields(change, redactor)),
  hooks: hooks?.map((hook) => redactFields(hook, redactor)),
})

export function redactFields<T extends { fields: PlannedField[] }>(changed: T, redactor: Redactor): T {
  const value = (text: string | undefined) => text && truncate(redactor.output(text), MAX_VALUE)
  return {
    ...changed,
    fields: changed.fields.map((field) => ({ ...field, before: value(field.before), after: value(field.after) })),
  }
}
