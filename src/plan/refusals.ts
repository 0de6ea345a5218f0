// Why Helm or the API server would refuse an upgrade.
import type { LikeHelm } from '../decision/settings.js'
import type { Conflict } from '../diff/conflicts.js'
import { definesKindOf } from '../diff/cures.js'
import { askServer, whyInvalid, type Answer } from '../diff/dry-run.js'
import { isWritten, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { finding, isError, type Finding } from '../findings/finding.js'
import { STORED_MANIFEST_FIX, unservedVersion, type UnservedVersion } from '../helm/api-version.js'
import { adviceOnConflict } from '../helm/conflicts.js'
import type { Declared } from '../helm/pairs.js'
import { annotatedRelease, isOwnedBy, otherOwner, releaseKey, type Release } from '../helm/release.js'
import { groupBy } from '../kube/collections.js'
import { isBuiltIn } from '../kube/kinds.js'
import { kubectl, type KubeObject } from '../kube/object.js'
import { giveUp, orElse } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo } from '../text/words.js'
import { howToReplace, immutableChanges } from './immutable.js'
import { invalidFields, REFUSED } from './invalid.js'

export interface Prediction {
  object: NextObject
  findings: Finding[]
  /** Absent if there was no need to ask the server. */
  answer?: Answer
}

/**
 * Predicts whether Helm or the API server would refuse one object of the upgrade. It checks the API version, the
 * ownership and the fields, and then sends a dry run. A field conflict follows the input `audit`, since a manifest
 * file does not say whether the upgrade will force it.
 */
export function predict(snapshot: Snapshot, object: NextObject, upgrade: Upgrade, flags: LikeHelm): Prediction {
  const { declared, current, live } = object
  const { release, method } = upgrade
  const unserved = unservedVersion(snapshot, declared.object)
  if (unserved) return predictUnserved(object, unserved, upgrade)
  const checksOwner = !flags.takesOwnership && (release.record || method === 'first-install')
  if (live && !current && checksOwner && !mayAdopt(release, live)) {
    return { object, findings: [notOurs(object, live, release)] }
  }
  if (!isWritten(object)) return { object, findings: [] }
  const invalid = invalidFields(object, method)
  if (invalid.some(isError)) return { object, findings: invalid }
  const answer = askServer(snapshot, object, upgrade)
  const conflicts = answer.conflicts ?? (answer.type === 'not-checked' ? object.conflicts : [])
  const findings = [
    ...refusalsOf(snapshot, object, answer),
    ...invalid,
    ...describeConflicts(object, flags.forcesConflicts ? [] : conflicts),
    ...(answer.unknownFields ? [unknownFields(object, answer.unknownFields)] : []),
  ]
  return { object, answer, findings }
}

/** Predicts whether a hook would be refused as invalid. Nothing else counts, as what it needs may come later. */
export function predictHook(snapshot: Snapshot, about: Declared, { method }: Upgrade): Finding[] {
  const invalid = invalidFields(about, method)
  const isWorthAsking = isBuiltIn(about.ref) && !invalid.some(isError)
  const said = isWorthAsking && whyInvalid(snapshot, about)
  if (!said) return invalid
  return [...invalid, finding('upgrade-refused', about, joinMessage(REFUSED, quoted(said)))]
}

/** The server's answer decides. The table of immutable fields explains it, and stands in for it where there is none. */
function refusalsOf(snapshot: Snapshot, about: NextObject, answer: Answer): Finding[] {
  if (answer.type === 'accepted' || (answer.type === 'not-checked' && answer.awaits)) return []
  const said = answer.type === 'refused' ? answer.said : undefined
  const { ref, current, live, declared } = about
  const versions = live && { current, live, next: declared.object }
  const fields = versions
    ? orElse(
        () => immutableChanges(versions, snapshot),
        (problem) => (said ? [] : giveUp(problem)),
      )
    : []
  const isImmutable =
    fields.length > 0 || /immutable|may not (be )?change|cannot (be )?change|Forbidden: \w+ updates/.test(said ?? '')
  if (!said && !isImmutable) return []

  const replacing = versions && isImmutable ? howToReplace(versions) : undefined
  const field =
    fields[0]?.split(/[.[ ]/).slice(0, 2).at(-1) ??
    /\b(\w+)(\[\w+\])?: (Invalid|Required|Unsupported|Forbidden|field not)/.exec(said ?? '')?.[1]
  const message = joinMessage(
    REFUSED,
    fields.length ? `it changes what is immutable: ${listUpTo(fields)}` : quoted(said),
  )
  return [
    finding(isImmutable ? 'upgrade-immutable-field' : 'upgrade-refused', about, message, {
      anchors: field ? [`${field}:`] : [],
      details: fields.length && said ? [joinMessage('The server says', quoted(said))] : [],
      fix: replacing && `Undo that change, or delete the object just before the upgrade. ${replacing.cost}`,
      snippet: replacing && kubectl('delete', ref, ...replacing.flags),
    }),
  ]
}

const describeConflicts = (about: Declared, conflicts: Conflict[]): Finding[] =>
  [...groupBy(conflicts, ({ manager }) => manager)].map(([manager, own]) =>
    finding(
      'upgrade-field-conflict',
      about,
      `${REFUSED} with a conflict: ${listUpTo(own.map(({ path }) => path))} ${own.length > 1 ? 'are' : 'is'} now managed by ${quoted(manager)}`,
      { anchors: [`${own[0].path.split('.').at(-1)}:`], fix: adviceOnConflict([manager]) },
    ),
  )

const unknownFields = (about: Declared, said: string): Finding =>
  finding(
    'upgrade-unknown-field',
    about,
    joinMessage('Helm 4 would refuse it, and Helm 3 would drop a field', quoted(said)),
    { anchors: [`${/\b(\w+)"/.exec(said)?.[1]}:`] },
  )

const notServed = (about: Declared, fix: string): Finding =>
  finding(
    'upgrade-api-not-served',
    about,
    `${REFUSED}: the cluster does not serve ${about.ref.kind} in ${about.declared.object.apiVersion}`,
    { anchors: ['apiVersion'], fix },
  )

/**
 * Helm looks up every kind before it creates anything, so a CRD among the templates comes too late. Only an install
 * creates those of crds/ first. See https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go#L342
 */
function predictUnserved(object: NextObject, { replacement }: UnservedVersion, upgrade: Upgrade): Prediction {
  const refused = (fix: string) => ({ object, findings: [notServed(object, fix)] })
  const other = upgrade.otherCrds.find((crd) => definesKindOf(crd.object, object.ref))
  const answer: Answer = { type: 'not-checked', why: 'its CRD is not installed yet', awaits: true }
  if (other && upgrade.method === 'first-install') return { object, answer, findings: [] }
  // A file without Helm's comments does not say where the CRD is, and what rendered it may apply CRDs first.
  if (other && !object.declared.template) {
    const message = 'its CRD has to be installed before the upgrade, which Helm does not do by itself'
    return { object, answer, findings: [finding('upgrade-needs-crd', object, message)] }
  }
  if (upgrade.objects.some(({ declared }) => definesKindOf(declared.object, object.ref))) {
    return refused(
      'Release the CRD first, and this object in the next upgrade: Helm needs the kind before it creates anything.',
    )
  }
  if (replacement) return refused(`Use ${replacement}. Nothing needs to be deleted.`)
  return refused(
    upgrade.method === 'first-install'
      ? 'Install its CRD first. If the chart has it in crds/, render the manifest with --include-crds.'
      : 'Install its CRD first: an upgrade does not install what is in crds/.',
  )
}

/** Reports an API version of the installed manifest that is not served. Helm reads that manifest in an upgrade too. */
export function unservedInInstalled(snapshot: Snapshot, about: Declared): Finding[] {
  const refusal = notServed(about, STORED_MANIFEST_FIX)
  const message = `${refusal.message}, and the installed revision uses it`
  return unservedVersion(snapshot, about.declared.object) ? [{ ...refusal, code: 'stored-api-removed', message }] : []
}

/** See https://github.com/helm/helm/blob/v4.2.0/pkg/action/validate.go#L107-L133 */
const mayAdopt = (release: Release, live: KubeObject): boolean =>
  live.metadata.labels?.['app.kubernetes.io/managed-by'] === 'Helm' && isOwnedBy(live, release)

function notOurs(about: Declared, live: KubeObject, release: Release): Finding {
  const owner = otherOwner(live, release)
  const unowned = annotatedRelease(live) ? 'lacks the label app.kubernetes.io/managed-by=Helm' : 'was not made by Helm'
  return finding(
    'upgrade-ownership-conflict',
    about,
    `${REFUSED}: it exists, and ${owner ? `belongs to release ${releaseKey(owner)}` : unowned}`,
    {
      fix: `Give yours another name, adopt it with helm upgrade --take-ownership, or delete it. ${owner ? 'That release' : 'Whatever uses it'} loses it and what it holds.`,
      snippet: kubectl('delete', about.ref),
    },
  )
}
