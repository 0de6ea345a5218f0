// Whole charts through their whole life, with default inputs. A healthy one must give no warning.
import { describe, expect } from '@jest/globals'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

const CHARTS = {
  'what helm create makes': async (w) => {
    await must(w.helm(['create', 'shop']))
    return ['--set', 'replicaCount=2']
  },
  'an umbrella with subcharts and hooks': async (w) => {
    await must(w.helm(['create', 'shop']))
    await must(w.helm(['create', 'shop/charts/api']))
    w.write('shop/charts/db/Chart.yaml', 'apiVersion: v2\nname: db\nversion: 1.0.0')
    w.write('shop/charts/db/templates/all.yaml', [
      o.statefulSet('db'),
      o.service('db', { clusterIP: 'None' }),
      o.secret('db', { password: 'hunter2' }),
      o.cronJob('backup'),
    ])
    const migrate = o.job(
      'migrate',
      o.pod(),
      {},
      o.hook('pre-install,pre-upgrade,pre-delete', {
        'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
      }),
    )
    w.write('shop/templates/migrate.yaml', [migrate])
    return []
  },
  'a chart with crds/': async (w) => {
    await must(w.helm(['create', 'shop']))
    rmSync(join(w.folder, 'shop/templates/tests'), { recursive: true })
    const definition = o.definition(`${w.namespace}.example.com`, 'Setting')
    delete definition.spec.versions[0].subresources
    w.write('shop/crds/setting.yaml', [definition])
    w.write('shop/templates/setting.yaml', [
      o.object(`${w.namespace}.example.com/v1`, 'Setting', 'colour', { spec: { value: 'blue' } }),
    ])
    return []
  },
}

describe.each(HELMS)('with %s', (helm) => {
  it.each(Object.keys(CHARTS))('%s', async (name) => {
    const w = await createWorld({ helm })
    const flags = await CHARTS[name](w)
    const quietly = async (inputs) => {
      const { result, reason, report } = await w.gate(inputs)
      expect([reason, result, report.findings.filter(({ level }) => level !== 'notice')]).toEqual([reason, 'pass', []])
    }
    await must(w.helm(['install', 'web', 'shop', ...flags]))
    await quietly({})
    const upgrade = ['web', 'shop', ...flags, '--set', 'image.tag=2']
    await quietly({
      mode: 'verify',
      'next-manifest': w.write('next.yaml', await must(w.helm(['template', '--include-crds', ...upgrade]))),
    })
    await must(w.helm(['upgrade', ...upgrade]))
    await quietly({})
    await quietly({ mode: 'verify' })
    await quietly({ mode: 'delete-wait', uninstall: true })
    expect(await w.list('pods,services,jobs')).toEqual([])
  })
})

it('an annotation finds its line in the templates of helm create', async () => {
  const w = await createWorld()
  await must(w.helm(['create', 'shop']))
  await must(w.helm(['install', 'web', 'shop', '--set', 'image.tag=not valid']))
  const [, file, line] = /::error .*file=(.+?),line=(\d+)/.exec((await w.gate()).log)
  expect(readFileSync(join(w.folder, file), 'utf8').split('\n')[line - 1]).toMatch(/^ +image: /)
})
