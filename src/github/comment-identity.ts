// Which pull request comment a step writes. The markers are in comments that exist already, so they must never change.
import { createHash } from 'node:crypto'
import type { Report } from '../findings/report.js'
import { unique } from '../kube/collections.js'
import type { Options } from '../options/inputs.js'

/** The step updates every comment that starts with one of these. If there is none, it creates one with the first. */
export type Markers = [string, ...string[]]

/**
 * Returns the markers of the comments that this step writes. A teardown that removes something takes over the comment
 * of the step that installed the release, so that a pull request does not go on showing a preview that is gone.
 */
export function markersOf(
  { mode, result, releases }: Pick<Report, 'mode' | 'result' | 'releases'>,
  options: Pick<Options, 'release' | 'namespace' | 'context' | 'dryRun'>,
  { isPostStep }: { isPostStep: boolean },
): Markers {
  const marker = (ofMode: string, ids: readonly { namespace: string | undefined; name: string }[]) => {
    const names = ids.map(({ namespace = options.namespace ?? '', name }) => `${namespace}/${name}`).sort()
    const identity = [ofMode, options.context ?? '', ...names].join(' ')
    return `<!-- helm-gate ${createHash('sha256').update(identity).digest('hex').slice(0, 16)} -->`
  }
  const own = marker(mode, options.release)
  const removesNothing = options.dryRun || (result === 'pass' && !releases.length)
  // A post step follows its step within seconds, and would replace that report before anybody had read it.
  if (mode !== 'delete-wait' || removesNothing || isPostStep) return [own]

  // The releases may have been installed by name and removed by a wildcard, or installed in a step each.
  const byName = [releases, ...releases.map((release) => [release])].map((ids) => marker('install-wait', ids))
  const preview = marker('install-wait', options.release)
  return [preview, ...unique([...byName, own]).filter((other) => other !== preview)]
}
