import type { Declared } from '../helm/manifest.js'
import type { KubeObject, Ref } from '../model/object.js'
import type { Level } from '../report/report.js'

/** An object of the release that exists. */
export interface Present {
  ref: Ref
  declared: Declared
  live: KubeObject
}

/** What a check has to say. */
export interface Issue {
  /** Absent if it is about the release as a whole. */
  about?: { ref: Ref; declared: Declared }
  /** Absent for a fault, which has the level that the user chose for its check. */
  level?: Level | undefined
  message: string
  details?: string[]
  fix?: string | undefined
  snippet?: string | undefined
  anchors?: string[]
}
