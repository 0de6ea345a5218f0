// What an upgrade changes, as the rows of the plan.
import { fieldChanges, followsVersion, type FieldChange } from '../diff/field-changes.js'
import { fieldAt, formatPath } from '../diff/paths.js'
import { isHidden, show } from '../diff/shown-values.js'
import { isKept, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import type { PlannedChange, PlannedField, PlannedHook } from '../findings/report.js'
import { pairUp, type Declared } from '../helm/pairs.js'
import type { Hook } from '../helm/release.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { numberAt, stringAt, valueAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { lineMasker } from '../secrets/configuration.js'
import { fromBase64 } from '../text/encoding.js'
import { lineChanges } from '../text/line-diff.js'
import { listUpTo, pluralize } from '../text/words.js'

/** The most changed lines that are shown for one text. Beyond that, only its field is named. */
const MAX_LINES = 100

export function changeTo({ ref: { kind, namespace, name } }: Declared, change: PlannedChange['change']): PlannedChange {
  return { kind, namespace, name, change, fields: [] }
}

/** Lists what the upgrade does to each object. Removals come first, and changes of the chart's version alone last. */
export function changesOf({ objects, dropped }: Upgrade): PlannedChange[] {
  const changed = objects
    .filter(({ live, current, changes }) => live && (changes.length || !current))
    .map((object): PlannedChange => {
      const fields = fieldsOf(object.changes, object.ref.kind)
      const change = !object.current ? 'adopted' : fields.length ? 'changed' : 'relabelled'
      return { ...changeTo(object, change), fields, ...effectOnPods(object) }
    })
  const weight = ({ downtime, restarts, change }: PlannedChange) =>
    downtime ? 3 : restarts ? 2 : Number(change !== 'relabelled')
  return [
    ...dropped.map((object) => changeTo(object, isKept(object) ? 'kept' : 'removed')),
    ...objects.filter(({ live }) => !live).map((object) => changeTo(object, 'added')),
    ...changed.sort((a, b) => weight(b) - weight(a)),
  ]
}

/** Describes the changed fields, without those that only follow the chart's version. */
export const fieldsOf = (changes: FieldChange[], kind: string): PlannedField[] =>
  changes.filter((change) => !followsVersion(change)).flatMap((change) => describeChange(change, kind))

/**
 * Compares each hook with that of the previous revision. A hook's name may contain the revision or a random part, so
 * one without a namesake is compared with the only dropped hook of the same kind and template.
 */
export function hookChanges(previous: Declared[], hooks: Declared<Hook>[]): PlannedHook[] {
  const { pairs, dropped } = pairUp(previous, hooks)
  return pairs.map(({ ref: { kind, namespace, name }, declared: { object, template, events }, before }) => {
    const renamed = dropped.filter(({ ref, declared }) => ref.kind === kind && declared.template === template)
    const earlier = before ?? (renamed.length === 1 ? renamed[0]?.declared : undefined)
    const fields = earlier ? fieldsOf(fieldChanges(earlier.object, object), kind) : whatItRuns(object)
    return {
      kind,
      namespace,
      name,
      events,
      change: !earlier ? 'added' : fields.length ? 'changed' : 'unchanged',
      fields,
    }
  })
}

const whatItRuns = (hook: KubeObject): PlannedField[] =>
  (declaredPodOf(hook)?.spec?.containers ?? []).flatMap((container) =>
    (['image', 'command', 'args'] as const)
      .filter((key) => container[key])
      .flatMap((key) =>
        describeChange(
          {
            ...fieldAt(['containers', { label: container.name, item: container }, key]),
            before: undefined,
            after: container[key],
          },
          hook.kind,
        ),
      ),
  )

const changeOf = (before: unknown, after: unknown): PlannedField['change'] =>
  before === undefined ? 'added' : after === undefined ? 'removed' : 'changed'

function describeChange({ segments, path, before, after }: FieldChange, kind: string): PlannedField[] {
  const field = { path, change: changeOf(before, after) }
  if (isHidden(kind, segments) && [before, after].every((value) => typeof value !== 'boolean')) return [field]
  const texts = [before, after].filter((value) => typeof value === 'string')
  if (!texts.join('').trimEnd().includes('\n')) {
    const [was, is] = [before, after].map((value) => (value === undefined ? value : show(value, segments)))
    return [{ ...field, before: was, after: is }]
  }
  // Of a whole file that comes, goes or is rewritten, its name is enough.
  const lines = texts[0] === undefined || texts[1] === undefined ? [] : lineChanges(texts[0], texts[1])
  if (!lines?.length || lines.length > MAX_LINES) return [field]
  const mask = lineMasker(...texts)
  const shown = (line: string | undefined) => (line === undefined ? line : JSON.stringify(mask(line)))
  return lines.map(({ number, before: was, after: is }) => ({
    path: field.path,
    change: changeOf(was, is),
    line: number,
    before: shown(was),
    after: shown(is),
  }))
}

export const replacesPods = ({ ref, declared: { object: next }, changes }: NextObject): boolean =>
  ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout'].includes(ref.kind) &&
  stringAt(next, 'spec', 'updateStrategy', 'type') !== 'OnDelete' &&
  valueAt(next, 'spec', 'paused') !== true &&
  changes.some(({ segments }) => segments[0] === 'spec' && segments[1] === 'template')

function effectOnPods(object: NextObject): Pick<PlannedChange, 'restarts' | 'downtime'> {
  const next = object.declared.object
  const replicas = numberAt(next, 'spec', 'replicas') ?? numberAt(object.live, 'spec', 'replicas')
  if (!replacesPods(object) || replicas === 0) return {}
  return { restarts: true, ...(stopsAllPods(next, replicas) && { downtime: true }) }
}

const stopsAllPods = (workload: KubeObject, replicas: number | undefined): boolean =>
  workload.kind === 'StatefulSet' ? replicas === 1 : stringAt(workload, 'spec', 'strategy', 'type') === 'Recreate'

/** Sums up the plan in one sentence. */
export function summarize(changes: PlannedChange[], hooks: PlannedHook[], { method }: Upgrade): string {
  const count = (chosen: (change: PlannedChange) => boolean | undefined) => changes.filter(chosen).length
  const of = (...kinds: PlannedChange['change'][]) => count(({ change }) => kinds.includes(change))
  const [restarts, downtime] = [count((change) => change.restarts), count((change) => change.downtime)]
  const counted: [string, number][] = [
    ['adds', of('added', 'adopted')],
    ['changes', of('changed')],
    ['removes', of('removed')],
    ['stops managing', of('kept')],
    ["updates only the chart's version on", of('relabelled')],
  ]
  const effects = counted
    .filter(([, n]) => n)
    .map(([verb, n], index) => `${verb} ${index ? n : pluralize(n, 'object')}`)
  if (restarts) {
    effects.push(
      `restarts the pods of ${pluralize(restarts, 'workload')}${downtime ? `, ${downtime} with downtime` : ''}`,
    )
  }
  const altered = hooks.filter(({ change }) => change !== 'unchanged').length
  if (hooks.length && !effects.length) effects.push('changes no object')
  if (hooks.length) {
    effects.push(
      `runs ${pluralize(hooks.length, 'hook')}${altered && method !== 'first-install' ? ` (${altered} new or changed)` : ''}`,
    )
  }
  const last = effects.pop() ?? 'changes nothing'
  return `The ${method === 'first-install' ? 'first install' : 'upgrade'} ${effects.length ? `${effects.join(', ')} and ${last}` : last}`
}

/**
 * Reports Secret values that look newly generated. Without a cluster to `lookup` the old value in, a chart that
 * generates a password makes up a new one.
 */
export function regeneratedSecrets({ objects }: Upgrade): Finding[] {
  const looksGenerated = ({ segments, before, after }: FieldChange) => {
    if (segments[0] !== 'data' || typeof before !== 'string' || typeof after !== 'string') return false
    const values = [before, after].map(fromBase64)
    const isRandom = before.length === after.length && values.every((value) => /^\S{8,}$/.test(value))
    return isRandom || values.every((value) => value.startsWith('-----BEGIN '))
  }
  return objects
    .filter(({ ref }) => ref.kind === 'Secret')
    .flatMap((about) => {
      const keys = about.changes.filter(looksGenerated).map(({ segments }) => formatPath(segments.slice(1)))
      const message = `its new ${listUpTo(keys)} may have been generated by the chart`
      const fix =
        'If the manifest is from helm template, which cannot look up the old value, render it with helm upgrade --dry-run=server. Otherwise the upgrade really changes the value.'
      return keys.length ? [finding('upgrade-regenerates-secret', about, message, { fix })] : []
    })
}
