import { expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { FINDINGS } from '../../src/findings/table.js'

const pathOf = (file) => new URL(`../../${file}`, import.meta.url)
const read = (file) => readFileSync(pathOf(file), 'utf8')
const matches = (file, pattern) => [...read(file).matchAll(pattern)].map(([, code]) => code).sort()

const codes = Object.keys(FINDINGS).sort()

test('the troubleshooting page explains each code once', () => {
  expect(matches('docs/reference/findings.md', /<a name="(.*?)"><\/a>`\1`/g)).toEqual(codes)
})

test('no released code is renamed or removed, and a new one is added to the list', () => {
  expect(codes).toEqual(read('test/codes/released.txt').trim().split('\n'))
})

test('each code is used', () => {
  const sources = readdirSync(pathOf('src'), { recursive: true })
    .filter((file) => file.endsWith('.ts') && file !== 'findings/table.ts')
    .map((file) => read(`src/${file}`))
    .join('\n')
  expect(codes.filter((code) => !sources.includes(`'${code}'`))).toEqual([])
})

test('each code is asserted by a test, or is in the recorded outline of a run', () => {
  const tests = readdirSync(pathOf('test'), { recursive: true })
    .filter((file) => /\.test\.ts(\.snap)?$/.test(file))
    .map((file) => read(`test/${file}`))
    .join('\n')
  expect(codes.filter((code) => !new RegExp(`(['"]|error |warning |notice )${code}['";]`).test(tests))).toEqual([])
})
