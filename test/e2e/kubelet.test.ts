// What a real kubelet has shown, as the simulated node plays it: late and stale statuses, and logs that go with their pod.
import { expect } from '@jest/globals'
import { it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, until } from '../support/world.js'

it('a container without a probe does not pass while its exit has yet to be reported', async () => {
  const world = await createWorld()
  const script = { ...o.CRASH, runFor: 4, late: { start: 2, exit: 4 } }
  await world.install([o.deployment('web', o.pod(script, { container: { readinessProbe: undefined } }))])
  expect(await world.gate({ timeout: '60s' })).toMatchObject({
    result: 'fail',
    reason: expect.stringContaining('DATABASE_URL'),
  })
})

it('a container that becomes ready while its liveness probe fails does not pass', async () => {
  const world = await createWorld()
  const livenessProbe = { httpGet: { path: '/alive', port: 8080 }, periodSeconds: 1, failureThreshold: 5 }
  await world.install([
    o.deployment('web', o.pod({ kill: 'liveness', readyAfter: 2, runFor: 5 }, { container: { livenessProbe } })),
  ])
  expect(await world.gate()).toMatchObject({ result: 'fail', reason: expect.stringContaining('liveness probe') })
})

it("a Pod with a new image does not pass on the old container's Ready", async () => {
  const world = await createWorld()
  const web = (image) => [
    o.barePod(
      'web',
      o.pod({ newPull: `${image}: not found` }, { container: { image }, scripts: { pod: { stopAfter: 5 } } }),
    ),
  ]
  await world.install(web('registry.test/app:1'))
  const { metadata } = await until(async () => (await world.readyPods()) && world.get('pod/web'))
  await until(() => Date.now() - Date.parse(metadata.creationTimestamp) > 1000)
  const gate = await world.gate({ deploy: world.upgradeLine(web('registry.test/app:2')), grace: '1s' })
  expect(gate).toMatchObject({
    result: 'fail',
    reason: expect.stringContaining('cannot pull image registry.test/app:2'),
  })
})

it('a Job that is stopped at its deadline still shows where it hung', async () => {
  const world = await createWorld()
  const hook = o.job(
    'migrate',
    o.pod({ log: 'waiting for a lock', runFor: o.NEVER }),
    { activeDeadlineSeconds: 6 },
    o.hook('pre-install'),
  )
  const { reason } = await world.gate({ deploy: world.upgradeLine([hook]) })
  expect(reason).toMatch(
    /^Job migrate: pre-install hook: was still running at its deadline of 6s .*: waiting for a lock$/,
  )
})

it.each([{ smoke: 'http://web/' }, { 'check-url': 'http://web', check: `node -e 'fetch(process.env.HELM_GATE_URL)'` }])(
  "an application that listens only on its pod's address is not rolled back for %j",
  async (inputs) => {
    const world = await createWorld()
    await world.settle([o.server('web', {}), o.httpService('web')])
    const deploy = world.upgradeLine([o.server('web', {}, { onPodAddress: true }), o.httpService('web')])
    const { result, report } = await world.gate({ deploy, rollback: true, grace: '2s', ...inputs })
    expect([result, report.findings[0].code, await world.history()]).toEqual([
      'error',
      'port-out-of-reach',
      ['superseded', 'deployed'],
    ])
  },
)
