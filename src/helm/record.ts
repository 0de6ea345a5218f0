// Helm's storage format: JSON, gzipped, in base64, under the key `release`. A Secret adds its own base64.
import { gunzipSync } from 'node:zlib'
import { memoize } from '../kube/collections.js'
import { dig, listAt, numberAt, parseJson, textAt } from '../kube/json.js'
import { createdAt, namespaceOf, type KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { timeOf } from '../text/duration.js'
import { fromBase64 } from '../text/encoding.js'
import { codeOf, UserError } from '../text/errors.js'
import { MAX_BYTES, SIZE_LIMIT } from '../text/limit.js'
import { parseManifest } from './manifest.js'
import type { Hook, StoredRelease } from './release.js'

/** The record's JSON text. */
export function unpack(stored: KubeObject): string {
  const encoded = textAt(stored, 'data', 'release')
  if (!encoded) throw new UserError('it has no "release" key')
  const bytes = Buffer.from(stored.kind === 'Secret' ? fromBase64(encoded) : encoded, 'base64')
  // Helm reads records that were never compressed, too.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.toString()
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES }).toString()
  } catch (error) {
    const tooLarge = codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
    throw new UserError(tooLarge ? `it unpacks to more than ${SIZE_LIMIT}` : 'its gzip data is corrupt')
  }
}

export const decodeRecord = memoize((stored: KubeObject): Result<StoredRelease> => {
  try {
    return ok(toRelease(parseJson(unpack(stored)), stored))
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const record = `${stored.kind} ${namespaceOf(stored)}/${stored.metadata.name}`
    return failure({ type: 'fatal', message: `the release record in ${record} is damaged: ${error.message}` })
  }
})

function toRelease(json: unknown, stored: KubeObject): StoredRelease {
  const name = textAt(json, 'name')
  const revision = numberAt(json, 'version')
  const status = textAt(json, 'info', 'status')
  const manifest = dig(json, 'manifest') ?? ''
  if (!name || !revision || !status || typeof manifest !== 'string') {
    throw new UserError('it does not hold a Helm release')
  }
  const about = (field: string) => textAt(json, 'chart', 'metadata', field)
  const named = textAt(json, 'namespace')
  const description = textAt(json, 'info', 'description') ?? ''
  return {
    name,
    namespace: namespaceOf(stored),
    targetNamespace: named === namespaceOf(stored) ? undefined : named,
    objects: parseManifest(manifest, 'its manifest'),
    hooks: listAt(json, 'hooks').flatMap(toHooks),
    record: {
      revision,
      status,
      description,
      // Only newer Helms write rollback_revision, and only they let a user replace the description.
      isRollback:
        status === 'pending-rollback' ||
        Boolean(numberAt(json, 'info', 'rollback_revision')) ||
        /^Rollback to \d+/.test(description),
      chart: { name: about('name') ?? '', version: about('version') ?? '', appVersion: about('appVersion') },
      deployedAt: timeOf(dig(json, 'info', 'last_deployed')) ?? createdAt(stored),
      storedAt: createdAt(stored),
      stored,
      crdFiles: listAt(json, 'chart', 'files')
        .filter((file) => /^crds\/.*\.(ya?ml|json)$/.test(textAt(file, 'name') ?? ''))
        .flatMap((file) => textAt(file, 'data') ?? []),
    },
  }
}

function toHooks(hook: unknown): Hook[] {
  return parseManifest(textAt(hook, 'manifest') ?? '', 'one of its hooks').map(({ object }) => ({
    object,
    template: textAt(hook, 'path'),
    events: listAt(hook, 'events').map(String),
    phase: textAt(hook, 'last_run', 'phase') ?? '',
    completedAt: timeOf(dig(hook, 'last_run', 'completed_at')),
  }))
}
