// Loaded only for a repair.
import { parse, stringify } from 'lossless-json'
import { gzipSync } from 'node:zlib'
import { objectAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { toBase64 } from '../text/encoding.js'
import { unpackRecord } from './record.js'

/**
 * The record with another status, in both the payload and the label. JSON.parse would round the large integers in its
 * values.
 */
export function withStatus(stored: KubeObject, status: string): KubeObject & { data: object } {
  const record = objectAt(parse(unpackRecord(stored)))
  const packed = gzipSync(stringify({ ...record, info: { ...objectAt(record, 'info'), status } }) ?? '', {
    level: 9,
  }).toString('base64')
  return {
    ...stored,
    metadata: { ...stored.metadata, labels: { ...stored.metadata.labels, status } },
    data: { ...objectAt(stored, 'data'), release: stored.kind === 'Secret' ? toBase64(packed) : packed },
  }
}
