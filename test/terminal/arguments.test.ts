import { expect, test } from '@jest/globals'
import { parseArguments } from '../../src/terminal/arguments.js'

const parse = (line) => parseArguments(line.split(' '))

test.each([
  ['install-wait web -n prod -- helm upgrade -n other --json', 'web', ['helm', 'upgrade', '-n', 'other', '--json']],
  ['install-wait --release web --rollback -- sh -- x', 'web', ['sh', '--', 'x']],
  ['install-wait -- web', 'web', undefined],
  ['install-wait -- helm-controller web', 'helm-controller web', undefined],
  ['install-wait web --', 'web', undefined],
  ['verify web -- api', 'web api', undefined],
])('%s', (line, releases, command) => {
  const { inputs, deployArguments, json } = parse(line)
  expect([inputs.release.trim().replaceAll('\n', ' '), deployArguments, json]).toEqual([releases, command, false])
})

test('there is only one deploy command', () => {
  expect(() => parse('install-wait web --deploy ./one -- ./other')).toThrow('either with --deploy or after --')
})

test.each([
  ['verify web --kube-context live', { context: 'live', namespace: '' }],
  ['verify web --kube-context=live --context live', { context: 'live' }],
  ['verify web --context live', { context: 'live' }],
  ['verify -A web', { namespace: '*', release: 'web\n' }],
  ['verify web --all-namespaces -n prod', { namespace: '*' }],
])("Helm's flags: %s", (line, inputs) => {
  expect(parse(line).inputs).toMatchObject(inputs)
})

test('the flags of a command that is not Helm say nothing about the cluster', () => {
  expect(parse('install-wait web -- ./deploy --kube-context other -A').inputs).toEqual(
    parse('install-wait web -- x').inputs,
  )
})

test('there is only one context', () => {
  expect(() => parse('verify web --context a --kube-context b')).toThrow('name different contexts')
})
