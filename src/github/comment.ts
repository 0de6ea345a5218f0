import type { getOctokit } from '@actions/github'
import { uniqueBy } from '../kube/collections.js'
import { numberAt, stringAt } from '../kube/json.js'
import type { LaidOutReport } from '../report/layout.js'
import { renderMarkdown } from '../report/markdown.js'
import { commentFooter } from './comment-footer.js'
import type { Markers } from './comment-identity.js'

const MAX_BYTES = 65_000

/**
 * Updates the comments that start with one of `markers` and were written by the token's account, or else creates one.
 * It returns false outside a pull request, and rejects if GitHub refuses a request or `signal` aborts.
 */
export async function upsertComment(
  report: LaidOutReport,
  markers: Markers,
  token: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<boolean> {
  // Octokit is large, so it is loaded only here.
  const { context, getOctokit } = await import('@actions/github')
  const { pull_request, issue } = context.payload
  const issue_number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined)
  if (!issue_number) return false

  const footer = commentFooter(context.payload, env)
  const text = renderMarkdown(report, MAX_BYTES - Buffer.byteLength(footer)) + footer
  // The API's address comes from GITHUB_API_URL, which is how GitHub Enterprise is reached.
  const octokit = getOctokit(token)
  const { issues } = octokit.rest
  const thread = { ...context.repo, request: { signal } }
  const comments = await octokit.paginate(issues.listComments, { ...thread, issue_number, per_page: 100 })
  // A reply that quotes the comment holds the marker too, but not at its start.
  const marked = markers.flatMap((marker) =>
    comments.filter(({ body }) => body?.startsWith(marker)).map(({ id, user }) => ({ id, user, marker })),
  )
  // Anybody can paste the marker, and the token may edit anybody's comment.
  const login = marked.length ? await loginOf(octokit, signal) : undefined
  const own = uniqueBy(
    marked.filter(({ user }) => user?.login === login),
    ({ marker }) => marker,
  )
  for (const { id, marker } of own) {
    await issues.updateComment({ ...thread, comment_id: id, body: `${marker}\n${text}` })
  }
  if (!own.length) await issues.createComment({ ...thread, issue_number, body: `${markers[0]}\n${text}` })
  return true
}

/** The account that the token writes as. */
async function loginOf(octokit: ReturnType<typeof getOctokit>, signal: AbortSignal): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated({ request: { signal } })).data.login
  } catch (error) {
    if (numberAt(error, 'status') !== 403) throw error
  }
  // The REST API refuses to name a GitHub App, and the job's own token is an App's too.
  const answer: unknown = await octokit.graphql('{ viewer { login } }', { request: { signal } }).catch(() => undefined)
  return stringAt(answer, 'viewer', 'login') ?? 'github-actions[bot]'
}
