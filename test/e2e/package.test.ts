import { expect } from '@jest/globals'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { currentBuild, ROOT } from '../support/build.js'
import { since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

since('1.34')('the packed command runs outside the checkout, with nothing else to download', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  cpSync(join(ROOT, 'package.json'), join(w.folder, 'source/package.json'))
  cpSync(currentBuild(), join(w.folder, 'source/dist'), { recursive: true })
  const npm = (...args) => must(w.exec('npm', [...args, '--offline', '--silent'], { env: { PATH: process.env.PATH } }))
  const tarball = (await npm('pack', './source')).trim()
  await npm('install', '--global', '--prefix=installed', `./${tarball}`)
  const rules = '- {apiVersion: v1, kind: ConfigMap, current: has(data.colour)}'
  expect(
    await must(w.exec('installed/bin/helm-gate', ['verify', 'web', '-n', w.namespace, `--rules=${rules}`])),
  ).toMatch(/^✓ web revision 1 is sound/)
})
