// The state of production, beyond the headline: what has shipped, and what has been down.
import type { PlannedChange, PlannedField, ReleaseSummary, Report } from '../findings/report.js'
import { releaseKey } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import { parseJson } from '../kube/json.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { listUpTo, pluralize } from '../text/words.js'
import { withoutChecksums } from './checksums.js'
import { hasFailed } from './releases.js'

const MAX_RELEASES = 5

/** Says in one line what a passing `install-wait` has shipped. Any downtime is added, whatever the result. */
export function shippedLine({ mode, result, releases }: Report): string | undefined {
  const known = result === 'pass' && mode === 'install-wait' ? releases.filter(({ changes }) => changes) : []
  const what = summarize(known)
  const down = releases.flatMap(({ downtimeSeconds, downtimeOf }) =>
    downtimeSeconds ? `${downtimeOf} had no ready pod for ${formatDuration(downtimeSeconds * SECOND)}` : [],
  )
  const sentences = [
    known.length > 0 && (what ? `Shipped ${what}` : 'Nothing changed in the manifest'),
    listUpTo(down),
  ].filter(Boolean)
  return sentences.length ? `${sentences.join('. ')}.` : undefined
}

/**
 * Says what the other releases have shipped, when one of several has failed. `deployed` has the keys of the releases
 * that the deploy command has made a revision of, since a first install has no changes to go by.
 */
export function shippedBesideFailure({ mode, result, releases }: Report, deployed: ReadonlySet<string>): string[] {
  if (result === 'pass' || mode !== 'install-wait') return []
  const lines = releases
    .filter((release) => !hasFailed(release) && !release.recovery && release.status === 'deployed')
    .flatMap((release) => {
      const isInstall = release.revision === 1 && deployed.has(releaseKey(release))
      const what = isInstall ? 'its first install' : summarize([release])
      const name = releases.filter(({ name }) => name === release.name).length > 1 ? releaseKey(release) : release.name
      const state = release.result === 'pass' ? 'is ready' : 'was not judged to the end, and stays'
      return what ? `Release ${name} ${state} at revision ${release.revision}, which shipped ${what}.` : []
    })
  const more = lines.length - MAX_RELEASES
  return more > 0 ? [...lines.slice(0, MAX_RELEASES), `${pluralize(more, 'more release')} shipped too.`] : lines
}

const SHIPPED: Partial<Record<PlannedChange['change'], string>> = { added: 'the new', removed: 'the removal of' }

/** Lists the releases' new images, and then their other changes. It is empty if nothing has changed. */
function summarize(releases: ReleaseSummary[]): string {
  const changes = releases.flatMap((release) => withoutChecksums(release.changes ?? []))
  const images = changes.flatMap((change) => {
    const bumps = unique(change.fields.flatMap(imageChange))
    return bumps.length ? `${change.name}: ${bumps.join(' and ')}` : []
  })
  const others = changes
    .filter(({ change, fields }) => (change === 'changed' ? fields.length : change !== 'relabelled'))
    .filter(({ fields }) => !fields.flatMap(imageChange).length)
    .map(({ kind, name, change }) => `${SHIPPED[change] ?? 'a change to'} ${kind} ${name}`)
  return listUpTo([...images, ...others], 5) || (changes.length ? 'only new version labels' : '')
}

/** Describes a changed image as `old → new`, with only the tags if the repository is the same. */
function imageChange({ path, change, before = '', after = '' }: PlannedField): string[] {
  const [was, is] = [parseJson(before), parseJson(after)]
  if (change !== 'changed' || !path.endsWith('.image') || typeof was !== 'string' || typeof is !== 'string') return []
  const split = (image: string) => /^((?:[^@]*\/)?[^/:@]*)[:@]?(.*)$/.exec(image)?.slice(1) ?? []
  const [[oldName, oldTag], [newName, newTag]] = [split(was), split(is)]
  const shown = oldName === newName && oldTag && newTag ? [oldTag, newTag] : [was, is]
  return [shown.map((text) => text.replace(/(sha256:[\da-f]{12})[\da-f]+/, '$1')).join(' → ')]
}
