// A StatefulSet's claims are named after it and its claim templates. If either is renamed, it gets new claims.
import { takesClaimsAlong } from '../diff/holdings.js'
import { isKept, type Upgrade } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import { claimPatternsOf, isClaimOf, type ClaimPattern } from '../helm/inventory.js'
import type { Declared } from '../helm/pairs.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { PersistentVolumeClaim, StatefulSet } from '../kube/kinds.js'
import { isKind, metadataOf, nameOf } from '../kube/object.js'
import { claimsOf } from '../kube/pods.js'
import { bestEffort, need } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'

/**
 * Warns of each StatefulSet that would start on empty volumes, while claims that the installed revision used stay
 * behind unused. What cannot be read is not warned of.
 */
export function strandedClaims(snapshot: Snapshot, { installed, objects, dropped }: Upgrade): Finding[] {
  const patternsOf = ({ ref, declared }: Declared) => claimPatternsOf(declared.object, ref.namespace)
  const lackedBy = (others: Declared[]) => (pattern: ClaimPattern) =>
    !others
      .flatMap(patternsOf)
      .some(({ namespace, prefix }) => namespace === pattern.namespace && prefix === pattern.prefix)
  const claimsOfPattern = (pattern: ClaimPattern) =>
    need(snapshot.list(metadataOf(PersistentVolumeClaim), pattern.namespace)).filter((claim) =>
      isClaimOf({ ...pattern, labels: {} }, claim),
    )

  // A set that is kept still uses its claims, and one that takes them along has a finding of its own.
  const accountedFor = dropped.filter(
    (object) => isKept(object) || (isKind(object.live, StatefulSet) && takesClaimsAlong(object.live)),
  )
  const abandoned = installed.flatMap(patternsOf).filter(lackedBy([...objects, ...accountedFor]))
  if (!abandoned.length) return []
  const mounted = objects.flatMap(({ declared }) => declaredPodOf(declared.object) ?? []).flatMap(claimsOf)

  return objects.flatMap((about) =>
    bestEffort(() => {
      const startsEmpty = patternsOf(about)
        .filter(lackedBy(installed))
        .some((pattern) => !claimsOfPattern(pattern).length)
      const stranded = abandoned
        .filter(({ namespace }) => startsEmpty && namespace === about.ref.namespace)
        .flatMap(claimsOfPattern)
        .map(nameOf)
        .filter((name) => !mounted.includes(name))
      const message = `starts on an empty volume, and the data stays behind in PersistentVolumeClaim ${listUpTo(stranded)}`
      return stranded.length
        ? [finding('upgrade-strands-data', about, message, { anchors: ['volumeClaimTemplates', 'name:'] })]
        : []
    }, []),
  )
}
