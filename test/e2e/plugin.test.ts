import { describe, expect } from '@jest/globals'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { kubeconfigFor } from '../cluster/control-plane.js'
import { currentBuild } from '../support/build.js'
import { HELMS, since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { copyOfPlugin } from '../support/plugin.js'
import { createWorld, must } from '../support/world.js'

const it = since('1.34')

/** A PATH that has only these programs. */
function pathWith(w, programs) {
  const folder = join(w.folder, `bin-${Object.keys(programs).join('-')}`)
  mkdirSync(folder, { recursive: true })
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(folder, name))
  return folder
}

const helmOf =
  (w, env) =>
  (...args) =>
    w.exec(w.helmPath, args, { env: { HELM_DATA_HOME: join(w.folder, 'helm data'), ...env } })

describe.each(HELMS)('with %s', (name) => {
  it("the plugin installs from a folder, takes Helm's flags, and runs the Helm that started it", async () => {
    const w = await createWorld({ helm: name })
    const release = `app-${w.namespace}`
    await w.install([o.configMap('a')], { release })
    await must(helmOf(w)('plugin', 'install', copyOfPlugin(w)))

    const config = kubeconfigFor(w.cluster)
    config.contexts.push({ name: 'preview', context: { ...config.contexts[0].context, namespace: w.namespace } })
    const kubeconfig = ['--kubeconfig', w.write('two-contexts', JSON.stringify(config))]
    const helm = helmOf(w, { KUBECONFIG: '', PATH: pathWith(w, { sh: '/bin/sh', node: process.execPath }) })
    const gate = (...args) => helm('gate', ...args, ...kubeconfig)

    expect(JSON.parse(await must(gate('verify', release, '--kube-context', 'preview', '--json')))).toMatchObject({
      context: 'preview',
      releases: [{ namespace: w.namespace }],
    })
    expect(await gate('verify', release)).toMatchObject({ code: 1, stdout: expect.stringContaining('not found') })
    expect(await gate('verify', release, '--context', 'preview')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--kube-context'),
    })
    expect(await must(gate('verify', release, '-A'))).toContain('is sound')
    expect(await must(gate('verify', release, '-n', `${w.namespace}*`))).toContain('is sound')
    const upgrade = [w.helmPath, 'upgrade', release, `charts/${release}`, '-n', w.namespace]
    expect(await must(gate('install-wait', release, '--', ...upgrade))).toContain('revision 2 is ready')
    expect(await must(gate('delete-wait', release, '-n', w.namespace, '--uninstall'))).toContain('is deleted')
    expect(await w.history(release)).toEqual([])
  })

  it("the plugin runs Helm's own commands under the gate", async () => {
    const w = await createWorld({ helm: name })
    await must(helmOf(w)('plugin', 'install', copyOfPlugin(w)))
    const gate = (line) => helmOf(w)('gate', ...line.replace(/^helm /, '').split(' '), '-n', w.namespace)
    const upgrade = (script, flags) => gate(w.upgradeLine([o.deployment('web', o.pod(script))], flags))

    expect(await must(upgrade({}, '--dry-run'))).toContain('kind: Deployment')
    const { stdout, stderr } = await upgrade({}, '-o json')
    expect([JSON.parse(stdout).version, stderr]).toEqual([1, expect.stringContaining('web revision 1 is ready')])
    expect(await upgrade(o.CRASH)).toMatchObject({ code: 1, stdout: expect.stringContaining('DATABASE_URL') })
    expect(await must(gate('rollback web 1'))).toContain('web revision 3 is ready')
    expect(JSON.parse((await upgrade(o.CRASH, '--gate-rollback --gate-json')).stdout).releases).toMatchObject([
      { rolledBackTo: 3, recovery: 'restored' },
    ])
    // A helm-gate that the plugin starts goes by its own words.
    const nested = `--gate-check=${process.execPath} ${join(currentBuild(), 'cli.js')} verify web`
    const { length } = await w.history()
    await must(helmOf(w)('gate', 'rollback', 'web', '1', '-n', w.namespace, nested))
    expect(await w.history()).toHaveLength(length + 1)
    expect(await must(gate('uninstall web --keep-history'))).toContain('is deleted')
    expect([(await w.history()).at(-1), await w.list('pods')]).toEqual(['uninstalled', []])
    expect(await gate('uninstall wbe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('the nearest there: web'),
    })
    expect(await must(gate('uninstall wbe --ignore-not-found'))).toContain('already absent')
    await must(gate('uninstall web'))
    expect(await w.history()).toEqual([])
  })

  describe('plan', () => {
    async function planning() {
      const w = await createWorld({ helm: name })
      await must(helmOf(w)('plugin', 'install', copyOfPlugin(w)))
      const gate = (line) => helmOf(w)('gate', ...line.split(' '), '-n', w.namespace)
      w.write('web/Chart.yaml', 'apiVersion: v2\nname: web\nversion: 1.0.0')
      return { w, gate, render: (...objects) => w.write('web/templates/all.yaml', objects) }
    }
    const says = (code, text) => ({ code, stdout: expect.stringMatching(text) })

    it('renders as the install or the upgrade would, and writes nothing', async () => {
      const { w, gate, render } = await planning()
      const data = { size: '{{ .Values.size }}', colour: '{{ .Values.colour }}', revision: '{{ .Release.Revision }}' }
      render(o.configMap('settings', data), o.secret('login', { password: 'hunter2' }))
      expect(await gate('plan web ./web --dry-run=none')).toMatchObject(says(0, /first install adds 2 objects/))
      expect(await gate('upgrade web ./web --gate-dry-run')).toMatchObject(says(1, /has no deployed releases/))
      expect(await w.history()).toEqual([])

      await must(gate('install web ./web --set size=1,colour=red'))
      expect(await gate('install web ./web --gate-dry-run')).toMatchObject(says(1, /exists already/))
      const flags = 'web ./web --reuse-values --set size=2 -o yaml --debug --gate-rollback --gate-smoke=http://none/'
      for (const line of [`plan ${flags}`, `upgrade ${flags} --gate-dry-run`]) {
        const { code, stdout, stderr } = await gate(line)
        expect([code, ...stdout.match(/data\..*/g).sort()]).toEqual([
          0,
          'data.revision: "1" → "2"',
          'data.size: "1" → "2"',
        ])
        expect(stdout + stderr).not.toMatch(/hunter2|aHVudGVy/)
      }
      expect(await w.history()).toEqual(['deployed'])
    })

    it("fails where Helm would, and goes by Helm's flags", async () => {
      const { w, gate, render } = await planning()
      await w.kubectl('create', 'configmap', 'taken')
      render(o.configMap('taken', { tag: '{{ required `tag is required` .Values.tag }}' }))
      expect(await gate('plan web ./web')).toMatchObject(says(1, /Helm would refuse the upgrade: .*tag is required/))
      expect(await gate('plan web ./web --set tag=a')).toMatchObject(says(1, /invalid ownership metadata/))
      expect(await gate('plan web ./web --set tag=a --take-ownership')).toMatchObject(says(0, /taken: adopted/))
      expect(await gate('plan web ./web --no-such=flag')).toMatchObject({ code: 2 })
    })

    it('plans a first install that uses a kind of its own crds/', async () => {
      const { w, gate, render } = await planning()
      const group = `${w.namespace}.example.com`
      w.write('web/crds/crd.yaml', [o.definition(group, 'Gadget')])
      render(o.object(`${group}/v1`, 'Gadget', 'main'))
      expect(await gate('plan web ./web --history-max 3')).toMatchObject(says(0, /Gadget main: added/))
      expect(await w.get(`crd/gadgets.${group}`)).toBeUndefined()
    })
  })

  it("Helm's --timeout is for each hook, as without the gate", async () => {
    const w = await createWorld({ helm: name })
    await must(helmOf(w)('plugin', 'install', copyOfPlugin(w)))
    const gate = (line) => must(helmOf(w)('gate', ...line.replace(/^helm /, '').split(' '), '-n', w.namespace))
    const hooks = ['a', 'b', 'c', 'd'].map((job) =>
      o.job(job, o.pod({ runFor: 3 }), {}, o.hook('pre-install,pre-delete')),
    )

    expect(await gate(w.upgradeLine([o.configMap('a'), ...hooks], '--timeout 11s'))).toContain('revision 1 is ready')
    expect(await gate('uninstall web --timeout 11s')).toContain('is deleted')
  })

  it('the plugin installs from a git URL, and says that it needs Node', async () => {
    const w = await createWorld({ helm: name })
    const cwd = copyOfPlugin(w)
    const git = (...args) =>
      must(w.exec('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd }))
    await git('init')
    await git('add', '.')
    await git('commit', '-m', 'Add the plugin')
    await git('tag', 'v1')
    const helm = helmOf(w)
    const unverified = name === 'helm4' ? ['--verify=false'] : []
    await must(helm('plugin', 'install', `file://${cwd}`, '--version', 'v1', ...unverified))

    const version = (await must(helm('gate', '--version'))).trim()
    expect((await must(helm('plugin', 'list'))).split('\n')[1].split(/\s+/).slice(0, 2)).toEqual(['gate', version])
    expect(await must(helm('gate', 'help', 'flags'))).toContain('--all-namespaces')
    expect(await helmOf(w, { PATH: pathWith(w, { sh: '/bin/sh' }) })('gate', 'verify', 'web')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs Node.js 20.19 or later, and there is no node on the PATH'),
    })
  })
})
