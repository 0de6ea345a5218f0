import { describe, expect, test } from '@jest/globals'
import { commentFooter } from '../../src/github/comment-footer.js'
import { markersOf } from '../../src/github/comment-identity.js'

describe('the marker', () => {
  // Written out, because pull requests already have comments that start with them.
  const INSTALL = '<!-- helm-gate a8697dd5a84a04ea -->'
  const DELETE = '<!-- helm-gate 6d73fb65eb60fd0d -->'
  const VERIFY = '<!-- helm-gate a484a1d568bc9c3d -->'

  const web = { namespace: 'pr-7', name: 'web' }
  const markers = (mode, { report, options, isPostStep = false } = {}) =>
    markersOf(
      { mode, result: 'pass', releases: [web], ...report },
      { release: [{ name: 'web' }], namespace: 'pr-7', dryRun: false, ...options },
      { isPostStep },
    )

  test.each([
    ['install-wait', {}, [INSTALL]],
    ['verify', {}, [VERIFY]],
    ['delete-wait', {}, [INSTALL, DELETE]],
    ['delete-wait', { report: { result: 'timeout' } }, [INSTALL, DELETE]],
    ['delete-wait', { options: { release: [web], namespace: undefined } }, [INSTALL, DELETE]],
    ['delete-wait', { options: { dryRun: true } }, [DELETE]],
    ['delete-wait', { report: { releases: [] } }, [DELETE]],
    ['delete-wait', { isPostStep: true }, [DELETE]],
  ])('of %s with %j', (mode, given, expected) => {
    expect(markers(mode, given)).toEqual(expected)
  })

  test('of a release is found by a wildcard that removes it, but not from another context', () => {
    const report = { releases: [web, { ...web, name: 'worker' }] }
    expect(markers('delete-wait', { report, options: { release: [{ name: 'w*' }] } })).toContain(INSTALL)
    expect(markers('delete-wait', { options: { context: 'other' } })).not.toContain(INSTALL)
  })
})

describe('the footer', () => {
  const env = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'a/b', GITHUB_RUN_ID: '9' }
  const event = (sha) => ({ pull_request: { head: { sha } } })
  const RUN = '[Workflow run](https://git.example/a/b/actions/runs/9)'

  test('links to the head commit and the run', () => {
    expect(commentFooter(event('abc1234def'), { ...env, GITHUB_SHA: 'f'.repeat(40) })).toBe(
      `\n<sub>Commit [\`abc1234\`](https://git.example/a/b/commit/abc1234def) · ${RUN}</sub>\n`,
    )
  })

  test('leaves out what is missing or malformed', () => {
    expect(commentFooter(event('abc1234) @all'), env)).toBe(`\n<sub>${RUN}</sub>\n`)
    expect(commentFooter({}, { ...env, GITHUB_REPOSITORY: 'a/b) @all' })).toBe('')
    expect(commentFooter(event('abc1234def'), {})).toBe('\n<sub>Commit `abc1234`</sub>\n')
  })
})
