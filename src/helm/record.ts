// Helm's storage format: JSON, gzipped, in base64, under the key `release`. A Secret adds its own base64.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/storage/driver/util.go#L36-L88
import { gunzipSync } from 'node:zlib'
import { memoize, memoizeLast } from '../kube/collections.js'
import { listAt, numberAt, parseJson, stringAt, valueAt } from '../kube/json.js'
import { createdAt, namespaceOf, type KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { parseTimestamp } from '../text/duration.js'
import { fromBase64 } from '../text/encoding.js'
import { codeOf, UserError } from '../text/errors.js'
import { MAX_BYTES, SIZE_LIMIT } from '../text/limit.js'
import { describesFailedRollback, rollbackTargetIn, stepFailureIn } from './description.js'
import { parseManifest } from './manifest.js'
import type { Hook, StoredRelease } from './release.js'

/** Returns the record's JSON text. Throws a `UserError` if it is missing, corrupt or too large. */
export function unpackRecord(stored: KubeObject): string {
  const encoded = stringAt(stored, 'data', 'release')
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

export const decodeRecord = memoize(decode)

/**
 * Decodes a record and remembers only the latest, since keeping a long history would take more memory than all else.
 */
export const decodeRecordWithoutKeeping = memoizeLast(decode)

function decode(stored: KubeObject): Result<StoredRelease> {
  try {
    return ok(toRelease(parseJson(unpackRecord(stored)), stored))
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const record = `${stored.kind} ${namespaceOf(stored)}/${stored.metadata.name}`
    return failure({
      type: 'fatal',
      code: 'release-record-damaged',
      message: `the release record in ${record} is damaged: ${error.message}`,
    })
  }
}

function toRelease(json: unknown, stored: KubeObject): StoredRelease {
  const name = stringAt(json, 'name')
  const revision = numberAt(json, 'version')
  const status = stringAt(json, 'info', 'status')
  const manifest = valueAt(json, 'manifest') ?? ''
  if (!name || !revision || !status || typeof manifest !== 'string') {
    throw new UserError('it does not hold a Helm release')
  }
  const about = (field: string) => stringAt(json, 'chart', 'metadata', field)
  const named = stringAt(json, 'namespace')
  const description = stringAt(json, 'info', 'description') ?? ''
  const deployedAt = parseTimestamp(valueAt(json, 'info', 'last_deployed')) ?? createdAt(stored)
  const installedAt = parseTimestamp(valueAt(json, 'info', 'first_deployed'))
  // Only newer Helms write rollback_revision, and only they let a user replace a rollback's description.
  // See https://github.com/helm/helm/blob/e9b85e4de16a/pkg/action/rollback.go#L183-L203
  const rollbackTo = numberAt(json, 'info', 'rollback_revision') || rollbackTargetIn(description)
  const isRollback =
    status === 'pending-rollback' ||
    rollbackTo !== undefined ||
    describesFailedRollback(description, name, deployedAt === (installedAt ?? deployedAt))
  const hooks = listAt(json, 'hooks').flatMap(toHooks)
  return {
    name,
    namespace: namespaceOf(stored),
    targetNamespace: named === namespaceOf(stored) ? undefined : named,
    objects: parseManifest(manifest, 'its manifest', { tolerant: true }),
    hooks: isRollback ? hooks.map((hook) => forgetRunBefore(deployedAt, hook)) : hooks,
    record: {
      revision,
      status,
      description,
      isRollback,
      rollbackTo,
      failedByStep: stepFailureIn(description),
      chart: { name: about('name') ?? '', version: about('version') ?? '', appVersion: about('appVersion') },
      deployedAt,
      installedAt,
      storedAt: createdAt(stored),
      appliesOnServer: stringAt(json, 'apply_method') === 'ssa',
      stored,
      crdFiles: listAt(json, 'chart', 'files')
        .filter((file) => /^crds\/.*\.(ya?ml|json)$/.test(stringAt(file, 'name') ?? ''))
        .flatMap((file) => stringAt(file, 'data') ?? []),
    },
  }
}

/** A rollback copies the hooks of the revision that it goes back to, together with their results. */
const forgetRunBefore = (time: number, hook: Hook): Hook =>
  (hook.startedAt ?? hook.completedAt ?? time) < time
    ? { ...hook, phase: '', startedAt: undefined, completedAt: undefined }
    : hook

function toHooks(hook: unknown): Hook[] {
  return parseManifest(stringAt(hook, 'manifest') ?? '', 'one of its hooks', { tolerant: true }).map((declared) => ({
    ...declared,
    template: stringAt(hook, 'path'),
    events: listAt(hook, 'events').map(String),
    phase: stringAt(hook, 'last_run', 'phase') ?? '',
    startedAt: parseTimestamp(valueAt(hook, 'last_run', 'started_at')),
    completedAt: parseTimestamp(valueAt(hook, 'last_run', 'completed_at')),
  }))
}
