import { describe, expect, test } from '@jest/globals'
import { failingLineOf } from '../../src/checks/command.js'
import { after, deploying, rollbacksOf, serving, version } from '../support/deploying.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { POD } from '../support/pod-status.js'

const site = [o.server('web'), o.httpService('web')]
const exits =
  (code, ...lines) =>
  ({ print }) => (lines.forEach(print), code)

describe('check', () => {
  test.each([
    [0, 'ok', 'pass', [], /, the check passed$/],
    [
      1,
      'FAILED test_cart password=hunter2',
      'fail',
      ['roll web back to 1'],
      /code 1: FAILED test_cart password=\*\*\*/,
    ],
    [127, '/t/check.sh: line 1: k6: command not found', 'error', [], /could not run.*: line 1: k6: command not found$/],
    [2, "/t/check.sh: line 1: syntax error near `)'", 'error', [], /could not run/],
    [2, 'make: *** [Makefile:2: smoke] Error 127', 'error', [], /could not run/],
    [1, '/usr/bin/python3: No module named pytest', 'error', [], /could not run.*pytest$/],
    [1, 'FAILED test_cart - No module named cart', 'fail', ['roll web back to 1'], /test_cart/],
    ['SIGKILL', 'starting', 'error', [], /was ended by SIGKILL/],
  ])('that ends with %s', async (exit, line, result, rollbacks, reason) => {
    const run = await gate(
      await serving(),
      { rollback: true },
      { ...deploying([version(2)]), check: exits(exit, line) },
    )
    expect([run.result, rollbacksOf(run), run.reason]).toEqual([result, rollbacks, expect.stringMatching(reason)])
  })

  test('that never ends is stopped at the timeout, and nothing is rolled back', async () => {
    const check = ({ sleep }) => sleep(o.NEVER)
    const run = await gate(await serving(), { rollback: true }, { ...deploying([version(2)]), check })
    expect(run.reason).toBe('Timed out after 1m: The check command had not ended')
    expect([run.system.command.processes(), run.writes]).toEqual([[], []])
  })

  test.each([
    ['a request has failed', { smoke: 'http://web/', grace: '0s' }, 'fail'],
    ['it is a dry run', { 'dry-run': true }, 'pass'],
    ['check-url names no Service', { 'check-url': 'http://wbe' }, 'error'],
  ])('is not run if %s', async (_, inputs, result) => {
    const run = await gate(new FakeCluster().install(site), inputs, { check: exits(0) })
    expect([run.result, run.system.command]).toEqual([result, undefined])
  })

  test('is held only against the releases that the step has changed', async () => {
    const cluster = await after(async ({ upgrade }) => (await upgrade([version(1)]), upgrade([], { name: 'api' })))
    const { report } = await gate(cluster, { release: 'web, api' }, { ...deploying([version(2)]), check: exits(1) })
    expect(report.releases.map(({ result }) => result)).toEqual(['fail', 'pass'])
  })
})

describe('check-url', () => {
  const inputs = { 'check-url': 'https://web', rollback: true }

  test('leads to a ready pod, and then to the one that takes its place', async () => {
    const cluster = new FakeCluster().install(site)
    const seen = []
    async function check({ variables, listener, sleep }) {
      seen.push(variables.HELM_GATE_URL, listener.destination().pod.metadata.name)
      cluster.add(cluster.find(`Pod/${POD}`), { name: 'web-abc-1', uid: 'next' })
      cluster.remove(`Pod/${POD}`)
      await sleep(6)
      seen.push(listener.destination().pod.metadata.name)
    }
    expect((await gate(cluster, inputs, { check })).result).toBe('pass')
    expect(seen).toEqual(['https://127.0.0.1:7000', POD, 'web-abc-1'])
  })

  test("that has lost a connection makes a failure no fault of the release's", async () => {
    const check = ({ listener }) => ((listener.problem = { type: 'transient', message: 'HTTP 503' }), 1)
    const run = await gate(await serving(), inputs, { ...deploying(site), check })
    expect([run.result, rollbacksOf(run)]).toEqual(['error', []])
  })

  test.each([
    [{ 'check-url': 'http://web' }, 'needs check'],
    [{ 'check-url': 'http://web/path', check: 'true' }, 'nothing after that'],
    [{ 'check-url': 'https://shop.example.com', check: 'true' }, 'not the name of a Service'],
  ])('%j is refused', async (given, message) => {
    expect(await gate(new FakeCluster(), given)).toMatchObject({
      result: 'error',
      reason: expect.stringContaining(message),
    })
  })
})

test.each([
  ['FAILED tests/a.py::test_pay - assert 502 == 200', '=== 1 failed, 3 passed in 2s ==='],
  ['--- FAIL: TestPay (0.01s)', 'FAIL\tshop/e2e\t0.02s'],
  ['  ✘  2 [chromium] › pay.spec.ts:3:5 › pays (5.0s)', '  1 failed'],
  ['  ● cart › pays', 'Tests: 1 failed, 3 passed'],
  ['not ok 2 - pays', '# fail 1'],
  ['curl: (22) The requested URL returned error: 502', 'done'],
])('the failing line is %j', (line, last) => expect(failingLineOf(['starting', line, last])).toBe(line.trim()))
