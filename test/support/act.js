import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { provideAct } from '../cluster/tools.js'
import { DIST, ROOT } from './world.js'

/** Runs a workflow under `act`, without Docker or a network. The action is at `./` in its workspace. */
export async function act(world, workflow, { event = 'push', payload = {}, flags = [], env } = {}) {
  cpSync(join(ROOT, 'action.yml'), join(world.folder, 'action.yml'))
  cpSync(DIST, join(world.folder, 'dist'), { recursive: true })
  const files = [
    '-W',
    world.write('.github/workflows/test.yml', workflow),
    '-e',
    world.write('event.json', JSON.stringify(payload)),
  ]
  const offline = [
    '-P',
    'ubuntu-latest=-self-hosted',
    '--action-offline-mode',
    '--no-cache-server',
    '--container-daemon-socket',
    '-',
    '--bind',
  ]
  const { code, stdout, stderr } = await world.exec(await provideAct(), [event, ...files, ...offline, ...flags], {
    env: { ACT_DISABLE_VERSION_CHECK: '1', ...env },
  })
  return { code, log: stdout + stderr }
}
