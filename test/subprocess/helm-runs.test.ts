import { expect, test } from '@jest/globals'
import { HelmMessages } from '../../src/helm/messages.js'
import { deployedBy, flagValue, mayWorkOn } from '../../src/subprocess/helm-arguments.js'
import { trackHelms } from '../../src/subprocess/helm-runs.js'

const helm = (line, pid = 2) => ({ pid, argv: line.split(' ') })

test('a Helm has lived between the last look without it and the first one after it', () => {
  const seen = trackHelms([], [helm('helm upgrade web')], 100, 140)
  expect(trackHelms(trackHelms(seen, seen, 140, 180), [], 180, 220)).toMatchObject([
    { startedAfter: 100, seenAt: 140, endedBefore: 220 },
  ])
})

test.each(['-n a', '-n=a', '-na', '--namespace a', '--namespace=a', '-n b --namespace a'])(
  '%s is the namespace a',
  (flags) => {
    expect(flagValue(helm(`helm upgrade ${flags} web`), '--namespace', '-n')).toBe('a')
  },
)

test.each([
  ['helm upgrade web ./chart', true],
  ['helm upgrade web ./chart -n shop', true],
  ['helm install --generate-name ./chart', true],
  ['helm upgrade web ./chart -n other', false],
  ['helm upgrade api ./web', false],
])('%s may work on shop/web: %s', (line, may) => {
  expect(mayWorkOn(helm(line), { namespace: 'shop', name: 'web' })).toBe(may)
})

test.each([
  ['helm upgrade --install web ./chart -n prod', { name: 'web', namespace: 'prod' }],
  ['helm --kube-context eu -f a.yaml install --set a=b --wait api web', { name: 'api' }],
  ['helm upgrade web ./chart --dry-run=none', { name: 'web' }],
  ['helm upgrade web ./chart --dry-run=server', undefined],
  ['helm diff upgrade web ./chart', undefined],
  ['helm uninstall web api', undefined],
])('%s deploys %j', (line, release) => expect(deployedBy(helm(line))).toEqual(release))

test('what Helm says is found once, wherever a chunk ends, and helm status says nothing', () => {
  const status = (revision) =>
    `NAME: web\nLAST DEPLOYED: now\nNAMESPACE: shop\nSTATUS: deployed\nREVISION: ${revision}\n`
  const output = `${status(11)}Release "web" has been upgraded. Happy Helming!\n${status(12)}Error: UPGRADE FAILED: no\n`
  for (let size = 1; size <= output.length; size++) {
    const messages = new HelmMessages()
    for (let at = 0; at < output.length; at += size) messages.add(output.slice(at, at + size), 'stdout', 0)
    expect(messages.all).toMatchObject([
      { name: 'web', namespace: 'shop', revision: 12 },
      { text: 'UPGRADE FAILED: no' },
    ])
  }
})
