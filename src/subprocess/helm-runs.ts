// The Helms that a command has run, as far as the process table has shown them.
import type { Process } from './signals.js'

export interface HelmRun extends Process {
  /** The last look that did not show it yet, on this machine's clock. */
  startedAfter: number
  /** The first look that showed it. */
  seenAt: number
  /** The first look that no longer did. */
  endedBefore?: number
  /** Given if helm-gate has ended it. */
  endedBy?: 'stop' | 'kill' | undefined
}

export const isAlive = ({ endedBefore }: HelmRun): boolean => endedBefore === undefined

/** `helms` are those of the look at `now`. */
export function trackHelms(runs: readonly HelmRun[], helms: Process[], lastLook: number, now: number): HelmRun[] {
  const has = (processes: Process[], { pid }: Process) => processes.some((other) => other.pid === pid)
  return [
    ...runs.map((run) => (isAlive(run) && !has(helms, run) ? { ...run, endedBefore: now } : run)),
    ...helms
      .filter((helm) => !has(runs.filter(isAlive), helm))
      .map((helm) => ({ ...helm, startedAfter: lastLook, seenAt: now })),
  ]
}

/** The value of the last of these flags, in any of the forms that Helm takes. */
export function flagValue({ argv }: Process, ...names: string[]): string | undefined {
  const values = argv.flatMap((word, index) => {
    const name = names.find((each) => word === each || word.startsWith(each.length === 2 ? each : `${each}=`))
    return !name ? [] : word === name ? (argv[index + 1] ?? []) : word.slice(name.length).replace(/^=/, '')
  })
  return values.at(-1)
}

export const hasSwitch = ({ argv }: Process, ...names: string[]): boolean =>
  names.some((name) => argv.includes(name) || argv.includes(`${name}=true`))

/** Whether its arguments allow that it works on this release. */
export function mayWorkOn(helm: Process, { name, namespace }: { name: string; namespace: string }): boolean {
  const isNamed =
    helm.argv.slice(1).includes(name) || hasSwitch(helm, '--generate-name', '-g') || flagValue(helm, '--name-template')
  return Boolean(isNamed) && (flagValue(helm, '--namespace', '-n') ?? namespace) === namespace
}
