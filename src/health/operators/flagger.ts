// A Canary's status names neither its own generation nor its target's, so it may be about the revision before this one.
// See shouldAdvance in https://github.com/fluxcd/flagger/blob/v1.44.0/pkg/controller/scheduler.go
import { isDeepStrictEqual } from 'node:util'
import { failed, idle, ready, waiting, type HealthRule, type Verdict } from '../../decision/verdict.js'
import { primaryOf } from '../../kube/drivers.js'
import { fieldWrittenAt } from '../../kube/field-managers.js'
import { listAt, objectAt, parseJson, stringAt, valueAt } from '../../kube/json.js'
import { ConfigMap, Deployment, Secret } from '../../kube/kinds.js'
import {
  conditionOf,
  createdAt,
  describeObject,
  isKind,
  namespaceOf,
  type Kind,
  type KubeObject,
} from '../../kube/object.js'
import { currentReplicaSet, podTemplateOf } from '../../kube/pods.js'
import { anyOf, readAll } from '../../kube/result.js'
import { getWhole, type Snapshot } from '../../kube/snapshot.js'
import { MINUTE, parseDuration, parseTimestamp, SECOND } from '../../text/duration.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { desiredReplicas } from '../scale.js'

/** How the target stands to the primary, which is Flagger's copy of what it last promoted. */
interface Comparison {
  /** Whether they run different images, commands or configuration. It is undefined if there is no primary. */
  differs: boolean | undefined
  /** Whether their pod templates differ in anything, as they also do if a third party has changed the primary. */
  mayDiffer: boolean
  /** When the target's pod template first appeared. */
  changedAt: number
  /** When the target was last written by whoever sets its pod template. It is infinite if that is not known. */
  writtenAt: number
  primary: KubeObject | undefined
}

export const judgeCanary: HealthRule = (canary, { snapshot, now, rolloutStartedAt }) => {
  if (valueAt(canary, 'spec', 'suspend') === true) return idle('spec.suspend is true')
  const phase = stringAt(canary, 'status', 'phase')
  if (!phase) return waiting('has no status yet')
  const promoted = conditionOf(canary, 'Promoted')
  const said = joinMessage(`status.phase is ${phase}`, quoted(promoted?.message))
  if (!['Initialized', 'Waiting', 'WaitingPromotion', 'Succeeded', 'Failed'].includes(phase)) return waiting(said)

  const { differs, mayDiffer, changedAt, writtenAt, primary } = compareWithPrimary(snapshot, canary)
  // The primary serves, whatever becomes of the analysis.
  const isDown =
    primary && isKind(primary, Deployment) && desiredReplicas(primary) > 0 && !primary.status?.availableReplicas
  if (isDown && phase !== 'Failed') return waiting(`no replica of Deployment ${primary.metadata.name} is available`)
  const awaitPerson = (where: string): Verdict => ({
    ...idle(said),
    pause: {
      driver: canary,
      where: `${describeObject(canary)} waits for a person ${where}`,
      servesOtherVersion: mayDiffer || differs !== false,
    },
  })
  // The gate before the analysis holds whichever revision is the newest.
  if (phase === 'Waiting') return awaitPerson('before its analysis')

  // Flagger keeps touching the status's own time after a failure, and leaves the condition's alone.
  const times = [
    promoted?.lastUpdateTime,
    promoted?.lastTransitionTime,
    valueAt(canary, 'status', 'lastTransitionTime'),
  ]
  const decidedAt = times.map(parseTimestamp).find(Boolean) ?? Infinity
  const isEarlier = decidedAt < rolloutStartedAt
  const isPromoted = phase === 'Initialized' || phase === 'Succeeded'
  // Flagger looks at the target once in each interval.
  const interval = parseDuration(stringAt(canary, 'spec', 'analysis', 'interval') ?? '') ?? MINUTE
  const mayBeUnseen =
    isEarlier && mayDiffer && writtenAt >= rolloutStartedAt && now - rolloutStartedAt < 2 * interval + 10 * SECOND
  if (changedAt > decidedAt || mayBeUnseen || (differs && (isPromoted || (isEarlier && phase === 'Failed')))) {
    return waiting(`the analysis of this revision has yet to start, and for the one before, ${said}`)
  }
  if (phase === 'WaitingPromotion') return awaitPerson('before its promotion')
  if (phase === 'Failed') {
    // Going back to what the primary runs starts no analysis, so the phase stays.
    return isEarlier && differs === false
      ? idle('is back at the version that was last promoted')
      : { ...failed(said), recoverable: true }
  }
  return ready(said)
}

function compareWithPrimary(snapshot: Snapshot, canary: KubeObject): Comparison {
  const withPrimary = (kind: Kind, name: string) =>
    readAll([name, primaryOf(name)], (wanted) =>
      getWhole(snapshot, { ...kind, namespace: namespaceOf(canary), name: wanted }),
    )
  const target = valueAt(canary, 'spec', 'targetRef')
  const [workload, primary] = withPrimary(
    { group: 'apps', kind: stringAt(target, 'kind') ?? 'Deployment' },
    stringAt(target, 'name') ?? '',
  )

  // A change to a ConfigMap or Secret that the pods use starts an analysis too.
  function configDiffers(key: string) {
    const [kind, name = ''] = key.split('/')
    const [own, copy] = withPrimary(kind === 'secret' ? Secret : ConfigMap, name)
    return own && copy && !isDeepStrictEqual(objectAt(own, 'data'), objectAt(copy, 'data'))
  }
  const differs =
    !isDeepStrictEqual(whatRunsIn(workload), whatRunsIn(primary)) ||
    anyOf(Object.keys(objectAt(canary, 'status', 'trackedConfigs')), configDiffers)
  const replicaSet = workload && isKind(workload, Deployment) ? currentReplicaSet(snapshot, workload) : undefined
  const mayDiffer =
    workload !== undefined && primary !== undefined && !isDeepStrictEqual(templateOf(workload), templateOf(primary))
  return {
    differs: workload && primary && differs,
    mayDiffer,
    changedAt: replicaSet ? createdAt(replicaSet) : 0,
    writtenAt: (workload && fieldWrittenAt(workload, 'spec', 'template')) ?? Infinity,
    primary,
  }
}

/** The parts of a pod template that Flagger copies without renaming anything in them. */
const whatRunsIn = (workload: KubeObject | undefined): unknown[] =>
  listAt(workload && podTemplateOf(workload), 'spec', 'containers').map((container) => [
    ...['image', 'command', 'args'].map((field) => valueAt(container, field)),
    listAt(container, 'env').map((variable) => valueAt(variable, 'value')),
  ])

/**
 * A pod template without what Flagger changes in its copy: the suffix of names and labels, and annotations of its own
 * and Flux's. The time of a restart is left out too.
 */
function templateOf(workload: KubeObject): unknown {
  const text = JSON.stringify(podTemplateOf(workload) ?? {}, (key, value: unknown) =>
    /^flagger-id$|toolkit\.fluxcd\.io|\/restartedAt$/.test(key) ? undefined : value,
  )
  const template = parseJson(text.replaceAll('-primary"', '"'))
  return [...['labels', 'annotations'].map((field) => objectAt(template, 'metadata', field)), valueAt(template, 'spec')]
}
