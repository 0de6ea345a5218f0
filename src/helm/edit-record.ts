// Edits Helm's release records. This module is loaded only when a record is written.
import { parse, stringify } from 'lossless-json'
import { gzipSync } from 'node:zlib'
import { listAt, objectAt, stringAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { toBase64 } from '../text/encoding.js'
import { unpackRecord } from './record.js'

export interface RecordEdit {
  status?: 'deployed' | 'failed' | 'superseded'
  /** What `helm history` shows. */
  description?: string
  /** An earlier copy of the record. The hooks that only it has are put back. */
  hooksOf?: KubeObject
}

/** JSON.parse would round the large integers in a release's values. */
const read = (stored: KubeObject) => objectAt(parse(unpackRecord(stored)))

/** The Secret or ConfigMap with the edit made. All else in it stays as Helm wrote it. */
export function editRecord(stored: KubeObject, { hooksOf, ...info }: RecordEdit): KubeObject & { data: object } {
  const record = read(stored)
  const edited = {
    ...record,
    info: { ...objectAt(record, 'info'), ...info },
    ...(hooksOf && { hooks: mergeHooks(listAt(read(hooksOf), 'hooks'), listAt(record, 'hooks')) }),
  }
  const packed = gzipSync(stringify(edited) ?? '', { level: 9 }).toString('base64')
  const { metadata } = stored
  return {
    ...stored,
    metadata: { ...metadata, labels: { ...metadata.labels, ...(info.status && { status: info.status }) } },
    data: { ...objectAt(stored, 'data'), release: stored.kind === 'Secret' ? toBase64(packed) : packed },
  }
}

/** A hook that the record still has keeps its last run. */
const mergeHooks = (all: unknown[], present: unknown[]): unknown[] =>
  all.map((hook) => present.find((other) => stringAt(other, 'manifest') === stringAt(hook, 'manifest')) ?? hook)
