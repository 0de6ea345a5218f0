import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Redactor } from '../../src/secrets/redactor.js'
import { printable, quoted } from '../../src/text/printable.js'
import { holds, textOf } from '../support/property.js'

function redactorOf(values, publicNames = []) {
  const redactor = new Redactor()
  redactor.learn(values)
  redactor.learnPublic(publicNames)
  return redactor
}

const bytesOf = (text) => [...Buffer.from(text)]
const hex = (number, width) => number.toString(16).padStart(width, '0')
const base64 = (text) => Buffer.from(text).toString('base64')
const escapeBytes = (unsafe, escape) => (text) => text.replace(unsafe, (run) => bytesOf(run).map(escape).join(''))
const escapeUnits = (unsafe) => (text) =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(unsafe, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`)
const percent = escapeBytes(/[^\w.~-]+/g, (byte) => `%${hex(byte, 2).toUpperCase()}`)

const ESCAPINGS = {
  'as it is': (text) => text,
  "JavaScript's encodeURIComponent": encodeURIComponent,
  "Python's quote": percent,
  "Go's QueryEscape": (text) => percent(text).replaceAll('%20', '+'),
  "Go's URL password": escapeBytes(/[^\w.~$&+,;=-]+/g, (byte) => `%${hex(byte, 2)}`),
  "Go's JSON": escapeUnits(/[&<>]/g),
  "Python's JSON": escapeUnits(/[^ -~]/g),
  "PHP's JSON": (text) => escapeUnits(/[^ -~]/g)(text).replaceAll('/', '\\/'),
  "Python's bytes": escapeBytes(/[^ -[\]-~]+/g, (byte) => `\\x${hex(byte, 2)}`),
  "bash's octal": escapeBytes(/[^\w]+/g, (byte) => `\\${byte.toString(8).padStart(3, '0')}`),
  "the shell's quotes": (text) => text.replaceAll("'", `'\\''`),
  HTML: (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll("'", '&#39;'),
}

describe('a secret is hidden', () => {
  const secret = textOf(['!', '@', '&', '<', ' ', '+', '/', '%21', '"', "'", '\\', '\\n', 'é', '😀', 'word'], 8).map(
    (text) => `Zq${printable(text).replace(/\s/g, ' ')}9X`,
  )
  const escaping = fc.constantFrom(...Object.keys(ESCAPINGS))

  test('under any two layers of escaping', () => {
    holds(secret, escaping, escaping, (value, inner, outer) => {
      expect(redactorOf([value]).text(`before ${ESCAPINGS[outer](ESCAPINGS[inner](value))} after`)).toBe(
        'before *** after',
      )
    })
  })

  const long = fc.string({ minLength: 30, maxLength: 200 }).map((text) => `Zq${text}9X`)

  test('in base64 that is wrapped at any width, also within a longer text or JSON', () => {
    holds(
      long,
      fc.integer({ min: 4, max: 76 }),
      fc.constantFrom('\n', '\r\n', '\n    ', ' ', '\\n'),
      fc.string({ maxLength: 5 }),
      (value, width, gap, user) => {
        const wrapped = base64(`${user}:${value}`)
          .match(new RegExp(`.{1,${width}}`, 'g'))
          .join(gap)
        const shown = redactorOf([value])
          .text(wrapped)
          .replace(/\*|\s|\\n/g, '')
        expect(shown.length).toBeLessThanOrEqual(base64(`${user}:`).length + 8)
      },
    )
  })

  test('in the tail of wrapped base64 whose lines have a prefix', () => {
    const value = 'correct horse battery staple '.repeat(6)
    const lines = base64(value)
      .match(/.{1,76}/g)
      .slice(1)
    expect(redactorOf([value]).text(lines.map((line) => `12:00 ${line}`).join('\n'))).toBe(
      lines.map(() => '12:00 ***').join('\n'),
    )
  })

  test.each([
    ['with colours within it', ['hunter2'], 'hun\x1b[1mter2', '***'],
    ['line by line', ['first line\nsecond line'], 'got second line', 'got ***'],
    ['where another overlaps it', ['abcdef', 'defghi'], 'abcdefghi!', '***!'],
    ['where a short one stands alone', ['42'], 'pin=42 at 1423', 'pin=*** at 1423'],
    ['as wrapped base64 of bytes that are no text', ['/v7+/v7+/v7+/v7+/v8='], '/v7+/v7+/v\n7+/v7+/v8=', '***\n***'],
    ['in base64 without the newline that it was stored with', ['hunter2pass\n'], base64('us:hunter2pass'), 'dXM6***'],
    ['in hex', ['hunter2'], 'key 68756E74657232', 'key ***'],
    [
      'as the password of a URL',
      ['postgres://app:s3cr%21t@db/shop'],
      'bad password s3cr!t for app',
      'bad password *** for app',
    ],
  ])('%s', (_, secrets, line, expected) => expect(redactorOf(secrets).output(line)).toBe(expected))
})

describe('what stays readable', () => {
  test('our own words, where the same word is masked in what they quote', () => {
    const sentence = `container app cannot start: ${quoted('container is the password')}`
    expect(redactorOf(['container', 'cannot start']).sentence(sentence)).toBe(
      'container app cannot start: *** is the password',
    )
  })

  test('a value that a name, a label, an image or a port shows anyway', () => {
    const redactor = redactorOf(['postgres', '5432', 'db', 'hunter2'], ['library/postgresql:16', '5432', 'shop-db'])
    expect(redactor.output('postgres:hunter2@db:5432')).toBe('postgres:***@db:5432')
  })

  test('but quoted text cannot end its own quotation', () => {
    expect(redactorOf(['swordfish']).sentence(`says ${quoted('\u2069swordfish')}`)).toBe('says ***')
  })

  test('and what cannot be a phrase of ours is masked anywhere', () => {
    expect(redactorOf(['c0rrect-h0rse']).sentence('says c0rrect-h0rse')).toBe('says ***')
  })
})
