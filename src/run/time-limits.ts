// How long each part of a run may take beyond the input `timeout`. docs/reference/inputs.md gives their sum.
import { MINUTE, SECOND } from '../text/duration.js'

/** The time for the last evaluation after any deadline. */
export const LAST_LOOK = 2.5 * SECOND
/** The time to clean up after a killed Helm. A cancelled step is forced to end after 6 s, and killed after 10 s. */
export const LAST_CALL = 3 * SECOND
/** The evidence is collected before a rollback, which must not wait for long. */
export const EVIDENCE = 15 * SECOND
/** The time to read and tidy what a Helm has left. */
export const TIDY_UP = 10 * SECOND
/**
 * How long `helm rollback` may run past our deadline. Its own timeout ends with ours, and it then has to record that.
 */
export const ROLLBACK_OVERTIME = 30 * SECOND

/** The time that a Helm gets to end after SIGTERM. It is long, since Helm may roll back first. */
export const timeToStop = (timeout: number): number => Math.max(timeout, MINUTE)

/**
 * The longest that a run can take, whatever the cluster and the deploy command do. It gets one `timeout` each to wait
 * for its turn, to judge, to resolve a doubt and to roll back. `monitor` adds two: to settle, and to get its turn
 * again.
 */
export const longestRun = (timeout: number, monitor = 0): number =>
  4 * timeout + timeToStop(timeout) + 2 * MINUTE + (monitor && monitor + 2 * timeout)
