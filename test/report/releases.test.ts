import { describe, expect, test } from '@jest/globals'
import { renderJUnit } from '../../src/report/junit.js'
import { renderMarkdown } from '../../src/report/markdown.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { creating, failJob, setContainers } from '../support/pod-status.js'

/** `api` is ready, `billing` has a Job that failed, and `cache` is on its way. */
function three() {
  const cluster = new FakeCluster()
    .install([o.configMap('api')], { name: 'api' })
    .install([o.job('migrate')], { name: 'billing' })
    .install([o.barePod('cache')], { name: 'cache' })
  failJob(cluster, 'migrate')
  setContainers(cluster, 'cache', { app: creating }, { phase: 'Pending' })
  return cluster
}

const resultsOf = ({ report }) => report.releases.map(({ name, result }) => `${name} ${result}`)

describe('a report on several releases', () => {
  test('has a result for each, and names the release in the headline', async () => {
    const answer = await gate(three(), { release: '*' })
    expect(resultsOf(answer)).toEqual(['api pass', 'billing fail', 'cache undecided'])
    expect(answer.reason).toMatch(/^1 of 3 releases failed\. Job migrate of release billing: /)
  })

  test('counts those that ran out of time', async () => {
    const answer = await gate(three(), { release: 'api, cache' })
    expect(resultsOf(answer)).toEqual(['api pass', 'cache timeout'])
    expect(answer.reason).toMatch(/^1 of 2 releases failed\. Timed out after 1m/)
  })

  test('also beside one that has failed, if the step waited for them', async () => {
    const answer = await gate(three(), { release: '*', rollback: true })
    expect(resultsOf(answer)).toEqual(['api pass', 'billing fail', 'cache timeout'])
    expect(answer.reason).toMatch(/^2 of 3 releases failed\. Job migrate/)
  })

  test.each([
    [{ test: true }, ['api pass', 'billing fail', 'cache undecided', 'site pass', 'tested undecided']],
    [{ smoke: 'http://site/' }, ['api pass', 'billing fail', 'cache undecided', 'site undecided', 'tested pass']],
  ])('does not pass a release whose checks never began: %j', async (inputs, results) => {
    const cluster = three()
      .install([o.server('site'), o.httpService('site')], { name: 'site' })
      .install([o.testPod('check')], { name: 'tested' })
    expect(resultsOf(await gate(cluster, { release: '*', ...inputs }))).toEqual(results)
  })

  test.each([
    [{ mode: 'verify' }, ['pr-1 pass', 'pr-2 fail']],
    [{ mode: 'delete-wait', uninstall: true }, ['pr-1 timeout', 'pr-2 pass']],
  ])('gives an object of wait-for to the only release in its namespace: %j', async (inputs, results) => {
    const cluster = new FakeCluster().install([], { namespace: 'pr-1' }).install([], { namespace: 'pr-2' })
    cluster.add(o.configMap('made'), { namespace: 'pr-1' })
    const { report } = await gate(cluster, { ...inputs, namespace: 'pr-*', 'wait-for': 'ConfigMap/made' })
    expect(report.releases.map(({ namespace, result }) => `${namespace} ${result}`)).toEqual(results)
  })

  test('says why such a release is not rolled back', async () => {
    const cluster = three().install([o.testPod('check')], { name: 'tested' })
    const { findings } = await gate(cluster, { release: 'billing, tested', test: true, rollback: true })
    expect(findings).toContainEqual(expect.stringMatching(/^warning: Release tested: .*never began/))
  })

  test('gives drift to the release that has it', async () => {
    const cluster = new FakeCluster()
      .install([o.configMap('a', { key: 'chart' })], { name: 'a' })
      .install([o.configMap('b', { key: 'chart' })], { name: 'b' })
      .patch('ConfigMap/b', { data: { key: 'edited' } })
    expect(resultsOf(await gate(cluster, { mode: 'verify', release: '*', drift: 'fail' }))).toEqual([
      'a pass',
      'b fail',
    ])
  })

  test('tells namesakes apart, also for an object outside their namespaces', async () => {
    const role = (name) => o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', name)
    const cluster = new FakeCluster()
      .install([role('one')], { namespace: 'pr-1' })
      .install([role('two')], { namespace: 'pr-2' })
      .remove('ClusterRole/two')
    const { report, reason } = await gate(cluster, { mode: 'verify', release: 'pr-*/web' })

    expect(reason).toMatch(/^1 of 2 releases failed\. ClusterRole two of release pr-2\/web: /)
    expect(report.notReady).toMatchObject([{ release: 'web', releaseNamespace: 'pr-2', namespace: '', name: 'two' }])
    expect(renderMarkdown(report, Infinity)).toMatch(/\| pr-2\/web \| .* \| See above /)
    expect(renderJUnit(report)).toMatch(/<testcase name="ClusterRole two" classname="pr-2\/web".*\n *<failure /)
  })

  test.each([
    [{ mode: 'verify' }, ['pr-2'], /^1 of 3 releases failed/],
    [{ mode: 'delete-wait', uninstall: true }, ['pr-2'], /^1 of 3 releases failed\. Release pr-2\/web: /],
    [{ mode: 'delete-wait', uninstall: true }, ['pr-2', 'pr-3'], /^2 of 3 releases failed/],
  ])('says which could not be read: %j in %j', async (inputs, hidden, headline) => {
    const cluster = new FakeCluster()
    for (const namespace of ['pr-1', 'pr-2', 'pr-3']) cluster.install([o.configMap('settings')], { namespace })
    const fails = denying(...hidden.map((namespace) => `${namespace}/configmaps`))
    const { report, reason } = await gate(cluster, { ...inputs, release: 'pr-*/web' }, { fails })

    expect(reason).toMatch(headline)
    expect(renderMarkdown(report, Infinity)).toMatch(/\| pr-2\/web \| .*error .*(configmaps|See above).* \|\n/)
    expect(renderJUnit(report)).toMatch(/<testsuite name="pr-2\/web" [^>]*errors="[1-9]/)
  })

  test('has a row for each in its summary, failures first', async () => {
    const lines = renderMarkdown((await gate(three(), { release: '*' })).report, Infinity).split('\n')
    expect(lines[0]).toContain('1 of 3 releases failed')
    expect(lines.filter((line) => line.startsWith('| shop/')).slice(0, 3)).toEqual([
      expect.stringMatching(/^\| shop\/billing \| ❌.fail \| 1 \| deployed \| See above /),
      expect.stringMatching(/^\| shop\/cache \| ⏳.undecided /),
      expect.stringMatching(/^\| shop\/api \| ✅.pass /),
    ])
  })
})

describe('JUnit', () => {
  /** The elements with their names, without the root and the closing tags. */
  const outline = (report) =>
    [...renderJUnit(report).matchAll(/<(testsuite|testcase|failure|error|skipped) (?:name="([^"]*)")?/g)].map(
      ([, tag, name]) => name ?? tag,
    )

  test('has a suite for each release and a case for each object', async () => {
    const { report } = await gate(three(), { release: '*' })
    expect(outline(report)).toEqual([
      ...['shop/api', 'ConfigMap api'],
      ...['shop/billing', 'Job migrate', 'failure'],
      ...['shop/cache', 'Pod cache', 'skipped'],
    ])
    expect(renderJUnit(report)).toContain('<testsuites name="helm-gate" tests="3" failures="1" errors="0"')
  })

  test('fails the case of an awaited object, although its release has passed', async () => {
    const cluster = three().install([], { name: 'docs' })
    const { report } = await gate(cluster, { release: 'api, docs', 'wait-for': 'Secret/tls' })
    expect(outline(report).join()).toContain('Secret tls,failure')
  })

  test('is red for a step that could read nothing', async () => {
    expect(outline((await gate(three(), { release: 'api' }, { fails: denying('secrets') })).report)).toContain('error')
  })

  test('has a case although there was nothing to do', async () => {
    const { report } = await gate(three(), { mode: 'delete-wait', release: 'pr-*' })
    expect(outline(report)).toEqual(['helm-gate', 'delete-wait'])
  })

  test("keeps a cluster's text as text", async () => {
    const { report } = await gate(three(), { release: 'billing' })
    const message = '"a" < b & ]]></failure>\u0000\u001b[31m\ud800\uffff 😀'
    const xml = renderJUnit({ ...report, findings: [{ ...report.findings[0], message, log: [message] }] })
    const escaped = '&quot;a&quot; &lt; b &amp; ]]&gt;&lt;/failure&gt;\ufffd\ufffd 😀'
    expect(xml).toContain(`<failure message="${escaped}">error: ${escaped}\n`)
    expect(xml.split(escaped)).toHaveLength(4)
  })
})
