// The input `findings`.
import { expect, test } from '@jest/globals'
import { renderText } from '../../src/report/text.js'
import { after, crashing, deploying, rollbacksOf, serving, version } from '../support/deploying.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const CODE = 'selector-matches-no-pod'
const lost = o.service('lost', { selector: { app: 'nobody' } })
const levelsOf = ({ report }) => report.findings.map(({ level, code }) => `${level} ${code}`)
const verify = async (inputs) => gate(await serving(lost), { mode: 'verify', ...inputs })

test('a warning shows the code that turns it off', async () => {
  expect(renderText((await verify()).report)[1]).toMatch(`[${CODE}]`)
  const run = await verify({ findings: `${CODE}=off` })
  expect([run.result, levelsOf(run)]).toEqual(['pass', []])
  expect(run.reason).not.toContain('warning')
})

test('a warning that is made to fail is the headline, and nothing is rolled back', async () => {
  const code = 'backend-service-not-found'
  const inputs = { rollback: true, findings: `${code}=off, ${code} = FAIL` }
  const run = await gate(await serving(), inputs, deploying([version(2), o.ingress('lost')]))
  expect([run.result, levelsOf(run), rollbacksOf(run)]).toEqual(['fail', [`error ${code}`], []])
  expect(run.reason).toMatch(/^Ingress lost: /)
})

test('it fails only the release that has the warning', async () => {
  const cluster = await after(async ({ upgrade }) => {
    await upgrade([version(1), lost])
    await upgrade([o.configMap('docs')], { name: 'docs' })
  })
  const { report } = await gate(cluster, { mode: 'verify', release: 'web, docs', findings: `${CODE}=fail` })
  expect(report.releases.map(({ result }) => result)).toEqual(['fail', 'pass'])
})

test('it does not take the place of a real cause', async () => {
  const inputs = { rollback: true, findings: 'rollback-succeeded=fail' }
  const { reason, report } = await gate(await serving(), inputs, deploying([crashing(2)]))
  expect(reason).toMatch(/^Deployment web: .*exits/)
  expect(renderText(report).join('\n')).toMatch(
    /✗ Release web: was rolled back.*\n +The input findings makes this an error/,
  )
})

test('a notice that the headline tells is said once, and can be made to fail too', async () => {
  const idle = { script: async () => {} }
  const passed = await gate(await serving(), {}, idle)
  expect(
    renderText(passed.report)
      .join()
      .match(/no new revision/g),
  ).toHaveLength(1)
  const failed = await gate(await serving(), { findings: 'no-new-revision=fail' }, idle)
  expect([failed.result, levelsOf(failed)]).toEqual(['fail', ['error no-new-revision']])
})

test('an error cannot be turned off', async () => {
  const crashed = await gate(await serving(), { findings: 'container-crashed=off' }, deploying([crashing(2)]))
  const audited = await verify({ audit: 'fail', findings: `${CODE}=off` })
  expect([crashed, audited].map((run) => [run.result, ...levelsOf(run)])).toEqual([
    ['fail', 'error container-crashed'],
    ['fail', `error ${CODE}`],
  ])
})

test.each([
  ['selector-matches-no-pods=off', `The nearest is ${CODE}`],
  ['constructor=off', 'there is no finding with the code "constructor"'],
  [`${CODE}=warn`, 'Input findings takes CODE=off or CODE=fail'],
  [CODE, 'Input findings takes CODE=off or CODE=fail'],
])('%s is an error, before anything is deployed', async (findings, message) => {
  const run = await gate(await serving(), { findings }, deploying([version(2)]))
  expect([run.result, run.reason, run.stages]).toEqual(['error', expect.stringContaining(message), []])
})
