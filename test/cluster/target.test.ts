import { afterAll, describe, expect, test } from '@jest/globals'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inCluster } from '../../src/cluster/in-cluster.js'
import { restoreTarget, saveTarget } from '../../src/cluster/saved-target.js'
import { kubeconfigOf, resolveTarget } from '../../src/cluster/target.js'

const folder = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

let files = 0
function write(content, name = `file-${++files}`) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

/** The contexts staging (in the namespace shop) and production (in none), each with a cluster and a user. */
function kubeconfig({ current = 'staging', cluster = {}, user = {} } = {}) {
  const names = ['staging', 'production']
  return JSON.stringify({
    'current-context': current,
    contexts: names.map((name) => ({
      name,
      context: { cluster: name, user: name, namespace: name === 'staging' ? 'shop' : '' },
    })),
    clusters: names.map((name) => ({ name, cluster: { server: `https://${name}.test`, ...cluster } })),
    users: names.map((name) => ({ name, user: { token: `token-of-${name}`, ...user } })),
  })
}

const environment = (variables = {}) => ({ HOME: folder, KUBECONFIG: write(kubeconfig()), ...variables })
const describeTarget = ({ server, namespace, user }) =>
  `${server.host} ${namespace} ${user.fields.token ?? user.fields.tokenFile}`

write('the token', 'token')
write('ci\n', 'namespace')
const pod = (variables = {}) =>
  inCluster({ KUBERNETES_SERVICE_HOST: '::1', KUBERNETES_SERVICE_PORT: '6443', ...variables }, folder)

describe('the target', () => {
  const elsewhere = { HELM_KUBEAPISERVER: 'https://other.test', HELM_KUBETOKEN: 'from-env' }

  test.each([
    [{}, {}, 'staging.test shop token-of-staging'],
    [{}, { HELM_NAMESPACE: 'ops' }, 'staging.test ops token-of-staging'],
    [{}, { HELM_KUBECONTEXT: 'production' }, 'production.test default token-of-production'],
    [{}, { HELM_KUBECONTEXT: '', HELM_NAMESPACE: '', HELM_KUBETOKEN: '' }, 'staging.test shop token-of-staging'],
    [{}, elsewhere, 'other.test shop from-env'],
    [{}, { ...elsewhere, KUBECONFIG: '' }, 'other.test default from-env'],
    [{ namespace: 'given' }, { HELM_NAMESPACE: 'ops' }, 'staging.test given token-of-staging'],
    [{ context: 'staging' }, { ...elsewhere, HELM_KUBECONTEXT: 'production' }, 'staging.test shop token-of-staging'],
    [{ kubeconfig: kubeconfig({ current: 'production' }) }, elsewhere, 'production.test default token-of-production'],
  ])('with the inputs %j and the variables %j is %s', (inputs, variables, expected) => {
    expect(describeTarget(resolveTarget(inputs, environment(variables)))).toBe(expected)
  })

  test.each([
    ['its service account', { KUBECONFIG: '' }, pod(), '[::1]:6443 ci token'],
    ['POD_NAMESPACE first', { KUBECONFIG: '' }, pod({ POD_NAMESPACE: 'set' }), '[::1]:6443 set token'],
    [
      'its namespace, if the context has none',
      { HELM_KUBECONTEXT: 'production' },
      pod(),
      'production.test ci token-of-production',
    ],
    ["the context's namespace", {}, pod(), 'staging.test shop token-of-staging'],
    [
      'no token for another server',
      { KUBECONFIG: '', HELM_KUBEAPISERVER: 'other.test' },
      pod(),
      'other.test ci undefined',
    ],
  ])('in a pod has %s', (_, variables, running, expected) => {
    expect(describeTarget(resolveTarget({}, environment(variables), running))).toBe(expected)
  })

  test.each([
    [{ HELM_KUBECONTEXT: 'prod' }, 'The kubeconfig has no context "prod"; it has staging, production'],
    [{ HELM_NAMESPACE: '*' }, "HELM_NAMESPACE is not a namespace's name"],
    [{ KUBECONFIG: '', HELM_KUBETOKEN: 'alone' }, 'There is no kubeconfig in ~/.kube/config'],
  ])('is refused with %j', (variables, message) => {
    expect(() => resolveTarget({}, environment(variables))).toThrow(message)
  })

  test('reaches Helm whole, as a kubeconfig that works from any folder', () => {
    const given = kubeconfig({
      cluster: { 'certificate-authority-data': 'b2xk', 'tls-server-name': 'old.test' },
      user: { 'client-key': 'key.pem', exec: { command: './login', args: ['now'] } },
    })
    const variables = { ...elsewhere, HELM_KUBECAFILE: '/ca.pem', HELM_KUBEASUSER: 'ci', HELM_KUBEASGROUPS: 'a,b,' }
    const { clusters, users, contexts } = JSON.parse(
      kubeconfigOf(resolveTarget({}, environment({ ...variables, KUBECONFIG: write(given) }))),
    )
    expect([clusters, users, contexts].map(([{ cluster, user, context }]) => cluster ?? user ?? context)).toEqual([
      { server: 'https://other.test', 'certificate-authority': '/ca.pem', 'insecure-skip-tls-verify': false },
      {
        token: 'from-env',
        as: 'ci',
        'as-groups': ['a', 'b'],
        'client-key': join(folder, 'key.pem'),
        exec: { command: join(folder, 'login'), args: ['now'] },
      },
      { cluster: 'staging', user: 'staging', namespace: 'shop' },
    ])
  })
})

test('groups without a user are refused, as Helm refuses them', () => {
  expect(() => resolveTarget({}, environment({ HELM_KUBEASGROUPS: 'dev' }))).toThrow('only together with a user')
})

test("a missing file in Helm's --kubeconfig does not lead to the pod's own cluster", () => {
  const inputs = { helmKubeconfig: join(folder, 'missing') }
  expect(() => resolveTarget(inputs, environment({}), { name: 'pod' })).toThrow('missing')
})

describe('a saved target', () => {
  /** `change` plays the later steps of the job, and returns the variables that they set. */
  function restored(change, variables = {}) {
    const env = environment(variables)
    const saved = JSON.stringify(saveTarget(resolveTarget({}, env)))
    expect(saved).not.toMatch(/token-of|from-env/)
    const overwrite = (options) => writeFileSync(env.KUBECONFIG, kubeconfig(options))
    return describeTarget(restoreTarget(JSON.parse(saved), undefined, { ...env, ...change(overwrite, env) }))
  }

  test.each([
    ['another current context', (overwrite) => overwrite({ current: 'production' })],
    ['another KUBECONFIG', () => ({ KUBECONFIG: write(kubeconfig({ cluster: { server: 'https://other.test' } })) })],
    [
      'a kubeconfig that has moved',
      (_, env) => (rmSync(env.KUBECONFIG), { KUBECONFIG: write(kubeconfig({ current: 'production' })) }),
    ],
    [
      "Helm's variables",
      () => ({
        HELM_KUBECONTEXT: 'production',
        HELM_NAMESPACE: 'ops',
        HELM_KUBEAPISERVER: 'other.test',
        HELM_KUBETOKEN: 'x',
      }),
    ],
  ])('stays the same after %s', (_, change) => expect(restored(change)).toBe('staging.test shop token-of-staging'))

  test.each([
    [
      (overwrite) => overwrite({ cluster: { server: 'https://other.test' } }),
      'its context staging now leads to https://other.test',
    ],
    [
      (overwrite) => overwrite({ cluster: { 'certificate-authority-data': 'bmV3' } }),
      'another cluster has that address now',
    ],
    [(_, env) => rmSync(env.KUBECONFIG), 'The kubeconfig has no context "staging"'],
  ])('is refused when the kubeconfig no longer leads there (%#)', (change, why) => {
    expect(() => restored(change)).toThrow(`https://staging.test, can no longer be reached: ${why}`)
  })

  test('uses HELM_KUBETOKEN only while it is for the same server', () => {
    const variables = { KUBECONFIG: '', HELM_KUBEAPISERVER: 'https://api.test:443/', HELM_KUBETOKEN: 'from-env' }
    expect(restored(() => ({}), variables)).toBe('api.test default from-env')
    expect(() => restored(() => ({ HELM_KUBEAPISERVER: 'https://other.test' }), variables)).toThrow('no longer set')
  })
})
