import type { View } from '../engine/assessment.js'
import type { UserRules } from '../health/judge.js'
import type { Driver } from '../helm/history.js'
import type { Declared } from '../helm/manifest.js'
import type { StandingPolicy } from '../helm/release-state.js'
import type { ReleaseId } from '../helm/release.js'
import type { ObjectPattern } from '../kube/pattern.js'
import type { Memory } from './observations.js'

/** Which releases are meant, and where to look for them. */
export interface Selection {
  releases: ReleaseId[]
  /** For `waitFor` entries that name none. */
  namespace: string
  context: string
  driver: Driver
  manifest: Declared[] | undefined
  ignore: ObjectPattern[]
  waitFor: ObjectPattern[]
  failFast: boolean
  grace: number
  logLines: number
}

/** How to judge one object. */
export interface ObjectPolicy extends Selection {
  rules: UserRules | undefined
  /** False to look once: what is not ready now has failed. */
  patient: boolean
  stableFor: number | 'auto'
}

export type Policy = ObjectPolicy & StandingPolicy

/** All that judging needs. */
export interface Bench<P extends Selection = ObjectPolicy> extends View {
  policy: P
  memory: Memory
}
