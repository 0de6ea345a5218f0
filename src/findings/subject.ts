import { unique } from '../kube/collections.js'
import type { ObjectRef } from '../kube/object.js'
import { listUpTo } from '../text/words.js'
import type { ObjectStatus, Subject } from './report.js'

export const releaseIdOf = ({ release, releaseNamespace, namespace }: Subject): ReleaseName => ({
  name: release,
  namespace: releaseNamespace ?? namespace,
})

/** Whether the subject is this release, or one of its objects. */
export const belongsTo = (subject: Subject, { namespace, name }: ReleaseName): boolean =>
  subject.release === name && releaseIdOf(subject).namespace === namespace

/** Whether the subject is a release itself. A custom resource may have the kind `Release` too. */
export const isRelease = ({ kind, name, release }: Subject): boolean => kind === 'Release' && name === release

export const subjectKey = ({ kind, namespace, name }: Omit<Subject, 'release'>): string =>
  `${kind}/${namespace}/${name}`

/** A row of the report's table of objects. One that is `blocking` keeps the step from passing. */
export const rowOf = (about: About, state: string, reason: string, blocking: boolean): ObjectStatus => ({
  ...subjectOf(about),
  state,
  reason,
  blocking,
})

/** Names a subject, with its namespace where the report spans several or it lies outside the release's own. */
export function labelOf({ kind, namespace, name }: Subject, releases: readonly { namespace: string }[]): string {
  const obvious = !namespace || kind === 'Request' || releases.every((release) => release.namespace === namespace)
  return kind ? `${kind} ${obvious ? name : `${namespace}/${name}`}` : ''
}

// What a finding or a row of the report is about: the run, a release, or one of its objects.
interface ReleaseName {
  namespace: string
  name: string
}

/** With a `release` alone it is that release, and with neither the run as a whole. */
export interface About {
  release?: ReleaseName
  ref?: ObjectRef
  /** The object in its manifest, which knows its template. */
  declared?: { template: string | undefined }
}

export const THE_RUN: About = {}

export function subjectOf({ release, ref }: About): Subject {
  const { kind, namespace, name } = ref ?? { kind: release ? 'Release' : '', namespace: '', name: '', ...release }
  const isElsewhere = release !== undefined && release.namespace !== namespace
  return {
    release: release?.name ?? '',
    ...(isElsewhere && { releaseNamespace: release.namespace }),
    kind,
    namespace,
    name,
  }
}

/** `3 releases`, with their namespaces if those are several. */
export function countReleases(releases: readonly { namespace: string }[]): string {
  const namespaces = unique(releases.map(({ namespace }) => namespace))
  return `${releases.length} releases${namespaces.length > 1 ? ` in ${listUpTo(namespaces, 4)}` : ''}`
}
