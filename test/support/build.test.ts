import { afterEach, beforeEach, expect, test } from '@jest/globals'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { provideBuild } from './build.js'

const INPUTS = [
  'src/a/b.ts',
  'scripts/compile.js',
  'scripts/library-types.js',
  'tsconfig.json',
  'package.json',
  'node_modules/.package-lock.json',
]

let root: string

function write(file: string, text: string) {
  mkdirSync(dirname(join(root, file)), { recursive: true })
  writeFileSync(join(root, file), text)
}

/** A build that copies the one source file and counts its runs. The first run also does `meanwhile`. */
function writeBuildScript(meanwhile = '') {
  write(
    'scripts/build.js',
    `const fs = require('node:fs')
     process.chdir(__dirname + '/..')
     fs.copyFileSync('src/a/b.ts', process.argv[2] + '/index.js')
     fs.appendFileSync('runs', '.')
     if (fs.statSync('runs').size === 1) { ${meanwhile} }`,
  )
}

const runs = () => readFileSync(join(root, 'runs')).length
const built = () => readFileSync(join(provideBuild(root), 'index.js'), 'utf8')

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
  for (const file of INPUTS) write(file, '{}')
  writeBuildScript()
})
afterEach(() => rmSync(root, { recursive: true }))

test('the build is skipped when nothing that goes into it has changed', () => {
  const first = provideBuild(root)
  write('README.md', 'new')
  expect([provideBuild(root), runs()]).toEqual([first, 1])
})

test.each([...INPUTS, 'src/new.ts'])('a change to %s makes a new build', (file) => {
  const first = provideBuild(root)
  write(file, '{ }')
  expect(provideBuild(root)).not.toBe(first)
})

test('a build during which the source changed is made again', () => {
  writeBuildScript("fs.writeFileSync('src/a/b.ts', 'edited')")
  expect(built()).toBe('edited')
})

test('a build that failed is not kept', () => {
  writeBuildScript('process.exit(1)')
  expect(() => provideBuild(root)).toThrow('Command failed')
  expect([built(), runs()]).toEqual(['{}', 2])
})

test('two builds at once end in one folder', () => {
  writeBuildScript(
    `import('${new URL('build.js', import.meta.url)}').then((other) => other.provideBuild(process.cwd()))`,
  )
  const folder = provideBuild(root)
  expect([readdirSync(dirname(folder)), runs()]).toEqual([[basename(folder)], 2])
})

test('a build is removed only once it has long been unused', () => {
  const [old, recent] = ['1', '2'].map((text) => (write('src/a/b.ts', text), provideBuild(root)))
  utimesSync(old, 0, 0)
  write('src/a/b.ts', '3')
  provideBuild(root)
  expect([old, recent].map(existsSync)).toEqual([false, true])
})
