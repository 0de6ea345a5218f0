// Loaded only when a comment is asked for: Octokit is large.
import { context, getOctokit } from '@actions/github'
import { createHash } from 'node:crypto'
import { renderMarkdown } from '../report/markdown.js'
import type { Report } from '../report/report.js'

const MAX_BYTES = 65_000

/** Creates or updates this step's comment. `identity` tells it from other steps' comments. False outside a pull request. */
export async function keepComment(
  report: Report,
  identity: string,
  token: string,
  signal: AbortSignal,
): Promise<boolean> {
  const { pull_request, issue } = context.payload
  const issue_number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined)
  if (!issue_number) return false

  const marker = `<!-- helm-gate ${createHash('sha256').update(identity).digest('hex').slice(0, 16)} -->`
  const body = `${marker}\n${renderMarkdown(report, MAX_BYTES)}`
  // The API's address comes from GITHUB_API_URL, which is how GitHub Enterprise is reached.
  const { rest, paginate } = getOctokit(token)
  const thread = { ...context.repo, request: { signal } }
  for await (const { data } of paginate.iterator(rest.issues.listComments, {
    ...thread,
    issue_number,
    per_page: 100,
  })) {
    // A reply that quotes the comment holds the marker too, but not at its start.
    const own = data.find((comment) => comment.body?.startsWith(marker))
    if (!own) continue
    await rest.issues.updateComment({ ...thread, comment_id: own.id, body })
    return true
  }
  await rest.issues.createComment({ ...thread, issue_number, body })
  return true
}
