// action.yml and docs/reference.md follow from src/options/inputs.ts. `npm run generate` writes them.
import { expect, test } from '@jest/globals'
import yaml from 'js-yaml'
import { readFileSync, writeFileSync } from 'node:fs'
import { inputEntries, inputName, OUTPUTS } from '../../src/options/inputs.js'

const inputs = inputEntries().map(([key, input]) => ({ ...input, name: inputName(key) }))

function section(file, begin, end, wanted) {
  const path = new URL(`../../${file}`, import.meta.url)
  const split = () => new RegExp(`^([^]*?${begin})([^]*?)(${end}[^]*)$`).exec(readFileSync(path, 'utf8')).slice(1)
  if (process.env.GENERATE) writeFileSync(path, split().with(1, wanted).join(''))
  return split()[1]
}

test('action.yml has exactly the inputs and outputs of the code', () => {
  const describe = ({ name, description, default: fallback }) => [
    name,
    {
      description,
      required: name === 'release' || undefined,
      default: name === 'github-token' ? '${{ github.token }}' : fallback || undefined,
    },
  ]
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])
  const wanted = yaml.dump(
    { inputs: Object.fromEntries(inputs.map(describe)), outputs: Object.fromEntries(outputs) },
    { lineWidth: 110 },
  )
  expect(section('action.yml', 'generate\\.\n', 'runs:\n', wanted)).toBe(wanted)
})

test('the reference lists them too', () => {
  const cell = (text) => text.replace(/\{.*\}|\S*[*#]\S*/g, '`$&`')
  const wanted = [
    '\n## Inputs\n\n| Input | Default | Meaning |\n| --- | --- | --- |',
    ...inputs.map(
      ({ name, description, default: fallback }) =>
        `| \`${name}\` | ${name === 'release' ? 'required' : fallback ? `\`${fallback}\`` : ''} | ${cell(description)} |`,
    ),
    '\n## Outputs\n\n| Output | Value |\n| --- | --- |',
    ...Object.entries(OUTPUTS).map(([name, description]) => `| \`${name}\` | ${cell(description)} |`),
    '\n',
  ].join('\n')
  expect(section('docs/reference.md', 'generate -->\n', '<!-- end', wanted)).toBe(wanted)
})
