// Several steps at one release, with real Leases.
import { describe, expect } from '@jest/globals'
import { join } from 'node:path'
import { currentBuild } from '../support/build.js'
import { always, HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { race } from '../support/races.js'
import { createWorld, logged, sharedCluster, until } from '../support/world.js'

const version = (tag, script) => o.deployment('web', o.pod(script, { container: { image: `app:${tag}` } }))
const HOLD = 'until [ -e go ]; do sleep 0.1; done'

always('the second step waits for the first, says for whom, and no Lease is left', async () => {
  const w = await createWorld()
  const deploy = w.upgradeLine([o.configMap('web')])
  const first = w.gate({ deploy: `${HOLD}; ${deploy}` }, { GITHUB_REPOSITORY: 'shop/web', GITHUB_RUN_ID: '7' })
  await until(() => w.get('lease/helm-gate.web'))
  const second = w.gate({ deploy })
  await logged(second, 'Waiting for https://github.com/shop/web/actions/runs/7')
  w.write('go', '')
  const outputs = (await Promise.all([first, second])).map((step) => step.outputs)
  expect(outputs).toMatchObject([
    { result: 'pass', revision: '1' },
    { result: 'pass', revision: '2' },
  ])
  expect(await w.list('leases')).toEqual([])
})

it('a helm-gate inside the deploy command of another does not wait for it', async () => {
  const w = await createWorld()
  const inner = `node ${join(currentBuild(), 'cli.js')} install-wait web --timeout 30s`
  const { result, log } = await w.gate({ deploy: `${inner} -- ${w.upgradeLine([version(1)])}` })
  expect([result, log]).toEqual(['pass', expect.not.stringContaining('which is at work on')])
})

describe.each(HELMS)('with %s', (helm) => {
  it('a teardown waits for a plain Helm, which would bring the objects back', async () => {
    const w = await createWorld({ helm })
    await w.settle([version(1)])
    const upgrade = w.tryInstall([version(2), o.job('migrate', o.pod({ runFor: 8 }), {}, o.hook('pre-upgrade'))])
    await until(() => w.get('job/migrate'))
    const { result } = await w.gate({ mode: 'delete-wait', uninstall: true })
    expect([result, (await upgrade).code, await w.list('deployments,leases')]).toEqual(['pass', 0, []])
  })

  it("a colleague's upgrade is not rolled back", async () => {
    const w = await createWorld({ helm })
    await w.settle([version(1)])
    const step = w.gate({ deploy: `echo ready; ${HOLD}`, rollback: true })
    await logged(step, 'ready')
    await w.install([version(2, o.CRASH)])
    w.write('go', '')
    expect((await step).summary).toContain("may be somebody else's")
    expect(await w.history()).toEqual(['superseded', 'deployed'])
  })
})

it('five steps race', async () => {
  const { faults, tally } = await race(sharedCluster(), 0)
  expect(faults).toEqual([])
  expect(tally.rollbacks).toBeGreaterThan(0)
})
