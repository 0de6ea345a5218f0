import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { descriptorsNamedIn } from '../../src/process/descriptors.js'
import { ROOT } from '../support/build.js'

test('a program can read the file that one of its words names by a descriptor', () => {
  const file = join(ROOT, 'plugin.yaml')
  const fd = openSync(file, 'r')
  const words = [`/dev/fd/${fd}`]
  const { stdout } = spawnSync('cat', words, { stdio: ['ignore', 'pipe', 'ignore', ...descriptorsNamedIn(words)] })
  closeSync(fd)
  expect(stdout).toEqual(readFileSync(file))
})

test('no descriptor is handed on that is not named, or not open', () => {
  expect(descriptorsNamedIn(['-f', 'values.yaml', '--values=/dev/fd/0', '-f/dev/fd/9999'])).toEqual([])
})
