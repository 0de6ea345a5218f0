import { stringAt } from '../kube/json.js'

/** Allows no character that could end a Markdown link. */
const REPOSITORY_URL = /^https?:\/\/[\w.:/-]+$/

/** Says which commit and which run a comment is about. What is missing or malformed is left out. */
export function commentFooter(event: unknown, env: NodeJS.ProcessEnv): string {
  // GITHUB_SHA is a merge commit that the pull request does not show.
  const sha = /^[\da-f]{7,64}$/.exec(stringAt(event, 'pull_request', 'head', 'sha') ?? '')?.[0]
  const { GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run = '' } = env
  const repository = name && REPOSITORY_URL.exec(`${server}/${name}`)?.[0]
  const commit = sha && `\`${sha.slice(0, 7)}\``
  const parts = [
    commit && `Commit ${repository ? `[${commit}](${repository}/commit/${sha})` : commit}`,
    repository && /^\d+$/.test(run) && `[Workflow run](${repository}/actions/runs/${run})`,
  ].filter(Boolean)
  return parts.length ? `\n<sub>${parts.join(' · ')}</sub>\n` : ''
}
