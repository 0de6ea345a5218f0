// Bundles the action, the command and the library, with the licences of what went into them. Usage: node scripts/build.js [FOLDER]
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { join, relative, resolve } from 'node:path'
import { compile, ROOT } from './compile.js'
import { libraryTypes, reportSchema } from './library-types.js'

/** The function of src/bundle.ts that each entry file calls. */
const ENTRIES = {
  'index.js': 'runAction',
  'post.js': 'runPostStep',
  'cli.js': 'runCommand',
  'watchdog.js': 'runWatchdog',
}

/** These re-export all that they have: a generated API of 20 MB, an HTTP client. Only what is used is kept. */
const FREE_OF_SIDE_EFFECTS = ['@kubernetes/client-node', '@actions/core']

/** The bulk of client-node's generated API. None of it is used, and the build is quicker if ncc does not read it. */
const UNREAD = ['./models/all.js', './types/ObjectParamAPI.js']

/** ws and node-fetch ask for these, and do without them. */
const OPTIONAL = ['bufferutil', 'utf-8-validate', 'encoding']

const folder = resolve(process.argv[2] ?? join(ROOT, 'dist'))

for (const name of FREE_OF_SIDE_EFFECTS) markFreeOfSideEffects(join(ROOT, 'node_modules', name))
const { code, assets, stats } = await compile('src/bundle.ts', { filename: 'bundle.js', externals: UNREAD })

const { chunks, chunkGraph, warnings } = stats.compilation
const modules = [...chunks]
  .flatMap((chunk) => chunkGraph.getChunkModules(chunk))
  .flatMap((module) => module.modules ?? module)
  .filter(({ type }) => type !== 'runtime')

// ncc reports success even if an import leads nowhere, and leaves the error for the user.
const missing = modules
  .filter((module) => !isBundled(module))
  .map((module) => module.rawRequest ?? module.request)
  .filter((name) => !isBuiltin(name) && !OPTIONAL.includes(name))
const faults = [
  ...missing.map((name) => `${name} is imported and not bundled`),
  ...warnings.map(({ message }) => message),
]
if (faults.length) throw new Error(faults.join('\n'))

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder, { recursive: true })
const write = (name, text, mode) => writeFileSync(join(folder, name), text, { mode })
for (const [name, { source }] of Object.entries(assets)) write(name, hintEagerCompilation(String(source)))
write('bundle.js', code)
for (const [name, program] of Object.entries(ENTRIES)) {
  const text = `import { ${program} } from './bundle.js'\n\nawait ${program}()\n`
  if (name === 'cli.js') write(name, `#!/usr/bin/env node\n${text}`, 0o755)
  else write(name, text)
}
write('library.js', "export { gate } from './bundle.js'\n")
write('library.d.ts', await libraryTypes())
write('report.schema.json', reportSchema())
write('licenses.txt', licencesOf(modules.filter(isBundled)))

function manifestOf(path) {
  return JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'))
}

/** ncc has no option for this, so the installed package is changed. Another build may be reading it, hence the rename. */
function markFreeOfSideEffects(path) {
  const manifest = manifestOf(path)
  if (manifest.sideEffects === false) return
  const draft = join(path, `package.json.${process.pid}`)
  writeFileSync(draft, JSON.stringify({ ...manifest, sideEffects: false }, null, 2))
  renameSync(draft, join(path, 'package.json'))
}

/** ncc puts a stub in the place of a module that it cannot find. */
function isBundled({ resource }) {
  return Boolean(resource) && !resource.includes('@@notfound')
}

/**
 * ncc wraps each module in an arrow function, which V8 parses twice: to skip it, and then to run it. A `function` in
 * parentheses is parsed once, which saves a fifth of the start-up. See https://v8.dev/blog/preparser#pife
 */
function hintEagerCompilation(chunk) {
  return chunk.replace(/^\/\*\*\*\/ \((\([\w, ]*\)) => \{$/gm, '/***/ (function $1 {')
}

/** ncc's own list misses most packages. */
function licencesOf(modules) {
  const packages = modules.flatMap(
    ({ resource }) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(relative(ROOT, resource))?.[0] ?? [],
  )
  const licences = new Set([...new Set(packages)].map((path) => licenceOf(join(ROOT, path))))
  return [...licences].sort().join(`\n${'-'.repeat(80)}\n\n`)
}

function licenceOf(path) {
  const { name, version, license } = manifestOf(path)
  const texts = readdirSync(path)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort()
  if (!texts.length && !license) throw new Error(`${name} is bundled and states no licence`)
  return [
    `${name} ${version} (${license})\n`,
    ...texts.map((file) => `${readFileSync(join(path, file), 'utf8').trim()}\n`),
  ].join('\n')
}
