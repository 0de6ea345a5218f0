// Bundles the action and the command into dist/, with the licences of what went into them.
import ncc from '@vercel/ncc'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

const ENTRY_POINTS = { 'index.js': 'src/main.ts', 'cli.js': 'src/cli.ts' }

// These re-export everything that they have (a generated API of 20 MB, an HTTP client). Told that loading their modules
// has no side effects, the bundler keeps only what is used.
for (const name of ['@kubernetes/client-node', '@actions/core']) {
  const path = join('node_modules', name, 'package.json')
  const manifest = JSON.parse(readFileSync(path, 'utf8'))
  if (manifest.sideEffects !== false) writeFileSync(path, JSON.stringify({ ...manifest, sideEffects: false }, null, 2))
}

const files = new Map()
const packages = new Set()
for (const [filename, entry] of Object.entries(ENTRY_POINTS)) {
  const { code, assets, stats } = await ncc(resolve(entry), { filename, cache: false, quiet: true }).catch(giveUp)
  files.set(filename, code)
  for (const [name, { source }] of Object.entries(assets)) files.set(name, source)
  for (const folder of bundledPackages(stats.compilation)) packages.add(folder)
}
files.set('licenses.txt', [...new Set([...packages].map(licenceOf))].sort().join(`\n${'-'.repeat(80)}\n\n`))

rmSync('dist', { recursive: true, force: true })
mkdirSync('dist')
for (const [name, content] of files) {
  writeFileSync(join('dist', name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
}

/** ncc's own --license misses the packages that it concatenates. */
function bundledPackages({ chunks, chunkGraph }) {
  const modules = [...chunks]
    .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
    .flatMap((module) => module.modules ?? [module])
  return modules.flatMap(
    ({ resource }) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(resource?.replaceAll('\\', '/') ?? '')?.[0] ?? [],
  )
}

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort()
  if (!texts.length && !license) throw new Error(`${name} is bundled and states no licence`)
  return [
    `${name} ${version} (${license})\n`,
    ...texts.map((file) => `${readFileSync(join(folder, file), 'utf8').trim()}\n`),
  ].join('\n')
}

/** Left to itself, Node would print the line of ncc that threw, which is megabytes long. */
function giveUp(error) {
  console.error(error.message)
  process.exit(1)
}
