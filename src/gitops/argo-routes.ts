// A commit reaches an Application through one of its sources, or through the Application that applies it.
import type { Context } from '../decision/context.js'
import { waiting } from '../decision/verdict.js'
import { isPresent } from '../kube/collections.js'
import { listAt, stringAt, valueAt } from '../kube/json.js'
import { refOf, sameRef, type KubeObject } from '../kube/object.js'
import { getObject, type Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage, shortCommit } from '../text/words.js'
import { applicationOf, resourceRefOf, resourcesOf } from './argo-resources.js'
import { behindCommit, commitIn, followRoutes, noCommit, originOf, type Arrival, type Route } from './commit.js'
import { behind, expected } from './sync-state.js'

// These delays are Argo CD's settings timeout.reconciliation and controller.repo.error.grace.period.seconds.
const ALLOW_FOR_DELAYS =
  'Allow for Argo CD in timeout: by default it looks at Git every 3 minutes, and keeps its old status for 3 more if it cannot render a commit.'

/** Each source with the revision that was last compared: a commit, or a chart's version. */
export function comparedSources(application: KubeObject): { source: unknown; revision: string | undefined }[] {
  const sync = valueAt(application, 'status', 'sync')
  const sources = listAt(application, 'spec', 'sources')
  if (sources.length) {
    return sources.map((source, index) => ({ source, revision: listAt(sync, 'revisions').map(String)[index] }))
  }
  const [revision, dry] = [stringAt(sync, 'revision'), valueAt(application, 'spec', 'sourceHydrator', 'drySource')]
  if (!dry) return [{ source: valueAt(application, 'spec', 'source'), revision }]
  // The hydrator commits what it renders, and Argo CD syncs that commit.
  const hydration = valueAt(application, 'status', 'sourceHydrator', 'lastSuccessfulOperation')
  return [
    {
      source: dry,
      revision: stringAt(hydration, 'hydratedSHA') === revision ? stringAt(hydration, 'drySHA') : undefined,
    },
  ]
}

const isOci = (source: unknown): boolean => stringAt(source, 'repoURL')?.startsWith('oci://') === true

/**
 * The sources whose status tells a chart's version, with that version. The revision of an `oci://` source is a digest,
 * so its version is the tag that it names. If that is a range, only the labels of the objects tell.
 */
export const chartsOf = (application: KubeObject): { version: string | undefined }[] =>
  comparedSources(application).flatMap(({ source, revision }) => {
    if (!isOci(source)) return stringAt(source, 'chart') ? { version: revision } : []
    const tag = stringAt(source, 'targetRevision') ?? ''
    return /^v?\d+\.\d+\.\d+([-+_][\w.+-]+)?$/.test(tag) ? { version: revision && tag } : []
  })

/**
 * Describes the Application's first condition that matches `type`, by default an error that keeps Argo CD from
 * comparing. Its conditions have no status, so one that is present is true.
 */
export function errorOf(application: KubeObject, type = '(Comparison|InvalidSpec|Unknown)Error'): string | undefined {
  const condition = listAt(application, 'status', 'conditions').find((each) => stringAt(each, 'type')?.match(type))
  const message = stringAt(condition, 'message')?.replace(/rpc error: code = \w+ desc = /g, '')
  return condition === undefined ? undefined : joinMessage(stringAt(condition, 'type'), quoted(message))
}

function routesOf(application: KubeObject, hasApplied: boolean, wanted: string): Route[] {
  const error = errorOf(application)
  return comparedSources(application)
    .filter(({ source }) => !stringAt(source, 'chart') && !isOci(source))
    .map(({ source, revision }) => {
      const fetched = commitIn(revision)
      return {
        origin: originOf(stringAt(source, 'repoURL') ?? '', stringAt(source, 'targetRevision')),
        fetched,
        applied: hasApplied ? fetched : undefined,
        explain(isFetched) {
          if (error) return behind(application, waiting(error), 'source-not-ready')
          const yetTo = isFetched ? 'sync it' : `take up ${shortCommit(wanted)}`
          return behindCommit(application, fetched, yetTo, isFetched ? undefined : ALLOW_FOR_DELAYS)
        },
      }
    })
}

function parentRoutes(snapshot: Snapshot, application: KubeObject, wanted: string): Route[] {
  const ref = refOf(application)
  const parent = applicationOf(application, stringAt(application, 'status', 'controllerNamespace') ?? ref.namespace)
  const found = parent && !sameRef(parent, ref) && getObject(snapshot, parent)
  const entry = found && resourcesOf(found).find((resource) => sameRef(resourceRefOf(resource), ref))
  return found && entry ? routesOf(found, stringAt(entry, 'status') === 'Synced', wanted) : []
}

/**
 * Decides whether the expected commit has reached the Application, through its own sources or its parent's. Without an
 * expected commit, it only reports the current one. It is blocked if no commit can reach it, and throws if a read
 * fails.
 */
export function commitArrival(application: KubeObject, context: Context): Arrival {
  const { snapshot } = context
  const wanted = expected(context, 'commit')
  if (!wanted) {
    return {
      commit: comparedSources(application)
        .map(({ revision }) => commitIn(revision))
        .find(isPresent),
      notes: [],
    }
  }
  const routes = [...routesOf(application, true, wanted), ...parentRoutes(snapshot, application, wanted)]
  if (routes.length) return followRoutes(routes, wanted, snapshot)
  return noCommit(application, 'none of its sources is in Git, and no Application applies it')
}
