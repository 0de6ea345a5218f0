import type { ContainerRun } from '../decision/assessment.js'
import type { ReportDraft } from '../decision/draft.js'
import { credentialsIn } from '../secrets/credentials.js'
import { cutRaw } from '../secrets/redactor.js'
import { MASK } from '../secrets/tokens.js'
import { SECOND } from '../text/duration.js'
import { printable } from '../text/printable.js'
import type { RunLog } from './run-log.js'
import type { Clock, Cluster } from './system.js'

/** More lines of one container would bury the step's own log. */
const MAX_LINES = 10_000
const RECENT_LINES = 8
const RECONNECT_AFTER = SECOND

interface Followed {
  shown: number
  isInKey: boolean
  recent: string[]
  /** When the log may be requested again. It is infinite while the log is being read, and once it is finished. */
  dueAt: number
  reading?: Promise<void>
}

/** Shows logs as they are written, each line once, also if its connection is cut. */
export class LogFollower {
  readonly #followed = new Map<string, Followed>()
  #latest: ContainerRun[] = []

  constructor(
    private readonly cluster: Cluster,
    private readonly clock: Clock,
    private readonly log: RunLog,
  ) {}

  follow({ judged = [] }: ReportDraft): void {
    this.#latest = judged.flatMap(({ runs = [] }) => runs)
    for (const run of this.#latest) if (this.#stateOf(run).dueAt <= this.clock.now()) this.#read(run)
  }

  /** Resolves when the logs of the containers that have ended are out. */
  async drain(): Promise<void> {
    const ended = this.#latest.filter(({ hasEnded }) => hasEnded)
    for (const run of ended) {
      const followed = this.#stateOf(run)
      await followed.reading
      if (followed.dueAt < Infinity) this.#read(run)
      await followed.reading
    }
  }

  #stateOf({ pod, container, restarts }: ContainerRun): Followed {
    const key = `${pod.metadata.uid} ${container} ${restarts}`
    const followed = this.#followed.get(key) ?? { shown: 0, isInKey: false, recent: [], dueAt: 0 }
    this.#followed.set(key, followed)
    return followed
  }

  #read(run: ContainerRun): void {
    const followed = this.#stateOf(run)
    let seen = 0
    followed.dueAt = Infinity
    followed.reading = this.cluster
      .followLog(run.pod, run.container, (line) => {
        if (++seen > followed.shown) this.#show(run, followed, line)
      })
      .then((status) => {
        if (status === 403 && !followed.shown) this.log.say(`The log of ${run.label} may not be read`)
        const isDone = status === 403 || followed.shown > MAX_LINES || (run.hasEnded && status === 200)
        if (!isDone) followed.dueAt = this.clock.now() + RECONNECT_AFTER
      })
  }

  /**
   * The redactor sees one line at a time, and only an earlier line may show that this one has a key or a credential.
   */
  #show({ label }: ContainerRun, followed: Followed, line: string): void {
    if (++followed.shown === MAX_LINES + 1) this.log.say(`The rest of the log of ${label} is not shown`)
    if (followed.shown > MAX_LINES) return
    const isHidden = followed.isInKey || /-----BEGIN [A-Z ]*PRIVATE KEY/.test(line)
    followed.isInKey = isHidden && !line.includes('-----END ')
    const text = cutRaw(printable(line))
    followed.recent = [...followed.recent, text].slice(-RECENT_LINES)
    this.log.redactor.learn(credentialsIn(followed.recent.join('\n')))
    this.log.relay(label, isHidden ? MASK : text)
  }
}
