// How long each part of a run may take beyond the input `timeout`. docs/reference.md gives their sum.
import { MINUTE, SECOND } from '../text/duration.js'

/** For the last evaluation after any deadline. */
export const LAST_LOOK = 2.5 * SECOND
/** A cancelled step is forced to end after 6 s, and the runner kills it after 10 s. */
export const LAST_CALL = 3 * SECOND
/** The evidence is collected before a rollback, which must not wait for long. */
export const EVIDENCE = 15 * SECOND
/** For reading and tidying what a Helm has left. */
export const TIDY_UP = 10 * SECOND
/** The timeout of `helm rollback` ends with ours, so it needs little more to record that. */
export const ROLLBACK_OVERTIME = 30 * SECOND

/** For a Helm that has been told to stop, and may roll back first. */
export const timeToStop = (timeout: number): number => Math.max(timeout, MINUTE)

/**
 * No run takes longer, whatever the cluster and the deploy command do. It has `timeout` each to get its turn, to judge, to
 * resolve a doubt and to roll back. After `monitor`, it has it once more to settle, and once more to get its turn again.
 */
export const longestRun = (timeout: number, monitor = 0): number =>
  4 * timeout + timeToStop(timeout) + 2 * MINUTE + (monitor && monitor + 2 * timeout)
