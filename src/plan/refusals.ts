import type { CheckFinding } from '../checks/check.js'
import { STORED_MANIFEST_FIX, unservedVersion } from '../helm/api-version.js'
import { expectedLabels, isHook, type ManifestObject } from '../helm/manifest.js'
import { annotatedRelease, otherOwner, releaseKey, targetNamespaceOf, type Release } from '../helm/release.js'
import { CustomResourceDefinition, Pod } from '../kube/kinds.js'
import { isKind, kindOf, kubectl, metadataOf, refKey, type KubeObject } from '../kube/object.js'
import { mapResult, ok, type Result } from '../kube/result.js'
import { formatSelector, selects } from '../kube/selector.js'
import { resolveRef, withSecretData, type Snapshot } from '../kube/snapshot.js'
import { listUpTo, pluralize } from '../text/words.js'
import { podSelectorOf } from '../verify/selectors.js'
import { howToReplace, immutableChanges } from './immutable.js'

type About = NonNullable<CheckFinding['about']>

/** Why upgrading to `next` would be refused. Hooks are replaced and not patched, and Helm never upgrades `crds/`. */
export function upgradeFindings(
  snapshot: Snapshot,
  release: Release,
  next: ManifestObject[],
): Result<CheckFinding[]>[] {
  const about = (declared: ManifestObject): About => ({
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
    declared,
  })
  const installed = release.objects.map(about)
  const current = new Map(installed.map(({ ref, declared }) => [refKey(ref), declared.object]))
  const patched = next.filter((declared) => !isHook(declared.object) && !isFromCrdsFolder(declared)).map(about)
  return [
    ...patched.map((object) => checkObject(snapshot, release, object, current.get(refKey(object.ref)))),
    ...(release.record ? installed : []).map((object) =>
      mapResult(unserved(snapshot, object), (issues) => issues.map(inStoredManifest)),
    ),
  ]
}

/** `--include-crds` names a file only before its first document. */
const isFromCrdsFolder = ({ object, template }: ManifestObject): boolean =>
  isKind(object, CustomResourceDefinition) && !template?.includes('/templates/')

const inStoredManifest = (issue: CheckFinding): CheckFinding => ({
  ...issue,
  message: `${issue.message}, and the installed revision uses it`,
  fix: STORED_MANIFEST_FIX,
})

function unserved(snapshot: Snapshot, about: About): Result<CheckFinding[]> {
  const { apiVersion, kind } = about.declared.object
  return mapResult(unservedVersion(snapshot, about.declared.object), (found) => {
    if (!found) return []
    const fix = found.replacement
      ? `Use ${found.replacement}. Nothing needs to be deleted.`
      : 'Install its CRD first: an upgrade does not install what is in crds/.'
    return [
      {
        about,
        anchors: ['apiVersion'],
        fix,
        message: `the upgrade would be refused: the cluster does not serve ${kind} in ${apiVersion}`,
      },
    ]
  })
}

function checkObject(
  snapshot: Snapshot,
  release: Release,
  about: About,
  current: KubeObject | undefined,
): Result<CheckFinding[]> {
  const {
    ref,
    declared: { object: next },
  } = about
  const served = unserved(snapshot, about)
  if (!served.ok || served.value.length) return served
  const found = snapshot.get(
    kindOf(next),
    ref.namespace,
    ref.name,
    current && expectedLabels(current, Boolean(release.record)),
  )
  if (!found.ok) return found
  if (!found.value) return ok([])
  if (!current && release.record && !mayAdopt(release, found.value)) {
    return ok([notOurs(about, found.value, release)])
  }

  const live = withSecretData(snapshot, found.value)
  if (!live.ok) return live
  const versions = { current, live: live.value, next }
  const changes = immutableChanges(versions, snapshot)
  if (!changes.ok) return changes
  const refused = changes.value
  if (!refused.length) return droppedPods(snapshot, about, live.value)
  const { flags, cost } = howToReplace(versions)
  const message = `the upgrade would be refused: it changes what is immutable: ${listUpTo(refused)}`
  const anchors = [`${refused[0]?.split(/[.[ ]/).slice(0, 2).at(-1)}:`]
  return ok([
    {
      about,
      anchors,
      message,
      fix: `Undo that change, or delete the object just before the upgrade. ${cost}`,
      snippet: kubectl('delete', ref, ...flags),
    },
  ])
}

/** See https://github.com/helm/helm/blob/v4.2.0/pkg/action/validate.go#L107-L133 */
const mayAdopt = (release: Release, live: KubeObject): boolean =>
  live.metadata.labels?.['app.kubernetes.io/managed-by'] === 'Helm' &&
  annotatedRelease(live) !== undefined &&
  !otherOwner(live, release)

function notOurs(about: About, live: KubeObject, release: Release): CheckFinding {
  const owner = otherOwner(live, release)
  const unowned = annotatedRelease(live) ? 'lacks the label app.kubernetes.io/managed-by=Helm' : 'was not made by Helm'
  return {
    about,
    message: `the upgrade would be refused: it exists, and ${owner ? `belongs to release ${releaseKey(owner)}` : unowned}`,
    fix: `Give yours another name, adopt it with helm upgrade --take-ownership, or delete it. ${owner ? 'That release' : 'Whatever uses it'} loses it and what it holds.`,
    snippet: kubectl('delete', about.ref),
  }
}

/** A selector changes at once, and the pods only as the rollout goes. */
function droppedPods(snapshot: Snapshot, about: About, live: KubeObject): Result<CheckFinding[]> {
  const [before, after] = [podSelectorOf(live), podSelectorOf(about.declared.object)]
  if (
    !before ||
    !after?.length ||
    live.kind === 'PodDisruptionBudget' ||
    formatSelector(before) === formatSelector(after)
  ) {
    return ok([])
  }
  if (live.kind === 'Service' && !before.length) return ok([])
  return mapResult(snapshot.list(metadataOf(Pod), about.ref.namespace), (pods): CheckFinding[] => {
    const dropped = pods.filter(({ metadata: { labels } }) => selects(before, labels) && !selects(after, labels))
    const effect = live.kind === 'Service' ? 'get no traffic' : 'are outside the policy'
    const message = `its new selector ${formatSelector(after)} drops ${pluralize(dropped.length, 'running pod')}, which ${effect} until the rollout replaces them`
    const fix = 'Add the new labels to the pods in one release, and change the selector in the next.'
    return dropped.length ? [{ about, level: 'warning', anchors: ['podSelector:', 'selector:'], message, fix }] : []
  })
}
