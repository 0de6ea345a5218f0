// Who else may be in charge of an object that looks like the release's.
import { valueAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { RELEASE_LABELS } from './grounds.js'

const managedFieldsOf = ({ metadata }: KubeObject) => metadata.managedFields ?? []

/** The field managers that set one of these labels or annotations. */
function writersOf(object: KubeObject, map: 'labels' | 'annotations', keys: readonly string[]): string[] {
  return managedFieldsOf(object)
    .filter(({ fieldsV1 }) => keys.some((key) => valueAt(fieldsV1, 'f:metadata', `f:${map}`, `f:${key}`)))
    .map(({ manager = '' }) => manager)
}

const GITOPS_TOOLS: [manager: RegExp, tool: string][] = [
  [/^argocd/, 'Argo CD'],
  [/kustomize-controller$/, 'Flux'],
]

/**
 * The GitOps tool that applies the object. Its controllers also update objects that it does not own, such as
 * Applications.
 */
export function appliedBy(object: KubeObject): string | undefined {
  const appliers = [
    ...managedFieldsOf(object).flatMap(({ operation, subresource, manager = '' }) =>
      operation === 'Apply' && !subresource ? manager : [],
    ),
    ...writersOf(object, 'annotations', ['kubectl.kubernetes.io/last-applied-configuration']),
    ...writersOf(object, 'labels', RELEASE_LABELS),
  ]
  return GITOPS_TOOLS.find(([manager]) => appliers.some((name) => manager.test(name)))?.[1]
}

/** The GitOps tool that applies the object, or has marked it as its own. */
export function gitOpsOwner(object: KubeObject): string | undefined {
  const { labels = {}, annotations = {} } = object.metadata
  if (annotations['argocd.argoproj.io/tracking-id'] ?? labels['argocd.argoproj.io/instance']) return 'Argo CD'
  return labels['kustomize.toolkit.fluxcd.io/name'] ? 'Flux' : appliedBy(object)
}

/** The tool that the object's labels name as its manager, if that is not Helm. */
export const declaredManager = ({ metadata: { labels = {} } }: KubeObject): string | undefined =>
  [labels['app.kubernetes.io/managed-by'], labels.heritage].find((name) => name && !/^(helm|tiller)$/i.test(name))

/** The field managers of Helm, Tiller (which had Go's default name), people, and controllers that copy templates. */
const HELM_OR_BY_HAND = /helm|^(tiller|Go-http-client|kubectl.*|before-first-apply|kube-controller-manager|k3s)$/i

/** The program that set the object's release label, if not Helm or kubectl. Other tools render charts too. */
export const labelledBy = (object: KubeObject): string | undefined =>
  writersOf(object, 'labels', RELEASE_LABELS).find((manager) => !HELM_OR_BY_HAND.test(manager))

const annotatorsOf = (object: KubeObject): string[] => writersOf(object, 'annotations', ['meta.helm.sh/release-name'])

/** Whether `managedFields` show that Helm itself wrote the ownership annotations. */
export const isAnnotatedByHelm = (object: KubeObject): boolean =>
  annotatorsOf(object).some((manager) => /helm/i.test(manager))

/** Whether another program wrote the ownership annotations, as one does that copies Secrets between namespaces. */
export const isAnnotatedByAnother = (object: KubeObject): boolean =>
  annotatorsOf(object).length > 0 && !isAnnotatedByHelm(object)

/** Whether Flux's helm-controller has deployed the object. It may keep the release's record in any namespace. */
export const isOfHelmRelease = (object: KubeObject): boolean =>
  object.metadata.labels?.['helm.toolkit.fluxcd.io/name'] !== undefined ||
  managedFieldsOf(object).some(({ manager }) => manager === 'helm-controller')
