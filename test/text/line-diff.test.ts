import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { lineChanges } from '../../src/text/line-diff.js'
import { holds } from '../support/property.js'

const changesOf = (...texts) => lineChanges(...texts.map((letters) => [...letters].join('\n')))

test.each([
  ['abc', 'xby', '1 a>x, 3 c>y'],
  ['abc', 'axbc', '2 >x'],
  ['abc', 'ac', '2 b>'],
  ['a}c}', 'a}b}c}', '3 >b, 4 >}'],
  ['a1yb2', 'a2yb3', '2 1>2, 5 2>3'],
  ['ab', 'ba', '1 a>b, 2 b>a'],
])('from the lines %s to %s', (before, after, expected) => {
  const shown = changesOf(before, after).map(({ number, before = '', after = '' }) => `${number} ${before}>${after}`)
  expect(shown.join(', ')).toBe(expected)
})

test('the changes account for every line, and only equal texts have none', () => {
  const text = fc.stringMatching(/^[abc]{1,8}$/)
  holds(text, text, (before, after) => {
    const changes = changesOf(before, after)
    const beside = (letters, side) => [...letters, ...changes.flatMap((change) => change[side] ?? [])].sort()
    expect([beside(before, 'after'), changes.length === 0]).toEqual([beside(after, 'before'), before === after])
  })
})

test('of long texts, only what lies between the first change and the last counts towards the limit', () => {
  const middle = 'm'.repeat(2000)
  expect([changesOf(`${middle}a${middle}`, `${middle}b${middle}`), changesOf(`a${middle}a`, `b${middle}b`)]).toEqual([
    [{ number: 2001, before: 'a', after: 'b' }],
    undefined,
  ])
})
