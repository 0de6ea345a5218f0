import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { download } from './tools.js'

const folder = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
const server = createServer((request, response) => response.end(readFileSync(join(folder, request.url))))
const tool = (checksums) => ({
  name: 'tool',
  url: `http://127.0.0.1:${server.address().port}/tool.tar.gz`,
  checksums: `http://127.0.0.1:${server.address().port}/${checksums}`,
})

beforeAll(async () => {
  mkdirSync(join(folder, 'linux'))
  writeFileSync(join(folder, 'linux/tool'), 'the program')
  execFileSync('tar', ['-czf', 'tool.tar.gz', 'linux'], { cwd: folder })
  const sum = createHash('sha256')
    .update(readFileSync(join(folder, 'tool.tar.gz')))
    .digest('hex')
  writeFileSync(join(folder, 'right'), `${'0'.repeat(64)}  other.tar.gz\n${sum}  tool.tar.gz\n`)
  writeFileSync(join(folder, 'wrong'), '0'.repeat(64))
  await once(server.listen(0, '127.0.0.1'), 'listening')
})
afterAll(() => {
  server.close()
  rmSync(folder, { recursive: true })
})

test('a download with its published checksum is unpacked', async () => {
  await download(tool('right'), join(folder, 'bin/good'))
  expect(readFileSync(join(folder, 'bin/good'), 'utf8')).toBe('the program')
})

test('any other is refused', async () => {
  await expect(download(tool('wrong'), join(folder, 'bin/bad'))).rejects.toThrow('published checksum')
  expect(existsSync(join(folder, 'bin/bad'))).toBe(false)
})
