// Each recording holds what a watch of Flux 2 or Argo CD 3.5 showed: the objects before a push, the commit, and then each change.
import { readFileSync } from 'node:fs'
import { FakeCluster } from '../support/fake-cluster.js'

export function recording(name) {
  const text = readFileSync(new URL(`recordings/${name}.jsonl`, import.meta.url), 'utf8')
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const push = lines.findIndex(({ pushed }) => pushed)
  const [before, changes] = [lines.slice(0, push), lines.slice(push + 1)]
  /** The cluster after so many changes. */
  function clusterAt(count = changes.length) {
    const cluster = new FakeCluster()
    for (const object of [...before, ...changes.slice(0, count)]) cluster.add(object)
    return cluster
  }
  return { commit: lines[push].pushed, changes, clusterAt }
}
