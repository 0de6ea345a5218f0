// Stops a subprocess and deletes its credentials after helm-gate has died. See subprocess/guard.ts.
import { rmSync } from 'node:fs'
import { Socket } from 'node:net'
import { stopSession } from './subprocess/stop.js'

const [leader = '', folder = ''] = process.argv.slice(2)

// Nobody else reads its output now, and a full pipe would block it.
for (const fd of [3, 4]) new Socket({ fd }).resume().unref()

await stopSession(Number(leader))
rmSync(folder, { recursive: true, force: true })
