import { afterAll, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gitContains } from '../../src/process/git.js'

const home = mkdtempSync(join(tmpdir(), 'helm-gate-git-'))
afterAll(() => rmSync(home, { recursive: true }))

const env = { PATH: process.env.PATH, HOME: home, GIT_CEILING_DIRECTORIES: tmpdir() }
const git = (folder, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd: join(home, folder),
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()
const commit = (message) => (
  git('origin', 'commit', '--allow-empty', '-m', message),
  git('origin', 'rev-parse', 'HEAD')
)
const contains = (folder, ...commits) =>
  gitContains(...commits, { folder: join(home, folder), env, signal: new AbortController().signal })

git('.', 'init', 'origin')
const [first, ours] = [commit('first'), commit('ours')]
git('.', 'clone', '--depth=1', `file://${home}/origin`, 'shallow')
const later = commit('later')

test('a whole repository can tell both ways', async () => {
  expect([await contains('origin', later, ours), await contains('origin', first, ours)]).toEqual([true, false])
})

test('a shallow checkout fetches a commit that was pushed since, and moves no ref', async () => {
  const refs = git('shallow', 'show-ref')
  expect([await contains('shallow', later, ours), git('shallow', 'show-ref')]).toEqual([true, refs])
})

test('it cannot tell of a commit before a shallow checkout, or outside a repository', async () => {
  expect([await contains('shallow', first, ours), await contains('.', later, ours)]).toEqual([undefined, undefined])
})

test('it asks the remote where a branch is, and where its HEAD is', async () => {
  git('origin', 'branch', 'release', first)
  git('.', 'clone', '--single-branch', `file://${home}/origin`, 'whole')
  const answers = ['HEAD', 'refs/heads/release', 'refs/heads/*'].map((ref) => contains('whole', ref, ours))
  expect([...(await Promise.all(answers)), await contains('shallow', 'HEAD', ours)]).toEqual([
    true,
    false,
    undefined,
    true,
  ])
})
