import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { formatDuration, parseDuration } from '../../src/text/duration.js'
import { decodeText } from '../../src/text/encoding.js'
import { matchesGlob } from '../../src/text/glob.js'
import { shellLine } from '../../src/text/words.js'
import { parseYaml } from '../../src/text/yaml.js'
import { holds, textOf } from '../support/property.js'

describe('durations', () => {
  test.each([
    ['90s', 90_000],
    ['1h30m', 5_400_000],
    ['1.5m', 90_000],
    ['3d', 259_200_000],
    ['45', 45_000],
    [' 5M ', 300_000],
    ['250ms', 250],
    ['0', 0],
  ])('%s is %d ms', (text, ms) => expect(parseDuration(text)).toBe(ms))

  test.each(['', 'soon', '-5s', '5x', '1h30', 's', '5 minutes', '1e3'])('%j is refused', (text) =>
    expect(parseDuration(text)).toBeUndefined(),
  )

  test('any text is refused, or is a finite length of time', () => {
    holds(textOf(['1', '90', '.', 's', 'm', 'ms', 'h', 'd', ' ', '-']), (text) => {
      const ms = parseDuration(text)
      return ms === undefined || (Number.isFinite(ms) && ms >= 0)
    })
  })

  test('what is printed reads back, to within its smaller unit', () => {
    holds(fc.nat(), (ms) => Math.abs(parseDuration(formatDuration(ms)) - ms) <= Math.max(1000, ms / 24))
  })
})

test('a glob matches as the regular expression would', () => {
  const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 })
  holds(
    word('a', 'b', '*'),
    word('a', 'b'),
    (glob, text) => matchesGlob(glob, text) === new RegExp(`^${glob.replaceAll('*', '.*')}$`).test(text),
  )
})

test('a shell reads back the words of a command', () => {
  const words = fc
    .sample(textOf(["'", '"', '$(id)', '`', ' ', '\\', '*', ';', '\n', '~', 'a']), { seed: 1, numRuns: 200 })
    .filter((word) => !word.includes('\0'))
  const printed = execFileSync('sh', ['-c', shellLine('printf', '%s\\0', ...words)], { encoding: 'utf8' })
  expect(printed.split('\0').slice(0, -1)).toEqual(words)
})

describe('a file', () => {
  const read = (bytes) => parseYaml(decodeText(bytes), 'it').map(({ value }) => value)
  const TEXT = 'a: é\n---\nb: |\n  x\n'

  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['a byte order mark in the middle', Buffer.from(TEXT.replace('---', '\ufeff---'))],
    ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ])('with %s reads as a plain one', (_, bytes) => expect(read(bytes)).toEqual([{ a: 'é' }, { b: 'x\n' }]))

  test('in UTF-16 without a byte order mark is refused for that', () => {
    expect(() => read(Buffer.from(TEXT, 'utf16le'))).toThrow('UTF-16 without a byte order mark: save it as UTF-8')
  })
})

describe('YAML', () => {
  const values = (text) => parseYaml(text, 'it').map(({ value }) => value)

  test.each([
    ['yes', true],
    ['off', false],
    ['0755', 493],
    ['1_000', 1000],
    ['1e3', 1000],
    ['0x1F', 31],
    ['1:30', '1:30'],
    ['2024-01-01', '2024-01-01'],
    ['"on"', 'on'],
    ['~', null],
    ['1.2.3', '1.2.3'],
    ['!!str 1', '1'],
    ['!custom x', 'x'],
  ])('reads %s as Kubernetes does', (text, value) => expect(values(`a: ${text}`)).toEqual([{ a: value }]))

  test('merges, lets the last duplicate win, and skips empty documents', () => {
    expect(values('---\n# nothing\n---\na: &a {x: 1}\nb: {<<: *a}\nc: 1\nc: 2\n...\n')).toEqual([
      { a: { x: 1 }, b: { x: 1 }, c: 2 },
    ])
  })

  test('reads a stream of JSON objects', () =>
    expect(values('{"a": 1}\n{\n  "a": 2\n}\n')).toEqual([{ a: 1 }, { a: 2 }]))

  test.each([
    'a: 1\n---\npassword: "hunter2\n  b: [',
    'a: 1\n---\npassword: *hunter2',
    'a: 1\n---\npassword: !hunter2!x y',
  ])('gives the line of an error and none of the text', (text) => {
    expect(() => values(text)).toThrow(/^(?!.*hunter2)it is not valid YAML at line [345]/s)
  })

  test('refuses a bomb of aliases, and an alias of itself', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`)
    expect(() => values(['l0: &l0 x', ...levels].join('\n'))).toThrow(/expands to more than/)
    expect(() => values('a: &a [*a]')).toThrow(/expands to more than/)
  })
})
