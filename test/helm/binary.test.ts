// Runs our Helm commands against a script that stands in for Helm.
import { afterAll, expect, test } from '@jest/globals'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { helmRollback, helmTest, helmUninstall } from '../../src/process/helm-commands.js'

const folder = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(folder, { recursive: true }))

const HELM = `#!/bin/sh
printf '%s\\n' "$@" "driver=$HELM_DRIVER" "token=$HELM_KUBETOKEN" "debug=$HELM_DEBUG" > "$RUNNER_TEMP/call"
printf '%s' "$SAYS" >&2
[ -z "$SAYS" ]
`
writeFileSync(join(folder, 'helm'), HELM, { mode: 0o755 })

const entry = { fields: {}, directory: folder }
const target = {
  context: 'test',
  namespace: 'shop',
  server: new URL('https://cluster.test'),
  cluster: entry,
  user: entry,
}

const WEB = { namespace: 'shop', name: 'web' }
const optionsFor = (env, signal = new AbortController().signal) => ({
  target,
  driver: 'configmap',
  signal,
  env: { PATH: folder, RUNNER_TEMP: folder, ...env },
})
const uninstall = (...options) => helmUninstall(WEB, [], 90_500, optionsFor(...options))
const rollBack = (...options) => helmRollback({ ...WEB, record: { revision: 4 } }, [], 90_500, optionsFor(...options))
const lastCall = () => readFileSync(join(folder, 'call'), 'utf8').trim().split('\n')

test("Helm gets the release, the driver and a kubeconfig that is then removed, and not the environment's credentials", async () => {
  expect(await uninstall({ HELM_KUBETOKEN: 'other', HELM_DEBUG: '1', HELM_DRIVER: 'sql' })).toBeUndefined()
  const [command, kubeconfig, ...rest] = lastCall()
  expect([command, ...rest].join(' ')).toBe(
    'uninstall --namespace=shop --timeout=91s -- web driver=configmap token= debug=',
  )
  expect(kubeconfig).toContain(`--kubeconfig=${folder}`)
  expect(existsSync(kubeconfig.replace('--kubeconfig=', ''))).toBe(false)
})

test.each([
  ['job drain failed: BackoffLimitExceeded', 'fatal'],
  ['secrets is forbidden', 'fatal'],
  ['no matches for kind Widget', 'fatal'],
  ['Kubernetes cluster unreachable', 'transient'],
  ['etcdserver: leader changed', 'transient'],
  ['failed calling webhook policy.test: connection refused', 'transient'],
])('"%s" is passed on, as %s', async (said, type) => {
  expect(await uninstall({ SAYS: `WARNING: something else\nError: ${said}\n` })).toEqual({
    type,
    message: expect.stringMatching(new RegExp(`^(?!.*WARNING)helm uninstall failed.*${said}`)),
  })
})

test('a release that somebody else has uninstalled meanwhile is no failure', async () => {
  expect(await uninstall({ SAYS: 'Error: uninstall: Release not loaded: web: release: not found\n' })).toBeUndefined()
})

test.each([
  ['is not installed', { PATH: join(folder, 'empty') }, undefined, 'fatal', /PATH/],
  ['is stopped', {}, AbortSignal.abort(), 'transient', /stopped/],
])('a Helm that %s is reported', async (_, env, signal, type, message) => {
  expect(await uninstall(env, signal)).toEqual({ type, message: expect.stringMatching(message) })
})

test('a rollback names its revision, and prunes no history', async () => {
  expect(await rollBack()).toBeUndefined()
  expect(lastCall().join(' ')).toMatch(/^rollback .* --history-max=0 -- web 4 /)
})

test.each([
  ['Kubernetes cluster unreachable', 'transient'],
  ['etcdserver: leader changed', 'transient'],
  ['Get "https://cluster.test/api": read: connection reset by peer', 'transient'],
  ['no ConfigMap with the name "settings" found', 'transient'],
  ['original object ConfigMap with the name "settings" not found', 'transient'],
  ['job drain failed: BackoffLimitExceeded', 'fatal'],
  ['cannot patch "data" with kind PersistentVolumeClaim', 'fatal'],
])('a rollback that says "%s" is %s', async (said, type) => {
  expect(await rollBack({ SAYS: `Error: ${said}` })).toMatchObject({ type, message: expect.stringContaining(said) })
})

test('helm test gets the time that is left, and the tests to leave out', async () => {
  expect(await helmTest(WEB, ['flaky'], 90_500, optionsFor())).toBeUndefined()
  expect(lastCall().join(' ')).toMatch(/^test .* --timeout=91s --filter=!name=flaky -- web /)
})

test.each([
  ['Kubernetes cluster unreachable', 'transient'],
  ['pod check failed', 'fatal'],
  ['warning: Hook test web/templates/check.yaml failed: exceeded quota', 'forbidden'],
  ['pods is forbidden: User "ci" cannot create resource "pods"', 'forbidden'],
])('a helm test that says "%s" is %s', async (said, type) => {
  expect(await helmTest(WEB, [], 1000, optionsFor({ SAYS: `Error: ${said}` }))).toMatchObject({ type })
})

test.each([
  ['', '--history-max=0 --force-conflicts -- web'],
  ['Error: unknown flag: --force-conflicts', '--history-max=0 -- web'],
])('a rollback that has to force a conflict, where Helm says "%s", ends with %s', async (said, flags) => {
  await helmRollback({ ...WEB, record: { revision: 4 } }, ['--force-conflicts'], 1000, optionsFor({ SAYS: said }))
  expect(lastCall().join(' ')).toContain(flags)
})
