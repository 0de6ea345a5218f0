import { describe, expect } from '@jest/globals'
import { may, userWith } from '../support/access.js'
import { always, HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld, must, until } from '../support/world.js'

const slow = (tag) => o.deployment('web', o.pod({ readyAfter: 7 }, { container: { image: `app:${tag}` } }))
const repair = (w, inputs) => w.gate({ mode: 'verify', repair: true, 'stale-after': '0s', ...inputs })
const history = async (w) =>
  JSON.parse(await must(w.helm(['history', 'web', '-o', 'json']))).map(({ status }) => status)

/** Leaves an upgrade pending, with everything rolled out. */
async function stuckUpgrade(w, more = [], flags = []) {
  await w.install([slow(1)])
  await w.abandon([slow(2), ...more], async () => (await w.get('deployment/web')).metadata.generation === 2, {
    flags: ['--wait', ...flags],
  })
  await w.kubectl('rollout', 'status', 'deployment/web')
}

describe.each(HELMS)('with %s', (helm) => {
  always('a finished upgrade becomes deployed, nothing else changes, and Helm works again', async () => {
    const w = await createWorld({ helm })
    await stuckUpgrade(
      w,
      [o.job('migrate', o.pod(), {}, o.hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-succeeded' }))],
      ['--set', 'id=9007199254740993'],
    )
    const before = await w.record(2)
    expect((await w.tryInstall([slow(3)])).stderr).toMatch(/another operation/)
    expect((await repair(w, { 'dry-run': true })).summary).toContain('repair would mark it deployed')
    expect(await history(w)).toEqual(['deployed', 'pending-upgrade'])

    expect((await repair(w)).result).toBe('pass')
    const description = 'Upgrade complete: it was stuck in pending-upgrade, and helm-gate marked it deployed'
    expect(await w.record(2)).toBe(
      before.replace('"pending-upgrade"', '"deployed"').replace('Preparing upgrade', description),
    )
    for (const reader of HELMS) {
      expect(await must(w.exec(w.cluster.tools[reader], ['history', 'web', '-n', w.namespace]))).toContain(description)
    }
    expect(before).toContain('9007199254740993')
    expect((await w.list('secrets', '-l', 'owner=helm')).map(({ metadata }) => metadata.labels.status)).toEqual([
      'superseded',
      'deployed',
    ])
    expect([await w.helmStatus(), await history(w)]).toEqual(['deployed', ['superseded', 'deployed']])
    await w.install([slow(3)])
    await must(w.helm(['rollback', 'web', '2']))
  })

  it('a broken install becomes failed, and Helm works again', async () => {
    const w = await createWorld({ helm })
    await w.abandon(
      [o.deployment('web', o.pod(o.CRASH))],
      async () => (await w.list('pods'))[0]?.status.containerStatuses?.[0].restartCount,
    )
    expect(await repair(w, { mode: 'install-wait' })).toMatchObject({
      result: 'fail',
      reason: expect.stringContaining('DATABASE_URL'),
    })
    expect(await history(w)).toEqual(['failed'])
    await w.install([slow(1)])
  })
})

it('a hook that never ran makes it failed', async () => {
  const w = await createWorld()
  await stuckUpgrade(w, [o.job('notify', o.pod(), {}, o.hook('post-upgrade'))])
  expect((await repair(w)).reason).toMatch(/marked failed.*post-upgrade hook Job notify never ran/)
})

it('one that is not stale is left alone, and the missing verb is named', async () => {
  const w = await createWorld()
  await stuckUpgrade(w)
  const kubeconfig = await userWith(w, [may('get list watch', '*')])
  expect(await repair(w, { kubeconfig, 'stale-after': '' })).toMatchObject({
    result: 'fail',
    summary: expect.stringContaining('lack the verb update on secrets'),
  })
  expect(await repair(w, { kubeconfig })).toMatchObject({
    result: 'error',
    reason: expect.stringContaining('not allowed to update secrets'),
  })
  expect(await history(w)).toEqual(['deployed', 'pending-upgrade'])
})

it('a Helm that is still alive wins', async () => {
  const w = await createWorld()
  await stuckUpgrade(w)
  const helmFinishes = () => w.editRecord((text) => text.replace('"pending-upgrade"', '"failed"'), 2)
  const proxy = await startProxy(w, { decide: async ({ method }) => void (method === 'PUT' && (await helmFinishes())) })
  expect((await repair(w, { kubeconfig: proxy.kubeconfig }).finally(proxy.close)).result).toBe('fail')
  expect(await history(w)).toEqual(['deployed', 'failed'])
})

it('a run that is killed between its two writes is finished by the next', async () => {
  const w = await createWorld()
  await stuckUpgrade(w)
  const proxy = await startProxy(w, {
    decide: ({ method, url }) => (method === 'PUT' && url.endsWith('.v1') ? 'hang' : undefined),
  })
  const killed = repair(w, { kubeconfig: proxy.kubeconfig })
  await until(() => proxy.requests.some((line) => /^PUT .*\.v1\b(?!\.)/.test(line)))
  killed.child.kill('SIGKILL')
  proxy.close()
  expect(await history(w)).toEqual(['deployed', 'deployed'])
  expect((await repair(w)).result).toBe('pass')
  expect(await history(w)).toEqual(['superseded', 'deployed'])
})
