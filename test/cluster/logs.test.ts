import { expect, test } from '@jest/globals'
import { Logs } from '../../src/cluster/logs.js'

test('of a log whose lines exceed the limit, the end is kept', async () => {
  const lines = Array.from({ length: 2000 }, (_, n) => `${'x'.repeat(1000)} ${n}\n`)
  // A kubelet takes the tail first, and then the first bytes of that.
  const read = async ({ query }) => ({
    ok: true,
    value: lines.slice(-query.tailLines).join('').slice(0, query.limitBytes),
  })
  const { value } = await new Logs({ read }, 2000).read({ pod: { metadata: { name: 'web' } }, container: 'app' })
  expect(value.endsWith(' 1999\n')).toBe(true)
})
