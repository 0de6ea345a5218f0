// What an entry point, the action or the command, provides to a run.
import type { Target } from '../cluster/target.js'
import type { LikeHelm } from '../decision/settings.js'
import type { HelmInvocation } from '../helm/invocation.js'
import type { Options } from '../options/inputs.js'
import type { OutputSink } from '../process/subprocess.js'
import type { LaidOutReport } from '../report/layout.js'
import type { Progress } from '../report/progress.js'
import type { Cancellation } from './cancellation.js'

export interface Host extends Cancellation {
  env: NodeJS.ProcessEnv
  /** The deploy command, if it was given as words after `--`. */
  deployArguments?: string[]
  /** The install or upgrade to plan. What it renders takes the place of the input `next-manifest`. */
  plannedUpgrade?: HelmInvocation
  likeHelm?: LikeHelm
  display: Display
  findTarget(options: Options): Target
  /** Called once. There are no `options` if the inputs could not be read. */
  publish(report: LaidOutReport, options: Options | undefined): Promise<void> | void
}

/** Where a run shows what it is doing. */
export interface Display {
  line: (text: string) => void
  /** Absent unless debug logging is on. */
  debug?: ((text: string) => void) | undefined
  progress: (progress: Progress) => void
  /** Takes the deploy command's own output. */
  relay: OutputSink
  group: <T>(title: string, work: () => Promise<T>) => Promise<T>
}
