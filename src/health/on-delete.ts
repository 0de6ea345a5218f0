import { ready, warn, type Verdict } from '../decision/verdict.js'
import { pluralize } from '../text/words.js'

/** Under `OnDelete` nothing replaces a stale pod, so there is nothing to wait for. */
export function judgeOnDelete(progress: string, stale: number): Verdict {
  if (stale <= 0) return ready(progress)
  return {
    ...warn(
      ready(progress),
      `has ${pluralize(stale, 'pod')} of an earlier revision, which OnDelete does not replace until you delete them`,
    ),
    code: 'pods-not-replaced',
  }
}
