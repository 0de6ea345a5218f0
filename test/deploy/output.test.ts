import { expect, test } from '@jest/globals'
import { CommandOutput, errorOf, templateIn } from '../../src/deploy/output.js'
import { Redactor } from '../../src/text/redact.js'
import { oneLine } from '../../src/text/words.js'

test.each([
  [
    'one line',
    'Error: UPGRADE FAILED: create: Secret is invalid: Too long',
    'UPGRADE FAILED: create: Secret is invalid: Too long',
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
  redactor.learn({ values: [...values, ...output.secrets], publicNames: [] })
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
