// A teardown that fails after Helm has purged the record leaves nothing for a wildcard to find but the namespace.
import type { Context } from '../decision/context.js'
import { finding, type Finding } from '../findings/finding.js'
import { THE_RUN } from '../findings/subject.js'
import { findHistories, isUninstalled } from '../helm/history.js'
import { targetNamespaceOf, type ReleaseId } from '../helm/release.js'
import { isExcluded } from '../helm/selection.js'
import { Namespace } from '../kube/kinds.js'
import { createdAt, isTerminating, nameOf, refOf, type KubeObject } from '../kube/object.js'
import { attempt, need } from '../kube/result.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import { joinMessage, shellLine } from '../text/words.js'

/**
 * Reports the namespaces that match a wildcard of `release` under `delete-namespace`, and hold no release. They are
 * never deleted, because nothing proves that they were a release's. A failed read gives a notice.
 */
export function abandonedNamespaces(chosen: ReleaseId[], { snapshot, settings, now }: Context): Finding[] {
  // `*` alone says nothing of which namespaces are meant.
  const patterns = settings.releases.filter(({ namespace }) => isGlob(namespace) && /[^*]/.test(namespace))
  if (!settings.deleteNamespace || !patterns.length) return []

  const matches = (namespace: string) =>
    patterns.some(
      (pattern) => matchesGlob(pattern.namespace, namespace) && !isExcluded({ ...pattern, namespace }, settings),
    )
  const isMeant = (namespace: KubeObject) =>
    matches(namespace.metadata.name) && now - createdAt(namespace) >= (settings.olderThan ?? 0)
  const found = attempt(() => {
    const histories = findHistories(snapshot, { namespace: '*', name: '*' }, settings.driver)
    const inUse = new Set([
      ...histories.filter((history) => !isUninstalled(history)).map(({ namespace }) => namespace),
      ...chosen.map(targetNamespaceOf),
    ])
    return need(snapshot.list(Namespace, '')).filter((namespace) => isMeant(namespace) && !inUse.has(nameOf(namespace)))
  })
  if (found.ok) return found.value.map(toFinding)
  return [
    finding(
      'check-incomplete',
      THE_RUN,
      joinMessage('Namespaces without a release could not be looked for', found.problem.message),
      { level: 'notice', place: 'note' },
    ),
  ]
}

const toFinding = (namespace: KubeObject): Finding =>
  finding(
    'namespace-without-release',
    { ref: refOf(namespace) },
    `matches, but has no release left, and is ${isTerminating(namespace) ? 'still terminating' : 'left alone'}`,
    {
      fix: isTerminating(namespace)
        ? `See what holds it up: ${shellLine('kubectl', 'describe', 'namespace', namespace.metadata.name)}`
        : `An earlier teardown may have failed. If nothing in it is needed: ${shellLine('kubectl', 'delete', 'namespace', namespace.metadata.name)}`,
    },
  )
