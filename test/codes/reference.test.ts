// The tables of docs/troubleshooting.md follow from src/codes/. `npm run generate` writes them.
import { expect, test } from '@jest/globals'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { TOPICS } from '../../src/codes/index.js'

const pathOf = (file) => new URL(`../../${file}`, import.meta.url)
const read = (file) => readFileSync(pathOf(file), 'utf8')

const codes = Object.values(TOPICS).flatMap(Object.keys)
const sources = readdirSync(pathOf('src'), { recursive: true })
  .filter((file) => file.endsWith('.ts') && !file.startsWith('codes'))
  .map((file) => read(`src/${file}`))
  .join('\n')

const PAGE = 'docs/troubleshooting.md'
const BLOCK = /(<!-- codes: (\w+),.*-->\n)[^]*?(<!-- end -->)/g

const tableOf = (topic) =>
  [
    '\n| Code | kubectl or Helm shows | Meaning | What to do |\n| --- | --- | --- | --- |',
    ...Object.entries(TOPICS[topic]).map(
      ([code, { shows = '', meaning, remedy }]) =>
        `| <a name="${code}"></a>\`${code}\` | ${shows} | ${meaning} | ${remedy} |`,
    ),
    '\n',
  ].join('\n')

test('the troubleshooting page has one block for each topic', () => {
  const topics = [...read(PAGE).matchAll(BLOCK)].map(([, , topic]) => topic)
  expect(topics.sort()).toEqual(Object.keys(TOPICS).sort())
})

test('its tables are those of the code', () => {
  const wanted = read(PAGE).replace(BLOCK, (_, begin, topic, end) => begin + tableOf(topic) + end)
  if (process.env.GENERATE) writeFileSync(pathOf(PAGE), wanted)
  expect(read(PAGE)).toBe(wanted)
})

test('no released code is renamed or removed, and a new one is added to the list', () => {
  const file = 'test/codes/released.txt'
  const released = () => read(file).trim().split('\n')
  // Generating only ever adds to the list.
  if (process.env.GENERATE) {
    writeFileSync(pathOf(file), `${[...new Set([...released(), ...codes])].sort().join('\n')}\n`)
  }
  expect(codes.toSorted()).toEqual(released())
})

test('each code is lower-case words with hyphens, and is defined once', () => {
  expect(codes.filter((code, index) => !/^[a-z]+(-[a-z]+)+$/.test(code) || codes.indexOf(code) !== index)).toEqual([])
})

test('each code is used', () => {
  expect(codes.filter((code) => !sources.includes(`'${code}'`))).toEqual([])
})

test('the texts stay out of the bundle', () => {
  expect(sources.match(/^import (?!type ).*\/codes\/.*/gm)).toBeNull()
})
