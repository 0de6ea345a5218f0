// Installs a healthy and a broken chart on a throwaway cluster, and runs the action on each.
import { join } from 'node:path'
import { startCluster } from '../test/cluster/start.js'
import { ROOT } from '../test/support/build.js'
import { createWorld, must } from '../test/support/world.js'

console.log('Starting a real Kubernetes control plane with a simulated node…')
const { info, stop } = await startCluster()
try {
  for (const [chart, expected] of [
    ['healthy', 'pass'],
    ['broken', 'fail'],
  ]) {
    const world = await createWorld({ cluster: info, namespace: chart })
    console.log(`\n$ helm install web examples/charts/${chart} -n ${chart}`)
    await must(world.helm(['install', 'web', join(ROOT, 'examples/charts', chart)]))
    console.log(`$ helm-gate install-wait web -n ${chart}`)
    const gate = world.gate({}, { GITHUB_WORKSPACE: ROOT })
    gate.child.stdout.pipe(process.stdout)
    if ((await gate).result !== expected) process.exitCode = 1
  }
} finally {
  await stop()
}
