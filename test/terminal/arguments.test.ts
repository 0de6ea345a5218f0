import { expect, test } from '@jest/globals'
import { parseArguments } from '../../src/terminal/arguments.js'

const parse = (line) => parseArguments(line.split(' '))

test.each([
  ['install-wait web -n prod -- helm upgrade -n other --json', 'web', ['helm', 'upgrade', '-n', 'other', '--json']],
  ['install-wait --release web --rollback -- sh -- x', 'web', ['sh', '--', 'x']],
  ['install-wait -- web', 'web', undefined],
  ['install-wait web --', 'web', undefined],
  ['verify web -- api', 'web api', undefined],
])('%s', (line, releases, command) => {
  const { inputs, deployArguments, json } = parse(line)
  expect([inputs.release.trim().replaceAll('\n', ' '), deployArguments, json]).toEqual([releases, command, false])
})

test('there is only one deploy command', () => {
  expect(() => parse('install-wait web --deploy ./one -- ./other')).toThrow('either with --deploy or after --')
})
