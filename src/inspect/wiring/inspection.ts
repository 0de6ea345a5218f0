import type { Strictness } from '../../decision/settings.js'
import { RANK, type RankedFinding } from '../../findings/finding.js'
import { releaseSubject, subjectOf, type Level } from '../../findings/report.js'
import type { FindingCode } from '../../findings/table.js'
import type { ManifestObject } from '../../helm/manifest.js'
import type { Release } from '../../helm/release.js'
import type { KubeObject, ObjectRef } from '../../kube/object.js'
import type { Result } from '../../kube/result.js'
import type { JudgedObject } from '../../readiness/object.js'

/** An object of the release that exists. */
export interface DeployedObject {
  ref: ObjectRef
  declared: ManifestObject
  live: KubeObject
}

/** What an inspection has to say. */
export interface Remark {
  /** Absent if it is about the release as a whole. */
  about?: { ref: ObjectRef; declared: ManifestObject }
  /** Absent for a fault, which has the level that the user chose for its inspection. */
  level?: Level
  code: FindingCode
  message: string
  details?: string[]
  fix?: string
  snippet?: string
  anchors?: string[]
}

export interface Inspection {
  name: string
  strictness: Strictness
  /** How to report what could not be read, if the inspection only warns. */
  unchecked?: Level
  /** One result for each thing that it inspects, so that one which cannot be read hides no other. */
  run(): Result<Remark[]>[]
}

export const deployedObjects = (objects: JudgedObject[]): DeployedObject[] =>
  objects.flatMap(({ ref, declared, live, hook, ignored }) =>
    declared && live && !hook && !ignored ? { ref, declared, live } : [],
  )

/** `faultLevel` is for a finding that has no level of its own. */
export function toFinding(
  { about, level, anchors = [], ...words }: Remark,
  release: Release,
  faultLevel: Level,
): RankedFinding {
  const template = about?.declared.template
  return {
    ...(about ? subjectOf(release, about.ref) : releaseSubject(release)),
    ...words,
    level: level ?? faultLevel,
    rank: RANK.audit,
    source: template ? { template, anchors } : undefined,
  }
}
