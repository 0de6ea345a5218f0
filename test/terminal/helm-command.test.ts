import { expect, test } from '@jest/globals'
import { MODES } from '../../src/options/inputs.js'
import { parseArguments } from '../../src/terminal/arguments.js'
import { help } from '../../src/terminal/help.js'

const parse = (line) => parseArguments(line.split(' '))

test.each([
  ['upgrade --install web ./chart -n prod', { release: 'web', namespace: 'prod' }],
  ['upgrade -f values.yaml --set a=b -i web ./chart --namespace=prod', { release: 'web', namespace: 'prod' }],
  ['install web ./chart --kube-context live --timeout 9m', { release: 'web', context: 'live', timeout: '9m' }],
  ['upgrade -if values.yaml web ./chart -in prod', { release: 'web', namespace: 'prod' }],
  ['upgrade web ./chart -nprod --description -nightly --dry-run=False', { release: 'web', namespace: 'prod' }],
  ['install --server-side web ./chart', { release: 'web' }],
  ['upgrade --server-side auto web ./chart', { release: 'web' }],
  ['-n prod --kube-context=live upgrade -i web ./chart', { release: 'web', namespace: 'prod', context: 'live' }],
  ['rollback web 3', { release: 'web' }],
  ['rollback web', { release: 'web' }],
])('%s is run as it is, and judged', (line, inputs) => {
  expect(parse(line)).toMatchObject({
    command: 'gate',
    inputs: { mode: 'install-wait', ...inputs },
    deployArguments: ['helm', ...line.split(' ')],
  })
})

test('our flags are taken out, and come before what Helm is told', () => {
  const line = 'upgrade --gate-rollback web --gate-smoke http://web/ ./chart --timeout 9m --gate-timeout=2m --gate-json'
  expect(parse(line)).toMatchObject({
    json: true,
    inputs: { release: 'web', rollback: 'true', smoke: 'http://web/', timeout: '2m' },
    deployArguments: ['helm', 'upgrade', 'web', './chart', '--timeout', '9m'],
  })
})

test('uninstall is a teardown with the flags that matter to Helm', () => {
  expect(parse('uninstall web api --keep-history=True --wait --cascade foreground --timeout 9m')).toMatchObject({
    inputs: { mode: 'delete-wait', release: 'web\napi', uninstall: 'true', 'dry-run': 'false' },
    likeHelm: { uninstallFlags: ['--keep-history=True', '--cascade=foreground', '--timeout=9m'], mustExist: true },
  })
  expect(parse('uninstall web --dry-run').inputs['dry-run']).toBe('true')
  expect(parse('uninstall web --ignore-not-found').likeHelm.mustExist).toBe(false)
})

test.each([
  ['upgrade web ./chart', true, ''],
  ['upgrade web ./chart --timeout 0s', true, ''],
  ['uninstall web --timeout 0h9m', true, '0h9m'],
  ['upgrade web ./chart --timeout 9m --gate-timeout 2m', false, '2m'],
])('Helm keeps its own time unless we are given one: %s', (line, helmKeepsTime, timeout) => {
  expect(parse(line)).toMatchObject({ likeHelm: { helmKeepsTime }, inputs: { timeout } })
})

test.each([
  ['-o json', true],
  ['--output=table', false],
  ['-o json --gate-json', false],
])('with %s, whether Helm has standard output is %s', (flags, helmHasStdout) => {
  expect(parse(`upgrade web ./chart ${flags}`)).toMatchObject({ helmHasStdout })
})

test('a dry run only runs Helm', () => {
  expect(parse('upgrade web ./chart --dry-run=server').command).toBe('helm')
})

test.each([
  ['install ./chart --generate-name', "needs the release's name"],
  ['upgrade web ./chart --gate-rolback', '--gate-rolback'],
  ['upgrade web ./chart --gate-deploy x', 'has no place here'],
  ['uninstall web -n a --gate-namespace b', 'has no place here'],
  ['upgrade web ./chart --kube-apiserver https://other.test', 'would reach only Helm'],
  ['uninstall pr-*', 'has no *'],
  ['--json upgrade web ./chart', 'Put upgrade first'],
  ['install-wait -- helm secrets upgrade web chart', 'Name the release before --'],
  ['install-wait -n prod -- ./deploy.sh', 'Name the release before --'],
  ['install-wait -- make -C ops deploy', 'Name the release before --'],
  ['uninstall web --force', 'cannot pass --force'],
])('%s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message)
})

test.each([
  ['install-wait -- helm upgrade web ./chart -n prod', { release: 'web', namespace: 'prod' }],
  ['install-wait api -n live -- helm upgrade web ./chart -n prod', { release: 'api\n', namespace: 'live' }],
])('after --, Helm fills in what is not given: %s', (line, inputs) => {
  expect(parse(line).inputs).toMatchObject(inputs)
})

test.each([...MODES, 'upgrade'])('the help of %s fits on a screen, and has an example at its top', (mode) => {
  const lines = help(mode).trimEnd().split('\n')
  expect(lines.length).toBeLessThanOrEqual(24)
  expect(lines.slice(0, 4).join('\n')).toMatch(new RegExp(`helm.gate ${mode} `))
})
