// `expect: commit=`. A commit can reach a release by more than one route, as when its values and its chart are both in
// Git.
import { blocked, waiting } from '../decision/verdict.js'
import type { KubeObject } from '../kube/object.js'
import { need, readAll } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { shortCommit } from '../text/words.js'
import { behind, type SyncNote, type SyncState } from './sync-state.js'

/** Extracts the commit from a revision. Argo CD writes it bare, and Flux puts `main@sha1:` or `main/` before it. */
export const commitIn = (revision: string | undefined): string | undefined =>
  /(?:^|sha1:|\/)([\da-f]{40})$/.exec(revision ?? '')?.[1]

export interface Origin {
  /** The repository's URL, normalized so that its different spellings are equal. */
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
  /** Explains why the expected commit has not come all the way. */
  explain(isFetched: boolean): SyncState
}

export type Arrival = { holdUp: SyncState } | { holdUp?: undefined; commit: string | undefined; notes: SyncNote[] }

/** A route, and whether the expected commit, or a later one that contains it, has got that far. */
interface Progress {
  route: Route
  isFetched: boolean | undefined
  isApplied: boolean | undefined
}

/**
 * Decides whether the expected commit, or a later one that contains it, has arrived by every route that it takes. If
 * not, the result's `holdUp` says where it is held up. Throws if a question to Git has no answer yet or fails.
 */
export function followRoutes(routes: Route[], wanted: string, snapshot: Snapshot): Arrival {
  const contains = (commit: string | undefined) =>
    commit === undefined || isSame(commit, wanted) ? isSame(commit, wanted) : need(snapshot.contains(commit, wanted))
  const routesBeside = (seen: Route[]) =>
    readAll(routes, (route) => (isTakenToo(route, seen, wanted, snapshot) ? [route] : [])).flat()
  // Git knows nothing of other repositories, so it is not asked about their routes once one has the exact commit.
  const exact = routesBeside(
    routes.filter(({ fetched, applied }) => isSame(fetched, wanted) || isSame(applied, wanted)),
  )
  const progress = readAll(exact.length ? exact : routes, (route) => {
    const [isFetched, isApplied] = readAll([route.fetched, route.applied], contains)
    return { route, isFetched, isApplied }
  })
  const reached = progress.flatMap(({ route, isFetched, isApplied }) => (isFetched || isApplied ? route : []))
  return arrivalOf(progress, routesBeside(reached), wanted)
}

/** Returns the blocked state of a HelmRelease or Application that no commit can reach. */
export const noCommit = (source: KubeObject, why: string): Arrival => ({
  holdUp: behind(source, {
    ...blocked(`has no commit to compare: ${why}`),
    fix: 'Expect a chart-version or an image instead.',
  }),
})

/** Compares two commits, either of which may be abbreviated. */
const isSame = (commit: string | undefined, wanted: string): boolean =>
  commit !== undefined && (commit.startsWith(wanted) || wanted.startsWith(commit))

/** A commit that has been `seen` on some routes also takes those of the same repository whose branch has it. */
function isTakenToo(route: Route, seen: Route[], wanted: string, snapshot: Snapshot): boolean {
  const { origin } = route
  if (seen.includes(route)) return true
  const siblings = seen.flatMap((other) => (other.origin?.repository === origin?.repository && other.origin) || [])
  if (!origin || !siblings.length) return false
  return (
    siblings.some((sibling) => branchOf(sibling) === branchOf(origin)) ||
    need(snapshot.contains(origin.ref, wanted)) === true
  )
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
