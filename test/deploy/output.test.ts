import { expect, test } from '@jest/globals'
import { CommandOutput, errorOf, templateIn } from '../../src/release/deploy/output.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { oneLine } from '../../src/text/words.js'

test.each([
  [
    'one line',
    'Error: UPGRADE FAILED: create: Secret is invalid: Too long',
    'UPGRADE FAILED: create: Secret is invalid: Too long',
  ],
  [
    'its usage below',
    'Error: "helm upgrade" requires 2 arguments\n\nUsage:  helm upgrade [RELEASE]',
    '"helm upgrade" requires 2 arguments',
  ],
  [
    'indented lines',
    'Error: INSTALLATION FAILED: web/templates/a.yaml:3:14\n  executing "x":\n    nil pointer',
    'INSTALLATION FAILED: web/templates/a.yaml:3:14 executing "x": nil pointer',
  ],
  [
    'a list',
    "Error: values don't meet the schema:\nweb:\n- at '/a': got string\n- at '/b': missing",
    "values don't meet the schema: web: - at '/a': got string - at '/b': missing",
  ],
  ["a tool's last words after it", '  Error: UPGRADE FAILED: no space\nFAILED RELEASES', 'UPGRADE FAILED: no space'],
  ['an error that the script tolerated', 'Error: release: not found\nmigrating\nno such table', 'no such table'],
  ['no Helm at all', 'cannot reach the registry\ncleaning up', 'cannot reach the registry'],
])('the error of an output with %s', (_, output, error) => {
  expect(oneLine(errorOf(output.split('\n')))).toBe(error)
})

test.each([
  ['execution error at (web/templates/all.yaml:7:3): no tag', { template: 'web/templates/all.yaml', line: 7 }],
  [
    'template: web/charts/db/templates/_helpers.tpl:12:5: executing',
    { template: 'web/charts/db/templates/_helpers.tpl', line: 12 },
  ],
  [
    'YAML parse error on web/templates/all.yaml: yaml: line 4: no key',
    { template: 'web/templates/all.yaml', line: undefined },
  ],
  ['path "./chart" not found', undefined],
])('the template in "%s"', (error, expected) => {
  expect(templateIn(error)).toEqual(expected)
})

function quoted(lines, { commandLine = '', env = {}, values = [] } = {}) {
  const output = new CommandOutput(commandLine, env)
  output.add(lines.join('\n'), 'stdout')
  const redactor = new Redactor()
  redactor.learn([...values, ...output.secrets])
  return redactor.output(output.lines.join('\n')).split('\n')
}

test.each([
  ["a Secret's value", ['got hunter2'], { values: ['hunter2'] }, ['got ***']],
  ['a masked value, also from before it was masked', ['got hunter2', '::add-mask::hunter2'], {}, ['got ***']],
  ['a variable', ['got hunter2'], { env: { DB_PASSWORD: 'hunter2' } }, ['got ***']],
  ['a value of --set', ['got hunter2'], { commandLine: 'helm upgrade --set a=b,db.password=hunter2,c=d' }, ['got ***']],
  ['a quoted one', ['got hunter2'], { commandLine: 'helm upgrade --set "apiKey=hunter2"' }, ['got ***']],
  ['a trace', ["+ helm registry login --password 'hunter 2' oci"], {}, ["+ helm registry login --password '***' oci"]],
  ['printed values', ['  password: hunter2', '{"token":"abcd1234"}'], {}, ['  password: ***', '{"token":"***"}']],
  ['a URL', ['dial postgres://app:hunter2@db'], {}, ['dial postgres://app:***@db']],
])('%s is not quoted', (_, lines, options, expected) => {
  expect(quoted(lines, options)).toEqual(expected)
})

test('what only sounds like a credential stays', () => {
  const lines = ['/work/chart: failed to get token: unauthorized, true']
  expect(quoted(lines, { env: { PWD: '/work/chart', USE_TOKEN: 'true' } })).toEqual(lines)
})

test('only the last lines are kept, without colours', () => {
  const kept = quoted(Array.from({ length: 5000 }, (_, n) => `\x1b[31mline ${n}\x1b[0m`))
  expect([kept.length, kept.at(-1)]).toEqual([1000, 'line 4999'])
})

const encoded = btoa('Pr0d-4711')

test.each([
  ['stringData', 'kind: Secret\nstringData:\n  DATABASE: Pr0d-4711 # ours'],
  ['a part of it', 'stringData:\n  # ours\n  DATABASE: "Pr0d-4711"'],
  ['a block scalar', 'stringData:\n  file: |\n    one\n\n    Pr0d-4711\nkind: Secret'],
  ['data before the kind, in a list', `items:\n- apiVersion: v1\n  data:\n    DATABASE: ${encoded}\n  kind: Secret`],
  ['data that lacks its base64', 'kind: Secret\nmetadata:\n  name: a\ndata:\n  DATABASE: Pr0d-4711'],
  ['JSON', JSON.stringify({ data: { DATABASE: encoded, other: 'YQ==' }, kind: 'Secret' }, null, 4)],
  ['JSON on one line', JSON.stringify({ data: { other: 'YQ==', DATABASE: encoded }, kind: 'Secret' })],
  ['a diff', `shop, a, Secret (v1) has changed:\n  data:\n\x1b[31m-   DATABASE: Pr0d-4711\x1b[0m\n+   DATABASE: other`],
  ['values before their manifest', `USER-SUPPLIED VALUES:\ndb: Pr0d-4711\n\nMANIFEST:\n---\ndata:\n  a: ${encoded}`],
])('a Secret that is printed as %s is hidden in both forms, wherever the chunks end', (_, printed) => {
  const text = `${printed}\nlater Pr0d-4711 and ${encoded}`
  for (let end = 0; end < printed.length; end += 7) {
    const output = new CommandOutput('', {})
    // The first search is due in the middle of the Secret.
    output.add(`${'.'.repeat(2 ** 16 - end - 1)}\n${text.slice(0, end)}`, 'stdout')
    output.add('a warning\n', 'stderr')
    output.add(text.slice(end), 'stdout')
    const redactor = new Redactor()
    redactor.learn(output.secrets)
    expect(redactor.text(output.lines.at(-1))).toBe('later *** and ***')
  }
})

test("a ConfigMap's settings stay, also after a Secret", () => {
  const lines = ['kind: Secret', 'metadata: {}', '---', 'data:', '  mode: production', '  level: info']
  expect(quoted(lines)).toEqual(lines)
})

test('a credential is remembered when its line is long gone', () => {
  expect(quoted(['token=hunter2', '.\n'.repeat(2 ** 21), 'got hunter2']).at(-1)).toBe('got ***')
})

test('of a line without an end, only the start is kept', () => {
  const output = new CommandOutput('', {})
  for (let chunk = 0; chunk < 100; chunk++) output.add('x'.repeat(2 ** 16), 'stdout')
  expect(output.lines.map(({ length }) => length < 2 ** 17)).toEqual([true])
})

test.each(['token=a', '::add-mask::a'])('nothing is quoted once there is no room for another %s', (start) => {
  const output = new CommandOutput('', {})
  output.add(Array.from({ length: 50_000 }, (_, n) => `${start}${n}\n`).join(''), 'stdout')
  expect(output.secrets.length).toBeLessThan(20_000)
  expect(output.lines).toEqual([expect.stringContaining('too many credentials')])
})
