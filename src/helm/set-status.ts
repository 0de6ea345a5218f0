// Loaded only for a repair.
import { parse, stringify } from 'lossless-json'
import { gzipSync } from 'node:zlib'
import { objectAt, stringAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { toBase64 } from '../text/encoding.js'
import { unpackRecord } from './record.js'
import { repairDescription } from './repair-description.js'

/**
 * The record with another status, in both the payload and the label, and a description that says so. JSON.parse would
 * round the large integers in its values.
 */
export function withStatus(stored: KubeObject, status: string): KubeObject & { data: object } {
  const record = objectAt(parse(unpackRecord(stored)))
  const info = objectAt(record, 'info')
  const before = {
    name: stringAt(record, 'name') ?? '',
    status: stringAt(info, 'status') ?? '',
    description: stringAt(info, 'description') ?? '',
  }
  const repaired = { ...record, info: { ...info, status, description: repairDescription(before, status) } }
  const packed = gzipSync(stringify(repaired) ?? '', { level: 9 }).toString('base64')
  return {
    ...stored,
    metadata: { ...stored.metadata, labels: { ...stored.metadata.labels, status } },
    data: { ...objectAt(stored, 'data'), release: stored.kind === 'Secret' ? toBase64(packed) : packed },
  }
}
