import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, running, setContainers } from '../support/pod-status.js'

const [web, service] = [o.server('web'), o.httpService('web')]
const withAddress = (ingress) => ({ ...ingress, status: { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } } })
const ingress = (...args) => withAddress(o.ingress('web', ...args))
const ingressClass = (name, controller, annotations) =>
  o.object('networking.k8s.io/v1', 'IngressClass', name, { metadata: { annotations }, spec: { controller } })
const route = (backend) =>
  o.object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'web', {
    spec: { rules: [{ backendRefs: [{ name: 'web', ...backend }] }] },
  })

function installed(objects, foreign = []) {
  const cluster = new FakeCluster().install(objects)
  foreign.forEach((object) => cluster.run(object))
  return cluster
}

/** The result, and all that is said beside notes. */
async function judged(cluster, inputs, options) {
  const { result, findings } = await gate(cluster, inputs, options)
  return [result, findings.filter((finding) => !finding.startsWith('notice')).join('\n')]
}

const QUIET = ['pass', '']
const warns = (words) => ['pass', expect.stringMatching(new RegExp(`^warning: .*${words}.*$`))]
const fails = (words) => ['fail', expect.stringMatching(new RegExp(`^error: .*${words}.*$`))]

describe("a backend's port", () => {
  const beta = o.object('networking.k8s.io/v1', 'Ingress', 'web', {
    spec: { backend: { serviceName: 'web', servicePort: 81 } },
  })
  const fallback = { rules: [], defaultBackend: { service: { name: 'web', port: { number: 81 } } } }

  test.each([
    ['by number', ingress(80), QUIET],
    ['by name', ingress('web'), QUIET],
    [
      'that the Service lacks',
      ingress(8443),
      fails('port 8443 of Service web, which has no such port: it has 80 \\(web\\)'),
    ],
    ['whose name the Service lacks', ingress('https'), fails('port https')],
    ['of the default backend', ingress(80, fallback), fails('port 81')],
    ['in the form before v1', withAddress(beta), fails('port 81')],
    ["that names ALB's action", ingress('use-annotation'), QUIET],
    ['of an HTTPRoute', route({ port: 80 }), QUIET],
    [
      'of an HTTPRoute, that the Service lacks',
      route({ port: 8080 }),
      fails('HTTPRoute web: sends traffic to port 8080'),
    ],
    ['that gets no traffic', route({ port: 8080, weight: 0 }), QUIET],
    ['of something other than a Service', route({ port: 8080, group: 'mesh.test', kind: 'Backend' }), QUIET],
    ['in another namespace', route({ port: 8080, namespace: 'other' }), warns('does not exist in namespace other')],
  ])('%s', async (_, front, expected) => expect(await judged(installed([web, service, front]))).toEqual(expected))

  test('needs no declaration on an ExternalName', async () => {
    const external = o.service('web', { type: 'ExternalName', selector: undefined, ports: [] })
    expect(await judged(installed([external, ingress(443)]))).toEqual(QUIET)
  })

  const DEFAULT = { 'ingressclass.kubernetes.io/is-default-class': 'true' }
  test.each([
    ['ingress-nginx', 'public', ingressClass('public', 'k8s.io/ingress-nginx'), QUIET],
    ['ingress-nginx as the default', undefined, ingressClass('public', 'k8s.io/ingress-nginx', DEFAULT), QUIET],
    ['Traefik', 'public', ingressClass('public', 'traefik.io/ingress-controller'), fails('port http ')],
    ['an unknown controller', undefined, ingressClass('public', 'k8s.io/ingress-nginx'), warns('port http ')],
    ['Application Gateway', 'public', ingressClass('public', 'azure/application-gateway'), QUIET],
    ['the AWS Load Balancer Controller', 'public', ingressClass('public', 'ingress.k8s.aws/alb'), fails('port http ')],
  ])("that is the Service's targetPort, under %s", async (_, ingressClassName, declared, expected) => {
    expect(await judged(installed([web, service, ingress('http', { ingressClassName })], [declared]))).toEqual(expected)
  })

  test("that is the Service's targetPort only warns if the controller cannot be told", async () => {
    expect(await judged(installed([web, service, ingress('http')]), {}, { fails: denying('ingressclasses') })).toEqual(
      warns('port http '),
    )
  })

  test("only warns on somebody else's Service", async () => {
    expect(await judged(installed([ingress(81)], [service]))).toEqual(warns('port 81'))
  })

  test('is not judged while Helm is at work', async () => {
    const pending = new FakeCluster().install([web, service, ingress(81)], { status: 'pending-upgrade' })
    expect((await gate(pending)).reason).not.toContain('port 81')
  })

  test('only warns on an object that is ignored', async () => {
    const cluster = installed([web, service, ingress(81)])
    expect(await judged(cluster, { ignore: 'Ingress/web' })).toEqual(warns('ignored: sends traffic to port 81'))
  })
})

describe('what an Ingress refers to', () => {
  const tls = { tls: [{ secretName: 'shop-tls' }] }
  const certificate = o.object('cert-manager.io/v1', 'Certificate', 'shop', { spec: { secretName: 'shop-tls' } })
  const sealed = o.object('secrets.test/v1', 'Sealed', 'shop-tls', {
    status: { conditions: [{ type: 'Ready', status: 'True' }] },
  })

  test.each([
    ['a TLS Secret that is missing', [ingress(80, tls)], [], warns('TLS Secret shop-tls does not exist')],
    ['one that exists', [ingress(80, tls)], [o.secret('shop-tls', {})], QUIET],
    ['one that cert-manager is asked for', [ingress(80, tls, { 'cert-manager.io/cluster-issuer': 'acme' })], [], QUIET],
    ['one that it is not asked for', [ingress(80, tls, { 'kubernetes.io/tls-acme': 'false' })], [], warns('shop-tls')],
    ['one that a Certificate names', [ingress(80, tls)], [certificate], QUIET],
    ['one that a custom resource of the release names', [ingress(80, tls), sealed], [], QUIET],
    [
      'a class that is missing',
      [ingress(80, { ingressClassName: 'ngnix' })],
      [ingressClass('nginx')],
      warns('IngressClass ngnix'),
    ],
    ['a class that exists', [ingress(80, { ingressClassName: 'nginx' })], [ingressClass('nginx')], QUIET],
  ])('%s', async (_, own, foreign, expected) =>
    expect(await judged(installed([web, service, ...own], foreign))).toEqual(expected),
  )

  test('a Service that is missing', async () => {
    expect(await judged(installed([ingress()]))).toEqual(warns('Service web, which does not exist'))
  })

  test('is not called missing if it may not be read', async () => {
    const cluster = installed([ingress(80, { ingressClassName: 'nginx' })])
    expect(await judged(cluster, {}, { fails: denying('ingressclasses', 'services') })).toEqual(QUIET)
  })
})

describe('a Service', () => {
  const selecting = (name, selector) => o.httpService(name, { selector })
  const misnamed = o.service('web', { ports: [{ port: 80, targetPort: 'htpp' }] })

  test.each([
    [
      'with a targetPort that no container has',
      misnamed,
      [],
      warns('no container has a port named htpp.*8080 \\(http\\)'),
    ],
    [
      "of a workload's name, whose selector misses it",
      selecting('web', { app: 'wbe' }),
      [],
      warns('app=wbe matches no pod.*have app=web'),
    ],
    [
      "for a workload's port, whose selector misses it",
      selecting('front', { app: 'front' }),
      [],
      warns('Deployment web'),
    ],
    [
      'for the pod that will label itself the leader',
      selecting('web-leader', { app: 'web', leader: 'true' }),
      [],
      QUIET,
    ],
    ['for pods that an operator has yet to make', o.service('db'), [], QUIET],
    ["for another release's pods", selecting('web', { app: 'blue' }), [o.server('blue')], QUIET],
    ['without a selector', o.httpService('web', { selector: undefined }), [], QUIET],
  ])('%s', async (_, own, foreign, expected) => expect(await judged(installed([web, own], foreign))).toEqual(expected))

  test('whose workload is scaled to zero is left alone', async () => {
    expect((await judged(installed([o.deployment('web', o.pod(), { replicas: 0 }), misnamed])))[1]).not.toContain(
      'Service',
    )
  })

  test('whose selector misses is reported once in verify', async () => {
    expect(await judged(installed([web, selecting('web', { app: 'wbe' })]), { mode: 'verify' })).toEqual(
      warns('app=wbe'),
    )
  })
})

/** Revision 1 made the objects. Revision 2 declares `after`, and has changed none of them. */
const upgraded = (before, after, record) =>
  new FakeCluster()
    .install(before, { status: 'superseded' })
    .install(after, { revision: 2, age: 10, applied: false, ...record })

describe("an entry that Helm's patch lost", () => {
  const app = (container) => o.deployment('web', o.pod({}, { container }))
  const env = (...pairs) => app({ env: pairs.map((pair) => ({ name: pair[0], value: pair[1] })) })
  const dns = (...protocols) => app({ ports: protocols.map((protocol) => ({ containerPort: 53, protocol })) })
  const dnsService = (...protocols) =>
    o.service('web', { selector: undefined, ports: protocols.map((protocol) => ({ port: 53, protocol })) })
  const patched = (before, after, live, record) =>
    upgraded([before], [after], record).patch(`${live.kind}/web`, { spec: live.spec })

  test.each([
    [
      'a variable that was listed twice',
      env('A1', 'B1', 'A1'),
      env('B1', 'A1'),
      env('B1'),
      fails('variable A of container app.*deleted every entry'),
    ],
    ['a variable that is now overridden', env('A1'), env('A1', 'A2'), env('A1'), fails('variable A .*merged')],
    ['an override that was changed', env('A1', 'A2'), env('A1', 'A3'), env('A3', 'A2'), fails('variable A .*merged')],
    ['a UDP port beside a TCP port', dns('TCP'), dns('TCP', 'UDP'), dns('TCP'), fails('port 53/UDP of container app')],
    [
      'the same on a Service',
      dnsService('TCP'),
      dnsService('TCP', 'UDP'),
      dnsService('TCP'),
      fails('Service web: port 53/UDP'),
    ],
    ['the port that was to stay', dns('TCP', 'UDP'), dns('TCP'), dns(), fails('port 53/TCP')],
    ['not a duplicate that changes nothing', env('A1'), env('A1', 'A1'), env('A1'), QUIET],
    ['not what admission has removed', env('A1'), env('A1', 'B1'), env('A1'), QUIET],
    ['nor a duplicate that it has removed whole', env('A1', 'A1'), env('A1', 'A1'), env(), QUIET],
    ['nor one that it has rewritten', env('A1'), env('A1', 'A2'), env('A9'), QUIET],
  ])('%s', async (_, before, after, live, expected) =>
    expect(await judged(patched(before, after, live))).toEqual(expected),
  )

  test('is not looked for where Helm applies on the server', async () => {
    expect(await judged(patched(dns('TCP'), dns('TCP', 'UDP'), dns('TCP'), { method: 'ssa' }))).toEqual(QUIET)
  })

  test('comes before the crash that it causes', async () => {
    const cluster = setContainers(patched(env('A1', 'A1'), env('A1'), env()), POD, { app: crashLoop(3) })
    expect((await gate(cluster)).reason).toMatch(/^Deployment web: variable A/)
  })

  test('does not pass if the previous revision cannot be read', async () => {
    const cluster = patched(env('A1', 'A1'), env('A1'), env()).patch('Secret/sh.helm.release.v1.web.v1', {
      data: { release: btoa('!') },
    })
    expect((await gate(cluster)).result).toBe('error')
  })
})

describe('pods that hold old values', () => {
  const taking = (container, spec, metadata) => o.deployment('web', o.pod({}, { container, ...spec }), {}, metadata)
  const ALL = { envFrom: [{ secretRef: { name: 'login' } }] }
  const volume = (items) => ({ volumes: [{ name: 'login', secret: { secretName: 'login', items } }] })
  const mount = (subPath) => ({ volumeMounts: [{ name: 'login', mountPath: '/login', subPath }] })
  const login = (password) => o.secret('login', { user: 'shopper', password })
  const changed = (workload) => upgraded([workload, login('first-value')], [workload, login('second-value')])
  const STALE = warns('this revision changed Secret login, but 1 pod')

  test.each([
    ['from envFrom', taking(ALL), STALE],
    ['from the key that changed', taking(o.fromSecret('login', 'password')), STALE],
    ['not from another key', taking(o.fromSecret('login', 'user')), QUIET],
    ['from a subPath', taking(mount('password'), volume()), STALE],
    ['from a subPath under another name', taking(mount('pw'), volume([{ key: 'password', path: 'pw' }])), STALE],
    ['not from a whole volume, which the kubelet updates', taking(mount(), volume()), QUIET],
    [
      'not with a reloader',
      taking(ALL, {}, { annotations: { 'secret.reloader.stakater.com/reload': 'login' } }),
      QUIET,
    ],
    [
      'with one that is switched off',
      taking(ALL, {}, { annotations: { 'reloader.stakater.com/auto': 'false' } }),
      STALE,
    ],
  ])('%s', async (_, workload, expected) => expect(await judged(changed(workload))).toEqual(expected))

  test('come with the command that restarts them, and without the values', async () => {
    const { report } = await gate(changed(taking(ALL)))
    expect(report.findings[0].snippet).toBe('kubectl rollout restart deployment/web -n shop')
    expect(JSON.stringify(report)).not.toContain('-value')
  })

  test('not once the container has restarted', async () => {
    expect(await judged(setContainers(changed(taking(ALL)), POD, { app: running({ age: 5, ready: true }) }))).toEqual(
      QUIET,
    )
  })

  test('not if only the spelling changed', async () => {
    const encoded = o.object('v1', 'Secret', 'login', {
      data: { user: btoa('shopper'), password: btoa('first-value') },
    })
    expect(await judged(upgraded([taking(ALL), login('first-value')], [taking(ALL), encoded]))).toEqual(QUIET)
  })

  test('also if the values are not text', async () => {
    const key = (value) => o.object('v1', 'Secret', 'login', { data: { key: value } })
    expect(await judged(upgraded([taking(ALL), key('/w==')], [taking(ALL), key('/g==')]))).toEqual(STALE)
  })

  test('not if a rollback has brought back what they started with', async () => {
    const rollback = { revision: 3, age: 5, applied: false, info: { description: 'Rollback to 1' } }
    expect(await judged(changed(taking(ALL)).install([taking(ALL), login('first-value')], rollback))).toEqual(QUIET)
  })
})

describe('what a failed revision left behind', () => {
  const left = (stray = o.configMap('stray')) =>
    new FakeCluster().install([web, stray], { status: 'failed' }).install([web], { revision: 2, age: 10 })
  const VERIFY = { mode: 'verify', audit: 'fail' }

  test('is a warning in verify, whatever audit says', async () => {
    expect(await judged(left(), VERIFY)).toEqual(warns('ConfigMap stray: was left behind by revision 1'))
    expect(await judged(left())).toEqual(QUIET)
  })

  test.each([
    ['is gone', (cluster) => cluster.remove('ConfigMap/stray')],
    ['is going', (cluster) => cluster.patch('ConfigMap/stray', { metadata: { deletionTimestamp: secondsAgo(1) } })],
    [
      'is to be kept',
      (cluster) =>
        cluster.patch('ConfigMap/stray', { metadata: { annotations: { 'helm.sh/resource-policy': 'keep' } } }),
    ],
    ["is another release's now", (cluster) => cluster.install([o.configMap('stray')], { name: 'other' })],
  ])('is not reported if it %s', async (_, change) => expect(await judged(change(left()), VERIFY)).toEqual(QUIET))
})

test.each([
  ['a port of a headless Service', o.service('web', { clusterIP: 'None', ports: [{ port: 80, targetPort: 'peer' }] })],
  ['a selector that waits for a leader', o.httpService('web', { selector: { app: 'web', operator: 'leader' } })],
])('%s is no fault', async (_, front) => expect(await judged(installed([web, front]))).toEqual(QUIET))

describe('a hook', () => {
  const migrate = (events, labels, name = 'migrate') => o.job(name, o.pod({}, { labels }), {}, o.hook(events))
  const byNumber = o.service('web', { ports: [{ port: 80, targetPort: 8080 }] })

  test.each([
    ['by a Service', byNumber, 'pre-upgrade', warns('also selects the pod of the hook Job migrate')],
    ['by one whose port it lacks', service, 'pre-upgrade', QUIET],
    ['before the Service exists', byNumber, 'pre-install', QUIET],
  ])('whose pod is selected %s', async (_, front, events, expected) => {
    expect(await judged(installed([web, front, migrate(events, { app: 'web' })]))).toEqual(expected)
  })

  test.each([
    ['is added for installs', [], migrate('post-install'), warns('will never run')],
    ['is added for upgrades too', [], migrate('post-install,post-upgrade'), QUIET],
    ['was there before', [migrate('post-install')], migrate('post-install'), QUIET],
    [
      'has a new name in each revision',
      [migrate('post-install', {}, 'seed-1')],
      migrate('post-install', {}, 'seed-2'),
      QUIET,
    ],
  ])('that %s', async (_, before, hook, expected) => {
    const cluster = new FakeCluster().install([web, ...before], { status: 'superseded' })
    expect(await judged(cluster.install([web, hook], { revision: 2 }))).toEqual(expected)
  })
})
