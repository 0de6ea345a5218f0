// Hooks that do not do what they seem to.
import { finding, type Finding } from '../../findings/finding.js'
import { operationOf, targetNamespaceOf, type Hook, type Release, type StoredRelease } from '../../helm/release.js'
import { describeObject, refKey, refOf } from '../../kube/object.js'
import { podLabelsIn } from '../../kube/pod-labels.js'
import { podTemplateOf } from '../../kube/pods.js'
import { selects } from '../../kube/selector.js'
import { containerPortsOf, portsOf, targetPortIn } from '../../kube/services.js'
import { resolveRef, type Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'
import { selectingServices } from './services.js'

/**
 * Reports Services that also select a hook's pod, which gets traffic from its start if it has no readiness probe. Tests
 * are left out, since they run only on request.
 */
export function selectedHooks(snapshot: Snapshot, objects: DeployedObject[], release: Release): Finding[] {
  const hooks = release.hooks.filter(
    ({ object, events }) =>
      ['Job', 'Pod'].includes(object.kind) && events.some((event) => /^post-install$|-(upgrade|rollback)$/.test(event)),
  )
  return selectingServices(objects).flatMap(({ about, service, selector }) => {
    const hook = podLabelsIn(hooks.map(({ object }) => object)).find(({ object, labels }) => {
      const pod = podTemplateOf(object) ?? object
      const getsTraffic = portsOf(service).some((port) => {
        const number = targetPortIn(pod, port)
        return number && !containerPortsOf(pod).some((declared) => declared.number === number)
      })
      const { namespace } = resolveRef(snapshot, object, targetNamespaceOf(release))
      return getsTraffic && namespace === about.ref.namespace && selects(selector, labels)
    })?.object
    if (!hook) return []
    return finding(
      'service-selects-hook',
      about,
      `also selects the pod of the hook ${describeObject(hook)}, which gets a share of its traffic while it runs`,
      { anchors: ['selector:'] },
    )
  })
}

const runsOnlyAtInstall = ({ events }: Hook): boolean =>
  events.some((event) => event.endsWith('-install')) && !events.some((event) => event.endsWith('-upgrade'))

/**
 * Reports install hooks that an upgrade has added, and that therefore never run. A hook's name may contain the revision
 * or a random part, so a hook is new only if its template has more of them than before.
 */
export function addedInstallHooks(snapshot: Snapshot, release: StoredRelease, previous: StoredRelease): Finding[] {
  if (operationOf(release) !== 'upgrade') return []
  const countLike = ({ object, template }: Hook, { hooks }: Release) =>
    hooks.filter((hook) => hook.object.kind === object.kind && hook.template === template).length
  const known = new Set([...previous.hooks, ...previous.objects].map(({ object }) => refKey(refOf(object))))
  return release.hooks
    .filter((hook) => runsOnlyAtInstall(hook) && !known.has(refKey(refOf(hook.object))))
    .filter((hook) => countLike(hook, release) > countLike(hook, previous))
    .map((hook) =>
      finding(
        'hook-never-runs',
        { release, ref: resolveRef(snapshot, hook.object, targetNamespaceOf(release)), declared: hook },
        `is a ${hook.events.join(', ')} hook that this upgrade has added, so it will never run for this release`,
        { anchors: ['helm.sh/hook'] },
      ),
    )
}
