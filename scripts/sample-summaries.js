// Writes job summaries of a pass, a failure, a rollback, a plan, 500 objects and three releases from the test cluster, to look at after a change to the report.
// Usage: node scripts/sample-summaries.js FOLDER
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startCluster } from '../test/cluster/start.js'
import * as o from '../test/support/objects.js'
import { createWorld } from '../test/support/world.js'

const [folder = 'summaries'] = process.argv.slice(2)
const after = (readyAfter) => o.pod({ readyAfter })
const settings = (count) => Array.from({ length: count }, (_, n) => o.configMap(`settings-${n}`))
const api = o.deployment('api', after(2), { replicas: 2 })

/** It crashes unless the pool's size is a number. */
function shop(tag, size) {
  const container = { image: `shop/web:${tag}`, envFrom: [{ configMapRef: { name: 'settings' } }] }
  const script = Number(size)
    ? { readyAfter: 2 }
    : { exitCode: 1, log: `reading settings\nFATAL: bad pool size "${size}"` }
  return [
    o.deployment('web', o.pod(script, { container }), { replicas: 2 }),
    o.service('web'),
    o.configMap('settings', { POOL_SIZE: size }),
    o.job('migrate', o.pod({}, { container: { image: container.image } }), {}, o.hook('pre-upgrade')),
  ]
}

const SAMPLES = {
  green: [api, o.statefulSet('db', after(5)), o.job('migrate'), o.service('api')],
  red: [api, o.deployment('web', o.pod(o.CRASH), { replicas: 3 }), o.service('web'), ...settings(2)],
  large: [
    ...Array.from({ length: 40 }, (_, n) =>
      o.deployment(`app-${n}`, n < 12 ? o.pod({}, { container: o.fromSecret('login', 'password') }) : after(n / 8)),
    ),
    ...settings(460),
  ],
}

mkdirSync(folder, { recursive: true })
const { info, stop } = await startCluster()
try {
  for (const [name, objects] of Object.entries(SAMPLES)) {
    const world = await createWorld({ cluster: info, namespace: name === 'red' ? 'pr-42' : name })
    await world.install(objects)
    writeFileSync(join(folder, `${name}.md`), (await world.gate({ grace: '15s' })).summary)
  }
  const live = await createWorld({ cluster: info, namespace: 'production' })
  const steps = {
    pass: () => ({ deploy: live.upgradeLine(shop('1.5', '10')) }),
    rollback: () => ({ deploy: live.upgradeLine(shop('1.6', 'ten')), rollback: true }),
    plan: () => ({ mode: 'verify', 'next-manifest': live.write('next.yaml', shop('1.6', '20')) }),
  }
  await live.settle(shop('1.4', '10'))
  for (const [name, inputs] of Object.entries(steps)) {
    // The simulated node's script is an annotation, which a real chart would not have.
    writeFileSync(join(folder, `${name}.md`), (await live.gate(inputs())).summary.replace(/^.*simulate.*\n/m, ''))
  }
  const world = await createWorld({ cluster: info, namespace: 'shop' })
  await world.settle([o.deployment('api', after(0))], { release: 'api' })
  await world.install(settings(1), { release: 'docs' })
  await world.install([o.deployment('worker', o.pod(o.CRASH), { replicas: 2 })], { release: 'billing' })
  writeFileSync(join(folder, 'several.md'), (await world.gate({ release: '*' })).summary)
} finally {
  await stop()
}
