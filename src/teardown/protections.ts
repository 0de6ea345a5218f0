// Whether the entries of `ignore` and `exclude` protect what their author meant them to.
import { distance } from 'fastest-levenshtein'
import type { Context } from '../decision/context.js'
import { part, partOf, type Part } from '../decision/part.js'
import type { Settings } from '../decision/settings.js'
import { finding, type Finding } from '../findings/finding.js'
import { THE_RUN } from '../findings/subject.js'
import { findHistories, matchesRelease } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import type { ReleaseId } from '../helm/release.js'
import { describeUnserved, nearestKind } from '../helm/suggestions.js'
import { Namespace } from '../kube/kinds.js'
import { refOf, type ObjectRef } from '../kube/object.js'
import {
  formatPattern,
  matchesObject,
  namesKind,
  needAvailable,
  splitKind,
  type ObjectPattern,
} from '../kube/pattern.js'
import { need, readAll, unlessForbidden, type Problem } from '../kube/result.js'
import type { ApiResources, Snapshot } from '../kube/snapshot.js'
import { isGlob } from '../text/glob.js'
import { searchFor } from './search.js'

export interface Protections {
  /** The entries that are not understood. They stop every write. */
  mistakes: Problem[]
  /** Findings about the entries that are understood, and match nothing. */
  unmatched: Finding[]
}

export const NO_PROTECTIONS: Protections = { mistakes: [], unmatched: [] }

const DNS_NAME = /^(?!.*(\.\.|\.-|-\.))[a-z\d*]([a-z\d*.-]*[a-z\d*])?$/
const TOP_LEVEL_FIELD = /^(metadata|spec|data|stringData|binaryData|rules|subjects|webhooks)($|[.[])|^\*/

const mistake = (input: string, entry: string, why: string): Problem => ({
  type: 'fatal',
  code: 'configuration-invalid',
  message: `Input ${input}: ${entry} is not understood, so nothing is deleted: ${why}`,
})

const formatRelease = ({ namespace, name }: ReleaseId): string => (namespace === '*' ? name : `${namespace}/${name}`)

/**
 * Checks the entries of `ignore` and `exclude` against the releases that a step is about to delete, since a misspelt
 * entry protects nothing. A step that deletes nothing is not checked. Throws if the records or the API's kinds cannot
 * be read.
 */
export function checkProtections(inventories: Inventory[], settings: Settings, snapshot: Snapshot): Protections {
  if (!settings.uninstall && settings.leftovers !== 'delete' && !settings.deleteNamespace) return NO_PROTECTIONS
  const seen = (settings.ignore.length ? inventories : []).flatMap((inventory) => [
    ...inventory.entries,
    ...searchFor(snapshot, inventory, inventory.entries, false).objects.map(refOf),
  ])
  const releases = [
    ...readAll(settings.releases, (pattern) => findHistories(snapshot, pattern, settings.driver)).flat(),
    ...settings.named,
  ]
  // `pr-demo/*` also keeps a namespace without a release from being reported as abandoned.
  const namesNamespace = ({ namespace, name }: ReleaseId) =>
    settings.deleteNamespace &&
    name === '*' &&
    !isGlob(namespace) &&
    unlessForbidden(snapshot.get(Namespace, '', namespace))
  const exclude = settings.exclude.filter(
    (entry) => !releases.some((id) => matchesRelease(entry, id)) && !namesNamespace(entry),
  )
  const ignore = settings.ignore.filter(
    (entry) => entry.field ?? !seen.some((ref) => matchesObject(entry, ref, snapshot)),
  )

  const messages = [
    ...exclude.map((entry) => `exclude: ${formatRelease(entry)} matches none of the releases that release names`),
    // A field is for drift, which a teardown does not look at.
    ...(inventories.length ? ignore : [])
      .filter(({ field }) => !field)
      .map((entry) => `ignore: ${formatPattern(entry)} matches no object that this step has seen`),
  ]
  return {
    mistakes: mistakesIn({ ignore, exclude }, seen, snapshot),
    unmatched: messages.map((message) => finding('entry-matches-nothing', THE_RUN, `Input ${message}`)),
  }
}

/**
 * Checks `ignore` and `exclude` early, in a step whose post step deletes. Its deploy command may still install CRDs, so
 * the post step checks again.
 */
export const assessProtections = ({ snapshot, settings }: Context): Part =>
  partOf(undefined, () => part({ problems: mistakesIn(settings, undefined, snapshot) }))

/** Finds the entries that cannot be meant as written. `seen` is absent while the release may be yet to come. */
function mistakesIn(
  { ignore, exclude }: Pick<Settings, 'ignore' | 'exclude'>,
  seen: ObjectRef[] | undefined,
  snapshot: Snapshot,
): Problem[] {
  const ofExclude = exclude
    .filter(({ name }) => !DNS_NAME.test(name))
    .map((entry) =>
      mistake('exclude', formatRelease(entry), 'no release can have that name, and * is the only wildcard'),
    )
  const ofIgnore = ignore.flatMap((entry) => {
    const apis = need(snapshot.apiResources())
    if (seen) needAvailable(apis, splitKind(entry.kind).group)
    const why = faultOfName(entry, apis) ?? faultOfKind(entry, apis, seen, snapshot)
    return why ? mistake('ignore', formatPattern(entry), why) : []
  })
  return [...ofExclude, ...ofIgnore]
}

function faultOfName({ kind, name, field }: ObjectPattern, { resources }: ApiResources): string | undefined {
  if (field) {
    return TOP_LEVEL_FIELD.test(field) ? undefined : 'it names only a field. Put a space before the # of a comment'
  }
  const takesAnyName = resources.some((each) => each.group === 'rbac.authorization.k8s.io' && namesKind(kind, each))
  if (takesAnyName || DNS_NAME.test(name)) return undefined
  return DNS_NAME.test(name.toLowerCase())
    ? `names are in lower case, as in ${name.toLowerCase()}`
    : 'a name has only letters and digits with dashes or dots between them, and * is the only wildcard'
}

/** A kind whose CRD is not installed looks just like one that is misspelt, unless it comes with a group of its own. */
function faultOfKind(
  entry: ObjectPattern,
  { resources }: ApiResources,
  seen: ObjectRef[] | undefined,
  snapshot: Snapshot,
): string | undefined {
  const { kind, field } = entry
  if (field || resources.some((resource) => namesKind(kind, resource))) return undefined
  const { name, group } = splitKind(kind)
  const isOfAbsentApi =
    group.includes('.') &&
    !resources.some((resource) => distance(resource.group, group) <= 2) &&
    !seen?.some((ref) => matchesObject({ ...entry, kind: name }, ref, snapshot))
  const isTypo = !isGlob(kind) && (nearestKind(snapshot, kind)?.edits ?? Infinity) <= (kind.length < 8 ? 1 : 2)
  if (isOfAbsentApi || (!seen && !isTypo)) return undefined
  const advice = group ? '' : '. If its CRD is not installed, write it with its API group, as in Widget.example.com'
  return describeUnserved(snapshot, kind) + advice
}
