// Writes the parts of action.yml, docs/reference.md and plugin.yaml that repeat src/options/inputs.ts and package.json.
// With --check it writes nothing, and fails if a file is out of date.
import yaml from 'js-yaml'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { importSource, ROOT } from './compile.js'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const read = (file) => readFileSync(join(ROOT, file), 'utf8')

const { inputEntries, inputName, OUTPUTS } = await importSource('src/options/inputs.ts')
const inputs = inputEntries().map(([key, input]) => ({ ...input, name: inputName(key) }))
const outputs = Object.entries(OUTPUTS)

update('action.yml', /(?<=generate\.\n)[^]*?(?=^runs:\n)/m, actionMetadata())
update('docs/reference.md', /(?<=generate -->\n)[^]*?(?=<!-- end)/, referenceTables())
update('plugin.yaml', /(?<=^version: ).*/m, JSON.parse(read('package.json')).version)

function update(file, section, wanted) {
  const text = read(file)
  const found = section.exec(text)?.[0]
  if (found === undefined) throw new Error(`${file} has no section that matches ${section}`)
  if (found === wanted) return
  if (check) {
    console.error(`${file} is out of date: run "npm run generate"`)
    process.exitCode = 1
  } else {
    const updated = text.replace(section, () => wanted)
    writeFileSync(join(ROOT, file), updated)
  }
}

function actionMetadata() {
  const describe = ({ name, description, default: fallback }) => [
    name,
    {
      description,
      required: name === 'release' || undefined,
      default: name === 'github-token' ? '${{ github.token }}' : fallback || undefined,
    },
  ]
  return yaml.dump(
    {
      inputs: Object.fromEntries(inputs.map(describe)),
      outputs: Object.fromEntries(outputs.map(([name, description]) => [name, { description }])),
    },
    { lineWidth: 110 },
  )
}

function referenceTables() {
  const cell = (text) => text.replace(/\{.*\}|\S*[*#]\S*/g, '`$&`')
  return [
    '\n## Inputs\n\n| Input | Default | Meaning |\n| --- | --- | --- |',
    ...inputs.map(
      ({ name, description, default: fallback }) =>
        `| \`${name}\` | ${name === 'release' ? 'required' : fallback ? `\`${fallback}\`` : ''} | ${cell(description)} |`,
    ),
    '\n## Outputs\n\n| Output | Value |\n| --- | --- |',
    ...outputs.map(([name, description]) => `| \`${name}\` | ${cell(description)} |`),
    '\n',
  ].join('\n')
}
