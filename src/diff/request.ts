// The request with which Helm would write an object.
// See createPatch and patchResourceServerSide in https://github.com/helm/helm/blob/v4.2.0/pkg/kube/client.go#L1041-L1248
import { isDeepStrictEqual } from 'node:util'
import { targetNamespaceOf } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { isJsonObject, objectAt, valueAt, type JsonObject } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import type { DryRun } from '../kube/snapshot.js'
import { MERGE_KEYS } from './merge-keys.js'
import type { NextObject, Upgrade } from './upgrade.js'

/**
 * Builds the request with which Helm would write the object: a server-side apply, a create, or a patch against the
 * installed manifest. The patch is a strategic merge for a built-in kind, and a JSON merge for any other.
 */
export function requestFor(object: NextObject, upgrade: Upgrade): DryRun {
  const { ref, declared, current, live } = object
  const next = asHelmSendsIt(object, upgrade)
  const base = { ref, apiVersion: declared.object.apiVersion }
  if (upgrade.method === 'server-side') return { ...base, method: 'apply', body: next, strict: true }
  if (!live) return { ...base, method: 'create', body: next, strict: upgrade.method === 'first-install' }
  // Helm compares an object that it adopts with itself.
  const before = current ? { ...current, metadata: { ...current.metadata, namespace: undefined } } : next
  return isBuiltIn(ref)
    ? { ...base, method: 'strategic-merge', body: strategicPatch(before, next, []), strict: false }
    : { ...base, method: 'merge', body: mergePatch(before, next), strict: false }
}

/** See setMetadataVisitor in https://github.com/helm/helm/blob/v4.2.0/pkg/action/validate.go */
function asHelmSendsIt({ ref, declared }: NextObject, { release, method }: Upgrade): JsonObject {
  const rendered = objectAt(declared.rendered ?? declared.object)
  const metadata: JsonObject = { ...objectAt(rendered, 'metadata'), namespace: ref.namespace || undefined }
  if (!release.record && method !== 'first-install') return { ...rendered, metadata }
  const labels = { ...objectAt(metadata, 'labels'), 'app.kubernetes.io/managed-by': 'Helm' }
  const annotations = {
    ...objectAt(metadata, 'annotations'),
    'meta.helm.sh/release-name': release.name,
    'meta.helm.sh/release-namespace': targetNamespaceOf(release),
  }
  return { ...rendered, metadata: { ...metadata, labels, annotations } }
}

const removals = (before: unknown, next: unknown): JsonObject =>
  Object.fromEntries(
    Object.entries(objectAt(before)).flatMap(([key, value]) =>
      value !== undefined && value !== null && valueAt(next, key) === undefined ? [[key, null]] : [],
    ),
  )

/** Builds a JSON merge patch of only what the chart has changed. */
function mergePatch(before: unknown, next: unknown): unknown {
  if (!isJsonObject(before) || !isJsonObject(next)) return next
  const changed = Object.entries(next).filter(([key, value]) => !isDeepStrictEqual(valueAt(before, key), value))
  return {
    ...removals(before, next),
    ...Object.fromEntries(changed.map(([key, value]) => [key, mergePatch(valueAt(before, key), value)])),
  }
}

/**
 * Builds a strategic merge patch of all that the chart sets, with a removal for each field that it has dropped. That
 * has the effect of Helm's three-way patch.
 */
function strategicPatch(before: unknown, next: unknown, path: string[]): unknown {
  if (Array.isArray(next)) return listPatch(Array.isArray(before) ? before : [], next, path)
  if (!isJsonObject(next)) return next
  const fields = Object.entries(next).map(
    ([key, value]) => [key, strategicPatch(valueAt(before, key), value, [...path, key])] as const,
  )
  // Of these unions only one member may be set, so the patch clears the others, defaults included.
  const retainsKeys = path.join('.') === 'spec.strategy' || path.at(-1) === 'volumes'
  const retained = retainsKeys && { $retainKeys: Object.keys(next).filter((key) => next[key] !== null) }
  return { ...removals(before, next), ...Object.fromEntries(fields), ...retained }
}

function listPatch(before: unknown[], next: unknown[], path: string[]): unknown[] {
  const list = path.at(-1) ?? ''
  const key =
    list !== 'ports'
      ? MERGE_KEYS.get(list)
      : path.join('.') === 'spec.ports'
        ? 'port'
        : path.length > 1 && 'containerPort'
  if (!key) return next
  const find = (items: unknown[], item: unknown) => items.find((other) => valueAt(other, key) === valueAt(item, key))
  const gone = uniqueBy(
    before.filter((item) => !find(next, item)),
    (item) => valueAt(item, key),
  )
  // The server would merge entries of one key, such as a TCP and a UDP port, so they are sent only if they have
  // changed.
  const isSent = (item: unknown) =>
    next.filter((other) => valueAt(other, key) === valueAt(item, key)).length === 1 ||
    !before.some((old) => isDeepStrictEqual(old, item))
  return [
    ...next.filter(isSent).map((item) => (find(before, item) ? strategicPatch(find(before, item), item, path) : item)),
    ...gone.map((item) => ({ [key]: valueAt(item, key), $patch: 'delete' })),
  ]
}
