import { expect, test } from '@jest/globals'
import { urlOf } from '../../src/inspect/wiring/url.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const at = (address, object) => ({ ...object, status: { loadBalancer: { ingress: [address] } } })
const ingress = (...args) => o.ingress('web', 80, ...args)
const rule = (host, ...paths) => ({ host, http: { paths: paths.map((path) => ({ path })) } })
const balancer = (...ports) => o.service('web', { type: 'LoadBalancer', ports })
const route = (spec, parent) =>
  o.object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'web', {
    spec: { parentRefs: [{ name: 'edge', ...parent }], ...spec },
  })
const openShift = (spec, status) => o.object('route.openshift.io/v1', 'Route', 'web', { spec, status })
const SHOP = { hostnames: ['shop.example.com'] }

const edge = o.object('gateway.networking.k8s.io/v1', 'Gateway', 'edge', {
  spec: {
    listeners: [
      { name: 'plain', protocol: 'HTTP', port: 8080 },
      { name: 'tls', protocol: 'HTTPS', port: 443, hostname: '*.example.com' },
    ],
  },
  status: { addresses: [{ value: '192.0.2.7' }] },
})

test.each([
  ['http://shop.example.com', [ingress()]],
  ['https://shop.example.com', [ingress({ tls: [{ hosts: ['*.example.com'] }] })]],
  ['http://shop.example.com', [ingress({ tls: [{ hosts: ['other.example.com'] }] })]],
  ['https://shop.example.com', [ingress({}, { 'alb.ingress.kubernetes.io/certificate-arn': 'arn' })]],
  ['http://shop.example.com', [ingress({ tls: [{}] }, { 'alb.ingress.kubernetes.io/listen-ports': '[{"HTTP":80}]' })]],
  [
    'http://a.test/shop',
    [ingress({ rules: [rule('*.test', '/'), rule('a.test', '/shop/api/v1/all', '/shop(/|$)(.*)')] })],
  ],
  ['http://a.test', [ingress({ rules: [rule('a.test', '/a>[x](b)')] })]],
  ['http://[2001:db8::1]', [at({ ip: '2001:db8::1' }, ingress({ rules: [rule(undefined, '/')] }))]],
  [undefined, [at({ hostname: 'a.test>[x](b)' }, ingress({ rules: [rule(undefined, '/')] }))]],
  ['https://shop.example.com', [route(SHOP)]],
  ['http://shop.example.com:8080', [route(SHOP, { sectionName: 'plain' })]],
  [
    'http://shop.test:8080/api',
    [route({ hostnames: ['shop.test'], rules: [{ matches: [{ path: { value: '/api' } }] }] })],
  ],
  ['https://shop.example.com', [route(SHOP, { sectionName: 'plain' }), route(SHOP, { sectionName: 'tls' })]],
  ['http://192.0.2.7:8080', [route({})]],
  ['https://shop.example.com', [route(SHOP, { namespace: 'unread' })]],
  ['https://shop.apps.test', [openShift({ tls: { termination: 'edge' } }, { ingress: [{ host: 'shop.apps.test' }] })]],
  ['http://shop.test/a', [openShift({ host: 'shop.test', path: '/a' })]],
  ['https://lb.test', [at({ hostname: 'lb.test' }, balancer({ port: 80 }, { port: 443 }))]],
  ['http://192.0.2.1:9000', [at({ ip: '192.0.2.1' }, balancer({ port: 9000, name: 'http-api' }))]],
  [undefined, [at({ ip: '192.0.2.1' }, balancer({ port: 5432 }, { port: 8080, name: 'metrics' }))]],
  [undefined, [balancer({ port: 80 }), o.service('api')]],
  ['http://shop.example.com', [at({ ip: '192.0.2.1' }, balancer({ port: 443 })), ingress()]],
])('%# is %s', (url, objects) => {
  const cluster = new FakeCluster()
  cluster.add(edge)
  expect(
    urlOf(
      cluster.snapshot(),
      objects.map((object) => cluster.add(object)),
    ),
  ).toBe(url)
})

test('each release has its own', async () => {
  const cluster = new FakeCluster()
    .install([], { name: 'api' })
    .install([o.server('web'), o.httpService('web'), ingress()])
  expect((await gate(cluster, { release: 'api, web' })).report.releases.map(({ url }) => url)).toEqual([
    undefined,
    'http://shop.example.com',
  ])
})
