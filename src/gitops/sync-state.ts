import type { Context } from '../decision/context.js'
import type { Verdict } from '../decision/verdict.js'
import type { FindingCode } from '../findings/table.js'
import type { Expectation } from '../helm/expectation.js'
import type { KubeObject } from '../kube/object.js'
import { matchesGlob } from '../text/glob.js'

/** How far a controller has got with what the step expects, before any object of the release is looked at. */
export interface SyncState {
  /** While it is `behind`, the live objects are those of an earlier commit, and say nothing. */
  stage: 'behind' | 'applying' | 'applied' | 'failed'
  /** Whose status the verdict quotes: the HelmRelease or Application, or what that waits for. */
  about: KubeObject
  verdict: Verdict
  /** The controller is still busy with an earlier attempt, whose pods may show why that takes so long. */
  isQueued?: true
  details?: string[]
  /** The commit that the controller is at, where that is known. */
  commit?: string
  /** The verdict's reason says which commit it is at. */
  namesCommit?: boolean
  notes?: SyncNote[]
}

export interface SyncNote {
  level: 'warning' | 'notice'
  code: FindingCode
  message: string
  fix?: string
}

export const behind = (about: KubeObject, verdict: Verdict, code: FindingCode = 'sync-pending'): SyncState => ({
  stage: 'behind',
  about,
  verdict: { ...verdict, code },
})

export const expected = ({ settings }: Context, key: Expectation['key']): string | undefined =>
  settings.expect.find((expectation) => expectation.key === key)?.value

/**
 * A tag and Chart.yaml may differ by a leading `v`, and a tag has `_` for the `+` of a version. `pattern` may have
 * wildcards.
 */
export function isVersion(pattern: string, version: string): boolean {
  const normalized = (text: string) => text.replace(/^v(?=\d)/, '').replace('_', '+')
  return matchesGlob(pattern, version) || matchesGlob(normalized(pattern), normalized(version))
}
