import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { Writable } from 'node:stream'
import { Printer } from '../../src/run/printer.js'

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick'] }))
afterEach(() => void jest.useRealTimers())

function print() {
  const page = { text: '' }
  const stream = new Writable({ write: (chunk, _, done) => done(void (page.text += chunk)) })
  return { page, printer: new Printer(stream) }
}

test('nothing gets between the pieces of a line, so a runner can mask it', () => {
  const { page, printer } = print()
  printer.relay('one\n::add-mask::hun', 'stdout')
  printer.relay('warning\n', 'stderr')
  printer.line('ours')
  printer.relay('ter2\n', 'stdout')
  expect(page.text).toBe('one\nwarning\nours\n::add-mask::hunter2\n')
})

test('a prompt appears without its line break, and the next writer starts a new line', () => {
  const { page, printer } = print()
  printer.relay('Continue? ', 'stderr')
  jest.advanceTimersByTime(50)
  expect([page.text, printer.isMidLine]).toEqual(['Continue? ', true])
  printer.relay('::add-mask::x\n', 'stdout')
  expect(page.text).toBe('Continue? \n::add-mask::x\n')
})

test('a line that never ends is passed on as it comes', () => {
  const { page, printer } = print()
  for (let n = 0; n < 100; n++) printer.relay('x'.repeat(10_000), 'stdout')
  expect(1_000_000 - page.text.length).toBeLessThanOrEqual(64 * 1024)
  printer.finish()
  expect(page.text).toBe(`${'x'.repeat(1_000_000)}\n`)
})

test('a reader that is behind holds the command back, until it has caught up or has gone', async () => {
  let answer
  const stream = new Writable({ highWaterMark: 4, write: (_, __, done) => (answer = done) }).on('error', () => {})
  const held = new Printer(stream).relay('too much\n', 'stdout')
  expect(held).toBeInstanceOf(Promise)
  answer(new Error('EPIPE'))
  await held
})
