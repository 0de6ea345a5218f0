// The invariants of a story: what helm-gate's twin must show, given what Helm's twin shows. Plain data in and out.
//
// A look is { version, history, objects, isDeleting }: the version in the pod template of `web`, the statuses of the
// revisions, oldest first, and { uid, version, works, fields } by `Kind/name`. Only a workload has `works`. An object
// that is being deleted counts as gone, and sets `isDeleting`.
import { FATAL } from './stories.js'

/** Fields that count rollouts or name a volume, and so differ between twins. */
const INCIDENTAL = /deployment\.kubernetes\.io\/revision|(pv|volume|volume\.beta)\.kubernetes\.io\/|^spec\.volumeName$/

/** Makes a look from a twin's objects, its release records among them. `own` is the twin's name, which is taken out. */
export function lookOf(all, own) {
  const plain = own ? JSON.parse(JSON.stringify(all).replaceAll(own, 'twin')) : all
  const live = plain.filter(({ metadata }) => !metadata.deletionTimestamp)
  const isRecord = ({ metadata }) => metadata.labels?.owner === 'helm'
  const records = live.filter(isRecord).map(({ metadata }) => metadata.labels)
  const web = live.find(({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'web')
  const objects = live.filter((object) => !isRecord(object) && object.kind !== 'Pod')
  const pods = live.filter(({ kind }) => kind === 'Pod')
  return {
    version: web && versionOf(web.spec.template),
    history: records.sort((a, b) => a.version - b.version).map(({ status }) => status),
    objects: Object.fromEntries(objects.map((each) => [`${each.kind}/${each.metadata.name}`, summaryOf(each, pods)])),
    isDeleting: live.length < plain.length,
  }
}

export const versionOf = ({ metadata }) => Number(metadata.labels?.version) || undefined
export const isReady = ({ status }) => status?.conditions?.some((c) => c.type === 'Ready' && c.status === 'True')
export const pendingIn = ({ history }) => history.filter((status) => status.startsWith('pending'))
export const brokenIn = ({ objects }) => Object.keys(objects).filter((name) => objects[name].works === false)

function summaryOf(object, pods) {
  const { kind, metadata, spec, data } = object
  const { uid, labels, annotations } = metadata
  // A Job's fields hold its UID, and no one changes them.
  const fields = kind === 'Job' ? [] : leavesOf({ labels, annotations, spec, data })
  return {
    uid,
    version: versionOf(object),
    works: ['Deployment', 'StatefulSet'].includes(kind) ? hasRolledOut(object, pods) : undefined,
    fields: Object.fromEntries(fields.filter(([path]) => !INCIDENTAL.test(path))),
  }
}

/** An item of a list goes by its name if it has one, since a merge may change the order. */
function leavesOf(value, path = []) {
  if (value === undefined || value === null) return []
  if (typeof value !== 'object') return [[path.join('.'), value]]
  return Object.entries(value).flatMap(([key, item]) =>
    leavesOf(item, [...path, Array.isArray(value) ? (item?.name ?? key) : key]),
  )
}

/** What `kubectl rollout status` asks, and that the ready pods are of the template's version. */
function hasRolledOut({ metadata, spec, status = {} }, pods) {
  const wanted = spec.replicas ?? 1
  const isCurrent = (pod) => pod.metadata.labels?.app === metadata.name && versionOf(pod) === versionOf(spec.template)
  return (
    status.observedGeneration >= metadata.generation &&
    [status.replicas, status.updatedReplicas, status.readyReplicas].every((count) => count === wanted) &&
    pods.filter(isCurrent).filter(isReady).length >= wanted
  )
}

/**
 * Judges one upgrade. `helm` and `gate` each have the looks `before` and `after`, both taken at rest. `gate` also has
 * its output `recovery`, and the look `atExit`. Gives { faults: [{ code, message }], inconclusive }.
 */
export function judge(upgrade, helm, gate) {
  const inconclusive = whyInconclusive(upgrade, helm)
  const compared = inconclusive ? [] : [...wrongVersion(upgrade, helm, gate), ...losses(helm, gate)]
  return { faults: [...falseRecovery(upgrade, gate), ...morePending(helm, gate), ...compared], inconclusive }
}

const fault = (code, message) => ({ code, message })

/** Helm's twin is no measure if it has not done what the story meant. */
function whyInconclusive({ chart, passes }, { before, after }) {
  const meant = passes ? chart.version : before.version
  if (after.version !== meant) return `Helm ended on version ${after.version} and not ${meant}`
  if (!after.objects['Deployment/web'].works) return `version ${meant} does not work in Helm's twin`
}

function falseRecovery({ chart }, { recovery, atExit }) {
  if (recovery !== 'restored') return []
  if (atExit.version === chart.version) return [fault('false-restored', 'the failed version is still in place')]
  return brokenIn(atExit).map((name) => fault('false-restored', `${name} has not rolled out`))
}

function morePending(helm, gate) {
  if (pendingIn(gate.after).length <= pendingIn(helm.after).length) return []
  return [fault('more-pending', `the history is ${gate.after.history.join(', ')}`)]
}

function wrongVersion({ chart, strike }, { after: helm }, { after: gate }) {
  const versions = `helm-gate is on version ${gate.version}, and Helm on ${helm.version}`
  if (!(gate.version >= helm.version)) return [fault('older-version', versions)]

  // A newer version may stay if it works, unless it has a fatal flaw or an atomic Helm was interrupted.
  const mustGo = FATAL.includes(chart.flaw) || (strike && strike !== 'eviction')
  if (mustGo && gate.version === chart.version && helm.version < chart.version) {
    return [fault('not-rolled-back', versions)]
  }
  return brokenIn(gate)
    .filter((name) => helm.objects[name]?.works)
    .map((name) => fault('not-working', `${name} works only in Helm's twin. ${versions}`))
}

/** helm-gate may keep more than Helm, so only what Helm's twin has is looked for. */
function losses(helm, gate) {
  const isSameVersion = helm.after.version === gate.after.version
  return Object.entries(helm.after.objects).flatMap(([name, theirs]) => {
    // Two charts rightly differ in their objects, and in the fields that they set.
    if (!isSameVersion && theirs.version) return []
    const [theirsBefore, oursBefore, ours] = [helm.before, gate.before, gate.after].map(({ objects }) => objects[name])

    // What a failed rollback of Helm's has left of the failed version is not worth keeping.
    const isCurrent = theirs.version === helm.after.version
    const isKept = oursBefore && theirsBefore?.uid === theirs.uid
    const isWanted = isCurrent && !name.startsWith('Job/')
    if (!ours) return (isKept && isSameVersion) || isWanted ? [fault('lost-object', `${name} is gone`)] : []
    // A post-upgrade hook runs again under a Helm that does not wait, and not under one whose wait fails.
    if (name.startsWith('Job/')) return []
    if (isKept && ours.uid !== oursBefore.uid) return [fault('lost-object', `${name} was deleted and made again`)]
    if (theirs.version && !isCurrent) return []

    const lost = Object.entries(theirs.fields).filter(([path, value]) => {
      const [helmHad, gateHad, gateHas] = [theirsBefore, oursBefore, ours].map((object) => object?.fields[path])
      if (gateHas === value) return false
      // A value that Helm has kept must stay. Where Helm has written one, helm-gate may keep what was there.
      return helmHad === value ? gateHad === value : gateHas === undefined || gateHas !== gateHad
    })
    const changes = lost.map(([path, value]) => `${path} is ${ours.fields[path] ?? 'gone'} and not ${value}`)
    return changes.length ? [fault('lost-field', `${name}: ${changes.join(', ')}`)] : []
  })
}
