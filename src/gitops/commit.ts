// `expect: commit=`. A commit can reach a release by more than one route, as when its values and its chart are both in Git.
import { all, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { SyncNote, SyncState } from './sync-state.js'

/** Argo CD writes the bare commit, and Flux `main@sha1:` or `main/` before it. */
export const commitIn = (revision: string | undefined): string | undefined =>
  /(?:^|sha1:|\/)([\da-f]{40})$/.exec(revision ?? '')?.[1]

export const shortCommit = (commit: string): string => commit.slice(0, 7)

/** The same for each way to spell a repository, and for each usual name of its default branch. */
export function originOf(url: string, ref = ''): string {
  const repository = url
    .toLowerCase()
    .replace(/^(\w+:\/\/)?([^/@]*@)?([^/:]*)(:\d+(?=\/))?[:/]/, '$3/')
    .replace(/(\.git)?\/?$/, '')
  return `${repository} ${ref.replace(/^refs\/heads\//, '').replace(/^(HEAD|main|master)$/, '')}`
}

export interface Route {
  /** The repository and its branch. Routes that share them all have to apply a commit. */
  origin: string | undefined
  /** The commit that the controller has fetched. */
  fetched: string | undefined
  /** The commit that has come all the way. */
  applied: string | undefined
  /** Why the expected commit has not. */
  explain(isFetched: boolean): SyncState
}

export type Arrival = { holdUp: SyncState } | { holdUp?: undefined; commit: string | undefined; notes: SyncNote[] }

/** Whether the expected commit, or a later one that contains it, has come by every route that it takes. */
export function followRoutes(routes: [Route, ...Route[]], wanted: string, snapshot: Snapshot): Result<Arrival> {
  const isWanted = (commit: string | undefined) =>
    commit !== undefined && (commit.startsWith(wanted) || wanted.startsWith(commit))
  const contains = (commit: string | undefined) =>
    commit === undefined || isWanted(commit) ? ok(isWanted(commit)) : snapshot.contains(commit, wanted)
  const sharing = (some: Route[]) =>
    routes.filter((route) => some.some((other) => other === route || (other.origin && other.origin === route.origin)))

  // Git knows nothing of other repositories, so it is not asked about them once ours has shown itself.
  const exact = sharing(routes.filter(({ fetched, applied }) => isWanted(fetched) || isWanted(applied)))
  const asked = (exact.length ? exact : routes).map((route) =>
    mapResult(all([contains(route.fetched), contains(route.applied)]), ([isFetched, isApplied]) => ({
      route,
      isFetched,
      isApplied,
    })),
  )
  return mapResult(all(asked), (answers): Arrival => {
    const ours = sharing(answers.flatMap(({ route, isFetched, isApplied }) => (isFetched || isApplied ? route : [])))
    const open = answers.filter(({ route, isApplied }) => !isApplied && (!ours.length || ours.includes(route)))
    const states = open.map(({ route, isFetched, isApplied }) => ({
      ...route.explain(isFetched === true),
      commit: route.applied,
      details: isApplied === undefined && route.applied ? [cannotTell(route.applied, wanted)] : [],
    }))
    const holdUp = states.find(({ verdict }) => verdict.code !== 'sync-pending') ?? states[0]
    if (holdUp) return { holdUp }
    const commit = ours.map(({ applied }) => applied).find((applied) => !isWanted(applied)) ?? ours[0]?.applied
    const message = `is at commit ${shortCommit(commit ?? '')}, which contains ${shortCommit(wanted)}`
    return { commit, notes: isWanted(commit) ? [] : [{ level: 'notice', code: 'commit-overtaken', message }] }
  })
}

const cannotTell = (found: string, wanted: string): string =>
  `Git cannot tell whether ${shortCommit(found)} is a later commit that contains ${shortCommit(wanted)}, since the workspace lacks that history.`

export const isAt = (commit: string | undefined): string =>
  commit ? `is at commit ${shortCommit(commit)}` : 'is at no commit'
