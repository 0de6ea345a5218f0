// Each prediction of next-manifest is held against what Helm and the API server then really do.
import { describe, expect } from '@jest/globals'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

const labelled = (labels, matchLabels) => o.deployment('web', o.pod({}, { labels }), { selector: { matchLabels } })
const image = (tag) => o.pod({}, { container: { image: `app:${tag}` } })
const claims = (size) => ({
  replicas: 0,
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('none', size) }],
})
const binding = (name) =>
  o.object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'it', {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name },
  })
const frozen = (data) => ({ ...o.configMap('it', data), immutable: true })
const hookJob = (tag) => o.job('migrate', image(tag), {}, o.hook('pre-install,pre-upgrade'))

/** What changes, the object before and after, and how it must be deleted, if it must. */
const CHANGES = [
  [
    'a selector that old pods do not match',
    labelled({}, { app: 'web' }),
    labelled({ tier: 'a' }, { app: 'web', tier: 'a' }),
    'delete',
  ],
  [
    'a selector that they do',
    labelled({ tier: 'a' }, { app: 'web', tier: 'a' }),
    labelled({ tier: 'a' }, { app: 'web' }),
    'orphan',
  ],
  ["a StatefulSet's template and size", o.statefulSet('db', image(1)), o.statefulSet('db', image(2), { replicas: 2 })],
  [
    "a StatefulSet's default, spelled out or not",
    o.statefulSet('db', o.pod(), { podManagementPolicy: 'OrderedReady' }),
    o.statefulSet('db'),
  ],
  [
    "a StatefulSet's policy",
    o.statefulSet('db'),
    o.statefulSet('db', o.pod(), { podManagementPolicy: 'Parallel' }),
    'orphan',
  ],
  ["a StatefulSet's service", o.statefulSet('db'), o.statefulSet('db', o.pod(), { serviceName: 'other' }), 'orphan'],
  [
    "a StatefulSet's claims",
    o.statefulSet('db', o.pod(), claims('1Gi')),
    o.statefulSet('db', o.pod(), claims('2Gi')),
    'orphan',
  ],
  [
    'the spelling of a size',
    o.statefulSet('db', o.pod(), claims('1Gi')),
    o.statefulSet('db', o.pod(), claims('1024Mi')),
  ],
  ["a Job's template", o.job('migrate', image(1)), o.job('migrate', image(2)), 'delete'],
  ['a hook', hookJob(1), hookJob(2)],
  ["a Service's cluster IP", o.service('web'), o.service('web', { clusterIP: 'None' }), 'delete'],
  ["a claim's class", o.claim('data', 'a'), o.claim('data', 'b'), 'delete'],
  ["a claim's smaller size", o.claim('data', 'a', '2Gi'), o.claim('data', 'a', '1Gi'), 'delete'],
  ["an unbound claim's larger size", o.claim('data', 'a', '1Gi'), o.claim('data', 'a', '2Gi'), 'delete'],
  ['an immutable ConfigMap', frozen({ a: '1' }), frozen({ a: '2' }), 'delete'],
  ['a key that an immutable ConfigMap loses', frozen({ a: '1', b: '1' }), frozen({ a: '1' }), 'delete'],
  [
    'an immutable Secret',
    o.secret('it', { a: 'hunter2' }, { immutable: true }),
    o.secret('it', { a: 'hunter3' }, { immutable: true }),
    'delete',
  ],
  [
    "a Secret's type",
    o.secret('it', { a: 'hunter2' }),
    o.secret('it', { a: 'hunter2' }, { type: 'example.com/other' }),
    'delete',
  ],
  ["a binding's role", binding('a'), binding('b'), 'delete'],
]

async function predict(w, next) {
  const { report } = await w.gate({
    mode: 'verify',
    'next-manifest': w.write('next.yaml', next),
    audit: 'off',
    drift: 'off',
  })
  return report.findings.filter(({ message }) => message.includes('would be refused'))
}

describe.each(HELMS)('with %s', (helm) => {
  it.each(CHANGES.map(([what, before, after, remedy = 'none']) => [what, remedy, before, after]))(
    '%s: the remedy is %s',
    async (_, remedy, before, after) => {
      const w = await createWorld({ helm })
      await w.install([before])
      const [finding] = await predict(w, [after])
      const refused = (await w.tryInstall([after])).code !== 0
      expect([Boolean(finding), refused]).toEqual([remedy !== 'none', remedy !== 'none'])
      if (!finding) return

      expect(finding.snippet.includes('--cascade=orphan')).toBe(remedy === 'orphan')
      await must(w.exec('sh', ['-c', finding.snippet]))
      await w.install([after])
    },
  )

  it.each([
    [
      'an API version that is not served',
      { ...o.deployment('old'), apiVersion: 'extensions/v1beta1' },
      /does not serve Deployment in extensions\/v1beta1/,
    ],
    ["another release's object", o.configMap('theirs'), /belongs to release .*\/api/],
    ["nobody's object", o.configMap('stray'), /was not made by Helm/],
  ])('%s is refused', async (_, added, message) => {
    const w = await createWorld({ helm })
    await Promise.all([
      w.install([o.configMap('a')]),
      w.install([o.configMap('theirs')], { release: 'api' }),
      w.apply(o.configMap('stray')),
    ])
    expect(await predict(w, [added])).toMatchObject([{ level: 'error', message: expect.stringMatching(message) }])
    expect((await w.tryInstall([added])).code).toBe(1)
  })
})
