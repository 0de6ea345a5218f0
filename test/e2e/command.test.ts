import { expect } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { currentBuild, ROOT } from '../support/build.js'
import { always, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

always('the command runs all three modes, with exit codes 0, 1 and 2', async () => {
  const w = await createWorld()
  const cli = (...args) => w.cli([...args, '-n', w.namespace])
  await w.install([o.deployment('web', o.pod({ readyAfter: 2 }))])
  expect(await cli('install-wait', 'web', '--fail-fast', 'false')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^✓ web revision 1 is ready/),
  })
  expect(JSON.parse((await cli('verify', 'web', '--json', '--drift=fail')).stdout)).toMatchObject({
    version: 1,
    mode: 'verify',
    result: 'pass',
  })
  expect(await must(cli('verify', 'web', '--report-file', 'new/report.json'))).toMatch(/^✓ web/)
  expect(JSON.parse(readFileSync(join(w.folder, 'new/report.json'), 'utf8')).result).toBe('pass')
  expect(await cli('verify', 'web', '--report-file', 'new')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The report file could not be written'),
  })
  expect(await cli('verify', 'web', 'api')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Release api: not found'),
  })
  expect(await cli('verify', 'web', '--timeout', 'soon')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('takes a duration'),
  })
  const { code, stdout, stderr } = await cli('delete-wait', '--uninstall', 'web')
  expect([code, await w.list('pods')]).toEqual([0, []])
  expect(stdout + stderr).not.toContain('\x1b')
})

it('it has help and a version, and refuses what it does not know', async () => {
  const w = await createWorld()
  expect(await must(w.cli(['--version']))).toBe(
    `${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version}\n`,
  )
  expect(await must(w.cli(['--help']))).toContain('judge FILE')
  expect(await must(w.cli(['verify', '--help']))).toContain('--next-manifest')
  for (const args of [[], ['wait', 'web'], ['verify', 'web', '--nope'], ['judge'], ['judge', 'absent.yaml']]) {
    expect(await w.cli(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^✗ [^\n]+\n$/) })
  }
})

it.each(['-', '/dev/stdin'])('an endless pipe as %s ends at the size limit', async (file) => {
  const w = await createWorld()
  expect(await w.exec('sh', ['-c', 'yes | node "$0" judge "$1"', join(currentBuild(), 'cli.js'), file])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^✗ .* is larger than the limit of 32 MiB\n/),
  })
})

it('judge takes what kubectl prints, and needs no cluster', async () => {
  const w = await createWorld()
  await w.apply(o.configMap('a'), o.service('web', { type: 'LoadBalancer' }))
  const saved = { input: await w.kubectl('get', 'service/web', 'configmap/a', '-o', 'yaml'), env: { KUBECONFIG: '' } }
  const { code, stdout } = await w.cli(['judge', '--json', '-'], saved)
  expect([code, JSON.parse(stdout)]).toEqual([
    1,
    [
      {
        kind: 'Service',
        name: 'web',
        state: 'waiting',
        reason: 'its load balancer has no address: EXTERNAL-IP is <pending>',
      },
      { kind: 'ConfigMap', name: 'a', state: 'ready', reason: 'exists' },
    ],
  ])
  const rules = w.write('rules.yaml', '- {apiVersion: v1, kind: Service, current: "true"}')
  expect((await w.cli(['judge', '--rules', rules, '-'], saved)).code).toBe(0)
})
