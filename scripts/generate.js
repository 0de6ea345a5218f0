// Writes the parts of action.yml, docs/reference/inputs.md and plugin.yaml that repeat src/options/inputs.ts and package.json, and the tables of docs/reference/findings.md.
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
update('docs/reference/inputs.md', /(?<=generate -->\n)[^]*?(?=<!-- end)/, referenceTables())
update('plugin.yaml', /(?<=^version: ).*/m, JSON.parse(read('package.json')).version)
for (const { heading, rows } of sectionsOfFindings()) {
  const table = new RegExp(String.raw`(?<=^## ${heading}\n[^|]*\| Code .*\n.*\n)(\|.*\n)*`, 'm')
  update('docs/reference/findings.md', table, rows.join(''))
}

/** In the table of findings, a line comment begins a section, and each row has a comment for the page. */
function sectionsOfFindings() {
  const [, ...sections] = read('src/findings/table.ts')
    .split('export const FINDINGS')[1]
    .split(/^ {2}\/\/ /m)
  return sections.map((section) => ({
    heading: section.split('\n')[0],
    rows: [...section.matchAll(/\/\*\*([^]*?)\*\/\n {2}'([a-z-]+)':/g)].map(
      ([, comment, code]) => `| <a name="${code}"></a>\`${code}\` | ${comment.replace(/\n +(\* )?/g, ' ').trim()} |\n`,
    ),
  }))
}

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
  // A runner passes a default on as if the workflow had given it, and that would win over the environment's.
  const describe = ({ name, description, default: fallback, tunesRun }) => [
    name,
    {
      description: tunesRun && fallback ? `${description} The default is ${fallback}.` : description,
      required: name === 'release' || undefined,
      default: name === 'github-token' ? '${{ github.token }}' : (!tunesRun && fallback) || undefined,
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
