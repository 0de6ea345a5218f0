import { describe, expect, test } from '@jest/globals'
import { parseSmoke } from '../../src/options/smoke.js'
import { chooseForRollback } from '../../src/release/recovery/decide-rollback.js'
import { trackReleases } from '../../src/release/release-run.js'
import { UserError } from '../../src/text/errors.js'
import { denying, FakeCluster, secondsAgo } from '../support/fake-cluster.js'
import { checksOn } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, setContainers } from '../support/pod-status.js'
import { holds, textOf } from '../support/property.js'

describe('a line', () => {
  test.each([
    ['http://web', { service: 'web', namespace: undefined, port: undefined, path: '/', secure: false }],
    ['HTTPS://Web.shop:8443/a?b=c', { service: 'web', namespace: 'shop', port: '8443', path: '/a?b=c', secure: true }],
    ['http://web.shop.svc.cluster.local:http-api/é', { namespace: 'shop', port: 'http-api', path: '/%C3%A9' }],
    ['http://web//other.test/a', { service: 'web', path: '//other.test/a' }],
    ['http://web/ contains="a \\"b\\", #c" status=401 # why', { contains: 'a "b", #c', status: 401 }],
    [`http://web/\tcontains='"ok":true'`, { contains: '"ok":true', status: undefined }],
    ['http://web/ header="Host: a.test" header=\'X-Key:b c \'', { headers: { host: 'a.test', 'x-key': 'b c' } }],
    ['\ufeff# first\r\n\r\n  http://web/ contains=up \r\n', { contains: 'up' }],
  ])('%j', (text, request) => expect(parseSmoke(text)).toMatchObject([request]))

  test.each([
    ['web/healthz', 'line 1 does not have the form'],
    ['http://web/\n- http://web/', 'line 2 does not have the form'],
    ['http://admin:hunter2@web/', /^line 1 does not have the form(?!.*hunter2)/],
    ['https://shop.example.com/', 'shop.example.com is not the name of a Service'],
    ['http://10.0.0.1/', 'is not the name of a Service'],
    ['http://localhost:8080/', 'is not the name of a Service'],
    ['http://web:70000/', 'from 1 to 65535'],
    ['http://web/ status=2xx', 'status=N'],
    ['http://web/ contains=two words', 'contains="TEXT"'],
    ['http://web/ contains=“up”', 'straight quotes'],
    ['http://web/ contains=""', 'contains="TEXT"'],
    ['http://web/ header="hunter2"', /^line 1: a header has the form(?!.*hunter2)/],
    ['http://web/ header="X-Key: é"', 'in ASCII'],
    ['http://web/ header=X-Key: a', 'header="NAME: VALUE"'],
    ['http://web/ header="Authorization: Bearer "', 'the header Authorization has no value'],
    ['http://web/ header="Authorization: token "', 'has no value'],
    ['http://web/ header="Cookie: a=b; session="', 'has no value'],
    ['http://web/ header="Host: a" header="host: b"', 'the header host twice'],
    ['http://web/ contains=a contains=b', 'one contains'],
  ])('%j is refused', (text, message) => expect(() => parseSmoke(text)).toThrow(message))

  test('is refused with a sentence, or gives a path that cannot break the request', () => {
    holds(
      textOf(['http://web', '/', '?', '#', ':', '%', ' ', '\r', '\\', '"', 'é', '\0', 'contains=', '80']),
      (text) => {
        try {
          for (const { path } of parseSmoke(`http://web${text}`)) expect(path).toMatch(/^\/[!-~]*$/)
        } catch (error) {
          expect(error).toBeInstanceOf(UserError)
        }
      },
    )
  })
})

const answer = (status, body = '', location) => ({ type: 'answer', status, statusText: '', body, location })

function smoke(line, response = answer(200), { objects = [o.server('web'), o.httpService('web')], ...inputs } = {}) {
  const cluster = new FakeCluster().install(objects)
  const sent = []
  cluster.respond = (request) => (sent.push(request), typeof response === 'function' ? response(request) : response)
  return { cluster, sent, check: checksOn(cluster, { smoke: line, grace: '0s', ...inputs }) }
}

describe('where it goes', () => {
  const ports = [
    { name: 'web', port: 80, targetPort: 'http' },
    { name: 'admin', port: 81, targetPort: 9000 },
    { name: 'plain', port: 82 },
    { name: 'lost', port: 83, targetPort: 'htpp' },
    { name: 'dns', port: 53, protocol: 'UDP' },
  ]
  const objects = [
    o.server('web'),
    o.service('web', { ports }),
    o.service('empty'),
    o.service('db', { type: 'ExternalName' }),
  ]

  test.each([
    ['http://web:80/', 8080, 'web'],
    ['http://web.shop:admin/', 9000, 'web.shop:81'],
    ['https://web:82/', 82, 'web:82'],
  ])('%s goes to port %d', (line, port, host) => {
    const { check, sent } = smoke(line, undefined, { objects })
    expect([check().outcome, sent]).toMatchObject([
      'pass',
      [{ port, headers: { host }, pod: { metadata: { name: POD } } }],
    ])
  })

  test.each([
    ['http://web/', 'error', 'several ports, so the URL must name one: 80 (web), 81 (admin)'],
    ['http://web:8080/', 'error', 'Service web has no TCP port 8080'],
    ['http://web:53/', 'error', 'no TCP port 53'],
    ['http://web:83/', 'fail', 'no port of that name: it declares 8080 (http)'],
    ['http://wbe/', 'error', 'wbe is not a Service: namespace shop has none'],
    ['https://example.com/', 'error', 'example.com is not a Service'],
    ['http://db/', 'error', 'selects no pods'],
    ['http://empty/', 'fail', 'no ready pod matches the selector app=empty'],
  ])('%s is not sent', (line, outcome, message) => {
    const { check, sent } = smoke(line, undefined, { objects })
    expect([check(), sent]).toMatchObject([{ outcome, reason: expect.stringContaining(message) }, []])
  })

  test('never to a pod of an earlier revision or another release, if the release has its own', () => {
    const { cluster, check, sent } = smoke('http://web/')
    const stranger = cluster.run(
      o.barePod('stranger', { metadata: { labels: { app: 'web' } }, spec: cluster.find(`Pod/${POD}`).spec }),
    )
    stranger.metadata.creationTimestamp = secondsAgo(1)
    check()
    expect(sent.map(({ pod }) => pod.metadata.name)).toEqual([POD])
  })

  test('nor to a pod that OnDelete has left on the old template', () => {
    const objects = [o.statefulSet('db', o.pod(), { updateStrategy: { type: 'OnDelete' } }), o.service('db')]
    const { cluster, check, sent } = smoke('http://db/', undefined, { objects })
    cluster.patch('StatefulSet/db', { status: { updateRevision: 'new' } })
    expect([check(), sent]).toMatchObject([
      { outcome: 'error', reason: expect.stringContaining('earlier revision') },
      [],
    ])
  })

  test.each([
    ['active', { 'rollouts-pod-template-hash': 'old' }, 'error', []],
    ['active (with workloadRef)', { 'rollouts-pod-template-hash': 'old' }, 'error', []],
    ['preview', { 'rollouts-pod-template-hash': 'new' }, 'pass', ['web-new-0']],
    ['shared', { app: 'web' }, 'pass', ['web-new-0']],
  ])("nor to an Argo Rollout's old pod, behind its %s Service", (which, selector, outcome, pods) => {
    const status = { phase: 'Healthy', currentPodHash: 'new' }
    const rollout = o.object('argoproj.io/v1alpha1', 'Rollout', 'web', {
      spec: { workloadRef: { name: 'web' } },
      status,
    })
    const own = which.includes('workloadRef') ? o.deployment('web', o.pod(), { replicas: 0 }) : rollout
    const cluster = new FakeCluster().install([own, o.service('web', { selector })])
    if (own !== rollout) cluster.add(rollout)
    for (const [hash, age] of Object.entries({ new: 50, old: 5 })) {
      cluster.run(o.barePod(`web-${hash}-0`), {
        labels: { app: 'web', 'rollouts-pod-template-hash': hash },
        ownerReferences: [{ kind: 'ReplicaSet', name: `web-${hash}`, controller: true }],
        creationTimestamp: secondsAgo(age),
      })
    }
    const sent = []
    cluster.respond = ({ pod }) => (sent.push(pod.metadata.name), answer(200))
    expect([checksOn(cluster, { smoke: 'http://web/' })().outcome, sent]).toEqual([outcome, pods])
  })

  test.each([
    ['of the manifest', (cluster, objects, namespace) => cluster.install(objects, { namespace })],
    [
      'that an operator has made',
      (cluster, objects, namespace) => {
        cluster.install([], { namespace })
        objects.forEach((object) => cluster.run(object, { namespace }))
      },
    ],
  ])('to each namespace, for a Service %s', (_, install) => {
    const cluster = new FakeCluster()
    for (const namespace of ['eu', 'us']) install(cluster, [o.server('web'), o.httpService('web')], namespace)
    cluster.respond = ({ pod }) => answer(pod.metadata.namespace === 'us' ? 500 : 200)
    const { report } = checksOn(cluster, { release: 'eu/web, us/web', smoke: 'http://web/', grace: '0s' })()
    expect(report.releases.map(({ result }) => result)).toEqual(['pass', 'fail'])
    expect(report.reason).toContain('Request http://web/ of release us/web: answered 500')
  })

  test.each([
    ['another chart', 'db', 'pass'],
    ['the same chart', 'web', 'error'],
  ])("an operator's Service that is missing beside a release of %s", (_, name, result) => {
    const cluster = new FakeCluster().install([], { namespace: 'eu' }).install([], { namespace: 'us', name })
    for (const object of [o.server('web'), o.httpService('web')]) cluster.run(object, { namespace: 'eu' })
    cluster.respond = () => answer(200)
    const { report } = checksOn(cluster, { release: `eu/web, us/${name}`, smoke: 'http://web/', grace: '0s' })()
    expect(report.releases.map((release) => release.result)).toEqual(['pass', result])
  })

  test("to an operator's pod, if it has none", () => {
    const { cluster, check } = smoke('http://web/', undefined, { objects: [o.httpService('web')] })
    cluster.run(o.server('web'))
    expect(check().outcome).toBe('pass')
  })
})

describe('the response', () => {
  test.each([
    ['', answer(204), 'pass', 'web revision 1 is ready: 2 objects, 1 request passed'],
    ['status=401', answer(401), 'pass', '1 request passed'],
    ['status=401', answer(200), 'fail', 'answered 200, not 401'],
    ['', answer(500, 'database\n  is down'), 'fail', 'Request http://web/: answered 500, not 2xx: database is down'],
    ['', answer(302, '', '/login?token=abcdef'), 'fail', /redirect to \/login, not 2xx$/],
    ['contains="version 7"', answer(200, 'version 6'), 'fail', 'but without "version 7": version 6'],
    ['', { type: 'no-answer', error: 'socket hang up' }, 'fail', 'got no HTTP answer from port 8080: socket hang up'],
  ])('%s %j', (options, response, outcome, reason) => {
    expect(smoke(`http://web/ ${options}`, response).check()).toMatchObject({
      outcome,
      reason: expect.stringMatching(reason),
    })
  })

  test("is redacted before it is cut, with the pod's own Secrets too", () => {
    const objects = [o.server('web', {}, {}, o.fromSecret('db', 'url')), o.httpService('web')]
    const body = `password=in-the-body ${'x'.repeat(170)} c0rrect-h0rse-battery`
    const { cluster, check } = smoke('http://web/?token=in-the-url&a=b', answer(500, body), { objects })
    cluster.add(o.secret('db', { url: 'c0rrect-h0rse-battery' }))
    cluster.logs.app = 'cannot log in with c0rrect-h0rse-battery'
    const { report } = check()
    expect(report.findings[0]).toMatchObject({ name: 'http://web/?token=***&a=b', log: ['cannot log in with ***'] })
    expect(JSON.stringify(report)).not.toMatch(/c0rr|in-the-/)
  })
})

describe('trying again', () => {
  test('happens once a second, for grace', () => {
    const { check, sent } = smoke('http://web/', answer(503), { grace: '30s' })
    expect([0, 0.5, 1, 29, 30].map((seconds) => check({ seconds }).outcome).join()).toBe('wait,wait,wait,wait,fail')
    expect(sent.map(({ attempt }) => attempt)).toEqual([1, 1, 2, 3, 4])
  })

  test('goes on until the timeout without fail-fast', () => {
    expect(smoke('http://web/', answer(503), { 'fail-fast': false }).check({ seconds: 600 }).outcome).toBe('wait')
  })

  test('ends when it passes, while another line goes on', () => {
    const respond = ({ path, attempt }) => answer(path === '/a' || attempt > 2 ? 200 : 503)
    const { check, sent } = smoke('http://web/a\nhttp://web/b', respond, { grace: '30s' })
    expect([0, 1, 2].map((seconds) => check({ seconds }).outcome).join()).toBe('wait,wait,pass')
    expect(sent.map(({ path }) => path).join()).toBe('/a,/b,/b,/b')
  })

  test('does not pass a release that has broken meanwhile', () => {
    const { cluster, check } = smoke('http://web/a\nhttp://web/b', ({ path }) => answer(path === '/a' ? 200 : 503), {
      grace: '30s',
    })
    check()
    setContainers(cluster, POD, { app: crashLoop(3) })
    expect(check({ seconds: 1 })).toMatchObject({
      outcome: 'fail',
      reason: expect.stringContaining('CrashLoopBackOff'),
    })
  })
})

describe('a rollback', () => {
  const chosen = (checked) =>
    chooseForRollback(trackReleases(checked, {}, true), true).flatMap(({ release, whyLeave }) =>
      whyLeave ? [] : release.id.name,
    )
  const unreachable = ({ resource }) => resource === 'pods/portforward' && { type: 'transient', message: 'no node' }

  test('is for the release whose Service failed', () => {
    const cluster = new FakeCluster()
      .install([o.server('web'), o.httpService('web')])
      .install([o.server('api'), o.httpService('api')], { name: 'api' })
    cluster.respond = ({ headers: { host } }) => answer(host === 'api' ? 500 : 200)
    expect(
      chosen(checksOn(cluster, { release: 'web, api', smoke: 'http://web/\nhttp://api/', grace: '0s' })()),
    ).toEqual(['api'])
  })

  test('is not for a node that cannot be reached', () => {
    const checked = smoke('http://web/').check({ fails: unreachable })
    expect([checked.outcome, chosen(checked)]).toEqual(['wait', []])
  })

  test('nor for a missing right, which is named', () => {
    const checked = smoke('http://web/').check({ fails: denying('pods/portforward') })
    expect([checked.outcome, chosen(checked)]).toEqual(['error', []])
    expect(checked.report.findings[0].snippet).toContain('resources: [pods/portforward], verbs: [get, create]')
  })

  test('is for a pod that had answered with an error before its node went away', () => {
    const { check } = smoke('http://web/', answer(500), { grace: '30s' })
    check()
    expect(chosen(check({ seconds: 30, fails: unreachable }))).toEqual(['web'])
  })
})

describe('a header', () => {
  test('is sent, and Host takes the place of the name of the Service', () => {
    const { sent, check } = smoke('http://web/ header="Host: shop.test" header="X-Key: 1"', answer(500))
    expect(check().report.findings[0].details[0]).toMatch(/, for the host shop\.test$/)
    expect(sent[0].headers).toEqual({ host: 'shop.test', 'x-key': '1' })
  })

  test.each([
    ['X-Key: plain words', 'plain words'],
    ['Authorization: Bearer opensesame', 'opensesame'],
    [`Authorization: Basic ${btoa('admin:opensesame')}`, 'opensesame'],
    ['Cookie: theme=dark; session=Zx81kqP0wmT', 'Zx81kqP0wmT'],
  ])('%s is a secret, also if the application repeats a part of it', (header, repeated) => {
    const { report } = smoke(`http://web/ header="${header}"`, answer(403, `${repeated} is refused`)).check()
    expect(report.reason).toContain('*** is refused')
    expect(JSON.stringify(report)).not.toContain(repeated)
  })

  test('is suggested for a 400', () => {
    expect(smoke('http://web/', answer(400)).check().report.findings[0].fix).toContain('header="Host: NAME"')
  })
})
