import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { gzipSync } from 'node:zlib'
import { parseManifest } from '../../src/helm/manifest.js'
import { decodeRecord } from '../../src/helm/record.js'
import { refOf } from '../../src/kube/object.js'
import { MAX_BYTES } from '../../src/text/limit.js'
import { holds, textOf } from '../support/property.js'

const stored = (bytes) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'r', namespace: 'n' },
  data: { release: Buffer.from(bytes).toString('base64') },
})
const record = (fields) =>
  stored(gzipSync(JSON.stringify({ name: 'web', version: 1, info: { status: 'deployed' }, ...fields })))

describe('a manifest', () => {
  test('has its lists unwrapped, its templates named and its old groups followed', () => {
    const text = `---
# Source: web/templates/empty.yaml
---
# Source: web/templates/list.yaml
kind: List
items:
  - {apiVersion: extensions/v1beta1, kind: Deployment, metadata: {name: 1}}
  - {apiVersion: example.com/v1, kind: AllowList, metadata: {name: a}}
  - {apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}}
`
    expect(parseManifest(text, 'it').map(({ object, template }) => [refOf(object), template])).toEqual([
      [{ group: 'apps', kind: 'Deployment', namespace: '', name: '1' }, 'web/templates/list.yaml'],
      [{ group: 'example.com', kind: 'AllowList', namespace: '', name: 'a' }, 'web/templates/list.yaml'],
    ])
  })

  test('is refused if a document is no object', () => {
    expect(() => parseManifest('NAME: web\nSTATUS: deployed', 'it')).toThrow(
      'it: document 1 is not a Kubernetes object: it has no apiVersion',
    )
  })
})

describe('a record', () => {
  test('is read when it was never compressed', () => {
    expect(decodeRecord(stored('{"name":"web","version":3,"info":{"status":"failed"}}')).value.record).toMatchObject({
      revision: 3,
      status: 'failed',
    })
  })

  test.each([
    ['cut short', stored(gzipSync('{}').subarray(0, 12)), /gzip data is corrupt/],
    ['not JSON', stored(gzipSync('{"password": hunter2')), /does not hold a Helm release$/],
    ['a gzip bomb', stored(gzipSync(Buffer.alloc(MAX_BYTES + 1))), /limit of 32 MiB/],
  ])('is refused when it is %s', (_, object, message) => {
    expect(decodeRecord(object).problem).toEqual({
      type: 'fatal',
      code: 'release-record-damaged',
      message: expect.stringMatching(message),
    })
  })

  test('gives a release or a problem, whatever it holds', () => {
    const manifest = fc.oneof(
      fc.jsonValue(),
      textOf([
        '---\n',
        'kind: ',
        'List\n',
        'items: ',
        '[',
        ']',
        '{',
        '}',
        'apiVersion: v1\n',
        'metadata: ',
        'name: a',
        '&a ',
        '*a',
        '\n',
      ]),
    )
    const fields = fc.record(
      {
        manifest,
        hooks: fc.oneof(fc.jsonValue(), fc.array(fc.record({ manifest }))),
        chart: fc.jsonValue(),
        info: fc.jsonValue(),
      },
      { requiredKeys: [] },
    )
    holds(fc.oneof(fields.map(record), fc.uint8Array().map(stored)), (object) => {
      const { value, problem } = decodeRecord(object)
      return value?.name === 'web' || problem.message.includes('is damaged')
    })
  })
})
