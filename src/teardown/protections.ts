// Whether the entries of `ignore` and `exclude` protect what their author meant them to.
import { distance } from 'fastest-levenshtein'
import type { Assessment } from '../decision/assessment.js'
import type { Context } from '../decision/context.js'
import { part } from '../decision/part.js'
import type { Settings } from '../decision/settings.js'
import { finding, type Finding } from '../findings/finding.js'
import { THE_RUN } from '../findings/subject.js'
import { findHistories, matchesRelease } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import type { ReleaseId } from '../helm/release.js'
import { describeUnserved, nearestKind } from '../helm/suggestions.js'
import { Namespace } from '../kube/kinds.js'
import { refOf, type ObjectRef } from '../kube/object.js'
import { formatPattern, matchesObject, namesKind, splitKind, type ObjectPattern } from '../kube/pattern.js'
import { andThen, concat, failure, mapResult, ok, unlessForbidden, type Problem, type Result } from '../kube/result.js'
import type { ApiResources, Snapshot } from '../kube/snapshot.js'
import { isGlob } from '../text/glob.js'
import { searchFor } from './search.js'

export interface Protections {
  /** The entries that are not understood. They stop every write. */
  mistakes: Problem[]
  /** About the entries that are understood, and match nothing. */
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

/** Checks the entries against the releases that a step is about to delete. */
export function checkProtections(
  inventories: Inventory[],
  settings: Settings,
  snapshot: Snapshot,
): Result<Protections> {
  if (!settings.uninstall && settings.leftovers !== 'delete' && !settings.deleteNamespace) return ok(NO_PROTECTIONS)
  const seen = (settings.ignore.length ? inventories : []).flatMap((inventory) => [
    ...inventory.entries,
    ...searchFor(snapshot, inventory, inventory.entries, false).objects.map(refOf),
  ])

  const found = concat(settings.releases.map((pattern) => findHistories(snapshot, pattern, settings.driver)))
  if (!found.ok) return found
  const releases = [...found.value, ...settings.named]
  const unmatchedEntries = settings.exclude
    .filter((entry) => !releases.some((id) => matchesRelease(entry, id)))
    .map((entry) => {
      // `pr-demo/*` also keeps a namespace without a release from being reported as abandoned.
      const mayNameNamespace = settings.deleteNamespace && entry.name === '*' && !isGlob(entry.namespace)
      const live = mayNameNamespace ? snapshot.get(Namespace, '', entry.namespace) : ok(undefined)
      return mapResult(unlessForbidden(live, undefined), (namespace) => (namespace ? [] : [entry]))
    })
  return andThen(concat(unmatchedEntries), (exclude) => {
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
    const unmatched = messages.map((message) => finding('entry-matches-nothing', THE_RUN, `Input ${message}`))
    return mapResult(mistakesIn({ ignore, exclude }, seen, snapshot), (mistakes) => ({ mistakes, unmatched }))
  })
}

/** For a step whose post step deletes. Its command may still install CRDs, so the post step checks again. */
export function assessProtections({ snapshot, settings }: Context): Assessment {
  const mistakes = mistakesIn(settings, undefined, snapshot)
  return part({ problems: mistakes.ok ? mistakes.value : [mistakes.problem] })
}

/** `seen` is absent while the release may be yet to come. */
function mistakesIn(
  { ignore, exclude }: Pick<Settings, 'ignore' | 'exclude'>,
  seen: ObjectRef[] | undefined,
  snapshot: Snapshot,
): Result<Problem[]> {
  const ofExclude = exclude
    .filter(({ name }) => !DNS_NAME.test(name))
    .map((entry) =>
      mistake('exclude', formatRelease(entry), 'no release can have that name, and * is the only wildcard'),
    )
  const ofIgnore = ignore.map((entry) =>
    andThen(snapshot.apiResources(), (apis): Result<Problem[]> => {
      const down = apis.unavailable.find((api) => api.startsWith(`${splitKind(entry.kind).group}/`))
      if (down && seen) return failure({ type: 'transient', message: `the server of API ${down} is not available` })
      const why = faultOfName(entry, apis) ?? faultOfKind(entry, apis, seen, snapshot)
      return ok(why ? [mistake('ignore', formatPattern(entry), why)] : [])
    }),
  )
  return concat([ok(ofExclude), ...ofIgnore])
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
