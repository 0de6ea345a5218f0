// What the plugin's files repeat from package.json. `npm run generate` writes the version.
import { expect, test } from '@jest/globals'
import yaml from 'js-yaml'
import { readFileSync, writeFileSync } from 'node:fs'

const at = (file) => new URL(`../../${file}`, import.meta.url)
const read = (file) => readFileSync(at(file), 'utf8')
const { version, engines } = JSON.parse(read('package.json'))

test("plugin.yaml has the package's version", () => {
  if (process.env.GENERATE) {
    writeFileSync(at('plugin.yaml'), read('plugin.yaml').replace(/^version: .*/m, `version: ${version}`))
  }
  expect(yaml.load(read('plugin.yaml')).version).toBe(version)
})

test('the launcher asks for the Node that the package does', () => {
  expect(read('scripts/helm-plugin.sh')).toContain(`Node.js ${engines.node.replace('>=', '')} or later`)
})
