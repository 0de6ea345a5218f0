// A release that is named by its HelmRelease or Application, as `HelmRelease/shop` or `Application/shop`.
import { isPattern, matchesRelease } from '../helm/history.js'
import type { ReleaseId } from '../helm/release.js'
import { Application, HelmRelease } from '../kube/kinds.js'
import { namespaceOf, type KubeObject, type ObjectRef } from '../kube/object.js'
import { need } from '../kube/result.js'
import { getObject, type Snapshot } from '../kube/snapshot.js'
import { isGlob } from '../text/glob.js'

export const SOURCE_KINDS = [HelmRelease, Application]

export type Controller = 'Flux' | 'Argo CD'

export const controllerNameOf = ({ kind }: { kind: string }): Controller =>
  kind === Application.kind ? 'Argo CD' : 'Flux'

/** Returns the HelmRelease or Application that the name refers to, or undefined for a plain Helm release. */
export function sourceRefOf({ namespace, name: spelt }: ReleaseId): ObjectRef | undefined {
  const [kind, name] = spelt.split('/')
  const { group } = SOURCE_KINDS.find((source) => source.kind === kind) ?? {}
  return group && kind && name ? { group, kind, namespace, name } : undefined
}

export const sourceIdOf = (source: KubeObject): ReleaseId => ({
  namespace: namespaceOf(source),
  name: `${source.kind}/${source.metadata.name}`,
})

export function findSources(snapshot: Snapshot, pattern: ObjectRef): KubeObject[] {
  const { group, kind, namespace, name } = pattern
  if (!isPattern(pattern)) return [getObject(snapshot, pattern) ?? []].flat()
  return need(snapshot.list({ group, kind }, isGlob(namespace) ? '' : namespace)).filter((source) =>
    matchesRelease({ namespace, name: `${kind}/${name}` }, sourceIdOf(source)),
  )
}
