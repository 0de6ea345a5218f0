// The input `evidence`: what a person would dump from the cluster to find out what happened, redacted.
import type { Context } from '../decision/context.js'
import type { Settings } from '../decision/settings.js'
import { whyWithheld } from '../diagnosis/read-secrets.js'
import { releaseOfApplication } from '../gitops/argo-resources.js'
import * as argo from '../gitops/argo.js'
import * as flux from '../gitops/flux.js'
import { readNewest, readRevision } from '../helm/history.js'
import { releaseKey } from '../helm/release.js'
import { unique, uniqueBy } from '../kube/collections.js'
import { Application, Pod } from '../kube/kinds.js'
import { describeObject, isKind, kindKey, kindOf, namespaceOf } from '../kube/object.js'
import { containersOf, isPodReady } from '../kube/pods.js'
import { gather, type Problem } from '../kube/result.js'
import type { LogRequest, Snapshot } from '../kube/snapshot.js'
import { findReleases, type Found } from '../readiness/find.js'
import type { Redactor } from '../secrets/redactor.js'
import { joinMessage, pluralize } from '../text/words.js'
import { pathOf, withinLimit, type Evidence, type EvidenceFile } from './layout.js'
import { renderEvents, renderHistory, renderObject } from './render.js'
import { sourcesOf, type Sources } from './sources.js'

const MAX_LOGS = 100
const LOG_LINES = 2000

type Log = LogRequest & { pod: Pod; source: Sources }

/** Makes the files of what has been collected. That is the costly part. */
export type CollectedEvidence = (redactor: Redactor) => Evidence

/**
 * Reads the releases' history, objects, events and logs. What cannot be read is listed as a gap in the evidence. It is
 * repeated until all has been fetched, so it leaves the costly rendering to the function that it returns.
 */
export function collectEvidence(snapshot: Snapshot, settings: Settings): CollectedEvidence {
  const { sources: found, problems } = readReleases({ snapshot, settings })
  const pods = found.flatMap(({ objects }) => objects.filter((object) => isKind(object, Pod)))
  // Without a pod's Secrets, its log, its status and its events cannot be redacted.
  const withheld = pods.flatMap((pod) => [whyWithheld(snapshot, pod) ?? []].flat().map((problem) => ({ pod, problem })))
  const uids = new Set(withheld.map(({ pod }) => pod.metadata.uid))
  const sources = found.map((source) => ({
    ...source,
    objects: source.objects.filter(({ metadata }) => !uids.has(metadata.uid)),
    events: source.events.filter(({ involvedObject }) => !uids.has(involvedObject.uid)),
  }))
  const wanted = settings.logLines ? logsOf(sources) : []
  const logs = wanted.slice(0, MAX_LOGS).map((log) => ({ ...log, text: snapshot.log(log) }))

  function render(redactor: Redactor): Evidence {
    const files = [
      ...sources.flatMap((source) => overviewsOf(source, redactor)),
      ...sources.flatMap((source) => objectsOf(source, redactor)),
      ...logs.flatMap((log) => (log.text.ok ? logFile(log, redactor.output(log.text.value)) : [])),
    ]
    const gaps = [
      ...[...problems, ...sources.flatMap((source) => source.problems)].map(({ message }) => message),
      ...withheld.map(({ pod, problem }) =>
        joinMessage(`Pod ${pod.metadata.name}, whose Secrets could not be read`, problem.message),
      ),
      ...logs.flatMap((log) => (log.text.ok ? [] : joinMessage(describeLog(log), log.text.problem.message))),
      ...(wanted.length > MAX_LOGS
        ? [`${pluralize(wanted.length - MAX_LOGS, 'log')} beyond the limit of ${MAX_LOGS}`]
        : []),
      ...(settings.logLines ? [] : ['Logs, because log-lines is 0']),
    ]
    return withinLimit({ files, gaps: unique(gaps).map((gap) => redactor.sentence(gap)) })
  }

  return render
}

function readReleases(context: Pick<Context, 'snapshot' | 'settings'>): { sources: Sources[]; problems: Problem[] } {
  const { snapshot, settings } = context
  const problems: Problem[] = []
  function readEach<T, U>(items: readonly T[], read: (item: T) => U[]): U[] {
    const found = gather(items, read)
    problems.push(...found.problems)
    return found.values.flat()
  }
  function sourcesOfFound(found: Found): Sources[] {
    if ('fromFile' in found) return [sourcesOf(snapshot, found.fromFile, [])]
    if ('history' in found) {
      const revisions = readEach(found.history.revisions.slice(0, MAX_REVISIONS), (revision) => [
        readRevision(snapshot, revision),
      ])
      // Without the newest revision, its Secrets would not be known.
      return [sourcesOf(snapshot, readNewest(snapshot, found.history), revisions)]
    }
    const { source } = found
    if (!isKind(source, Application)) {
      return flux.isRemote(source) ? [] : findReleases(flux.helmReleaseIdOf(source), context).flatMap(sourcesOfFound)
    }
    if (argo.isRemote(source)) return []
    const { hooks } = releaseOfApplication(snapshot, source, true)
    return [sourcesOf(snapshot, { ...releaseOfApplication(snapshot, source, false), hooks }, [])]
  }
  const sources = readEach(
    readEach(settings.releases, (pattern) => findReleases(pattern, context)),
    sourcesOfFound,
  )
  return { sources: uniqueBy(sources, ({ release }) => releaseKey(release)), problems }
}

/** Returns the logs to fetch. Those of pods that are not ready come first, since the number of logs is limited. */
function logsOf(sources: Sources[]): Log[] {
  const logs = sources.flatMap((source) =>
    source.objects
      .filter((object) => isKind(object, Pod))
      .flatMap((pod) =>
        containersOf(pod).flatMap(({ spec, status }) => {
          const { state, lastState } = status ?? {}
          const runs = [
            ...((state?.running ?? state?.terminated) ? [false] : []),
            ...(lastState?.terminated ? [true] : []),
          ]
          return runs.map((previous) => ({
            source,
            pod,
            container: spec.name,
            previous,
            run: `${previous}`,
            lines: LOG_LINES,
          }))
        }),
      ),
  )
  const isFine = ({ pod }: Log) => Number(isPodReady(pod) || pod.status?.phase === 'Succeeded')
  return logs.sort((a, b) => isFine(a) - isFine(b))
}

const folderOf = ({ release }: Sources): string => pathOf(release.namespace, release.name)

function overviewsOf(source: Sources, redactor: Redactor): EvidenceFile[] {
  const { revisions, events } = source
  const history = {
    path: `${folderOf(source)}/history.txt`,
    about: "Helm's history",
    text: renderHistory(revisions, redactor),
  }
  return [
    ...(revisions.length ? [history] : []),
    {
      path: `${folderOf(source)}/events.txt`,
      about: `${pluralize(events.length, 'event')}, oldest first`,
      text: renderEvents(events, redactor),
    },
  ]
}

/** The namespace is named only where it is not the release's. */
const placed = ({ release }: Sources, namespace: string, name: string): string =>
  [...(namespace && namespace !== release.namespace ? [namespace] : []), name].join('_')

const objectsOf = (source: Sources, redactor: Redactor): EvidenceFile[] =>
  source.objects.map((object) => {
    const name = placed(source, namespaceOf(object), object.metadata.name)
    return {
      path: `${folderOf(source)}/${pathOf('objects', kindKey(kindOf(object)), `${name}.yaml`)}`,
      about: describeObject(object),
      text: renderObject(object, redactor),
    }
  })

const describeLog = ({ pod, container, previous }: LogRequest): string =>
  `The ${previous ? 'previous ' : ''}log of container ${container} in pod ${pod.metadata.name}`

function logFile(log: Log, text: string): EvidenceFile {
  const { source, pod, container, previous } = log
  const folder = placed(source, namespaceOf(pod), pod.metadata.name)
  const path = pathOf('logs', folder, `${container}${previous ? '.previous' : ''}.log`)
  return { path: `${folderOf(source)}/${path}`, about: describeLog(log), text }
}

/** The history shows as many revisions as Helm keeps by default. */
const MAX_REVISIONS = 10
