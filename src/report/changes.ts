// What a revision has changed in an object that fails, with the likeliest culprit first.
import type { ReportDraft } from '../decision/draft.js'
import type { PlannedChange, PlannedField, ReleaseSummary, ReportedFinding } from '../findings/report.js'
import { releaseIdOf, subjectKey } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import { pluralize } from '../text/words.js'
import { withoutChecksums } from './checksums.js'
import { describeField } from './plan.js'
import { releaseOf } from './releases.js'

export interface ChangeList {
  lines: string[]
  /** Why the revision is not compared with the one directly before it. */
  caveat?: string
}

const MAX_LINES = 8

/**
 * Describes what has changed in the subject of an error, and in the ConfigMaps and Secrets that it reads. `error` and
 * `releases` must be redacted already.
 */
export function changesBehind(error: ReportedFinding, releases: ReleaseSummary[], draft: ReportDraft): ChangeList {
  const key = subjectKey(error)
  const changes = releaseOf(error, releases)?.changes
  const { reads: readsBySubject, caveat } = draft.changes?.get(releaseKey(releaseIdOf(error))) ?? {}
  const reads = readsBySubject?.get(key)
  // A request has no manifest, and any change may be what it has run into.
  const isRequest = error.kind === 'Request' && error.code !== 'smoke-target-invalid'
  if (!changes || !(reads ?? isRequest)) return { lines: [] }

  const related = isRequest
    ? changes.filter(({ change }) => change !== 'relabelled')
    : unique([key, ...(reads ?? [])]).flatMap((wanted) => changes.filter((change) => subjectKey(change) === wanted))
  const lines = withoutChecksums(related)
    .flatMap((change) => describe(change, error))
    .sort((a, b) => b.suspicion - a.suspicion)
    .map(({ line }) => line)
  const hasLeftover = draft.findings.some(
    (other) => other.code === 'left-by-earlier-revision' && subjectKey(other) === key,
  )
  if (lines.length || isRequest || hasLeftover) return { lines, caveat }
  const orReads = reads?.length ? ', or in the ConfigMaps and Secrets that it reads' : ''
  return { lines: [`This revision changed nothing in it${orReads}.`], caveat }
}

/** Returns the first `most` changes as lines. The last of them counts the rest. */
export function listChanges({ lines, caveat }: ChangeList, most = MAX_LINES): string[] {
  const rest = lines.length > most ? ` (and ${pluralize(lines.length - most, 'more change')})` : ''
  const shown = lines.slice(0, most).map((line, index) => (index === most - 1 ? line + rest : line))
  return shown.length && caveat ? [caveat, ...shown] : shown
}

function describe(changed: PlannedChange, error: ReportedFinding): { line: string; suspicion: number }[] {
  const { kind, name, change, fields } = changed
  const isFailing = subjectKey(changed) === subjectKey(error)
  if (change === 'changed') {
    return fields.map((field) => ({
      line: `Changed${isFailing ? '' : ` in ${kind} ${name}`}: ${describeField(field)}`,
      suspicion: suspicionOf(field, error),
    }))
  }
  const did = change === 'relabelled' ? 'changed only the version labels of' : change
  const suspicion = change === 'relabelled' ? RARELY : mentions(error, name) ? NAMED : POSSIBLE
  return [{ line: `This revision ${did} ${kind} ${name}.`, suspicion }]
}

/** How likely a change is to have caused an error. */
const [RARELY, POSSIBLE, NEARBY, NAMED] = [0, 1, 2, 3]

function suspicionOf({ path, after = '' }: PlannedField, error: ReportedFinding): number {
  const name = path.split(/[.[\]]/).findLast((part) => !/^(value|name|\d*)$/.test(part)) ?? ''
  if (mentions(error, name) || mentions(error, after)) return NAMED
  if (error.source?.anchors.some((anchor) => path.includes(anchor.replace(':', '')))) return NEARBY
  return /\bmetadata\.|^spec\.replicas$/.test(path) ? RARELY : POSSIBLE
}

/** Whether the error or its log has these words, whatever their case and punctuation: `POOL_SIZE` is "pool size". */
function mentions({ message, log = [] }: ReportedFinding, text: string): boolean {
  const wordsOf = (some: string) =>
    some
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim()
  const wanted = wordsOf(text)
  return wanted.length >= 3 && ` ${wordsOf([message, ...log].join(' '))} `.includes(` ${wanted} `)
}
