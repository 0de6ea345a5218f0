// The input `next-manifest`: what the next upgrade would destroy, be refused on, change and restart.
import { withoutIgnored, type Context } from '../decision/context.js'
import { part, unreadable, type Part } from '../decision/part.js'
import { countWarnings, hasChecks, withStrictness } from '../decision/settings.js'
import { upgradeTo, type Base, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { finding, isError, type Finding } from '../findings/finding.js'
import { rolesFor } from '../findings/problems.js'
import type { Plan } from '../findings/report.js'
import { isProvenAbsent, isUninstalled } from '../helm/history.js'
import type { ManifestObject } from '../helm/manifest.js'
import { place, type Declared } from '../helm/pairs.js'
import { baseOfNextUpgrade } from '../helm/previous.js'
import { releaseFromManifest, type Release, type ReleaseId } from '../helm/release.js'
import { groupBy } from '../kube/collections.js'
import { describeRef } from '../kube/object.js'
import { attempt, gather, need } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { addParts } from '../readiness/parts.js'
import type { AssessedRelease, Readiness } from '../readiness/readiness.js'
import { joinMessage, listUpTo, pluralize } from '../text/words.js'
import { changesOf, hookChanges, regeneratedSecrets, summarize } from './changes.js'
import { losses } from './losses.js'
import { excuseTrouble, notInstalled } from './present.js'
import { predict, predictHook, unservedInInstalled, type Prediction } from './refusals.js'
import { droppedPods } from './selectors.js'
import { strandedClaims } from './stranded-claims.js'
import { upgradeWarnings } from './warnings.js'

/**
 * Adds the plan for upgrading the release to `manifest`. The plan decides the result, even if the release is not
 * installed or, without checks, is unhealthy. It only reads and sends dry runs. If the release or its objects cannot be
 * read, there is no plan and the step cannot pass.
 */
export function assessUpgrade(
  given: Readiness,
  manifest: ManifestObject[],
  inspect: InspectManifest,
  context: Context,
): Readiness {
  const { snapshot, settings } = context
  const [judged] = given.judged
  if (!judged || judged.verdict.state === 'unknown') return given
  if (settings.mustBeNew && judged.history) {
    const refusal = finding(
      'upgrade-refused',
      { release: judged.id },
      'exists already, so helm install would be refused',
    )
    return addParts(given, [part({ release: judged.id, findings: [refusal] })])
  }
  const base = attempt(() => baseOf(judged, snapshot))
  const isFirst = base.ok && base.value.method === 'first-install'
  const readiness = isFirst
    ? notInstalled(given, judged)
    : hasChecks(settings)
      ? given
      : excuseTrouble(given, judged, settings.expect)
  const upgrade = attempt(() => upgradeTo(snapshot, need(base), manifest))
  if (!upgrade.ok) return addParts(readiness, [unreadable(upgrade.problem, judged.id)])
  const { plan, ...found } = planOf(upgrade.value, releaseFromManifest(judged.id, manifest), inspect, context)
  return {
    ...addParts(readiness, [{ ...found, release: judged.id }]),
    success: `${readiness.success}. ${plan.summary}`,
    plan,
  }
}

function planOf(upgrade: Upgrade, next: Release, inspect: InspectManifest, context: Context): Part & { plan: Plan } {
  const { snapshot, settings } = context
  const { release, objects } = upgrade
  const operation = upgrade.method === 'first-install' ? 'install' : 'upgrade'
  const isDue = (event: string) => event === `pre-${operation}` || event === `post-${operation}`
  const due = next.hooks
    .map((hook) => ({ ...hook, events: hook.events.filter(isDue) }))
    .filter(({ events }) => events.length)
  const placedHooks = place(snapshot, release, due)

  const { values: predictions, problems: unpredicted } = gather(objects, (object) =>
    predict(snapshot, object, upgrade, settings),
  )
  const { values: others, problems: unread } = gather<Declared | NextObject, Finding[]>(
    [...(release.record ? upgrade.installed : []), ...objects],
    (object) => ('changes' in object ? droppedPods(snapshot, object) : unservedInInstalled(snapshot, object)),
  )
  const unchecked = predictions.filter(
    ({ answer, findings }) => answer?.type === 'not-checked' && !findings.some(isError),
  )
  const found = [
    ...(settings.audit === 'off' ? [] : [...losses(snapshot, upgrade), ...strandedClaims(snapshot, upgrade)]),
    ...predictions.flatMap((prediction) => prediction.findings),
    ...placedHooks.flatMap((hook) => predictHook(snapshot, hook, upgrade)),
    ...others.flat(),
    ...upgradeWarnings(snapshot, upgrade, placedHooks, inspect(objects, snapshot)),
    ...describeUnchecked(release, unchecked),
    ...regeneratedSecrets(upgrade),
  ]
  const findings = withStrictness(withoutIgnored(found, context), settings.audit)

  const changes = changesOf(upgrade)
  const hooks = hookChanges(place(snapshot, release, release.hooks), placedHooks)
  const warnings = countWarnings(findings, settings)
  const sentences = [
    summarize(changes, hooks, upgrade),
    warnings && `It has ${pluralize(warnings, 'warning')}`,
    unchecked.length && `The server has not checked ${pluralize(unchecked.length, 'object')}`,
  ]
  const plan = { summary: sentences.filter(Boolean).join('. '), changes, hooks }
  return { ...part({ findings, problems: [...unpredicted, ...unread] }), plan }
}

function baseOf({ id, release, history, releaseState }: AssessedRelease, snapshot: Snapshot): Base {
  if (!history && release) return { release, method: 'client-side' }
  // Without a record, it is a first install only if both of Helm's drivers can be read.
  if (!history) isProvenAbsent(snapshot, id)
  if (!history || isUninstalled(history)) return { release: { ...id, objects: [], hooks: [] }, method: 'first-install' }
  // See getUpgradeServerSideValue in https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go#L669-L680
  const method = releaseState?.release.record.appliesOnServer ? 'server-side' : 'client-side'
  const base = baseOfNextUpgrade(snapshot, history)
  return { release: base, method, hasFailedSince: base.record.revision !== history.revisions[0].number }
}

/** Reports the objects without a dry run: one finding for all missing rights, and one for each other reason. */
function describeUnchecked(release: ReleaseId, predictions: Prediction[]): Finding[] {
  const unchecked = predictions.flatMap(({ object, answer }) =>
    answer?.type === 'not-checked' ? { ...answer, ...object.ref } : [],
  )
  return [...groupBy(unchecked, ({ access, why }) => (access ? '' : why)).values()].map((group) => {
    const [{ access, awaits, why }] = group
    const objects = listUpTo(group.map(describeRef), 5)
    if (!access) {
      const message = joinMessage(`${objects} could not be checked with a dry run`, why)
      return finding('upgrade-not-checked', { release }, message, { level: awaits ? 'notice' : 'warning' })
    }
    const needed = group.flatMap((entry) => entry.access ?? [])
    const message = `these credentials may not send a server-side dry run, so only known immutable fields were checked, and not validation, admission or quotas, for ${objects}`
    return finding('upgrade-check-forbidden', { release }, message, {
      fix: 'A dry run takes the same right as the real write. To have it, add these rules:',
      snippet: rolesFor(needed.flatMap((each) => ['create', 'patch'].map((verb) => ({ ...each, verb })))),
    })
  })
}

/** Warnings about the objects of a manifest that has not been applied. */
export type InspectManifest = (objects: Declared[], snapshot: Snapshot) => Finding[]
