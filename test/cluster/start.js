import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { provideTools } from './tools.js'

/** Starts a cluster of its own on loopback. `info` says how to reach it. */
export async function startCluster() {
  const supervisor = fork(
    fileURLToPath(new URL('supervisor.js', import.meta.url)),
    [JSON.stringify(await provideTools())],
    { execArgv: [] },
  )
  const exited = once(supervisor, 'exit')
  const answer = async () => {
    const message = await Promise.race([once(supervisor, 'message'), exited.then(() => undefined)])
    if (!message) throw new Error('The test cluster stopped')
    return message[0]
  }
  return {
    info: await answer(),
    async restartApiServer() {
      supervisor.send('restart')
      await answer()
    },
    async stop() {
      if (supervisor.connected) supervisor.disconnect()
      await exited
    },
  }
}
