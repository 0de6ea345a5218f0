// The README's table: the same questions put to Helm's --wait, to kubectl rollout status and to helm-gate.
import { expect } from '@jest/globals'
import { since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

const it = since('1.34')
const WAIT = ['--wait', '--timeout=12s']
const never = o.pod({ readyAfter: o.NEVER })

/** `green`, or `red` with or without the `cause` in what it printed. */
function answer({ code, stdout = '', stderr = '', log = '' }, cause) {
  return code === 0 ? 'green' : cause?.test(stdout + stderr + log) ? 'red, with the cause' : 'red'
}

it.each([
  [
    'never ready, within maxUnavailable',
    [o.deployment('web', never, { strategy: { rollingUpdate: { maxUnavailable: 1, maxSurge: 0 } } })],
    /readiness probe/,
    ['green', 'red', 'red', 'red, with the cause'],
  ],
  [
    'dies after 4 s, without a probe',
    [o.deployment('web', o.pod({ ...o.CRASH, runFor: 4 }, { container: { readinessProbe: undefined } }))],
    /DATABASE_URL/,
    ['green', 'green', 'green', 'red, with the cause'],
  ],
  ['a crash loop', [o.deployment('web', o.pod(o.CRASH))], /DATABASE_URL/, ['red', 'red', 'red', 'red, with the cause']],
  [
    'an unused claim that waits for a consumer',
    [o.deployment('web'), o.claim('spare', 'lazy')],
    undefined,
    ['red', 'red', 'green', 'green'],
  ],
])('%s', async (_, objects, cause, expected) => {
  const [three, four, ours] = await Promise.all(['helm3', 'helm4', 'helm4'].map((helm) => createWorld({ helm })))
  await ours.tryKubectl(['create', '-f-'], JSON.stringify(o.lazyClass('lazy')))
  const installed = ours.install(objects)
  const answers = await Promise.all([
    three.tryInstall(objects, { flags: WAIT }),
    four.tryInstall(objects, { flags: WAIT }),
    installed.then(() => ours.tryKubectl(['rollout', 'status', 'deployment/web', '--timeout=12s'])),
    installed.then(() => ours.gate({ timeout: '12s' })),
  ])
  expect(answers.map((given) => answer(given, cause))).toEqual(expected)
})

it.each(['helm3', 'helm4'])('%s uninstall --wait returns while a pod still runs', async (helm) => {
  const w = await createWorld({ helm })
  await w.settle([o.deployment('web', o.pod({}, { scripts: { pod: { stopAfter: 30 } } }))])
  await must(w.helm(['uninstall', 'web', '--wait']))
  expect(await w.list('pods')).toHaveLength(1)
})
