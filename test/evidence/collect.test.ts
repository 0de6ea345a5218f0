import { describe, expect, test } from '@jest/globals'
import { posix } from 'node:path'
import { collectEvidence } from '../../src/evidence/collect.js'
import { pathOf, renderIndex, withinLimit } from '../../src/evidence/layout.js'
import { teaching } from '../../src/run/teaching.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { denying, FakeCluster, ownedBy } from '../support/fake-cluster.js'
import { settingsFor } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { installWeb, POD, restarted, setContainers } from '../support/pod-status.js'
import { holds, textOf } from '../support/property.js'

function evidenceOf(snapshot, inputs = {}, known = []) {
  const redactor = new Redactor()
  redactor.learn(known)
  const found = collectEvidence(teaching(snapshot, redactor), settingsFor(inputs))
  return found(redactor)
}

function collect(cluster, { fails, known = [], ...inputs } = {}) {
  const { files, gaps } = evidenceOf(cluster.snapshot(fails), inputs, known)
  return { gaps, files: Object.fromEntries(files.map(({ path, text }) => [path.replace('shop/web/', ''), text])) }
}

test("it has the history, the events, what the release has made, and both logs, and nothing of anybody else's", () => {
  const cluster = setContainers(installWeb({}, [o.service('web')]), POD, { app: restarted(1) })
  cluster.run(o.deployment('web-admin'))
  expect(Object.keys(collect(cluster).files)).toEqual([
    'history.txt',
    'events.txt',
    'objects/Deployment.apps/web.yaml',
    'objects/Service/web.yaml',
    'objects/ReplicaSet.apps/web-abc.yaml',
    `objects/Pod/${POD}.yaml`,
    `logs/${POD}/app.log`,
    `logs/${POD}/app.previous.log`,
  ])
})

test("it has an operator's pods, and a pod's claims", () => {
  const cluster = new FakeCluster().install([o.object('db.test/v1', 'Database', 'db')])
  cluster.add(o.claim('data'))
  cluster.run(o.barePod('db-1', o.pod({}, o.mounting('data'))), ownedBy(cluster.find('Database/db')))
  expect(Object.keys(collect(cluster).files)).toEqual(
    expect.arrayContaining(['logs/db-1/app.log', 'objects/PersistentVolumeClaim/data.yaml']),
  )
})

test('events are in the order of time, with those of pods that are gone', () => {
  const cluster = installWeb()
  const events = [
    ['Deployment/web', 10],
    ['Pod/web-6748b567f6-csj58', 30],
    ['Pod/web-admin-6748b567f6-csj58', 25],
    [`Pod/${POD}`, 20],
  ]
  for (const [reference, age] of events) cluster.addEvent(reference, 'Because', 'it happened', { age })
  expect(collect(cluster).files['events.txt'].match(/\w+\/\S+/g)).toEqual([
    'Pod/web-6748b567f6-csj58',
    `Pod/${POD}`,
    'Deployment/web',
  ])
})

describe('no secret is in it', () => {
  const VALUES = ['of-the-chart', 'of-revision-1', 'of-a-stranger', 'in-a-variable', 'in-an-argument', 'of-the-command']
  const env = [...o.fromSecret('theirs', 'key').env, { name: 'API_TOKEN', value: 'in-a-variable' }]
  const app = o.deployment('web', o.pod({}, { container: { env, args: ['--password=in-an-argument'] } }))
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'only-in-a-copy', note: 'only-in-a-note' }
  const cluster = new FakeCluster()
    .install([app, o.secret('login', { password: 'of-revision-1' })], {
      status: 'failed',
      info: { description: 'bad of-revision-1' },
    })
    .install(
      [
        app,
        o.secret('login', { password: 'of-the-chart' }, { metadata: { annotations } }),
        o.configMap('settings', { dsn: 'x', 'app.ini': 'a\n"of-the-chart"' }),
      ],
      { revision: 2 },
    )
    .addEvent(`Pod/${POD}`, 'Unhealthy', VALUES.join(' '))
  cluster.add(o.secret('theirs', { key: 'of-a-stranger' }))
  cluster.logs.app = `${VALUES.join('\n')}\nclient_secret=only-in-the-log`
  const { files } = collect(cluster, { known: ['of-the-command'] })

  test.each([...VALUES, 'only-in-a-copy', 'only-in-a-note', 'only-in-the-log'])('%s', (value) => {
    expect(JSON.stringify(files)).not.toMatch(new RegExp(`${value}|${btoa(value)}`))
  })

  test('but the keys of a Secret are', () =>
    expect(files['objects/Secret/login.yaml']).toContain("data:\n  password: '***'"))

  test('a pod is withheld if its Secrets cannot be read now', () => {
    const snapshot = cluster.snapshot()
    const get = (kind, namespace, name) =>
      name === 'theirs'
        ? { ok: false, problem: { type: 'transient', message: 'HTTP 503' } }
        : snapshot.get(kind, namespace, name)
    const evidence = evidenceOf({ ...snapshot, get })
    expect([JSON.stringify(evidence.files).includes('of-a-stranger'), evidence.gaps]).toEqual([
      false,
      expect.arrayContaining([expect.stringContaining('HTTP 503')]),
    ])
  })
})

test.each([
  ['a right is missing', { fails: denying('pods/log') }, /not allowed to get pods\/log/],
  ['log-lines is 0', { 'log-lines': 0 }, /log-lines is 0/],
])('the index says that there are no logs because %s', (_, options, why) => {
  const { files, gaps } = collect(installWeb(), options)
  expect([Object.keys(files).join().includes('logs/'), renderIndex({ files: [], gaps })]).toEqual([
    false,
    expect.stringMatching(why),
  ])
})

test('of too many logs, those of pods that are not ready are kept', () => {
  const cluster = new FakeCluster().install([o.deployment('web', o.pod(), { replicas: 102 })])
  const { files, gaps } = collect(setContainers(cluster, 'web-abc-101', { app: restarted(1) }))
  expect([files['logs/web-abc-101/app.previous.log'], gaps]).toEqual(['', ['3 logs beyond the limit of 100']])
})

test('what does not fit is left out, and counted', () => {
  const files = [30, 30, 1].map((mib, path) => ({ path, text: 'x'.repeat(mib * 2 ** 20) }))
  const kept = withinLimit({ files, gaps: [] })
  expect([kept.files.map(({ path }) => path), kept.gaps]).toEqual([
    [0, 2],
    ['1 file did not fit into the limit of 50 MiB'],
  ])
})

test('no name leaves its folder, or has a character that upload-artifact refuses', () => {
  holds(textOf(['.', '..', '/', '\\', ':', '\n', '\0', '%', '*', 'é', '😀', 'a'.repeat(150)]), (name) => {
    const path = posix.join('/folder', pathOf(name))
    expect(path).toMatch(/^\/folder\/[\w%~-][\w.%~-]{0,254}$/)
  })
})

test.each([
  ['Authorization: Bearer c2VjcmV0-4711', 'Authorization: Bearer ***'],
  ['cloning with ghp_0123456789abcdef', 'cloning with ***'],
  ['session eyJhbGciOiJub25lIn0.e30.c2ln ended', 'session *** ended'],
  ['12:00 INFO db password: hunter2', '12:00 INFO db password: ***'],
  ["{'password': 'hunter2'}", "{'password': '***'}"],
  [
    '-----BEGIN PRIVATE KEY-----\nbm90IGEga2V5\nYXQgYWxsIQ==\n-----END',
    '-----BEGIN PRIVATE KEY-----\n***\n***\n-----END',
  ],
  ['cannot get a token: unauthorized', 'cannot get a token: unauthorized'],
  ['Basic authentication is off', 'Basic authentication is off'],
])('a log with %j has %j', (line, shown) => {
  const cluster = installWeb()
  cluster.logs.app = line
  expect(collect(cluster).files[`logs/${POD}/app.log`]).toBe(shown)
})
