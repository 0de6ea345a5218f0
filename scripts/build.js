// Bundles the action and the command, with the licences of what went into them. Usage: node scripts/build.js [FOLDER]
import { build } from 'esbuild'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const outdir = resolve(process.argv[2] ?? join(ROOT, 'dist'))

/** These re-export everything that they have: a generated API of 20 MB, an HTTP client. Only what is used is kept. */
const withoutSideEffects = {
  name: 'without-side-effects',
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/.*\.js$/ }, ({ path, importer, resolveDir }) =>
      /node_modules[\\/](@kubernetes[\\/]client-node|@actions[\\/]core)[\\/]/.test(importer)
        ? { path: join(resolveDir, path), sideEffects: false }
        : undefined,
    )
  },
}

rmSync(outdir, { recursive: true, force: true })
const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: { index: 'src/main.ts', cli: 'src/cli.ts' },
  outdir,
  bundle: true,
  // The entry points share their chunks, and what is imported on demand stays off the start-up path.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // The CommonJS packages in the bundle require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  define: { VERSION: JSON.stringify(manifestOf(ROOT).version) },
  legalComments: 'none',
  metafile: true,
  plugins: [withoutSideEffects],
  // esbuild has printed the error.
}).catch(() => process.exit(1))

const packages = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.entries(inputs))
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [])
const licences = new Set([...new Set(packages)].map((folder) => licenceOf(join(ROOT, folder))))
writeFileSync(join(outdir, 'licenses.txt'), [...licences].sort().join(`\n${'-'.repeat(80)}\n\n`))
writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n')

function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

function licenceOf(folder) {
  const { name, version, license } = manifestOf(folder)
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .sort()
  if (!texts.length && !license) throw new Error(`${name} is bundled and states no licence`)
  return [
    `${name} ${version} (${license})\n`,
    ...texts.map((file) => `${readFileSync(join(folder, file), 'utf8').trim()}\n`),
  ].join('\n')
}
