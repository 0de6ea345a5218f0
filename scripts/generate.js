// Writes what repeats the source: the inputs and outputs in action.yml, the version in plugin.yaml, and the tables of
// inputs.md, findings.md and operators.md in docs/reference.
// With --check it writes nothing, and fails if a file is out of date.
import yaml from 'js-yaml'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { importSource, ROOT } from './compile.js'

const GENERATED = /(?<=generate -->\n)[^]*?(?=<!-- end)/

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const read = (file) => readFileSync(join(ROOT, file), 'utf8')
const code = (text) => `\`${text}\``
const row = (...cells) => `| ${cells.join(' | ')} |\n`
const unwrap = (comment) => comment.replace(/\n +(\* )?/g, ' ').trim()

const { inputEntries, inputName, MODES, OUTPUTS } = await importSource('src/options/inputs.ts')
const { variableOf } = await importSource('src/options/defaults.ts')
const { FINDINGS } = await importSource('src/findings/table.ts')
const { OPERATORS } = await importSource('src/health/operators/table.ts')
const inputs = inputEntries().map(([key, input]) => ({ ...input, name: inputName(key) }))
const outputs = Object.entries(OUTPUTS)

update('action.yml', /(?<=generate\.\n)[^]*?(?=^runs:\n)/m, actionMetadata())
update('docs/reference/inputs.md', GENERATED, referenceTables())
update('docs/reference/operators.md', GENERATED, operatorTable())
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
    rows: [...section.matchAll(/\/\*\*([^]*?)\*\/\n {2}'([a-z-]+)':/g)].map(([, comment, name]) =>
      row(`<a name="${name}"></a>${code(name)}`, FINDINGS[name].level, unwrap(comment)),
    ),
  }))
}

/** Directly above each entry of OPERATORS stands a doc comment of the form "Name: what is required". */
function operatorTable() {
  const file = 'src/health/operators/table.ts'
  const [list] = /^export const OPERATORS[^]*?^\]/m.exec(read(file))
  const entries = [...list.matchAll(/^(?: {2}\/\*\*((?:(?!\*\/)[^])*)\*\/\n)? {2}\{/gm)]
  if (entries.length !== OPERATORS.length) throw new Error(`${file}: each operator must be an object literal`)
  const operators = OPERATORS.map(({ groups }, index) => {
    const [, name, required] = /^([^:.`]+): (.+)$/.exec(unwrap(entries[index][1] ?? '')) ?? []
    if (!name) throw new Error(`${file}: the entry for ${groups[0]} needs a comment /** Name: what is required */`)
    return { name, groups, required }
  })
  return [
    '\n| Operator | API groups | What is required |\n| --- | --- | --- |\n',
    ...operators
      .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
      .map(({ name, groups, required }) => row(name, groups.map(code).join(', '), required)),
    '\n',
  ].join('')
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
  // The descriptions are plain text, since a terminal shows them too. Patterns, URLs and names become code here.
  const cell = (text) =>
    text.replace(
      /\{.*\}|http\[s\]\S*(?: \[.*)?\]|\S*(?:[*#=]|HELM_)(?:\S*[^\s.,])?|(?<=[Tt]he (?:in|out)put )(?!of )[a-z-]+/g,
      code,
    )
  return [
    '\n## Inputs\n\n| Input | Default | Modes | Meaning | Environment variable |\n| --- | --- | --- | --- | --- |\n',
    ...inputs.map(({ name, description, default: fallback, modes, tunesRun }) =>
      row(
        code(name),
        name === 'release' ? 'required' : fallback ? code(fallback) : '',
        modes.length === MODES.length ? 'all' : modes.map(code).join(', '),
        cell(description),
        tunesRun ? code(variableOf(name)) : '',
      ),
    ),
    '\n## Outputs\n\n| Output | Value |\n| --- | --- |\n',
    ...outputs.map(([name, description]) => row(code(name), cell(description))),
    '\n',
  ].join('')
}
