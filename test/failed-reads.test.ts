// The two guards against a failed read that passes a step: the lint rule, and the check beside every evaluation of the tests.
import { expect, test } from '@jest/globals'
import { Linter } from 'eslint'
import rule from '../scripts/failed-reads-rule.js'
import { FailingReads } from './support/failing-reads.js'

const config = { plugins: { local: { rules: { rule } } }, rules: { 'local/rule': 'error' } }
const isRejected = (body) =>
  new Linter().verify(`function decide() { const found = read(); ${body} }`, config).some(({ ruleId }) => ruleId)

test.each([
  'return found.ok ? found.value : []',
  'if (!found.ok || found.value) return []',
  'return found.ok && !found.value',
  'if (isForbidden(found) || !found.ok) return undefined',
  'return read().ok',
  'const { ok, value } = found',
  'return [found].flatMap((each) => (each.ok ? each.value : []))',
  'const { values } = gather([found])',
  'return gather([found]).values',
])('ESLint rejects: %s', (body) => expect(isRejected(body)).toBe(true))

test.each([
  'if (!found.ok) return found',
  'if (!found.ok) return unknown(found.problem)',
  'return { items: found.ok ? found.value : [], problems: problemsOf([found]) }',
  'const { values, problems } = gather([found])',
])('ESLint accepts: %s', (body) => expect(isRejected(body)).toBe(false))

test('an evaluation that passes once one of its reads fails is noticed', () => {
  const reads = new FailingReads()
  const fails = (resource) => reads.problemOf({ verb: 'get', resource })
  reads.evaluate(() => ({ outcome: fails('pods') ? 'wait' : fails('secrets') ? 'pass' : 'fail', findings: [] }))
  expect(reads.falsePasses).toEqual([expect.stringMatching(/get secrets$/)])
})
