// Starts `helm test` for a release, and tells what that run has done from what earlier ones left.
import { preconditionOf, type TestAction } from '../../decision/action.js'
import { isIgnored, type Context } from '../../decision/context.js'
import type { History } from '../../helm/history.js'
import { deletePoliciesOf, targetNamespaceOf, type Hook, type StoredRelease } from '../../helm/release.js'
import { isPresent } from '../../kube/collections.js'
import type { Pod } from '../../kube/kinds.js'
import { isTerminating, refKey, type KubeObject, type ObjectRef } from '../../kube/object.js'
import { readAll } from '../../kube/result.js'
import { getObject, resolveRef, type Snapshot } from '../../kube/snapshot.js'
import { SECOND } from '../../text/duration.js'

export interface TestHook {
  ref: ObjectRef
  hook: Hook
}

export interface Test extends TestHook {
  ignored: boolean
  /** The object of its name from before this run. */
  earlier: KubeObject | undefined
  /** Its pods as they were last seen. Helm may delete them the moment that they end. */
  pods: Pod[]
}

export interface TestRun {
  action: TestAction
  /** The revision under test, as its record was before the run. */
  release: StoredRelease
  /** When the run was planned, on the API server's clock and in whole seconds like its timestamps. */
  startedAt: number
  tests: Test[]
}

const weightOf = ({ object }: Hook): number => Number(object.metadata.annotations?.['helm.sh/hook-weight']) || 0

/** The release's test hooks, in the order in which Helm runs them. Some only serve the tests, such as a ConfigMap. */
export const testHooksOf = (snapshot: Snapshot, release: StoredRelease): TestHook[] =>
  release.hooks
    .filter(({ events }) => events.includes('test'))
    .map((hook) => ({ hook, ref: resolveRef(snapshot, hook.object, targetNamespaceOf(release)) }))
    .sort((a, b) => weightOf(a.hook) - weightOf(b.hook) || (a.ref.name < b.ref.name ? -1 : 1))

/**
 * Plans `helm test` for a revision, without the ignored tests. It notes the objects that earlier runs have left, so
 * that they are not taken for this run's. Throws if one cannot be read.
 */
export function planTestRun(context: Context, release: StoredRelease, history: History): TestRun {
  const { snapshot, now } = context
  const hooks = testHooksOf(snapshot, release).filter(({ ref }) => ['Pod', 'Job'].includes(ref.kind))
  const tests = readAll(hooks, (test) => ({
    ...test,
    ignored: isIgnored(test.ref, context),
    earlier: getObject(snapshot, test.ref),
    pods: [],
  }))
  const { driver } = history
  const skipped = tests.filter(({ ignored }) => ignored).map(({ ref }) => ref.name)
  const action: TestAction = { type: 'test', precondition: preconditionOf(release, driver, [history]), driver, skipped }
  return { release, tests, startedAt: now - (now % SECOND), action }
}

/**
 * Whether an earlier run's object blocks a test. Helm 3 cannot create a test whose name is taken, and Helm 4 would
 * report the earlier result.
 */
export const isInTheWay = ({ hook, earlier, ignored }: Test): boolean =>
  isPresent(earlier) && !ignored && !isTerminating(earlier) && !deletePoliciesOf(hook).includes('before-hook-creation')

/** The hooks that this run has started, as Helm's record has them `now`. The record keeps only each hook's last run. */
export function hooksStartedBy({ release }: TestRun, now: StoredRelease, snapshot: Snapshot): TestHook[] {
  const before = new Map(testHooksOf(snapshot, release).map(({ ref, hook }) => [refKey(ref), hook.startedAt]))
  return testHooksOf(snapshot, now).filter(({ ref, hook }) => hook.startedAt !== before.get(refKey(ref)))
}
