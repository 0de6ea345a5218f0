import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { errorLineOf } from '../../src/diagnosis/error-line.js'
import { shortenConflicts } from '../../src/helm/conflicts.js'
import { isHelmError } from '../../src/helm/errors.js'
import { CommandOutput, errorOf, templateIn } from '../../src/release/deploy/output.js'
import { codeBlock, markdownCell, safeLogLine, xmlText } from '../../src/report/escape.js'
import { ProgressLog } from '../../src/report/progress.js'
import { credentialsOf } from '../../src/secrets/configured.js'
import { credentialsIn } from '../../src/secrets/credentials.js'
import { maskField } from '../../src/secrets/fields.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { unescapedTexts } from '../../src/secrets/unescape.js'
import { printable, quotedExcerpt } from '../../src/text/printable.js'
import { withoutDumps } from '../../src/text/words.js'
import { stepsOf } from '../support/steps.js'

// prettier-ignore
const PIECES = [
  'a', 'A', '1', ' ', '\n', '-', '.', '/', ':', '=', '"', "'", '\\', '&', ',', '#', '`', '@', '<', '%41', '1s', 'a/', 'a-',
  'a:', '\x1b[', '\x1b]', '://a:', 'token=', 'keys=1&', 'token: ', '--token ', 'name=', 'name: ', 'value: |\n ', 'value="',
  'data: {', 'data:\n ', 'a: "', '" #', ', ', 'eyJ', 'eyJaaaaaaaa-', 'Bearer ', 'user=', 'user ', 'IDENTIFIED ', 'Error: ', '<token>',
  '-----BEGIN PRIVATE KEY-----', '::add-mask::', ' [cut]', 'Invalid value: {', ' -p', 'a://', 'a_', 'A_', '[', 'a.', '\n password:\n',
]

function redact(text) {
  const redactor = new Redactor()
  redactor.learn(['ab', text.slice(0, 40)])
  redactor.learnPublic(['web'])
  return redactor.sentence(`${text} ${quotedExcerpt(text)}`)
}

function printed(text) {
  const output = new CommandOutput('', {})
  output.add(`stringData:\n  a: ${text}`, 'stdout')
  return [output.secrets, output.lines]
}

const SCANNERS = {
  'the redactor': redact,
  credentials: (text) => credentialsOf('DB_PASSWORD', text),
  'masking configuration': (text) => maskField({ [text]: 1, text }),
  unescaping: (text) => unescapedTexts(printable(text)),
  escaping: (text) => [markdownCell, codeBlock, xmlText, safeLogLine].map((escape) => escape(text)),
  "a command's output": printed,
  'finding the error': (text) => [
    ...[errorOf, errorLineOf].map((find) => find(text.split('\n'))),
    ...[templateIn, withoutDumps, shortenConflicts].map((read) => read(text)),
    ...['deploy-failed', 'consequence', 'server-trouble', 'uninstall-hopeless'].map((kind) => isHelmError(text, kind)),
  ],
  progress: (reason) =>
    new ProgressLog().lines({ elapsed: 0, pending: [{ key: '', label: '', reason }], settled: new Map() }),
}

const LENGTH = 600
const piece = fc.constantFrom(...PIECES)
const shapes = [
  ...PIECES.map((unit) => ['', unit]),
  ...fc.sample(
    fc.tuple(
      piece,
      fc.array(piece, { minLength: 1, maxLength: 2 }).map((pieces) => pieces.join('')),
    ),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 30) },
  ),
]

/** Twice the text may take somewhat more than twice the steps. Quadratic work takes four times as many. */
function growsFaster(scan, [start, unit]) {
  const stepsFor = (times, most) =>
    stepsOf(() => scan(`${start}${unit.repeat(times * Math.ceil(LENGTH / unit.length))}!`), most)
  const short = stepsFor(1, 3000 * LENGTH)
  return short === Infinity || stepsFor(2, 2.8 * short) === Infinity
}

test.each(Object.entries(SCANNERS))('%s takes steps in proportion to the text', (_, scan) => {
  expect(shapes.filter((shape) => growsFaster(scan, shape))).toEqual([])
})

test('a pattern that backtracks is noticed', () => {
  expect(growsFaster((text) => /a+$/.test(text), ['', 'a'])).toBe(true)
})

test('the credentials that are found take no more room than a few copies of the text', () => {
  for (const [start, unit] of shapes) {
    const text = start + Array.from({ length: 2000 }, (_, n) => `${unit}x${n}`).join('')
    expect(credentialsIn(text).join('').length).toBeLessThan(4 * text.length)
  }
})
