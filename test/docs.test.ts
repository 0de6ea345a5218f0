import { expect, test } from '@jest/globals'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from './support/build.js'

const PAGES = [
  ...readdirSync(ROOT),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((page) => join('docs', page)),
].filter((page) => page.endsWith('.md'))

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```[^]*?^```/gm, '')

/** The anchors that GitHub makes of a page's headings, and those that the page sets itself. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, text]) => text.toLowerCase())
  const named = [...proseOf(page).matchAll(/<a name="(.*?)"/g)].map(([, name]) => name)
  return [...headings.map((text) => text.replace(/[^\w -]/g, '').replaceAll(' ', '-')), ...named]
}

test.each(PAGES)('every link of %s leads somewhere', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
