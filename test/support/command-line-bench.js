// Runs one command line as plain Helm, as the command and as the plugin, and compares where each tries to write. Two proxies stand
// for two clusters. They record every write and refuse it, so all three runs meet the same state.
import { text } from 'node:stream/consumers'
import { commandLineFrom, COMMANDS, flagsIn } from './command-lines.js'
import { copyOfPlugin } from './plugin.js'
import { startProxy } from './proxy.js'
import { createWorld, must } from './world.js'

const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: chart\nversion: 1.0.0\n',
  'chart/templates/all.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: of.{{ .Release.Name }}\n',
  // A teardown tries a refused uninstall again, but not one whose hook has failed.
  'chart/templates/hook.yaml':
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: of.{{ .Release.Name }}\n  annotations:\n    helm.sh/hook: pre-delete\n',
  'values.yaml': 'a: b\n',
}

/** The release in the name of a record, a Lease or the chart's object. */
const RELEASE = /\b(?:sh\.helm\.release\.v1|helm-gate|of)\.([a-z\d-]+)/

const pretendNamespace = (response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).end('{"apiVersion":"v1","kind":"Namespace"}')

export async function startBench({ cluster, helm }) {
  const w = await createWorld({ cluster, helm })
  const namespaces = [w.namespace, `${w.namespace}-b`]
  await w.kubectl('create', 'namespace', namespaces[1])
  for (const [name, content] of Object.entries(CHART)) w.write(name, content)
  const plain = (words, options) => w.exec(w.helmPath, words, options)
  for (const namespace of namespaces) {
    for (const name of ['web', 'web', 'shop', 'shop']) {
      await must(plain(['upgrade', '-i', name, './chart', '-n', namespace]))
    }
  }
  await must(plain(['plugin', 'install', copyOfPlugin(w)]))
  const flagsOf = {}
  for (const command of COMMANDS) flagsOf[command] = flagsIn(await must(plain([command, '--help'])))

  let seen = []
  const recordAs = (server) => async (request) => {
    const { method, url, headers } = request
    // Helm reads its global flags twice, and so sends each group twice.
    const groups = new Set(headers['impersonate-group']?.split(', '))
    const user = [headers.authorization, headers['impersonate-user'], ...groups].filter(Boolean)
    for (const name of ['impersonate-user', 'impersonate-group']) delete headers[name]
    headers.authorization = `Bearer ${w.cluster.token}`
    if (method === 'GET' || /dryRun=All|\/selfsubject/.test(url)) return undefined
    if (/^\/api\/v1\/namespaces(\/[^/]+)?$/.test(url.split('?')[0])) return pretendNamespace
    const [, release] = RELEASE.exec(`${url} ${await text(request)}`) ?? []
    const [, namespace] = /\/namespaces\/([^/]+)/.exec(url) ?? []
    seen.push({
      isLease: url.includes('/leases'),
      target: `${namespace}/${release} on ${server} as ${user.join(', ')}`,
    })
    return 403
  }
  const proxies = await Promise.all(['one', 'two'].map((server) => startProxy(w, { decide: recordAs(server) })))
  const kubeconfigs = ['one', 'two'].map((current) =>
    w.write(`kubeconfig-${current}`, JSON.stringify(kubeconfigOf(current, proxies, namespaces, w.cluster.ca))),
  )
  const places = {
    namespace: [...namespaces, ...namespaces, `${w.namespace}-missing`, `${w.namespace}*`, ''],
    kubeconfig: [...kubeconfigs, ''],
    'kube-context': ['one', 'two', 'two', ''],
    'kube-apiserver': [proxies[1].url, ''],
    'kube-token': ['given', ''],
    'kube-as-user': ['deployer', 'deployer', ''],
    'kube-as-group': ['dev', 'dev,ops'],
    'kube-ca-file': [w.write('ca.pem', w.cluster.ca)],
    'kube-tls-server-name': ['127.0.0.1'],
  }

  async function observe(running) {
    const { code, stdout, stderr } = await running
    const targets = (isLease) => [
      ...new Set(seen.filter((each) => each.isLease === isLease).map((each) => each.target)),
    ]
    const [writes, leases] = [targets(false).sort(), targets(true)]
    seen = []
    // Helm itself refuses some lines before it starts the plugin, such as one with an empty word before a global flag.
    const isRefused = !writes.length && (code === 2 || (code === 1 && !leases.length))
    const refusal = isRefused ? /(?:✗|Error:) (.*)/.exec(stdout + stderr)?.[1] : undefined
    return { code, writes, leases, refusal, output: (stdout + stderr).slice(-600) }
  }

  async function compare({ words, env: variables = {} }) {
    const options = { env: { KUBECONFIG: kubeconfigs[0], ...variables } }
    const gated = ['--gate-timeout=20s', ...words]
    const helm = await observe(plain(words, options))
    const command = await observe(w.cli(gated, options))
    const plugin = await observe(plain(['gate', ...gated], options))
    const faults = Object.entries({ command, plugin }).flatMap(([way, run]) =>
      faultsOf(helm, run).map((fault) => `the ${way} ${fault}`),
    )
    return { line: `${JSON.stringify(variables)} ${JSON.stringify(words)}`, helm, command, plugin, faults }
  }

  return {
    places,
    compare,
    judge: (seed) => compare(commandLineFrom(seed, flagsOf, places)),
    close: () => proxies.forEach((proxy) => proxy.close()),
  }
}

/** The Lease shows which release the gate has watched. It is asked for before Helm runs, so it counts only where Helm writes. */
function faultsOf(helm, { writes, leases, refusal }) {
  if (refusal) return []
  const shown = (targets) => targets.join('; ') || 'nothing'
  if (shown(writes) !== shown(helm.writes)) return [`wrote to ${shown(writes)}, and Helm to ${shown(helm.writes)}`]
  return writes
    .filter((target) => !leases.includes(target))
    .map((target) => `watched ${shown(leases)}, and not ${target}`)
}

const kubeconfigOf = (current, proxies, namespaces, ca) => {
  const each = (make) => ['one', 'two'].map((name, index) => ({ name, ...make(name, index) }))
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': current,
    clusters: each((_, index) => ({ cluster: { server: proxies[index].url, 'certificate-authority-data': btoa(ca) } })),
    users: each((name) => ({ user: { token: name } })),
    contexts: each((name, index) => ({ context: { cluster: name, user: name, namespace: namespaces[index] } })),
  }
}
