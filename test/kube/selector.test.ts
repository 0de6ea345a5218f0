import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { commonSelector, formatSelector, fromLabelSelector, selects } from '../../src/kube/selector.js'
import { holds, textOf } from '../support/property.js'

test.each([
  ['In', true, false, false],
  ['NotIn', false, true, true],
  ['Exists', true, true, false],
  ['DoesNotExist', false, false, true],
])('%s on a matching, a different and an absent label', (operator, ...expected) => {
  const selector = fromLabelSelector({ matchExpressions: [{ key: 'tier', operator, values: ['web'] }] })
  expect([{ tier: 'web' }, { tier: 'db' }, {}].map((labels) => selects(selector, labels))).toEqual(expected)
})

test('a covering selector matches every set that it was made from, and is one that a server accepts', () => {
  const labels = fc.dictionary(
    fc.constantFrom('app', 'a.b/c', 'bad key', 'constructor'),
    textOf(['web', 'db', ',', ')', '='], 2),
  )
  holds(fc.array(labels, { maxLength: 30 }), (sets) => {
    const selector = commonSelector(sets)
    expect(sets.every((set) => selects(selector, set))).toBe(true)
    expect(formatSelector(selector)).toMatch(/^(([\w./]+(=[\w.-]+| in \([\w.,-]+\))?)(,|$))*$/)
  })
})

test('anything at all can be read as a selector', () => {
  holds(
    fc.record({ matchLabels: fc.jsonValue(), matchExpressions: fc.jsonValue() }),
    (value) => typeof selects(fromLabelSelector(value), { a: 'b' }) === 'boolean',
  )
})
