// What an Ingress needs beside its backends: its class, and the Secrets with its certificates.
import { finding, type Finding } from '../../findings/finding.js'
import { unique } from '../../kube/collections.js'
import { valueAt } from '../../kube/json.js'
import { Certificate, Ingress, IngressClass, isBuiltIn, Secret } from '../../kube/kinds.js'
import { isKind, nameOf } from '../../kube/object.js'
import { bestEffort, need } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** With these annotations a controller makes the Secret, or gets the certificate from somewhere else. */
const HAS_OTHER_SOURCE =
  /^(cert-manager\.io|certmanager\.k8s\.io)\/(cluster-)?issuer$|^kubernetes\.io\/tls-acme$|^cert\.gardener\.cloud\/purpose$|^kubernetes\.azure\.com\/tls-cert-keyvault-uri$|^alb\.ingress\.kubernetes\.io\/|\/router\.tls\.certresolver$/

const annotationsOf = ({ metadata }: Ingress) => Object.entries(metadata.annotations ?? {})

/** The controller of the Ingress's class or of the default class, or else the name of its class. */
export function ingressControllerOf(snapshot: Snapshot, ingress: Ingress): string {
  const name = ingress.spec?.ingressClassName ?? ingress.metadata.annotations?.['kubernetes.io/ingress.class']
  const isItsClass = ({ metadata }: IngressClass) =>
    name ? metadata.name === name : metadata.annotations?.['ingressclass.kubernetes.io/is-default-class'] === 'true'
  return need(snapshot.list(IngressClass, '')).find(isItsClass)?.spec?.controller ?? name ?? ''
}

export const ingressWarnings = (snapshot: Snapshot, objects: DeployedObject[]): Finding[] =>
  objects.flatMap((about) =>
    isKind(about.live, Ingress)
      ? [...missingClass(snapshot, about, about.live), ...missingSecrets(snapshot, about, about.live, objects)]
      : [],
  )

function missingClass(snapshot: Snapshot, about: DeployedObject, { spec }: Ingress): Finding[] {
  const name = spec?.ingressClassName
  const classes = name ? bestEffort(snapshot.list(IngressClass, ''))?.map(nameOf) : undefined
  if (!name || !classes || classes.includes(name)) return []
  return [
    finding('ingress-class-not-found', about, `its IngressClass ${name} does not exist`, {
      anchors: ['ingressClassName'],
      fix: classes.length
        ? `Use one that the cluster has: ${listUpTo(classes, 10)}.`
        : 'Install an ingress controller.',
    }),
  ]
}

function missingSecrets(
  snapshot: Snapshot,
  about: DeployedObject,
  ingress: Ingress,
  objects: DeployedObject[],
): Finding[] {
  if (annotationsOf(ingress).some(([key, value]) => HAS_OTHER_SOURCE.test(key) && value !== 'false')) return []
  const { namespace } = about.ref
  const isMissing = (name: string) => bestEffort(() => !need(snapshot.get(Secret, namespace, name)))
  return unique((ingress.spec?.tls ?? []).flatMap(({ secretName }) => secretName || []))
    .filter((name) => isMissing(name) && !willBeMade(snapshot, namespace, name, objects))
    .map((name) =>
      finding(
        'tls-secret-not-found',
        about,
        `its TLS Secret ${name} does not exist, so visitors do not get that certificate`,
        {
          anchors: [name, 'secretName'],
          fix: `Create Secret ${name} in namespace ${namespace}, or have cert-manager issue it.`,
        },
      ),
    )
}

/** Whether a Certificate, or a custom resource or an annotation of the release, names the Secret and may create it. */
function willBeMade(snapshot: Snapshot, namespace: string, name: string, objects: DeployedObject[]): boolean {
  const names = (value: unknown) => JSON.stringify(value ?? '').includes(JSON.stringify(name))
  const isMaker = ({ ref, declared: { object } }: DeployedObject) =>
    ref.namespace === namespace && names(isBuiltIn(ref) ? object.metadata.annotations : object)
  return (
    objects.some(isMaker) ||
    (bestEffort(snapshot.list(Certificate, namespace)) ?? []).some((certificate) =>
      names(valueAt(certificate, 'spec', 'secretName')),
    )
  )
}
