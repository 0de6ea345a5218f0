import { expect, test } from '@jest/globals'
import { asDryRun, asTemplate } from '../../src/helm/dry-run.js'
import { MODES } from '../../src/options/inputs.js'
import { parseArguments } from '../../src/terminal/arguments.js'
import { help } from '../../src/terminal/help.js'

const parse = (line) => parseArguments(line.split(' '))

const targetOf = ({ inputs, connection }) => [inputs.release, connection.variables.HELM_NAMESPACE].join(' ').trim()

test.each([
  ['upgrade --install web ./chart -n prod', 'web prod'],
  ['upgrade -f values.yaml --set a=b -i web ./chart --namespace=prod', 'web prod'],
  ['upgrade -if values.yaml web ./chart -in prod', 'web prod'],
  ['upgrade web ./chart -nprod --description -nightly --dry-run=False', 'web prod'],
  ['upgrade -i -n g -ojson shop ./chart', 'shop g'],
  ['upgrade -v 1 web ./chart', 'web'],
  ['upgrade --log-dir logs web ./chart --dry-run=', 'web'],
  ['upgrade --description -h web ./chart', 'web'],
  ['upgrade --description --gate-json web ./chart', 'web'],
  ['upgrade --newer-flag=true web ./chart', 'web'],
  ['install --server-side web ./chart', 'web'],
  ['upgrade --server-side auto web ./chart', 'web'],
  ['-n prod upgrade -i -- web ./chart', 'web prod'],
  ['rollback web 3', 'web'],
  ['rollback web', 'web'],
])('%s is run as it is, and %s is judged', (line, target) => {
  expect(parse(line)).toMatchObject({ command: 'gate', deployArguments: ['helm', ...line.split(' ')] })
  expect(targetOf(parse(line))).toBe(target)
})

test("Helm's flags for the cluster become its variables, which the gate and its Helm both go by", () => {
  const flags = '--kube-context live --kube-as-user=x --kube-as-group a --kube-as-group b --kubeconfig k'
  expect(parse(`upgrade web ${flags} ./chart`)).toMatchObject({
    connection: {
      variables: { HELM_KUBECONTEXT: 'live', HELM_KUBEASUSER: 'x', HELM_KUBEASGROUPS: 'a,b' },
      kubeconfig: 'k',
    },
    inputs: { context: '', kubeconfig: '' },
    deployArguments: ['helm', 'upgrade', 'web', './chart'],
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

test.each(['uninstall', 'un', 'del', 'delete'])('%s is a teardown with the flags that matter to Helm', (command) => {
  expect(parse(`${command} web api --keep-history=True --wait --cascade foreground --timeout 9m`)).toMatchObject({
    inputs: { mode: 'delete-wait', release: 'web\napi', uninstall: 'true', 'dry-run': '' },
    likeHelm: { uninstallFlags: ['--keep-history=True', '--cascade=foreground', '--timeout=9m'], mustExist: true },
  })
  expect(parse(`${command} web --ignore-not-found`).likeHelm.mustExist).toBe(false)
})

test.each(['--dry-run', '--gate-dry-run', '--dry-run --gate-dry-run=false', '--dry-run=false --gate-dry-run'])(
  'uninstall %s deletes nothing',
  (flags) => expect(parse(`uninstall web ${flags}`).inputs['dry-run']).toBe('true'),
)

test.each([
  ['upgrade web ./chart', undefined],
  ['upgrade web ./chart --timeout 0s', undefined],
  ['uninstall web --timeout 1s --timeout 0h9m', 540_000],
])("Helm's timeout in %s is %s", (line, timeout) => {
  expect(parse(line)).toMatchObject({ likeHelm: { timeout }, inputs: { timeout: '' } })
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
  ['upgrade web ./chart --rollback', 'Write --gate-rollback'],
  ['upgrade web ./chart --context prod', 'Write --kube-context'],
  ['upgrade --newer-flag web ./chart', 'cannot tell which word names the release'],
  ['upgrade web ./chart -ojson --wait', 'Write --output=json'],
  ['upgrade web ./chart --description --kube-context=live', 'Write --description=--kube-context=live'],
  ['upgrade web ./chart --timeout', '--timeout needs a value'],
  ['--atomic upgrade web ./chart', 'Put upgrade before --atomic'],
  ['uninstall pr-*', 'is no pattern here'],
  ['uninstall web,api', 'is no pattern here'],
  ['uninstall web\t#old', 'is no pattern here'],
  ['uninstall prod/web', 'is no pattern here'],
  ['uninstall web -n pr-*', 'is no pattern here'],
  ['--json upgrade web ./chart', 'Put upgrade first'],
  ['install-wait -- helm secrets upgrade web chart', 'Name the release before --'],
  ['install-wait -n prod -- ./deploy.sh', 'Name the release before --'],
  ['install-wait -- make -C ops deploy', 'Name the release before --'],
])('%s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message)
})

test.each([
  ['install-wait -- helm upgrade web ./chart -n prod', { release: 'web', namespace: '' }],
  ['install-wait api -n live -- helm upgrade web ./chart -n prod', { release: 'api\n', namespace: 'live' }],
])('after --, Helm fills in what is not given: %s', (line, inputs) => {
  expect(parse(line)).toMatchObject({ inputs, connection: { variables: { HELM_NAMESPACE: 'prod' } } })
})

test.each([...MODES, 'upgrade'])('the help of %s fits on a screen, and has an example at its top', (mode) => {
  const lines = help(mode).trimEnd().split('\n')
  expect(lines.length).toBeLessThanOrEqual(24)
  expect(lines.slice(0, 4).join('\n')).toMatch(new RegExp(`helm.gate ${mode} `))
})

test.each([
  ['plan web ./chart -f a.yaml', 'upgrade --dry-run=server --output=json --install web ./chart -f a.yaml'],
  ['-n prod plan -- web ./chart', '-n prod upgrade --dry-run=server --output=json --install -- web ./chart'],
  [
    'plan web plan --dry-run=none -o yaml --kube-context a',
    'upgrade --dry-run=server --output=json --install web plan',
  ],
  ['install web ./chart --dry-run --gate-dry-run --gate-test', 'install --dry-run=server --output=json web ./chart'],
])('%s only verifies, and renders with helm %s', (line, rendering) => {
  const { inputs, deployArguments, plannedUpgrade } = parse(line)
  expect([inputs.mode, inputs.release, inputs.test, deployArguments]).toEqual(['verify', 'web', '', undefined])
  expect(asDryRun(plannedUpgrade).slice(1).join(' ')).toBe(rendering)
})

test.each([
  ['-i -f a.yaml', '-f a.yaml'],
  ['-if a.yaml', '--values=a.yaml'],
  ['-if=a.yaml', '--values=a.yaml'],
  ['-in prod --history-max 3', '--namespace=prod'],
  ['-io json --set a=b', '--set a=b'],
])('a first install with %s is rendered by helm template with %s', (given, kept) => {
  const { plannedUpgrade } = parse(`plan web ./chart ${given}`)
  expect(asTemplate(plannedUpgrade).slice(1).join(' ')).toBe(`template --include-crds web ./chart ${kept}`)
})

test("Helm's own dry run has no report to put into a file", () => {
  expect(() => parse('upgrade web ./chart --dry-run --gate-report-file r.json')).toThrow('--gate-dry-run')
})

test('the report file is ours, and its name is no word of Helm', () => {
  expect(parse('upgrade --gate-report-file r.json web ./chart')).toMatchObject({
    reportFile: 'r.json',
    deployArguments: ['helm', 'upgrade', 'web', './chart'],
  })
})
