import { expect, test } from '@jest/globals'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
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

test.each([
  ['index.js', ['@actions/core']],
  ['cli.js', []],
])('%s starts without the packages that few runs need', async (entry, expected) => {
  const w = await createWorld()
  // V8's coverage report names every script that was loaded.
  const coverage = join(w.folder, 'coverage')
  await w.exec(process.execPath, [join(currentBuild(), entry)], { env: { NODE_V8_COVERAGE: coverage } })
  const loaded = JSON.parse(readFileSync(join(coverage, readdirSync(coverage)[0]), 'utf8'))
    .result.filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'))
    .join('\n')
  const marks = {
    '@actions/core': 'const CMD_STRING ',
    '@actions/github': 'function getOctokit(',
    '@kubernetes/client-node': 'class KubeConfig ',
    '@marcbachmann/cel-js': 'class Environment ',
    hpagent: 'class HttpsProxyAgent ',
    'socks-proxy-agent': 'class SocksProxyAgent ',
    ws: 'class WebSocketServer ',
  }
  const packagesIn = (code) => Object.keys(marks).filter((name) => code.includes(marks[name]))
  const whole = readdirSync(currentBuild()).map((file) => readFileSync(join(currentBuild(), file), 'utf8'))
  expect(packagesIn(whole.join('\n'))).toEqual(Object.keys(marks))
  expect(packagesIn(loaded)).toEqual(expected)
})
