// By default, cert-manager gives a Certificate's Secret no owner, so the private key outlives the release.
// See https://cert-manager.io/docs/usage/certificate/#cleaning-up-secrets-when-certificates-are-deleted
import { finding, type Finding } from '../findings/finding.js'
import { hasKeepPolicy } from '../helm/inventory.js'
import { place } from '../helm/pairs.js'
import { uniqueBy } from '../kube/collections.js'
import { listAt, stringAt, valueAt } from '../kube/json.js'
import { Certificate, Ingress, Secret } from '../kube/kinds.js'
import { describeRef, isKind, isTerminating, kubectl, refKey, type KubeObject } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import { getMetadata, type Snapshot } from '../kube/snapshot.js'
import type { Scan } from './scan.js'

const ISSUER_ANNOTATIONS = ['cert-manager.io/issuer', 'cert-manager.io/cluster-issuer']

/**
 * Warns of the Secrets that cert-manager has made for the release and that stay. Those that the scan has found already
 * have a finding. What cannot be read is not warned of.
 */
export function issuedSecretFindings({ target: { inventory, release }, owned }: Scan, snapshot: Snapshot): Finding[] {
  const found = new Set(owned.map(({ ref }) => refKey(ref)))
  const issued = (release ? place(snapshot, release, release.objects) : [])
    .filter(({ declared }) => !hasKeepPolicy(declared.object))
    .flatMap(({ ref: maker, declared }) =>
      secretsIssuedFor(declared.object).map((name) => ({
        maker,
        ref: { ...Secret, namespace: maker.namespace, name },
      })),
    )
  return uniqueBy(issued, ({ ref }) => refKey(ref)).flatMap(({ maker, ref }) => {
    const secret = found.has(refKey(ref)) ? undefined : bestEffort(() => getMetadata(snapshot, ref))
    if (!secret || isTerminating(secret) || secret.metadata.ownerReferences?.length) return []
    const message = `was made for ${describeRef(maker)}, and stays with its private key, because cert-manager does not delete it`
    return finding('certificate-secret-left', { release: inventory, ref }, message, {
      fix: 'If nothing else uses it, delete it:',
      snippet: kubectl('delete', ref),
    })
  })
}

/** cert-manager makes a Certificate for each TLS entry of an Ingress that names an issuer. */
function secretsIssuedFor(object: KubeObject): string[] {
  const namesIssuer =
    isKind(object, Ingress) && ISSUER_ANNOTATIONS.some((key) => stringAt(object, 'metadata', 'annotations', key))
  const specs = namesIssuer
    ? listAt(object, 'spec', 'tls')
    : isKind(object, Certificate)
      ? [valueAt(object, 'spec')]
      : []
  return specs.flatMap((spec) => stringAt(spec, 'secretName') ?? [])
}
