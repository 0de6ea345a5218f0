import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { currentBuild, ROOT } from './build.js'

/** A copy of what the plugin needs, outside the checkout and without its packages. */
export function copyOfPlugin(w) {
  const folder = join(w.folder, 'source/helm-gate')
  for (const file of ['plugin.yaml', 'scripts/helm-plugin.sh']) cpSync(join(ROOT, file), join(folder, file))
  cpSync(currentBuild(), join(folder, 'dist'), { recursive: true })
  return folder
}
