// The Secrets and ConfigMaps that the next manifest's pods read: will they be there, and will a change reach the pods?
import { missingCode } from '../diagnosis/references.js'
import { changesData, type FieldChange } from '../diff/field-changes.js'
import { isKept, isWritten, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import { byRef, type Declared } from '../helm/pairs.js'
import type { Hook } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { hasReloader, needsOf, readAtStart, type Need } from '../kube/needs.js'
import { dataKeysOf, refKey } from '../kube/object.js'
import { containersOf } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { getObject, readWhole, type Snapshot } from '../kube/snapshot.js'
import { HOOK_ORDER_FIX } from '../readiness/hook-order.js'
import { grantsCreating, namesIt, targetOf } from '../readiness/makers.js'
import { listUpTo } from '../text/words.js'
import { replacesPods } from './changes.js'

const addsKey = ({ segments: [field, key], before }: FieldChange, wanted: string): boolean =>
  (field === 'data' || field === 'binaryData') && key === wanted && before === undefined

type Reader = NextObject | Declared<Hook>
type Warning = Pick<Finding, 'code' | 'message' | 'fix'>

/** A reference of one reader, and what the upgrade does to the object that it names. */
interface PlannedNeed extends Need {
  reader: Reader
  /** The Secret or ConfigMap in the next manifest, if that has it. */
  next: NextObject | undefined
  isDeleted: boolean
}

/**
 * Warns of Secrets, ConfigMaps and keys that a pod of the next manifest needs and would not find. `hooks` are those
 * that the upgrade runs. What cannot be read is not warned of.
 */
export function missingReferences(snapshot: Snapshot, upgrade: Upgrade, hooks: Declared<Hook>[]): Finding[] {
  const readers = [...upgrade.objects, ...hooks]
  const all = readers.map(({ declared }) => declared.object)
  const next = new Map(upgrade.objects.map((each) => [refKey(each.ref), each]))
  const ofHooks = byRef(hooks)
  const deleted = byRef(upgrade.dropped.filter((object) => !isKept(object)))
  const mayCreate = grantsCreating(all)
  const mayBeMade = ({ reader, name }: PlannedNeed) =>
    mayCreate ||
    all.some((object) => object !== reader.declared.object && (targetOf(object) === name || namesIt(object, name)))

  return readers.flatMap((reader) => {
    const pod = declaredPodOf(reader.declared.object)
    const remarks = (pod ? needsOf(pod) : []).flatMap((reference): Finding | [] => {
      const { kind, name, optional } = reference
      const key = refKey({ ...kind, namespace: reader.ref.namespace, name })
      if (optional || ofHooks.has(key)) return []
      const need = { ...reference, reader, next: next.get(key), isDeleted: deleted.has(key) }
      const warning = comesTooLate(need) ?? bestEffort(() => willBeMissing(need, snapshot, mayBeMade))
      return warning
        ? finding(warning.code, reader, warning.message, { level: 'warning', fix: warning.fix, anchors: [name] })
        : []
    })
    return uniqueBy(remarks, ({ message }) => message)
  })
}

const runsFirst = ({ declared }: Reader): boolean =>
  'events' in declared && declared.events.some((event) => event.startsWith('pre-'))

function comesTooLate({ reader, kind, name, keys, next }: PlannedNeed): Warning | undefined {
  if (!next || !runsFirst(reader)) return undefined
  const added = keys.filter((wanted) => next.changes.some((change) => addsKey(change, wanted)))
  if (next.live && !added.length) return undefined
  const [what, verb] = next.live ? [`the key ${listUpTo(added)} of `, 'adds'] : ['', 'creates']
  const message = `is a hook that needs ${what}${kind.kind} ${name}, which Helm ${verb} only after that hook has ended`
  return { code: 'hook-needs-later-object', message, fix: HOOK_ORDER_FIX }
}

function willBeMissing(
  need: PlannedNeed,
  snapshot: Snapshot,
  mayBeMade: (need: PlannedNeed) => boolean,
): Warning | undefined {
  const { reader, kind, name, keys, next, isDeleted } = need
  // A workload that runs already has what it needs, unless the upgrade takes that away.
  if ('changes' in reader && !isWritten(reader) && !isDeleted && !next?.changes.length) return undefined
  if (next) {
    const has = dataKeysOf(next.declared.object)
    // A controller may fill in what the chart leaves empty.
    return next.live && !has.length ? undefined : lacksKeys(need, has)
  }
  const live =
    isDeleted && !runsFirst(reader)
      ? undefined
      : getObject(snapshot, { ...kind, namespace: reader.ref.namespace, name })
  if (live) return keys.length ? lacksKeys(need, dataKeysOf(readWhole(snapshot, live))) : undefined
  if (mayBeMade(need)) return undefined
  const why = isDeleted ? 'the upgrade deletes it' : 'neither the cluster nor the manifest has it'
  return { code: missingCode(kind), message: `needs ${kind.kind} ${name}, which will not exist: ${why}` }
}

function lacksKeys(reference: Need, has: string[]): Warning | undefined {
  const { kind, name, keys } = reference
  const lacking = keys.filter((wanted) => !has.includes(wanted))
  const message = `needs the key ${listUpTo(lacking)} of ${kind.kind} ${name}, which will not exist`
  return lacking.length ? { code: missingCode(kind, lacking[0]), message } : undefined
}

/**
 * Warns of workloads whose configuration the upgrade changes without replacing their pods. A container reads its
 * variables, and files that are mounted with subPath, only when it starts.
 */
export function unreloadedConfiguration({ objects }: Upgrade): Finding[] {
  const changed = new Map(
    objects.filter(({ changes }) => changes.length).map((each) => [refKey(each.ref), each.changes]),
  )
  return objects.flatMap((about) => {
    const { ref, declared, live } = about
    const pod =
      live &&
      ref.group === 'apps' &&
      !replacesPods(about) &&
      !hasReloader(declared.object) &&
      declaredPodOf(declared.object)
    if (!pod) return []
    const stale = containersOf(pod)
      .flatMap(({ spec }) => readAtStart(pod, spec))
      .filter(({ kind, name, keys }) =>
        changesData(changed.get(refKey({ ...kind, namespace: ref.namespace, name })) ?? [], keys),
      )
    const sources = [...new Set(stale.map(({ kind, name }) => `${kind.kind} ${name}`))]
    const message = `the upgrade changes ${listUpTo(sources)} and does not restart its pods, so they keep the old values`
    const fix = 'Put a checksum of the values into an annotation of the pod template.'
    return sources.length
      ? finding('config-not-reloaded', about, message, { anchors: [stale[0]?.name ?? ''], fix })
      : []
  })
}
