import { afterAll, expect, test } from '@jest/globals'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { installWeb } from '../support/pod-status.js'

const root = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(root, { recursive: true }))

const read = (...path) => readFileSync(join(...path), 'utf8')
const deploying = (script) => ({ script: ({ upgrade }) => upgrade([o.deployment('web', o.pod(script))]) })

test('it shows the cluster from before the rollback, beside the final report', async () => {
  const evidence = join(root, 'new/evidence')
  await gate(installWeb(), { evidence, rollback: true }, deploying(o.CRASH))
  expect(readdirSync(evidence).sort()).toEqual(['index.txt', 'report.json', 'shop'])
  expect(read(evidence, 'shop/web/history.txt').trim().split('\n')).toHaveLength(3)
  expect(JSON.parse(read(evidence, 'report.json')).releases).toMatchObject([{ rolledBackTo: 1 }])
})

test('a cancelled step publishes its report first, and the evidence gets what is left of its ten seconds', async () => {
  const evidence = join(root, 'cancelled')
  const slow = { ...deploying({ readyAfter: o.NEVER }), cancelAt: 20, hangs: (seconds) => seconds >= 20 }
  const { published, seconds } = await gate(installWeb(), { evidence }, slow)
  expect([published[0].seconds, seconds, existsSync(join(evidence, 'report.json'))]).toEqual([22.5, 28.5, true])
})

test('links in the folder are not followed, and other files stay', async () => {
  const [evidence, outside] = [join(root, 'checkout'), join(root, 'outside')]
  for (const folder of [evidence, outside]) mkdirSync(folder)
  for (const folder of [evidence, outside]) writeFileSync(join(folder, 'mine'), 'mine')
  symlinkSync(outside, join(evidence, 'shop'))
  symlinkSync(join(outside, 'mine'), join(evidence, 'report.json'))
  expect((await gate(installWeb(), { evidence })).findings).toEqual([expect.stringMatching(/^warning: .*is a link/)])
  expect([readdirSync(outside), read(evidence, 'mine'), read(outside, 'mine')]).toEqual([['mine'], 'mine', 'mine'])
})

test.each(['evidence', 'junit'])(
  '%s gives a warning where mkdir says that an existing parent is missing',
  async (input) => {
    const { result, report } = await gate(installWeb(), { [input]: '/proc/gate/run' })
    expect([result, report.findings]).toMatchObject(['pass', [{ code: `${input}-not-written` }]])
  },
)
