import { describe, expect } from '@jest/globals'
import { existsSync } from 'node:fs'
import { kubeconfigFor } from '../cluster/control-plane.js'
import { may, userWith } from '../support/access.js'
import { always, HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged, must, until } from '../support/world.js'

const lingering = (labels) =>
  o.deployment('web', o.pod({}, { labels, scripts: { pod: { stopAfter: 8 } } }), {}, { labels })
const web = o.deployment('web')
const database = o.statefulSet('db', o.pod(), {
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('none', '8Gi') }],
})
const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } }

const deleteWait = (w, inputs, env) => w.gate({ mode: 'delete-wait', ...inputs }, env)
const uninstall = (w, inputs, env) => deleteWait(w, { uninstall: true, ...inputs }, env)
const names = async (w, kinds) =>
  (await w.list(kinds)).map(({ metadata }) => metadata.name).filter((name) => name !== 'kube-root-ca.crt')
const findings = ({ report }) => report.findings.map(({ kind, name, message }) => `${kind} ${name}: ${message}`)

it("ignore takes the cluster's own names of kinds, and keeps the namespace of what it names", async () => {
  const w = await createWorld()
  const group = `${w.namespace}.example.com`
  const definition = o.definition(group, 'Mouse')
  Object.assign(definition.spec.names, { singular: 'rodent', shortNames: ['mse'] })
  await w.define(definition)
  await w.install([o.configMap('web')])
  await w.apply(o.configMap('notes'), ...['a', 'b', 'c'].map((name) => o.object(`${group}/v1`, 'Mouse', name)))

  const inputs = { leftovers: 'delete', 'delete-namespace': true }
  expect(await uninstall(w, { ...inputs, ignore: 'configmpa/notes' })).toMatchObject({
    result: 'error',
    reason: expect.stringContaining('(the nearest is ConfigMap)'),
  })
  expect(await names(w, 'configmaps')).toEqual(['notes', 'web'])

  const ignore = `- "cm/notes" # ours, by hand\n- mse/a\n- rodent/b\n- mouses.v1.${group}/c`
  expect((await uninstall(w, { ...inputs, ignore })).reason).toContain(
    'is not deleted: ignore names ConfigMap notes, Mouse a, Mouse b, Mouse c, which would be lost',
  )
  expect(await names(w, 'configmaps')).toEqual(['notes'])
})

describe.each(HELMS)('with %s, no pod is left', (helm) => {
  const expectGone = async (w, gate) => {
    expect(await gate).toMatchObject({ result: 'pass', reason: expect.stringMatching(/^web is deleted/) })
    expect(await names(w, 'pods,replicasets,deployments')).toEqual([])
  }

  always.each(['secret', 'configmap'])('after our own uninstall from a %s', async (driver) => {
    const w = await createWorld({ helm })
    await w.settle([lingering()], { env: { HELM_DRIVER: driver } })
    await expectGone(w, uninstall(w))
    expect(await w.list('secrets,configmaps', '-l', 'owner=helm')).toEqual([])
    expect((await uninstall(w)).reason).toBe('web was already absent')
  })

  always("after the user's uninstall, by an earlier step's inventory", async () => {
    const w = await createWorld({ helm })
    await w.install([lingering()])
    await w.gate()
    await must(w.helm(['uninstall', 'web']))
    await expectGone(w, deleteWait(w))
  })

  it("after the user's uninstall, by the record that it kept", async () => {
    const w = await createWorld({ helm })
    await w.settle([lingering()])
    await must(w.helm(['uninstall', 'web', '--keep-history']))
    await expectGone(w, deleteWait(w))
  })

  always.each(['release', 'app.kubernetes.io/instance'])('with nothing left but the label %s', async (label) => {
    const w = await createWorld({ helm })
    await w.settle([lingering({ [label]: 'web' })])
    await must(w.helm(['uninstall', 'web']))
    const gate = deleteWait(w)
    await expectGone(w, gate)
    expect((await gate).summary).toContain('the inventory is partial')
  })

  it('or the failed pre-delete hook is named, and so is what Helm said', async () => {
    const w = await createWorld({ helm })
    await w.install([web, o.job('drain', o.pod({ exitCode: 1, log: 'queue is not empty' }), {}, o.hook('pre-delete'))])
    const answer = await uninstall(w)
    expect([answer.result, ...findings(answer).slice(0, 2)]).toEqual([
      'fail',
      'Job drain: pre-delete hook: container app exits with code 1: queue is not empty',
      expect.stringMatching(/^Release web: helm uninstall failed/),
    ])
    expect(findings(await deleteWait(w, { grace: '0s' }))).toContainEqual(
      'Release web: is stuck in uninstalling: its hook drain failed',
    )
  })
})

it('objects in other namespaces and at the cluster scope are waited for, with or without a record', async () => {
  const [w, other] = await Promise.all([createWorld(), createWorld()])
  const held = { finalizers: ['example.com/hold'] }
  await w.install([o.configMap('far', {}, { ...held, namespace: other.namespace }), o.lazyClass(w.namespace, held)])
  await must(w.helm(['uninstall', 'web']))
  const gate = deleteWait(w)
  await logged(gate, `StorageClass ${w.namespace}: is Terminating, held by the finalizer example.com/hold`)
  await w.patch(`storageclass/${w.namespace}`, { metadata: { finalizers: null } })
  await logged(gate, `StorageClass ${w.namespace}: gone`)
  expect(gate.child.exitCode).toBeNull()
  await other.patch('configmap/far', { metadata: { finalizers: null } })
  expect((await gate).result).toBe('pass')
})

it('a claim that is held names the pod that holds it', async () => {
  const w = await createWorld()
  const volume = {
    capacity: { storage: '1Gi' },
    accessModes: ['ReadWriteOnce'],
    storageClassName: w.namespace,
    hostPath: { path: '/unused' },
  }
  await w.apply(o.object('v1', 'PersistentVolume', w.namespace, { spec: volume }))
  await w.install([o.claim('data', w.namespace)])
  await w.apply(o.barePod('stranger', o.pod({}, o.mounting('data'))))
  await until(() => w.readyPods())
  const gate = uninstall(w)
  await logged(gate, 'kubernetes.io/pvc-protection (pod stranger still uses it)')
  await w.kubectl('delete', 'pod/stranger')
  expect((await gate).result).toBe('pass')
})

it('leftovers are reported, failed on or deleted, and what is kept is never touched', async () => {
  const w = await createWorld()
  await w.install([o.configMap('old')])
  // A failed upgrade does not remove what its revision drops.
  await w.tryInstall([o.job('gate', o.pod({ exitCode: 1 }), {}, o.hook('pre-upgrade'))])
  await w.apply(
    o.configMap('precious', {}, { ...KEEP, labels: { release: 'web' } }),
    o.barePod('spawned', o.pod({}, { labels: { release: 'web', heritage: 'Helm' } })),
  )

  const reported = await uninstall(w)
  expect([reported.result, findings(reported).sort()]).toEqual([
    'pass',
    [
      'ConfigMap old: is left over: only an earlier revision had it',
      'ConfigMap precious: is kept: helm.sh/resource-policy says so',
      'Job gate: is left over: Helm does not delete hooks',
      "Pod spawned: is left over: it has the release's labels",
    ],
  ])
  expect((await deleteWait(w, { leftovers: 'fail' })).result).toBe('fail')
  expect((await deleteWait(w, { leftovers: 'delete' })).result).toBe('pass')
  expect(await names(w, 'configmaps,jobs,pods')).toEqual(['precious'])
})

always("a StatefulSet's claim is reported with its size, and a dry run lists exactly what then goes", async () => {
  const w = await createWorld()
  await w.install([database, o.configMap('precious', {}, KEEP)])
  await until(() => w.get('pod/db-0'))
  const everything = async () =>
    (await w.list('statefulsets,pods,pvc,controllerrevisions,configmaps')).map(
      ({ kind, metadata }) => `${kind} ${metadata.name}`,
    )
  const before = await everything()
  expect(findings(await uninstall(w, { 'dry-run': true }))).toContain(
    'PersistentVolumeClaim data-db-0: is left over (8Gi): a StatefulSet made it',
  )
  const { report } = await uninstall(w, { 'dry-run': true, leftovers: 'delete' })
  expect(await everything()).toEqual(before)

  expect((await uninstall(w, { leftovers: 'delete' })).result).toBe('pass')
  const after = await everything()
  expect(report.findings[0].details.sort()).toEqual(before.filter((object) => !after.includes(object)).sort())
  expect(await names(w, 'pvc')).toEqual([])
})

it("Helm gets our kubeconfig and context, and nothing of the environment's", async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  const kubeconfig = btoa(await w.kubectl('config', 'view', '--raw'))
  expect(
    (
      await uninstall(
        w,
        { kubeconfig, context: 'test' },
        { KUBECONFIG: '/absent', HELM_KUBECONTEXT: 'other', HELM_KUBETOKEN: 'wrong' },
      )
    ).result,
  ).toBe('pass')
  expect(await names(w, 'configmaps,secrets')).toEqual([])
})

it.each(HELMS)(
  'with %s, two teardowns that start together without Leases run the pre-delete hook once',
  async (helm) => {
    const w = await createWorld({ helm })
    await w.install([o.configMap('a'), o.job('drain', o.pod({ runFor: 5 }), {}, o.hook('pre-delete'))])
    const kubeconfig = await userWith(w, [{ ...may('*', '*'), apiGroups: ['', 'apps', 'batch'] }])
    const answers = await Promise.all([uninstall(w, { kubeconfig }), uninstall(w, { kubeconfig })])
    expect(answers.map(({ reason }) => reason)).toEqual(Array(2).fill(expect.stringMatching(/^web is deleted/)))
    expect(await w.list('events', '--field-selector=reason=SuccessfulCreate')).toHaveLength(1)
  },
)

it('a janitor leaves a release that is deployed again while it waits in the queue', async () => {
  const w = await createWorld()
  const slow = (name) => [o.job(name, o.pod({ runFor: 12 }), {}, o.hook('pre-delete'))]
  await Promise.all(['pr-1', 'pr-2', 'pr-3', 'pr-4'].map((release) => w.install(slow(release), { release })))
  await w.install([o.configMap('old')], { release: 'pr-5' })
  const janitor = uninstall(w, { release: 'pr-*', 'older-than': '0s' })
  await logged(janitor, 'Release pr-5: is queued')
  await w.install([o.configMap('new')], { release: 'pr-5' })
  expect([(await janitor).reason, await names(w, 'configmaps')]).toEqual([
    expect.stringMatching(/^4 releases are deleted/),
    ['new'],
  ])
})

it.each([
  ['argocd-controller', [], ['it']],
  ['kustomize-controller', ['--server-side'], ['it']],
  ['kubectl', ['--server-side'], []],
])("of what %s has applied with Helm's labels (%j), %j stays", async (manager, flags, left) => {
  const w = await createWorld()
  const labelled = o.configMap('it', {}, { labels: { release: 'web', heritage: 'Helm' } })
  await must(w.tryKubectl(['apply', `--field-manager=${manager}`, ...flags, '-f-'], JSON.stringify(labelled)))
  expect((await uninstall(w, { leftovers: 'delete' })).result).toBe('pass')
  expect(await names(w, 'configmaps')).toEqual(left)
})

it('a run that is killed can be run again', async () => {
  const w = await createWorld()
  await w.settle([lingering(), o.job('seed', o.pod(), {}, o.hook('post-install'))])
  const killed = uninstall(w, { leftovers: 'delete' })
  await until(async () => !(await w.get('deployment/web')))
  killed.child.kill('SIGKILL')
  expect((await uninstall(w, { leftovers: 'delete' })).result).toBe('pass')
  expect(await names(w, 'pods,jobs,secrets')).toEqual([])
})

describe('delete-namespace', () => {
  always('deletes it, and waits', async () => {
    const w = await createWorld()
    await w.install([web, database])
    expect((await uninstall(w, { 'delete-namespace': true, leftovers: 'fail' })).result).toBe('pass')
    expect(await w.get(`namespace/${w.namespace}`)).toBeUndefined()
  })
})

describe('a janitor', () => {
  it('takes the old matches of every namespace, and goes on past one that fails', async () => {
    const a = await createWorld()
    const b = await createWorld({ namespace: `${a.namespace}-b` })
    const age = (w) => w.editRecord((text) => text.replace(/"last_deployed":"\d+/, '"last_deployed":"2020'))
    await a.install([o.job('drain', o.pod({ exitCode: 1 }), {}, o.hook('pre-delete'))])
    await b.install([o.configMap('old')])
    await b.install([o.configMap('young')], { release: 'web-young' })
    await Promise.all([a, b].map(age))

    const { result, report } = await uninstall(a, { release: `${a.namespace}*/web*`, 'older-than': '3d' })
    expect([result, report.releases.map(({ status }) => status).sort()]).toEqual(['fail', ['deleted', 'not deleted']])
    expect(await names(b, 'configmaps')).toEqual(['young'])
  })
})

it.each([
  ['is uninstalled', (config) => (config['current-context'] = 'other'), /^web is deleted/, []],
  ['is left', (config) => (config.clusters[0].cluster.server += '/other'), /^Nothing was deleted/, ['a']],
])(
  'after a later step has changed the kubeconfig, the release %s, and its namesake stays',
  async (_, change, reason, left) => {
    const [w, other] = await Promise.all([createWorld(), createWorld()])
    await Promise.all([w, other].map((world) => world.install([o.configMap('a')])))
    const config = kubeconfigFor(w.cluster)
    config.contexts = Object.entries({ test: w, other }).map(([name, { namespace }]) => ({
      name,
      context: { cluster: 'test', user: 'test', namespace },
    }))
    const env = { KUBECONFIG: w.write('kubeconfig', JSON.stringify(config)) }
    const inputs = { teardown: true, namespace: '' }
    const { state } = await w.gate(inputs, env)
    expect(state.post).not.toContain(w.cluster.token)

    change(config)
    w.write('kubeconfig', JSON.stringify(config))
    const post = await w.gate(inputs, { ...env, STATE_post: state.post, HELM_NAMESPACE: other.namespace }, 'post.js')
    expect(post.reason).toMatch(reason)
    expect([await names(w, 'configmaps'), await names(other, 'configmaps')]).toEqual([left, ['a']])
  },
)

it("Helm's own variables are enough to find the cluster, for us and for the helm that we start", async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  const env = {
    KUBECONFIG: '',
    HELM_KUBEAPISERVER: `https://127.0.0.1:${w.cluster.port}`,
    HELM_KUBECAFILE: w.write('ca.crt', w.cluster.ca),
    HELM_KUBETOKEN: w.cluster.token,
    HELM_NAMESPACE: w.namespace,
  }
  expect((await uninstall(w, { namespace: '' }, env)).reason).toMatch(/^web is deleted/)
  expect(await names(w, 'configmaps,secrets')).toEqual([])
})

it.each([
  [true, []],
  [false, ['web']],
])('with teardown: %s, the post step of a cancelled gate leaves %j', async (teardown, left) => {
  const w = await createWorld()
  await w.install([o.deployment('web', o.pod({ readyAfter: o.NEVER }))])
  const gate = w.gate({ teardown })
  await logged(gate, 'Deployment web')
  gate.child.kill('SIGINT')
  const { state } = await gate
  expect((await w.gate({ teardown }, { STATE_post: state.post })).code).toBe(0)
  expect(await names(w, 'deployments')).toEqual(left)
})

it('a post step that finds no saved state deploys nothing, and says that it has torn nothing down', async () => {
  const w = await createWorld()
  const { code, log } = await w.gate({ teardown: true, deploy: w.upgradeLine([o.configMap('a')]) }, {}, 'post.js')
  expect([code, log, await w.history()]).toEqual([0, expect.stringContaining('::warning::Nothing was torn down'), []])
})

it('a post step needs no input again, and neither its state nor a file shows the credential', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  const kubeconfig = JSON.stringify(kubeconfigFor(w.cluster))
  const { state } = await w.gate({ teardown: true, kubeconfig }, { KUBECONFIG: '' })
  const found = await w.exec('grep', ['-rl', w.cluster.token, 'temp'])
  expect([found.code, state.post.includes(w.cluster.token)]).toEqual([1, false])

  const post = await w.gate(
    { release: '', kubeconfig: 'of the parent' },
    { KUBECONFIG: '', STATE_post: state.post },
    'post.js',
  )
  expect(post.reason).toMatch(/^web is deleted/)
  expect(existsSync(JSON.parse(state.post).credentials.path)).toBe(false)
})
