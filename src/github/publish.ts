import * as core from '@actions/core'
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { worstRecovery } from '../decision/draft.js'
import type { NotReady, Report } from '../findings/report.js'
import { numberAt } from '../kube/json.js'
import type { Options, OUTPUTS } from '../options/inputs.js'
import type { LaidOutReport } from '../report/layout.js'
import { renderMarkdown } from '../report/markdown.js'
import { renderText } from '../report/text.js'
import { SECOND } from '../text/duration.js'
import { messageOf } from '../text/errors.js'
import { truncate } from '../text/words.js'
import { annotate } from './annotations.js'
import { markersOf } from './comment-identity.js'
import { upsertComment } from './comment.js'
import { isPostStep } from './post-step.js'

/** GitHub drops a summary of more than 1 MiB whole. */
const MAX_SUMMARY = 1_000_000
/** All the outputs of a job share 1 MB, counted in UTF-16. */
const MAX_NOT_READY = 100_000
const COMMENT_WITHIN = 10 * SECOND

/**
 * Sets the exit code and prints the report, and then writes the annotations, report file, outputs, summary and comment.
 * A failure of any of those is only a warning, and cannot change the verdict.
 */
export async function publish(
  report: LaidOutReport,
  options: Options | undefined,
  env: NodeJS.ProcessEnv,
): Promise<void> {
  process.exitCode = report.result === 'pass' ? 0 : 1
  for (const line of renderText(report)) core.info(line)
  const notes =
    (await attempt('annotations', () => annotate(report, env.GITHUB_WORKSPACE ?? process.cwd(), options?.chartPath))) ??
    []
  const reportFile = await attempt('report file', () => saveReport(report, env.RUNNER_TEMP ?? tmpdir()))
  await attempt('outputs', () => setOutputs(report, reportFile ?? ''))
  await attempt('job summary', () => {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync(env.GITHUB_STEP_SUMMARY, renderMarkdown(report, MAX_SUMMARY, notes))
  })
  if (options?.comment) await attempt('pull request comment', () => comment(report, options, env))
}

async function attempt<T>(what: string, write: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await write()
  } catch (error) {
    const refused = [403, 404].includes(numberAt(error, 'status') ?? 0)
    const hint = refused
      ? ". It needs the permission pull-requests: write, which a fork's pull request does not get"
      : ''
    core.warning(`The ${what} could not be written: ${truncate(messageOf(error), 300)}${hint}`)
    return undefined
  }
}

function saveReport(report: Report, folder: string): string {
  const path = join(mkdtempSync(join(folder, 'helm-gate-')), 'report.json')
  writeFileSync(path, `${JSON.stringify(report, null, 2)}\n`)
  return path
}

function setOutputs({ result, reason, releases, notReady }: Report, reportFile: string): void {
  const [rolledBackTo = '', ...others] = releases.flatMap((release) => release.rolledBackTo ?? [])
  const outputs: Record<keyof typeof OUTPUTS, string> = {
    result,
    reason,
    revision: releases.length === 1 ? String(releases[0]?.revision ?? '') : '',
    'rolled-back-to': others.length ? '' : String(rolledBackTo),
    recovery: worstRecovery(releases) ?? '',
    url: releases.find(({ url }) => url)?.url ?? '',
    'not-ready': JSON.stringify(within(MAX_NOT_READY, notReady)),
    'report-file': reportFile,
  }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}

function within(length: number, entries: NotReady[]): NotReady[] {
  let used = 0
  const fitting = entries.filter((entry) => (used += JSON.stringify(entry).length + 1) < length)
  if (fitting.length < entries.length) {
    core.info(`The not-ready output holds the first ${fitting.length} of ${entries.length}. The report file has all.`)
  }
  return fitting
}

async function comment(report: LaidOutReport, options: Options, env: NodeJS.ProcessEnv): Promise<void> {
  const token = options.githubToken ?? env.GITHUB_TOKEN
  if (!token) throw new Error('github-token is empty')
  const markers = markersOf(report, options, { isPostStep: isPostStep() })
  if (!(await upsertComment(report, markers, token, env, AbortSignal.timeout(COMMENT_WITHIN)))) {
    core.info('No comment: this run is not for a pull request.')
  }
}
