import { afterAll, expect, test } from '@jest/globals'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { EvidenceFolder } from '../../src/run/evidence-folder.js'
import { Redactor } from '../../src/text/redact.js'
import { policyFor } from '../support/fake-gate.js'
import { installWeb } from '../support/pod-status.js'

const root = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(root, { recursive: true }))

async function fill(path, cluster = installWeb(), folder = new EvidenceFolder(path)) {
  const snapshot = { ...cluster.snapshot(), evaluate: async (read) => read() }
  await folder.collect({
    host: { redactor: new Redactor() },
    beside: (_, use) => use({ snapshot, basePolicy: policyFor({}) }),
  })
  folder.saveReport({ result: 'pass' })
  return folder
}

test('the first collection counts, since the second comes after a rollback', async () => {
  const path = join(root, 'new/evidence')
  await fill(path, installWeb().install([], { revision: 2 }), await fill(path))
  expect(readdirSync(path).sort()).toEqual(['index.txt', 'report.json', 'shop'])
  expect(readFileSync(join(path, 'shop/web/history.txt'), 'utf8').trim().split('\n')).toHaveLength(2)
})

test('links in the folder are not followed, and other files stay', async () => {
  const [path, outside] = [join(root, 'checkout'), join(root, 'outside')]
  for (const folder of [path, outside]) mkdirSync(folder)
  for (const folder of [path, outside]) writeFileSync(join(folder, 'mine'), 'mine')
  symlinkSync(outside, join(path, 'shop'))
  symlinkSync(join(outside, 'mine'), join(path, 'report.json'))
  expect((await fill(path)).findings).toMatchObject([
    { level: 'warning', message: expect.stringContaining('is a link') },
  ])
  expect([
    readdirSync(outside),
    ...[path, outside].map((folder) => readFileSync(join(folder, 'mine'), 'utf8')),
  ]).toEqual([['mine'], 'mine', 'mine'])
})

test('a folder that cannot be made gives a warning, also where mkdir says that its parent is missing', async () => {
  expect((await fill('/proc/evidence/run')).findings).toMatchObject([{ code: 'evidence-not-written' }])
})
