// The process that owns a test cluster. It stops everything when its parent goes, however that happens.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ControlPlane } from './control-plane.js'
import { startNode } from './node.js'

const folder = mkdtempSync(join(tmpdir(), 'helm-gate-cluster-'))
const plane = new ControlPlane(folder, JSON.parse(process.argv[2]))

process.on('exit', () => {
  plane.stop()
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
})
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => process.exit())
process.on('message', async () => {
  await plane.restartApiServer()
  process.send('restarted')
})

await plane.start()
await startNode(plane.api, plane.info.serving)
process.send(plane.info)
