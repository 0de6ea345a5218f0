import { expect, test } from '@jest/globals'
import Ajv from 'ajv'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { currentBuild, ROOT } from '../support/build.js'
import { since } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { createWorld, must } from '../support/world.js'

/** Packs the package, and installs the tarball with these flags. */
async function installPacked(w, ...flags) {
  cpSync(join(ROOT, 'package.json'), join(w.folder, 'source/package.json'))
  cpSync(currentBuild(), join(w.folder, 'source/dist'), { recursive: true })
  const npm = (...args) => must(w.exec('npm', [...args, '--offline', '--silent'], { env: { PATH: process.env.PATH } }))
  await npm('install', ...flags, `./${(await npm('pack', './source')).trim()}`)
}

since('1.34')(
  'a strict TypeScript file judges a release with the packed library, and the reports meet the schema',
  async () => {
    const w = await createWorld()
    w.write('package.json', '{ "type": "module" }')
    await installPacked(w)
    const [healthy, broken] = [{}, o.CRASH].map((script, index) =>
      JSON.stringify(w.upgradeLine([o.deployment('web', o.pod(script))], '', `v${index}`).replace(`v${index}`, 'web')),
    )
    w.write(
      'deploy.ts',
      `import { gate, type Report } from 'helm-gate'
     const where = { release: 'web', namespace: '${w.namespace}' }
     const reports: Report[] = [
       await gate({ ...where, deploy: ${healthy} }),
       await gate({ ...where, deploy: ${broken}, rollback: true, logLines: 5 }),
       await gate({ ...where, expect: ['revision=9'], signal: AbortSignal.timeout(500) }),
       // @ts-expect-error There is no such option.
       await gate({ ...where, rolback: true }),
     ]
     console.log(JSON.stringify(reports))`,
    )
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'deploy.ts']
    await must(w.exec(process.execPath, tsc))
    const { code, stdout, stderr } = await w.exec(process.execPath, ['deploy.js'])
    const reports = JSON.parse(stdout)
    expect([code, stderr, ...reports.map(({ result }) => result)]).toEqual([0, '', 'pass', 'fail', 'timeout', 'error'])

    const schema = createRequire(join(w.folder, 'deploy.js'))('helm-gate/report.schema.json')
    const meets = new Ajv().compile(schema)
    expect(reports.map((report) => (meets(report), meets.errors))).toEqual(reports.map(() => null))
    expect(meets({ ...reports[0], result: 'maybe' })).toBe(false)
  },
)

since('1.34')("a caller's mistakes and its background programs do not hold or end its process", async () => {
  const w = await createWorld()
  w.write('package.json', '{ "type": "module" }')
  await installPacked(w)
  const deploy = `${w.upgradeLine([o.configMap('a')])}; sleep 900 & echo $! > background`
  w.write(
    'deploy.js',
    `import { gate } from 'helm-gate'
     const where = { release: 'web', namespace: '${w.namespace}', deploy: ${JSON.stringify(deploy)} }
     const reports = [
       await gate({ ...where, signal: new AbortController() }),
       await gate({ ...where, onOutput() { throw new Error('the log is full') } }),
     ]
     console.log(JSON.stringify(reports))`,
  )
  const reports = JSON.parse(await must(w.exec(process.execPath, ['deploy.js'])))
  process.kill(Number(readFileSync(join(w.folder, 'background'), 'utf8')))
  expect(reports).toMatchObject([
    { result: 'error', reason: 'The option signal takes an AbortSignal' },
    { result: 'pass', findings: [{ level: 'warning', code: 'output-not-delivered' }] },
  ])
  expect([await w.history(), await w.list('leases')]).toEqual([['deployed'], []])
})

since('1.34')('the packed command runs outside the checkout, with nothing else to download', async () => {
  const w = await createWorld()
  await w.install([o.configMap('a')])
  await installPacked(w, '--global', '--prefix=installed')
  const rules = '- {apiVersion: v1, kind: ConfigMap, current: has(data.colour)}'
  expect(
    await must(w.exec('installed/bin/helm-gate', ['verify', 'web', '-n', w.namespace, `--rules=${rules}`])),
  ).toMatch(/^✓ web revision 1 is sound/)
})

// From git, npm installs all development dependencies if the package has a script such as `build` or `prepare`.
test('an install from git downloads nothing else', async () => {
  const w = await createWorld()
  const source = join(w.folder, 'source')
  for (const file of ['package.json', 'package-lock.json']) cpSync(join(ROOT, file), join(source, file))
  cpSync(currentBuild(), join(source, 'dist'), { recursive: true })
  const run = (...words) => must(w.exec(words[0], words.slice(1), { env: { PATH: process.env.PATH } }))
  const git = ['git', '-C', source, '-c', 'user.name=test', '-c', 'user.email=test@example.com']
  for (const words of [['init'], ['add', '.'], ['commit', '-m', 'all']]) await run(...git, ...words)
  const offline = ['--offline', `--cache=${w.folder}/empty-cache`]
  await run('npm', 'install', '--global', '--install-links', '--prefix=installed', ...offline, `git+file://${source}`)
  expect(await run('installed/bin/helm-gate', '--version')).toMatch(/^\d+\.\d+/)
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
