// Stops a subprocess or waits for it, and deletes its credentials, after helm-gate has died. See process/guard.ts.
import { rmSync } from 'node:fs'
import { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { processesOf } from './process/process-table.js'
import { POLL, stopSession } from './process/stop.js'

const [task, leader = '', folder = ''] = process.argv.slice(2)

// With helm-gate dead, nobody else reads the subprocess's output, and a full pipe would block it.
for (const fd of [3, 4]) new Socket({ fd }).resume().unref()

if (task === 'stop') await stopSession(Number(leader))
else while (processesOf(Number(leader)).length) await sleep(POLL)
rmSync(folder, { recursive: true, force: true })
