import type { Driver } from '../helm/history.js'
import type { ReleaseId } from '../helm/release.js'
import type { KubeObject } from '../model/object.js'
import type { Problem } from '../model/result.js'
import type { RankedFinding } from '../report/assessment.js'
import type { ObjectStatus } from '../report/report.js'
import type { Fate } from './fate.js'
import type { Doomed } from './selection.js'

export interface UninstallOrder {
  uninstall: ReleaseId
  driver: Driver | undefined
  /** After how long Helm is to be stopped and run again. */
  patience: number | undefined
}

export type Write = UninstallOrder | { delete: KubeObject }

/** Where one release, or one namespace, stands. Each goes its own way, so that one that fails holds up no other. */
export interface Part {
  state: 'working' | 'done' | 'failed'
  objects: ObjectStatus[]
  findings: RankedFinding[]
  problems: Problem[]
  writes: Write[]
}

export interface ReleasePart extends Part {
  doomed: Doomed
  fates: Fate[]
}

export const NOTHING_TO_DO: Part = { state: 'done', objects: [], findings: [], problems: [], writes: [] }
