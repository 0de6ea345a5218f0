import { expect, test } from '@jest/globals'
import { setTimeout as sleep } from 'node:timers/promises'
import { REAL_SYSTEM } from '../../src/run/system.js'

test('a sleep that is too long for a timer does not end at once', async () => {
  const ended = new AbortController()
  const long = REAL_SYSTEM.clock.sleep(2 ** 32, ended.signal).then(() => 'long')
  expect(await Promise.race([long, sleep(20, 'short')])).toBe('short')
  ended.abort()
})
