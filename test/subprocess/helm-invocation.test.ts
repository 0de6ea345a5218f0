import { expect, test } from '@jest/globals'
import { deployedBy, mayWorkOn, namespaceOf, parseHelm } from '../../src/helm/invocation.js'
import { helmsWrittenIn, onlyRollbacksIn } from '../../src/helm/script.js'

const helm = (line) => parseHelm(line.split(' '))

test.each(['-n a', '-n=a', '-na', '-in a', '--namespace a', '--namespace=a', '-n b --namespace a'])(
  '%s is the namespace a',
  (flags) => expect(namespaceOf(helm(`helm upgrade ${flags} web`))).toBe('a'),
)

test('only a long flag can be given an empty value after its equals sign', () => {
  expect(namespaceOf(helm('helm uninstall web --namespace='))).toBeUndefined()
  expect(namespaceOf(helm('helm uninstall web -n='))).toBe('=')
})

test.each([
  ['helm upgrade web ./chart', true],
  ['helm upgrade web ./chart -n shop', true],
  ['helm install --generate-name ./chart', true],
  ['helm uninstall api web', true],
  ['helm upgrade --flag-of-a-newer-helm value web ./chart', true],
  ['helm upgrade web ./chart -n other', false],
  ['helm upgrade api web', false],
  ['helm upgrade api ./chart --description web', false],
])('%s may work on shop/web: %s', (line, may) => {
  expect(mayWorkOn(helm(line), { namespace: 'shop', name: 'web' })).toBe(may)
})

test('a namespace is not taken for the release of its name', () => {
  expect(mayWorkOn(helm('helm upgrade api ./chart -n shop'), { namespace: 'shop', name: 'shop' })).toBe(false)
})

test.each([
  ['helm upgrade --install web ./chart -n prod', { name: 'web', namespace: 'prod' }],
  ['helm --kube-context eu -f a.yaml install --set a=b --wait api web', { name: 'api' }],
  ['helm upgrade -v 1 web ./chart', { name: 'web' }],
  ['helm upgrade --description -h web ./chart', { name: 'web' }],
  ['helm install --server-side web ./chart', { name: 'web' }],
  ['helm upgrade --server-side false web ./chart', { name: 'web' }],
  ['helm upgrade web ./chart --dry-run=none', { name: 'web' }],
  ['helm upgrade web ./chart --dry-run=', { name: 'web' }],
  ['helm upgrade web ./chart --dry-run=server', undefined],
  ['helm upgrade --flag-of-a-newer-helm value web ./chart', undefined],
  ['helm diff upgrade web ./chart', undefined],
  ['helm uninstall web api', undefined],
])('%s deploys %j', (line, release) => expect(deployedBy(helm(line))).toEqual(release))

test.each([
  ['helm rollback web -- "$REVISION"', ['rollback web $REVISION']],
  ['helm rollback web > log 2>&1 # 3', ['rollback web']],
  ['helm dep build && timeout 600 helm upgrade \\\n  "web" ./chart | tee log', ['upgrade web ./chart']],
  ["# helm rollback web\necho 'helm rollback web'\nhelm history web", []],
  ['helm upgrade web . --description "a; b" || helm del web', ['upgrade web .', 'uninstall web']],
])('the script %j spells out %j', (script, helms) => {
  expect(helmsWrittenIn(script).map(({ command, operands }) => [command, ...operands].join(' '))).toEqual(helms)
})

test.each([
  ['helm rollback web', 1],
  ['set -x\nhelm history web\nhelm rollback web && helm rollback api\n', 2],
  ['helmfile apply || helm rollback web', 0],
  ['helm secrets upgrade web . || helm rollback web', 0],
  ['echo 3 | xargs helm rollback web', 0],
])('of the script %j, %i Helms are rollbacks by hand', (script, count) => {
  expect(onlyRollbacksIn(script)).toHaveLength(count)
})

test('a value that ps has split at its spaces does not hide the release', () => {
  const split = helm('helm upgrade --description fix the bug web ./chart')
  expect([mayWorkOn(split, { name: 'web', namespace: 'shop' }), deployedBy(split)]).toEqual([true, undefined])
})
