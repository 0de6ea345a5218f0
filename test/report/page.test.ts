// The report as somebody reads it who has just been paged.
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown.js'
import { renderText } from '../../src/report/text.js'
import { after, crashing, deploying, hookJob, serving, textOf, version } from '../support/deploying.js'
import { secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, running, setContainers } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const formsOf = ({ report }) => [renderText(report).join('\n'), renderMarkdown(report, 1e6).split('<details>')[0]]
const timesSaid = (run, words) => formsOf(run).map((text) => text.match(words)?.length ?? 0)

describe('each thing is said once', () => {
  test('the cause and the rollback', async () => {
    const run = await gate(await serving(), ROLLBACK, deploying([version(2, { exitCode: 1, log: 'no database' })]))
    expect(timesSaid(run, /rolled back/gi)).toEqual([1, 1])
    expect(timesSaid(run, /: no database|│ no database|^no database/gm)).toEqual([1, 1])
    expect(run.report.findings.map(({ code }) => code)).toEqual(['container-crashed', 'rollback-succeeded'])
  })

  test.each([
    ['has failed', [hookJob('pre-rollback', { exitCode: 1 }, 'drain')], /The rollback's error: .*pre-rollback/g],
    ['has not helped', [], /Release web: revision 3 is not ready/g],
  ])('a rollback that %s, and why', async (_, hooks, why) => {
    const onStage = (stage, { cluster }) => stage === 'Confirm' && setContainers(cluster, POD, { app: crashLoop(3) })
    const run = await gate(await serving(...hooks), ROLLBACK, { ...deploying([crashing(2)]), onStage })
    expect(timesSaid(run, /service is not restored/g)).toEqual([1, 1])
    expect(timesSaid(run, why)).toEqual([1, 1])
    expect(textOf(run)).toMatch(/rolled back to revision 1, (and|but) service is not restored/)
  })

  test("a hook's failure, without Helm's word that it has failed", async () => {
    const run = await gate(await serving(), {}, deploying([version(2), hookJob('pre-upgrade', { exitCode: 1 })]))
    expect(textOf(run)).toContain('hooks failed')
    expect(timesSaid(run, /hooks failed/g)).toEqual([0, 0])
  })

  test("but Helm's error stays where no object explains it", async () => {
    const run = await gate(await serving(), {}, deploying([version(2, { readyAfter: 99 })], { wait: 5 }))
    expect(timesSaid(run, /context deadline exceeded/g)).toEqual([1, 1])
  })

  test('a revision that the rollback has passed over is still told', async () => {
    const cluster = await after(
      async ({ upgrade }) => (await upgrade([version(1)]), upgrade([crashing(2)], { wait: 1 })),
    )
    const run = await gate(cluster, ROLLBACK, deploying([crashing(3)]))
    expect(timesSaid(run, /Revision 2 was passed over/g)).toEqual([1, 1])
  })
})

describe('a failure of one object', () => {
  const log = ['FATAL: no database', ...Array.from({ length: 19 }, (_, n) => `    at frame${n} (app.js:${n})`)].join(
    '\n',
  )
  const env = Array.from({ length: 10 }, (_, n) => ({ name: `SIZE_${n}`, value: '1' }))
  const broken = deploying([o.deployment('web', o.pod({ exitCode: 1, log }, { container: { env } }))], { wait: 300 })

  test('fits twelve lines of a terminal, with its error, while the summary has all', async () => {
    const run = await gate(await serving(), ROLLBACK, broken)
    const [text, summary] = formsOf(run)
    expect(text.split('\n')).toHaveLength(12)
    expect(text).toMatch(/\(and \d+ more changes\)[^]*│ FATAL: no database\n/)
    expect(summary).toContain(log)
  })

  test('has as much of its log as log-lines asks for', async () => {
    const [text] = formsOf(await gate(await serving(), { 'log-lines': 20 }, broken))
    expect(text.match(/│/g)).toHaveLength(20)
  })
})

describe('"there was no outage"', () => {
  const hourAgo = secondsAgo(3600)
  const oldPod = (cluster, name = POD) =>
    setContainers(cluster, name, { app: running({ ready: true, age: 3600 }) }, { readyAge: 3600 }).patch(
      `Pod/${name}`,
      {
        metadata: { creationTimestamp: hourAgo },
      },
    )

  /** The fake cluster replaces every pod, so `afterwards` puts in what a rolling update would have left. */
  async function stateAfter(before, objects, afterwards, inputs) {
    const onStage = (stage, { cluster }) => stage === 'Confirm' && afterwards(cluster)
    const cluster = await serving(...before)
    cluster.respond = () => ({ type: 'answer', status: cluster.find('ConfigMap/new') ? 500 : 200, body: '' })
    const { reason, report } = await gate(cluster, { ...ROLLBACK, ...inputs }, { ...deploying(objects), onStage })
    expect(report.releases[0].recovery).toBe('restored')
    return reason.split(': ').at(-1)
  }
  const [NO_OUTAGE, RESTORED] = ['there was no outage.', 'service is restored.']
  const api = (tag) => version(tag, {}, 'api')

  test.each([
    ['an old pod has stayed ready', [], [crashing(2)], oldPod, NO_OUTAGE],
    ['every pod is new', [], [crashing(2)], () => {}, RESTORED],
    ['another Deployment has run the failed version', [api(1)], [crashing(2), api(2)], oldPod, RESTORED],
    [
      'a Service was changed',
      [o.service('web')],
      [crashing(2), o.service('web', { selector: { app: 'other' } })],
      oldPod,
      RESTORED,
    ],
  ])('when %s', async (_, before, objects, afterwards, state) => {
    expect(await stateAfter(before, objects, afterwards)).toBe(state)
  })

  test('is not said if the old pods have answered with errors', async () => {
    const site = [o.server('site'), o.httpService('site')]
    const allOld = (cluster) => oldPod(oldPod(cluster), 'site-abc-0')
    const objects = [version(1), ...site, o.configMap('new')]
    expect(await stateAfter(site, objects, allOld, { smoke: 'http://site/' })).toBe(RESTORED)
  })
})

test('a hook that keeps failing is said to have run and to go on, with the command that stops it', async () => {
  const { script } = deploying([version(2), hookJob('pre-upgrade', { runFor: 999 })])
  const meanwhile = (seconds, { cluster }) =>
    seconds === 10 && setContainers(cluster, 'migrate-0', { app: crashLoop(2) })
  const run = await gate(await serving(), ROLLBACK, { script, meanwhile })
  expect(run.reason).toMatch(
    /exits with code 3.*\. The manifest is unchanged, but the hook migrate has run and is still at work\.$/,
  )
  expect(textOf(run)).toMatch(/goes on retrying it.*To stop it: kubectl delete job.batch migrate -n shop/)
})

test.each([
  [
    true,
    [
      'Release docs is ready at revision 1, which shipped its first install.',
      'Release front is ready at revision 2, which shipped front: 1 → 2.',
    ],
  ],
  ['all', ['Release docs is ready at revision 1, which shipped its first install.']],
])('with rollback: %s, a failure says what the other releases have shipped', async (rollback, shipped) => {
  const cluster = await after(async ({ upgrade }) => {
    await upgrade([version(1)])
    await upgrade([version(1, {}, 'front')], { name: 'front' })
  })
  async function script({ upgrade }) {
    await upgrade([crashing(2)])
    await upgrade([o.configMap('docs')], { name: 'docs' })
    await upgrade([version(2, {}, 'front')], { name: 'front' })
  }
  const run = await gate(cluster, { release: 'web, docs, front', rollback }, { script })
  expect(timesSaid(run, /exits with code/g)).toEqual([1, 1])
  expect(timesSaid(run, /service is restored/g)).toEqual([1, 1])
  for (const text of formsOf(run)) expect(text.match(/Release \w+ is ready.*/g)).toEqual(shipped)
})
