import { expect, test } from '@jest/globals'
import { LogFollower } from '../../src/run/log-follower.js'
import { Redactor } from '../../src/secrets/redactor.js'

/** Each connection gives the next of `answers`: a status and the log from its start. */
async function follow(...answers) {
  const shown = []
  let [now, connections] = [0, 0]
  const cluster = {
    async followLog(pod, container, onLine) {
      const [status, ...lines] = answers[connections++]
      lines.forEach((line) => onLine(line))
      return status
    },
  }
  const redactor = new Redactor()
  const relay = (label, line) => shown.push(`${label}: ${redactor.output(line)}`)
  const log = { redactor, relay, say: (text) => shown.push(text) }
  const follower = new LogFollower(cluster, { now: () => now }, log)
  const run = { pod: { metadata: { uid: 'a' } }, container: 'app', label: 'migrate', restarts: 0 }
  for (const index of answers.keys()) {
    follower.follow({ judged: [{ runs: [{ ...run, hasEnded: index === answers.length - 1 }] }] })
    await new Promise(setImmediate)
    now += 1000
  }
  await follower.drain()
  return shown
}

test('each line is shown once, although the connection is cut', async () => {
  expect(await follow([200, 'a'], [500], [200, 'a', 'b'])).toEqual(['migrate: a', 'migrate: b'])
})

test('every line of a private key is hidden', async () => {
  const key = ['-----BEGIN RSA PRIVATE KEY-----', 'MIIEow', '-----END RSA PRIVATE KEY-----']
  expect(await follow([200, ...key, 'done'])).toEqual([...key.map(() => 'migrate: ***'), 'migrate: done'])
})

test('a log that may not be read is asked for once', async () => {
  expect(await follow([403], [200, 'never'])).toEqual(['The log of migrate may not be read'])
})

test('a log that goes on and on is cut', async () => {
  const shown = await follow([200, ...Array(10_005).fill('x')])
  expect([shown.length, shown.at(-1)]).toEqual([10_001, 'The rest of the log of migrate is not shown'])
})

test.each(
  [
    ['- name: DB_PASSWORD', '  value: hunter2hunter2'],
    ['password: |', '  hunter2hunter2'],
    ['using password=hunter2hunter2', ...Array(20).fill('waiting'), 'login failed for hunter2hunter2'],
  ].map((lines) => [lines]),
)('a credential is hidden if only an earlier line shows that it is one: %#', async (lines) => {
  expect((await follow([200, ...lines])).at(-1)).toMatch(/ \*{3}$/)
})
