// The Secrets and ConfigMaps that the next manifest's pods read: will they be there, and will a change reach the pods?
import { environmentReferences, referencesOf, subPathReferences, type Reference } from '../diagnosis/references.js'
import type { Hook } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { refKey } from '../kube/object.js'
import { containersOf } from '../kube/pods.js'
import { readWhole, type Snapshot } from '../kube/snapshot.js'
import { HOOK_ORDER_FIX, keysOf } from '../readiness/hook-order.js'
import { grantsCreating, namesIt, targetOf } from '../readiness/makers.js'
import { listUpTo } from '../text/words.js'
import type { FieldChange } from '../verify/field-changes.js'
import type { Remark } from '../wiring/inspection.js'
import { hasReloader } from '../wiring/stale-configuration.js'
import { replacesPods } from './changes.js'
import { isKept } from './losses.js'
import type { Declared } from './pairs.js'
import { isWritten, type NextObject, type Upgrade } from './upgrade.js'

const addsKey = ({ segments: [field, key], before }: FieldChange, wanted: string): boolean =>
  (field === 'data' || field === 'binaryData') && key === wanted && before === undefined

/** `hooks` are those that the upgrade runs. What cannot be read is not warned of. */
export function missingReferences(snapshot: Snapshot, upgrade: Upgrade, hooks: Declared<Hook>[]): Remark[] {
  const all = [...upgrade.objects, ...hooks].map(({ declared }) => declared.object)
  const [next, ofHooks] = [
    new Map(upgrade.objects.map((each) => [refKey(each.ref), each])),
    new Set(hooks.map(({ ref }) => refKey(ref))),
  ]
  const deleted = new Set(upgrade.dropped.filter((object) => !isKept(object)).map(({ ref }) => refKey(ref)))
  const mayCreate = grantsCreating(all)

  function remarkOn(about: NextObject | Declared<Hook>, { kind, name, keys }: Reference): Remark[] {
    const { namespace } = about.ref
    const [key, label, prefix] = [
      refKey({ ...kind, namespace, name }),
      `${kind.kind} ${name}`,
      kind.kind === 'Secret' ? 'secret' : 'configmap',
    ] as const
    const warning = (code: Remark['code'], message: string, fix?: string): Remark[] => [
      { about, level: 'warning', code, anchors: [name], message, fix },
    ]
    const own = next.get(key)
    if (ofHooks.has(key)) return []
    const isEarly = 'events' in about.declared && about.declared.events.some((event) => event.startsWith('pre-'))
    const addedKeys = keys.filter((wanted) => own?.changes.some((change) => addsKey(change, wanted)))
    if (own && isEarly && (!own.live || addedKeys.length)) {
      const later = own.live ? `the key ${listUpTo(addedKeys)} of ` : ''
      const message = `is a hook that needs ${later}${label}, which Helm ${own.live ? 'adds' : 'creates'} only after that hook has ended`
      return warning('hook-needs-later-object', message, HOOK_ORDER_FIX)
    }
    // A workload that runs already has what it needs, unless the upgrade takes that away.
    if ('changes' in about && !isWritten(about) && !deleted.has(key) && !own?.changes.length) return []
    const live = own || (deleted.has(key) && !isEarly) ? undefined : snapshot.get(kind, namespace, name)
    if (live && !live.ok) return []
    if (!own && !live?.value) {
      const mayBeMade =
        mayCreate ||
        all.some((object) => object !== about.declared.object && (targetOf(object) === name || namesIt(object, name)))
      const why = deleted.has(key) ? 'the upgrade deletes it' : 'neither the cluster nor the manifest has it'
      return mayBeMade ? [] : warning(`${prefix}-not-found`, `needs ${label}, which will not exist: ${why}`)
    }
    const whole = keys.length && live?.value ? readWhole(snapshot, live.value) : undefined
    const present = own?.declared.object ?? (whole?.ok ? whole.value : undefined)
    // A controller may fill in what the chart leaves empty.
    const has = present && [...keysOf(present), ...(own?.live && !keysOf(present).length ? keys : [])]
    const lacking = has ? keys.filter((wanted) => !has.includes(wanted)) : []
    return lacking.length
      ? warning(`${prefix}-key-not-found`, `needs the key ${listUpTo(lacking)} of ${label}, which will not exist`)
      : []
  }

  return [...upgrade.objects, ...hooks].flatMap((about) => {
    const pod = declaredPodOf(about.declared.object)
    const required = (pod ? referencesOf(pod) : []).filter(({ optional }) => !optional)
    return uniqueBy(
      required.flatMap((reference) => remarkOn(about, reference)),
      ({ message }) => message,
    )
  })
}

/** A container reads its variables, and files that are mounted with subPath, only when it starts. */
export function unreloadedConfiguration({ objects }: Upgrade): Remark[] {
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
      .flatMap(({ spec }) => [...environmentReferences(spec), ...subPathReferences(pod, spec)])
      .filter(({ kind, name, keys }) =>
        changed
          .get(refKey({ ...kind, namespace: ref.namespace, name }))
          ?.some(
            ({ segments: [field, key] }) =>
              (field === 'data' || field === 'binaryData') && (!keys.length || keys.some((read) => read === key)),
          ),
      )
    const sources = [...new Set(stale.map(({ kind, name }) => `${kind.kind} ${name}`))]
    const message = `the upgrade changes ${listUpTo(sources)} and does not restart its pods, so they keep the old values`
    const fix = 'Put a checksum of the values into an annotation of the pod template.'
    return sources.length
      ? { about, level: 'warning', code: 'config-not-reloaded', anchors: [stale[0]?.name ?? ''], message, fix }
      : []
  })
}
