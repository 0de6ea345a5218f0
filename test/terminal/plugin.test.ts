import { afterAll, expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseHelm } from '../../src/helm/invocation.js'
import { helmProgram } from '../../src/process/helm.js'
import { help } from '../../src/terminal/help.js'
import { asCalled, applyPluginVariables, asTyped, refuseMisread } from '../../src/terminal/plugin.js'
import { ROOT } from '../support/build.js'

const PLUGIN = { HELM_PLUGIN_NAME: 'gate', HELM_PLUGIN_DIR: '/plugins/gate' }

test('only the plugin refuses --context', () => {
  expect(() => applyPluginVariables({ context: 'live' }, PLUGIN)).toThrow('--kube-context')
  expect(applyPluginVariables({ context: 'live' }, {})).toEqual({ context: 'live' })
})

test.each([
  ['', 'pr-*', 'pr-*'],
  ['*', 'pr-*', '*'],
  ['', 'prod', ''],
])("the input namespace %j with Helm's -n %s becomes %j", (namespace, HELM_NAMESPACE, expected) => {
  expect(applyPluginVariables({ namespace }, { ...PLUGIN, HELM_NAMESPACE })).toEqual({ namespace: expected })
})

test("Helm's own commands go by the words and the variables that Helm was started with", () => {
  const shim = { argv: ['node-shim', 'cli.js'], env: {} }
  const helm = {
    argv: 'helm -n gate gate upgrade -ojson shop ./chart'.split(' '),
    env: { HELM_KUBEASUSER: 'x' },
  }
  const env = { ...PLUGIN, HELM_BIN: 'helm', HELM_NAMESPACE: 'shop', HELM_KUBECONTEXT: '' }
  expect(asTyped([shim, helm], env)).toEqual({
    words: ['-n', 'gate', 'upgrade', '-ojson', 'shop', './chart'],
    env: { ...PLUGIN, HELM_BIN: 'helm', HELM_KUBEASUSER: 'x' },
  })
  expect(asTyped([shim], env)).toBeUndefined()
})

test('where those cannot be seen, a word that Helm may have misread is refused', () => {
  const check = (flag) => () => refuseMisread(parseHelm(['helm', 'upgrade', flag, 'shop', './chart']))
  expect(check('-ojson')).toThrow('Write --output with =')
  expect(check('--output=json')).not.toThrow()
})

test('HELM_BIN counts only in a plugin', () => {
  expect([helmProgram({ ...PLUGIN, HELM_BIN: 'helm4' }), helmProgram({ HELM_BIN: 'helm4' })]).toEqual(['helm4', 'helm'])
})

const PATH = mkdtempSync(join(tmpdir(), 'helm-gate-node-'))
afterAll(() => rmSync(PATH, { recursive: true }))

test.each([
  ['v8.17.0', 2],
  ['v18.20.4', 2],
  ['v20.9.0', 2],
  ['v20.18.3', 2],
  ['v20.19.0', 0],
  ['v24.1.0', 0],
])('with Node %s, the launcher exits with %i', (version, code) => {
  writeFileSync(join(PATH, 'node'), `#!/bin/sh\necho ${version}\n`, { mode: 0o755 })
  const { status, stderr } = spawnSync('/bin/sh', [join(ROOT, 'scripts/helm-plugin.sh')], { env: { PATH } })
  expect([status, stderr.includes(`the node on the PATH is ${version}`)]).toEqual([code, code === 2])
})

test('the launcher asks for the Node that the package does', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8')
  const { engines } = JSON.parse(read('package.json'))
  expect(read('scripts/helm-plugin.sh')).toContain(`Node.js ${engines.node.replace('>=', '')} or later`)
})

test("the plugin's help has the commands that its user can type", () => {
  const pages = ['', 'install-wait', 'upgrade', 'plan', 'judge'].map((topic) => help(topic)).join('\n')
  expect(asCalled(pages, {})).not.toContain('helm gate')
  expect(asCalled(pages, { HELM_PLUGIN_NAME: 'gate' })).not.toContain('helm-gate')
})
