// Real processes, and no Helm.
import { afterAll, afterEach, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { NO_ENTRY } from '../../src/cluster/kubeconfig.js'
import { fromProc, fromPs } from '../../src/process/process-table.js'
import { Subprocess } from '../../src/process/subprocess.js'
import { until } from '../support/world.js'

const folder = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

const NEVER = new AbortController().signal

const target = {
  context: 'test',
  namespace: 'shop',
  server: new URL('https://cluster.test'),
  cluster: NO_ENTRY,
  user: NO_ENTRY,
}

async function start(line, sink = () => undefined) {
  const lines = []
  const onOutput = (text) => {
    lines.push(...text.split('\n').filter(Boolean))
    return sink()
  }
  const env = { PATH: process.env.PATH, RUNNER_TEMP: folder }
  const command = await Subprocess.start(line, { target, env, role: 'deploy', onOutput })
  return { command, lines, says: (text) => until(() => lines.includes(text)) }
}

afterEach(() => expect(readdirSync(folder)).toEqual([]))

test.each([
  ['lines run in order', 'echo one\nprintf two', 0, ['one', 'two']],
  ['the first line that fails ends it', 'echo one >&2\n(exit 3)\necho two', 3, ['one']],
  ['so does any part of a pipeline', 'false | cat\necho two', 1, []],
  ['a signal is named', 'kill -KILL $$', 'SIGKILL', []],
  ['arguments meet no shell', ['echo', '$HOME; *'], 0, ['$HOME; *']],
  [
    'a Helm in the background is waited for',
    `cd "\${KUBECONFIG%/*}"\necho 'sleep 1; echo late' > upgrade\n(exec -a helm bash upgrade) &\nsleep 0.3`,
    0,
    ['late'],
  ],
])('%s', async (_, line, exit, output) => {
  const { command, lines } = await start(line)
  await command.ended
  expect([command.exit, lines]).toEqual([exit, output])
})

test('another program in the background does not keep the command from ending', async () => {
  const { command } = await start('sleep 600 &')
  await command.ended
  expect([command.exit, command.processes().length]).toEqual([0, 1])
  await command.stop(NEVER)
})

test('a program that cannot be started leaves no kubeconfig', async () => {
  await expect(start(['hlem'])).rejects.toMatchObject({ code: 'ENOENT' })
})

test('a sink that is behind holds the program back, and loses nothing', async () => {
  let catchUp
  const behind = new Promise((done) => (catchUp = done))
  const { command, lines } = await start('head -c 20000000 /dev/zero', () => behind)
  await sleep(500)
  expect([command.exit, lines.length]).toEqual([undefined, 1])
  catchUp()
  expect([await command.ended, lines.join('').length]).toEqual([0, 20_000_000])
})

test('the last output is read although the sink never catches up', async () => {
  const { command, lines } = await start('echo one\nsleep 0.2\necho two', () => new Promise(() => {}))
  expect([await command.ended, lines]).toEqual([0, ['one', 'two']])
})

test("stopping lets the script's trap run, and reaches a group of its own", async () => {
  const { command, lines, says } = await start(
    'trap "sleep 0.5; echo cleaned up" EXIT\ntimeout 600 sh -c "echo started; sleep 600"',
  )
  await says('started')
  expect([await command.stop(NEVER), command.processes(), lines.at(-1)]).toEqual([[], [], 'cleaned up'])
})

test('a script that is paused goes no further, and can still be stopped', async () => {
  const { command, lines, says } = await start('echo started\nsleep 1\necho next release')
  await says('started')
  command.pause()
  await sleep(1500)
  expect([await command.stop(NEVER), lines]).toEqual([[], ['started']])
})

test('what ignores SIGTERM is killed at the limit', async () => {
  const { command, says } = await start('trap "" TERM\necho started\nexec sleep 600')
  await says('started')
  expect((await command.stop(AbortSignal.timeout(500))).map(({ argv }) => argv[0])).toEqual(['sleep'])
  await command.ended
  expect(command.exit).toBe('SIGKILL')
})

const withPs = spawnSync('ps').error ? test.skip : test

withPs('ps, which macOS needs, gives the same processes as /proc', async () => {
  const { command } = await start('sleep 600 | cat')
  await until(() => command.processes().filter(({ argv }) => argv[0] !== 'bash').length === 2)
  const [{ group }] = command.processes()
  const comparable = (processes) =>
    processes.map(({ pid, parent, group, argv }) => [pid, parent, group, argv.join(' ')])
  expect(comparable(fromPs(group))).toEqual(comparable(fromProc(group)))
  await command.stop(NEVER)
})
