import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { provideAct } from '../cluster/tools.js'
import { currentBuild, ROOT } from './build.js'

let program

/** Runs a workflow under `act`, without Docker or a network. Its checkout is the world's `repository` folder, with the action at `./`. */
export async function act(world, workflow, { event = 'push', payload = {}, flags = [], env } = {}) {
  const cwd = join(world.folder, 'repository')
  cpSync(currentBuild(), join(cwd, 'dist'), { recursive: true })
  cpSync(join(ROOT, 'action.yml'), join(cwd, 'action.yml'))
  const files = [
    '-W',
    world.write('repository/.github/workflows/test.yml', workflow),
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
  ]
  const options = { cwd, env: { ACT_DISABLE_VERSION_CHECK: '1', ...env } }
  const { code, stdout, stderr } = await world.exec(
    await (program ??= provideAct()),
    [event, ...files, ...offline, ...flags],
    options,
  )
  return { code, log: (stdout + stderr).replace(/.*\bgit (repository|ref|revision)\b.*\n/g, '') }
}
