import { afterAll, expect, test } from '@jest/globals'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SavedInventories } from '../../src/run/saved-inventory.js'

const temporary = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(temporary, { recursive: true }))

const entry = (name, source) => ({ group: 'apps', kind: 'Deployment', namespace: 'shop', name, source, kept: false })
const inventory = (...entries) => ({ namespace: 'shop', name: 'web', entries, claims: [], uids: [] })

test('a file of format 1 opens whole, and one that is damaged is passed over', () => {
  const folder = join(temporary, 'helm-gate-inventories', '72745e75dfc5db5e')
  const stored = {
    ...inventory(entry('web', 'manifest')),
    deployedAt: 1,
    uids: ['u'],
    claims: [{ namespace: 'shop', prefix: 'data-db-', labels: { app: 'db' }, kept: false }],
  }
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'shop.web.json'), JSON.stringify({ version: 1, inventory: stored }))
  writeFileSync(join(folder, 'shop.api.json'), '{"version": 1, "inv')
  expect(new SavedInventories(temporary, new URL('https://a.test')).load()).toEqual([stored])
  expect(new SavedInventories(temporary, new URL('https://other.test')).load()).toEqual([])
})

test("what an earlier step saw becomes the later one's history", () => {
  const saved = new SavedInventories(temporary, new URL('https://b.test'))
  saved.save(inventory(entry('old', 'manifest'), entry('web', 'manifest')))
  saved.save(inventory(entry('web', 'manifest')))
  expect(saved.load()).toEqual([inventory(entry('web', 'manifest'), entry('old', 'history'))])
})
