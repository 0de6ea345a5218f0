import { afterAll, expect, test } from '@jest/globals'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { ChartFinder } from '../../src/github/chart-finder.js'
import { describeSubchart } from '../../src/report/subchart.js'

const workspace = mkdtempSync(join(tmpdir(), 'helm-gate-charts-'))
afterAll(() => rmSync(workspace, { recursive: true }))

const FILES = {
  'shop/Chart.yaml': `name: shop
maintainers:
  - name: cache
dependencies:
  # - name: cache
  - name: cache-proxy
  - alias: sessions
    name: cache
  - name: "cache"
  - { name: cache, alias: pages }
  - name: backend
`,
  'shop/charts/cache-1.0.0.tgz': '',
  'shop/charts/unlisted-1.0.0.tgz': '',
  'shop/charts/backend/Chart.yaml': 'name: backend\r\ndependencies:\r\n- name: db\r\n',
  'shop/charts/backend/templates/app.yaml': '',
  'old/Chart.yaml': 'apiVersion: v1\nname: old',
  'old/requirements.yaml': 'dependencies:\n- name: db\n- name: queue\n  alias: jobs',
}
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(workspace, name)), { recursive: true })
  writeFileSync(join(workspace, name), text)
}

test.each([
  ['shop/charts/sessions', 'shop/Chart.yaml', 8],
  ['shop/charts/cache', 'shop/Chart.yaml', 9],
  ['shop/charts/pages', 'shop/Chart.yaml', 10],
  ['shop/charts/pages/charts/common', 'shop/Chart.yaml', 10],
  ['shop/charts/unlisted', 'shop/Chart.yaml', 1],
  ['shop/charts/backend', 'shop/charts/backend/templates/app.yaml', undefined],
  ['shop/charts/backend/charts/db', 'shop/charts/backend/Chart.yaml', 3],
  ['old/charts/db', 'old/requirements.yaml', 2],
  ['old/charts/queue/charts/common', 'old/requirements.yaml', 3],
  ['shop/charts/unknown', undefined, undefined],
])('a template of %s is annotated in %s, line %s', (chart, file, line) => {
  const [best] = new ChartFinder(workspace, undefined).locationsOf(`${chart}/templates/app.yaml`, undefined)
  expect([best && relative(workspace, best.path), best?.dependencyLine]).toEqual([file, line])
})

test.each([
  [{ template: 'shop/templates/charts/a/b.yaml' }, undefined],
  [{ template: 'shop/charts/db/templates/a.yaml' }, 'It comes from templates/a.yaml in the subchart db.'],
  [
    { template: 'shop/charts/db/charts/common/templates/a.yaml', line: 4 },
    'It comes from templates/a.yaml:4 in the subchart db/common.',
  ],
])('the subchart of %j is named', (source, sentence) => {
  expect(describeSubchart(source)).toBe(sentence)
})
