import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { readdirSync } from 'node:fs'
import { inputEntries, inputName } from '../../src/options/inputs.js'
import { readOptions } from '../../src/options/read.js'
import { UserError } from '../../src/text/errors.js'
import { holds, textOf } from '../support/property.js'

const readAll = (given) => readOptions((name) => ({ release: 'web', ...given })[name])
const read = (given) => readAll(given).options

test('an empty input gets its default', () => {
  expect(read({ timeout: '', mode: ' ', 'fail-fast': '\n' })).toMatchObject({
    timeout: undefined,
    mode: 'install-wait',
    failFast: true,
    ignore: [],
  })
})

test('spaces, CRLF and the case of keywords do not matter', () => {
  expect(
    read({
      release: ' web,\r\n ops/api-* \r\n',
      mode: 'Install-Wait',
      'fail-fast': 'FALSE',
      expect: 'Revision = 07',
      'wait-for': 'a/ClusterRole/system:x',
    }),
  ).toMatchObject({
    release: [{ name: 'web' }, { namespace: 'ops', name: 'api-*' }],
    mode: 'install-wait',
    failFast: false,
    expect: [{ key: 'revision', value: '7' }],
    waitFor: [{ namespace: 'a', kind: 'ClusterRole', name: 'system:x' }],
  })
})

test.each([
  [{ release: ' , ' }, 'Input release is required'],
  [{ release: 'a/b/c' }, 'Input release takes name or namespace/name'],
  [{ timeout: 'soon' }, 'Input timeout takes a duration such as 90s, 5m, 1h30m or 3d, not "soon"'],
  [{ 'fail-fast': 'maybe' }, 'Input fail-fast takes true or false'],
  [{ expect: 'revision=latest' }, 'Input expect takes a revision that is a number'],
  [{ ignore: 'canary' }, 'Input ignore takes Kind/name'],
  [{ 'wait-for': 'Secret/tls-*' }, 'without wildcards'],
  [{ 'chart-path': 'package.json/chart' }, 'package.json/chart is not a folder'],
  [{ 'log-lines': '-1' }, 'Input log-lines takes a whole number'],
  [{ uninstall: 'true' }, 'Input uninstall works only in mode delete-wait, and the mode is install-wait'],
  [{ teardown: 'true', 'older-than': '1d' }, 'Input older-than works only in mode delete-wait'],
  [{ mode: 'verify', teardown: 'true' }, 'Input teardown works only in mode install-wait'],
  [{ mode: 'verify', deploy: 'helm upgrade' }, 'Input deploy works only in mode install-wait'],
  [{ mode: 'delete-wait', rollback: 'true' }, 'Input rollback works only in mode install-wait'],
  [{ mode: 'delete-wait', release: '*', uninstall: 'true' }, 'is only wildcards'],
  [{ manifest: 'absent.yaml' }, 'Input manifest: absent.yaml does not exist'],
  [{ manifest: '/dev/zero' }, 'Input manifest: /dev/zero is larger than the limit of 32 MiB'],
  [{ manifest: '/dev/null' }, 'holds no objects'],
  [{ manifest: 'kind: Secret\ndata: {a: b}' }, "Input manifest takes a file's path, not its contents"],
])('%j is refused', (given, message) => expect(() => read(given)).toThrow(message))

test.each([
  [{ drift: 'fail' }, ['Input drift does nothing in mode install-wait: it works only in verify']],
  [
    { mode: 'delete-wait', expect: 'revision=2' },
    ['Input expect does nothing in mode delete-wait: it works only in install-wait and verify'],
  ],
  [{ drift: 'warn', 'stale-after': '900s', mode: 'delete-wait' }, []],
  [{ teardown: 'true', leftovers: 'delete', 'delete-namespace': 'true' }, []],
])('%j warns of %j', (given, warnings) => expect(readAll(given).warnings).toEqual(warnings))

test.each([
  ...['timeout', 'grace', 'stable-for', 'stale-after'].map((name) => [name, '1M', '1m for minutes, or 30d for months']),
  ['older-than', '6 M', '6m for minutes, or 180d for months'],
  ['older-than', '1M15d', '1m for minutes, or 30d for months'],
  ['older-than', '7', '7s for seconds, or 7d for days'],
])('%s: %s is ambiguous', (name, text, spellings) => {
  expect(() => read({ [name]: text })).toThrow(`Input ${name}: ${text} is ambiguous: write ${spellings}`)
})

test.each([
  ['1m', 60],
  ['1H30M', 5400],
  ['1M30S', 90],
  ['500MS', 0.5],
  ['1D', 86_400],
  ['3600', 3600],
  ['0', 0],
])('%s can only be %d seconds', (text, seconds) => {
  expect(read({ mode: 'delete-wait', 'older-than': text }).olderThan).toBe(seconds * 1000)
})

test.each([
  '"pvc/a", \'pvc/b\'',
  'pvc/"a"\n“pvc/b”',
  '"pvc/a, pvc/b"',
  "# the data, all of it\r\npvc/a # don't delete, ever\r\npvc/b\t#nor this, it's live\r\n# pvc/c",
  'pvc/a# uploads\npvc/b #',
  'pvc/a,#uploads\n"pvc/b"#logs',
  'pvc/a # data.db is in it\npvc/b',
  '- pvc/a\n- "pvc/b" # logs\n-',
  '[pvc/a, pvc/b] # both',
  '[\n  "pvc/a",\n  "pvc/b"\n]',
])('the list %j has two entries', (ignore) => {
  expect(read({ ignore }).ignore).toEqual(['a', 'b'].map((name) => ({ kind: 'pvc', name })))
})

test.each([
  ['deploy/web#spec.replicas # the autoscaler, not us', 'spec.replicas'],
  ['deploy/web #spec.replicas', 'spec.replicas'],
  ['deploy/web #spec.replicas # scaled', 'spec.replicas'],
  ['"deploy/web"#spec.replicas', 'spec.replicas'],
  ['deploy/web#spec.ports[0]', 'spec.ports[0]'],
  ['["deploy/web#spec.ports[0]"]', 'spec.ports[0]'],
])('%s names a field', (ignore, field) => {
  expect(read({ ignore }).ignore).toEqual([{ kind: 'deploy', name: 'web', field }])
})

test('every list is read in that way', () => {
  expect(
    read({ release: '- "pr-*" # previews', exclude: "['pr-1'] # demo, until May", expect: 'app-version="build #5"' }),
  ).toMatchObject({ release: [{ name: 'pr-*' }], exclude: [{ name: 'pr-1' }], expect: [{ value: 'build #5' }] })
})

test('a manifest file has no revision to go back to', () => {
  const manifest = 'test/fixtures/ConfigMap/' + readdirSync('test/fixtures/ConfigMap')[0]
  expect(() => read({ manifest, rollback: 'true' })).toThrow('Input rollback needs a release record')
})

test('deploy keeps its indentation, and loses the carriage returns of a file saved on Windows', () => {
  expect(read({ deploy: 'cat <<END\r\n  a: b\r\nEND\r\n' }).deploy).toBe('cat <<END\n  a: b\nEND\n')
})

test('any text is accepted, or refused with a sentence about an input', () => {
  const names = inputEntries()
    .map(([key]) => inputName(key))
    .filter((name) => !/manifest|rules|path/.test(name))
  holds(
    fc.constantFrom(...names),
    textOf(['web', '/', '*', ',', '\n', '=', 'revision', '#', '5', 'm', 'true', ' ', '.']),
    (name, text) => {
      try {
        return read({ [name]: text }).release.length > 0
      } catch (error) {
        return error instanceof UserError && /^Input [a-z-]+\b/.test(error.message)
      }
    },
  )
})
