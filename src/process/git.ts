// Neither Flux nor Argo CD records which commit comes after which. Only Git can tell.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { SECOND } from '../text/duration.js'

const TIMEOUT = 15 * SECOND

/**
 * Whether `revision` is the commit `ancestor` or comes after it, or `undefined` if the repository in `folder` cannot
 * tell. A revision is a commit, or a ref of the remote: `HEAD` or `refs/heads/NAME`.
 */
export async function gitContains(
  revision: string,
  ancestor: string,
  { folder, env, signal }: { folder: string; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<boolean | undefined> {
  async function git(...args: string[]): Promise<{ code: unknown; output: string }> {
    const child = spawn('git', args, {
      cwd: folder,
      env: { ...env, GIT_TERMINAL_PROMPT: '0' },
      stdio: ['ignore', 'pipe', 'ignore'],
      // Without a terminal, ssh cannot ask for a passphrase either.
      detached: true,
      windowsHide: true,
      timeout: TIMEOUT,
      signal,
    })
    const output = text(child.stdout).catch(() => '')
    const [code] = (await once(child, 'exit').catch(() => [])) as unknown[]
    return { code, output: code === 0 ? (await output).trim() : '' }
  }
  const has = async (wanted: string) => (await git('cat-file', '-e', `${wanted}^{commit}`)).code === 0
  const isAncestor = async (a: string, b: string) => (await git('merge-base', '--is-ancestor', a, b)).code

  if (!(await has(ancestor))) return undefined
  async function commitOf(ref: string) {
    // Git takes the ref for a pattern, and it may be a range of versions such as `*`.
    const listed = (await git('ls-remote', 'origin', ref)).output.split('\n').map((line) => line.split('\t'))
    return listed.find(([, name]) => name === ref)?.[0]
  }
  const commit = /^[\da-f]+$/.test(revision) ? revision : await commitOf(revision)
  if (!commit) return undefined
  if (!(await has(commit))) {
    // A commit that was pushed after the checkout. This adds objects and moves no ref, and a shallow clone stays
    // shallow.
    const branch = (await git('symbolic-ref', '--quiet', 'HEAD')).output || 'HEAD'
    await git(
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--no-recurse-submodules',
      '--no-auto-gc',
      '--refmap=',
      'origin',
      branch,
    )
  }
  const answer = await isAncestor(ancestor, commit)
  if (answer !== 1) return answer === 0 ? true : undefined
  // In a shallow clone, the commits between the two may just be missing.
  const isWhole = (await git('rev-parse', '--is-shallow-repository')).output === 'false'
  return isWhole || (await isAncestor(commit, ancestor)) === 0 ? false : undefined
}
