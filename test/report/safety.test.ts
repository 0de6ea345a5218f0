import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { buildReport } from '../../src/report/build.js'
import { shownSentence } from '../../src/report/redact.js'
import { renderMarkdown } from '../../src/report/markdown.js'
import { ProgressLog, progressOf } from '../../src/report/progress.js'
import { renderText } from '../../src/report/text.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { quoted } from '../../src/text/printable.js'
import { holds, textOf } from '../support/property.js'

function redactorFor({ secrets }) {
  const redactor = new Redactor()
  redactor.learn(secrets)
  return redactor
}

/** An assessment with `text` wherever the cluster's words can go. */
function saying(said, secrets = [], name = 'web') {
  const text = quoted(said)
  const subject = { release: 'web', kind: 'Deployment', namespace: 'shop', name }
  const finding = {
    ...subject,
    level: 'error',
    place: 'release',
    message: `says ${text}`,
    details: [`detail ${text}`],
    log: `log\n${said}`.split('\n'),
  }
  const objects = [{ ...subject, state: 'waiting', reason: text, blocking: true }]
  const findings = [finding, { ...finding, message: `also ${text}` }]
  return {
    success: '',
    releases: [{ name: 'web', namespace: 'shop', status: 'deployed' }],
    rows: objects,
    findings,
    problems: [],
    secrets,
  }
}
const reportOf = (assessment) =>
  buildReport(
    assessment,
    {
      result: 'fail',
      mode: 'install-wait',
      context: 'test',
      startedAt: 0,
      endedAt: 1000,
      cancelled: false,
    },
    redactorFor(assessment),
  )
const logOf = (assessment) =>
  [
    ...new ProgressLog().lines(progressOf(assessment, 0, redactorFor(assessment))),
    ...renderText(reportOf(assessment)),
  ].join('\n')
const everything = (assessment) =>
  [logOf(assessment), renderMarkdown(reportOf(assessment), 1e6), JSON.stringify(reportOf(assessment))].join('\n')

describe('a secret', () => {
  const secret = fc.string({ minLength: 6, maxLength: 40 }).map((text) => `Zq${text}9X`)
  const spellings = [(s) => s, btoa, (s) => btoa(`${s}\n`), encodeURIComponent, (s) => JSON.stringify(s).slice(1, -1)]

  test('appears nowhere, however it is spelled and wherever a line is cut', () => {
    holds(secret, fc.constantFrom(...spellings), fc.nat(1600), (value, spell, padding) => {
      const shown = everything(saying(`${'.'.repeat(padding)}${spell(value)} refused`, [value]))
      expect(shown).not.toContain(spell(value).slice(0, 8))
    })
  })
})

describe("the cluster's text", () => {
  const hostile = textOf([
    '`',
    '```',
    '~~~',
    '\n',
    '\r',
    '|',
    '\\',
    '@octocat',
    '<img src=x>',
    '</details>',
    '<!--',
    '[a](b)',
    '![',
    '**',
    '_',
    '# ',
    '- ',
    '1. ',
    '> ',
    '::',
    '::error::',
    '##[error]',
    '&#64;x',
    'https://x.test',
    '$x$',
    ' ',
    '\u2028',
    '\x1b[2K',
  ])
  const parser = new MarkdownIt({ html: true, linkify: true })
  const parse = (text, name) => parser.parse(renderMarkdown(reportOf(saying(`x ${text} x`, [], name)), 1e6), {})
  const shape = (tokens) => tokens.map(({ type, content }) => (type === 'html_block' ? content : type))

  test('starts no workflow command', () => {
    holds(hostile, (text) => {
      expect(logOf(saying(text, [], text))).not.toMatch(/^\s*::|##\[/m)
    })
  })

  test('leaves the blocks and cells of the summary as they are', () => {
    const expected = shape(parse('harmless'))
    holds(hostile, (text) => {
      expect(shape(parse(text))).toEqual(expected)
    })
  })

  test('becomes no markup, link or mention', () => {
    holds(hostile, (text) => {
      for (const { type, content } of parse(text, text).flatMap(({ children }) => children ?? [])) {
        if (type === 'text') expect(content).not.toMatch(/[@<#$]/)
        else if (type === 'html_inline') expect(content).toMatch(/^<\/?sub>$/)
        else expect(type).toMatch(/^(code_inline|strong_open|strong_close)$/)
      }
    })
  })
})

test('a huge report is cut to fit, keeps its first finding and says what is left out', () => {
  const assessment = saying('x'.repeat(400))
  assessment.findings = Array.from({ length: 60 }, (_, rank) => ({
    ...assessment.findings[0],
    rank,
    message: `cause ${rank}`,
    log: Array(1000).fill('é'.repeat(500)),
  }))
  const markdown = renderMarkdown(reportOf(assessment), 65_000)
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000)
  expect(markdown).toMatch(/^### .*cause 0\n[^]*57 more findings did not fit/)
})

test('the reason of a refusal is shown, however long the template before it', () => {
  const refusal = `spec.template: Invalid value: {"args":["${'x'.repeat(5000)}"]}: field is immutable`
  expect(shownSentence(quoted(refusal), new Redactor())).toBe('spec.template: Invalid value: field is immutable')
})
