// What a revision has changed: under the cause of a failure, and in one line for a pass.
import type { ReportDraft } from '../decision/draft.js'
import { isError } from '../findings/finding.js'
import type { PlannedChange, ReleaseSummary, Report, ReportedFinding, Subject } from '../findings/report.js'
import { releaseIdOf, subjectKey } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import { parseJson } from '../kube/json.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { listUpTo, pluralize } from '../text/words.js'
import { describeField } from './plan.js'
import { releaseOf } from './releases.js'

const MAX_FIELDS = 8

/**
 * Describes, by `subjectKey`, what has changed in each object with an error and in the ConfigMaps and Secrets that it
 * reads. `releases` must be redacted already.
 */
export function changesOfFailing(
  findings: ReportedFinding[],
  releases: ReleaseSummary[],
  { changes: known }: ReportDraft,
): Map<string, string[]> {
  function linesOf(failing: Subject): string[] {
    const key = subjectKey(failing)
    const changes = releaseOf(failing, releases)?.changes
    const { reads: readsBySubject, caveat } = known?.get(releaseKey(releaseIdOf(failing))) ?? {}
    const reads = readsBySubject?.get(key)
    // A request has no manifest, and any change may be what it has run into.
    const isRequest = failing.kind === 'Request'
    if (!changes || !(reads ?? isRequest)) return []
    const related = isRequest
      ? changes.filter(({ change }) => change !== 'relabelled')
      : unique([key, ...(reads ?? [])]).flatMap((wanted) => changes.filter((change) => subjectKey(change) === wanted))
    const lines = related.flatMap((change) => describe(change, subjectKey(change) === key))
    const more = lines.length > MAX_FIELDS ? [`and ${pluralize(lines.length - MAX_FIELDS, 'more change')}`] : []
    const orReads = reads?.length ? ', or in the ConfigMaps and Secrets that it reads' : ''
    const hasLeftover = findings.some((other) => other.code === 'left-by-earlier-revision' && subjectKey(other) === key)
    const nothing = isRequest || hasLeftover ? [] : [`This revision changed nothing in it${orReads}.`]
    const listed = lines.length ? [...lines.slice(0, MAX_FIELDS), ...more] : nothing
    return listed.length && caveat ? [caveat, ...listed] : listed
  }
  return new Map(findings.filter(isError).map((failing) => [subjectKey(failing), linesOf(failing)]))
}

function describe({ kind, name, change, fields }: PlannedChange, isFailing: boolean): string[] {
  if (change === 'changed') {
    return fields.map((field) => `Changed${isFailing ? '' : ` in ${kind} ${name}`}: ${describeField(field)}`)
  }
  return [`This revision ${change === 'relabelled' ? 'changed only the version labels of' : change} ${kind} ${name}.`]
}

const SHIPPED: Partial<Record<PlannedChange['change'], string>> = { added: 'the new', removed: 'the removal of' }

/** Says in one line what a passing `install-wait` has shipped. Any downtime is added, whatever the result. */
export function shippedLine({ mode, result, releases }: Report): string | undefined {
  const known = result === 'pass' && mode === 'install-wait' ? releases.filter(({ changes }) => changes) : []
  const changes = known.flatMap((release) => release.changes ?? [])
  const images = changes.flatMap((change) => {
    const bumps = unique(change.fields.flatMap(imageChange))
    return bumps.length ? `${change.name}: ${bumps.join(' and ')}` : []
  })
  const others = changes
    .filter(({ change, fields }) => change !== 'relabelled' && !fields.flatMap(imageChange).length)
    .map(({ kind, name, change }) => `${SHIPPED[change] ?? 'a change to'} ${kind} ${name}`)
  const what = listUpTo([...images, ...others], 5) || (changes.length ? 'only new version labels' : '')
  const down = releases.flatMap(({ downtimeSeconds, downtimeOf }) =>
    downtimeSeconds ? `${downtimeOf} had no ready pod for ${formatDuration(downtimeSeconds * SECOND)}` : [],
  )
  const sentences = [
    known.length > 0 && (what ? `Shipped ${what}` : 'Nothing changed in the manifest'),
    listUpTo(down),
  ].filter(Boolean)
  return sentences.length ? `${sentences.join('. ')}.` : undefined
}

/** Describes a changed image as `old → new`, with only the tags if the repository is the same. */
function imageChange({ path, change, before = '', after = '' }: PlannedChange['fields'][number]): string[] {
  const [was, is] = [parseJson(before), parseJson(after)]
  if (change !== 'changed' || !path.endsWith('.image') || typeof was !== 'string' || typeof is !== 'string') return []
  const split = (image: string) => /^((?:[^@]*\/)?[^/:@]*)[:@]?(.*)$/.exec(image)?.slice(1) ?? []
  const [[oldName, oldTag], [newName, newTag]] = [split(was), split(is)]
  const shown = oldName === newName && oldTag && newTag ? [oldTag, newTag] : [was, is]
  return [shown.map((text) => text.replace(/(sha256:[\da-f]{12})[\da-f]+/, '$1')).join(' → ')]
}
