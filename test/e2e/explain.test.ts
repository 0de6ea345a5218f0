import { expect } from '@jest/globals'
import { join } from 'node:path'
import { it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, logged } from '../support/world.js'

it("a hook's log is shown while it runs, once, and without its secrets", async () => {
  const w = await createWorld()
  await w.apply(o.secret('db', { url: 'hunter2hunter2' }))
  const script = { log: 'connecting with $(VALUE)\n::error::migrating', runFor: 6 }
  const hook = o.job('migrate', o.pod(script, { container: o.fromSecret('db', 'url') }), {}, o.hook('pre-install'))
  const running = w.gate({ deploy: w.upgradeLine([hook, o.configMap('a')]), 'follow-logs': true })
  await logged(running, 'migrating')
  expect(await w.history()).toEqual(['pending-install'])
  const { result, log } = await running
  expect([result, ...log.match(/^.*(connecting|migrating).*$/gm)]).toEqual([
    'pass',
    'migrate │ connecting with ***',
    expect.stringMatching(/^migrate │ .*migrating$/),
  ])
})

it('a checkout below the workspace is deployed from there, and annotated by its own paths', async () => {
  const w = await createWorld()
  w.write('app/.git/HEAD', '')
  w.write('app/chart/Chart.yaml', 'apiVersion: v2\nname: web\nversion: 1.0.0')
  w.write('app/chart/templates/web.yaml', [o.deployment('web', o.pod({}, { container: { image: 'Bad Name' } }))])
  const { result, log } = await w.gate({ deploy: 'helm install web ./chart', 'working-directory': 'app' })
  expect([result, log]).toEqual(['fail', expect.stringContaining('file=chart/templates/web.yaml,line=')])
  expect(await w.gate({ deploy: 'true', 'working-directory': join('app', 'nowhere') })).toMatchObject({
    result: 'error',
    reason: expect.stringContaining('nowhere'),
  })
})

it('a hook that needs a Secret of the manifest is explained long before Helm gives up', async () => {
  const w = await createWorld()
  const hook = o.job('migrate', o.pod({}, { container: o.fromSecret('db', 'url') }), {}, o.hook('pre-install'))
  const { result, report } = await w.gate({ deploy: w.upgradeLine([hook, o.secret('db', { url: 'x' })]), grace: '2s' })
  expect([result, report.findings[0].code, await w.history()]).toEqual(['fail', 'hook-needs-later-object', ['failed']])
})
