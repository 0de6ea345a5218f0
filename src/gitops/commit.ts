// `expect: commit=`. A commit can reach a release by more than one route, as when its values and its chart are both in Git.
import { waiting } from '../decision/verdict.js'
import type { KubeObject } from '../kube/object.js'
import { all, andThen, concat, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { behind, type SyncNote, type SyncState } from './sync-state.js'

/** Argo CD writes the bare commit, and Flux `main@sha1:` or `main/` before it. */
export const commitIn = (revision: string | undefined): string | undefined =>
  /(?:^|sha1:|\/)([\da-f]{40})$/.exec(revision ?? '')?.[1]

export const shortCommit = (commit: string): string => commit.slice(0, 7)

export interface Origin {
  /** The same for each way to spell it. */
  repository: string
  /** `HEAD`, or `refs/heads/` and what may be the name of a branch. */
  ref: string
}

export const originOf = (url: string, ref = ''): Origin => ({
  repository: url
    .toLowerCase()
    .replace(/^(\w+:\/\/)?([^/@]*@)?([^/:]*)(:\d+(?=\/))?[:/]/, '$3/')
    .replace(/(\.git)?\/?$/, ''),
  ref: ref === '' || ref === 'HEAD' ? 'HEAD' : ref.replace(/^(refs\/heads\/)?/, 'refs/heads/'),
})

/** The usual names of a default branch count as one, so that Git need not be asked. */
const branchOf = ({ ref }: Origin): string => ref.replace(/^refs\/heads\/(main|master)$/, 'HEAD')

export interface Route {
  origin: Origin | undefined
  /** The commit that the controller has fetched. */
  fetched: string | undefined
  /** The commit that has come all the way. */
  applied: string | undefined
  /** Why the expected commit has not. */
  explain(isFetched: boolean): SyncState
}

export type Arrival = { holdUp: SyncState } | { holdUp?: undefined; commit: string | undefined; notes: SyncNote[] }

/** A route, and whether the expected commit, or a later one that contains it, has got that far. */
interface Progress {
  route: Route
  isFetched: boolean | undefined
  isApplied: boolean | undefined
}

/** Whether the expected commit, or a later one that contains it, has come by every route that it takes. */
export function followRoutes(routes: [Route, ...Route[]], wanted: string, snapshot: Snapshot): Result<Arrival> {
  const contains = (commit: string | undefined) =>
    commit === undefined || isSame(commit, wanted) ? ok(isSame(commit, wanted)) : snapshot.contains(commit, wanted)
  const progressOf = (route: Route) =>
    mapResult(all([contains(route.fetched), contains(route.applied)]), ([isFetched, isApplied]) => ({
      route,
      isFetched,
      isApplied,
    }))
  const routesBeside = (seen: Route[]) =>
    concat(routes.map((route) => mapResult(isTakenToo(route, seen, wanted, snapshot), (is) => (is ? [route] : []))))

  // Git knows nothing of other repositories, so it is not asked about them once ours has shown itself.
  const exact = routesBeside(
    routes.filter(({ fetched, applied }) => isSame(fetched, wanted) || isSame(applied, wanted)),
  )
  const asked = andThen(exact, (some) => all((some.length ? some : routes).map(progressOf)))
  return andThen(asked, (progress) => {
    const reached = progress.flatMap(({ route, isFetched, isApplied }) => (isFetched || isApplied ? route : []))
    return mapResult(routesBeside(reached), (ours) => arrivalOf(progress, ours, wanted))
  })
}

/** Either may be abbreviated. */
const isSame = (commit: string | undefined, wanted: string): boolean =>
  commit !== undefined && (commit.startsWith(wanted) || wanted.startsWith(commit))

/** A commit that has been `seen` on some routes also takes those of the same repository whose branch has it. */
function isTakenToo(route: Route, seen: Route[], wanted: string, snapshot: Snapshot): Result<boolean> {
  const { origin } = route
  if (seen.includes(route)) return ok(true)
  const siblings = seen.flatMap((other) => (other.origin?.repository === origin?.repository && other.origin) || [])
  if (!origin || !siblings.length) return ok(false)
  if (siblings.some((sibling) => branchOf(sibling) === branchOf(origin))) return ok(true)
  return mapResult(snapshot.contains(origin.ref, wanted), (answer) => answer === true)
}

/** `ours` are the routes that the commit takes. Until it has been seen on one, it may take any. */
function arrivalOf(progress: Progress[], ours: Route[], wanted: string): Arrival {
  const open = progress.filter(({ route, isApplied }) => !isApplied && (!ours.length || ours.includes(route)))
  const states = open.map(({ route, isFetched, isApplied }) => ({
    ...route.explain(isFetched === true),
    commit: route.applied,
    details: isApplied === undefined && route.applied ? [cannotTell(route.applied, wanted)] : [],
  }))
  const holdUp = states.find(({ verdict }) => verdict.code !== 'sync-pending') ?? states[0]
  if (holdUp) return { holdUp }
  const commit = ours.map(({ applied }) => applied).find((applied) => !isSame(applied, wanted)) ?? ours[0]?.applied
  const message = `is at commit ${shortCommit(commit ?? '')}, which contains ${shortCommit(wanted)}`
  return { commit, notes: isSame(commit, wanted) ? [] : [{ level: 'notice', code: 'commit-overtaken', message }] }
}

const cannotTell = (found: string, wanted: string): string =>
  `Git cannot tell whether ${shortCommit(found)} is a later commit that contains ${shortCommit(wanted)}, since the workspace lacks that history.`

/** The state of an object that is at another commit, or at none. `yetTo` is what it has yet to do. */
export function behindCommit(about: KubeObject, commit: string | undefined, yetTo: string, fix?: string): SyncState {
  const reason = `is at ${commit ? `commit ${shortCommit(commit)}` : 'no commit'}, and has yet to ${yetTo}`
  return { ...behind(about, { ...waiting(reason), fix }), namesCommit: commit !== undefined }
}
