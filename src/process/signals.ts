// How to stop a command so that Helm can finish its clean-up. One SIGTERM to all of it would not do: it kills a
// `helm rollback` halfway, and if it ends the `tee` behind a Helm, that Helm dies of SIGPIPE before it has cleaned up.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/upgrade.go#L238-L251
import { changesRelease, findHelm } from '../helm/invocation.js'
import { helmsAmong, type Process } from '../helm/processes.js'
import { unique } from '../kube/collections.js'

/** `pid` is negative for a process group, as in kill(2). */
export interface Signal {
  pid: number
  signal: 'SIGTERM' | 'SIGSTOP' | 'SIGCONT' | 'SIGKILL'
}

/** On SIGTERM these mark their revision `failed`. Helm's other commands do not handle signals. */
const INTERRUPTIBLE = ['install', 'upgrade']

function ancestorsOf({ parent }: Process, processes: Process[]): Process[] {
  const found = processes.find(({ pid }) => pid === parent)
  return found ? [found, ...ancestorsOf(found, processes)] : []
}

/** The Helm commands that a script may run before it deploys. Other plugins are left out, since some never end. */
const PREPARING = ['dependency', 'repo', 'registry', 'pull', 'package', 'diff', 'secrets']

/** Whether a process is Helmfile, or a Helm that deploys or prepares to, even behind a wrapper. */
export function isDeploying({ argv }: Process): boolean {
  const helm = findHelm(argv)
  const isHelmfile = argv.slice(0, 2).some((word) => /(^|\/)helmfile$/.test(word))
  return isHelmfile || (helm !== undefined && (changesRelease(helm) || PREPARING.includes(helm.command)))
}

export const isShell = ({ argv: [program = ''] }: Process): boolean => /(^|\/)(ba|da|k|z)?sh$/.test(program)

const send = (signal: Signal['signal'], pids: number[]): Signal[] => unique(pids).map((pid) => ({ pid, signal }))

const groupsOf = (processes: Process[]): number[] => processes.map(({ group }) => -group)

/** Keeps the script from going on to its next release. A Helm that is at work goes on, and its pipes stay open. */
export function pauseSignals(processes: Process[]): Signal[] {
  const helms = helmsAmong(processes)
  const callers = helms.flatMap((helm) => ancestorsOf(helm, processes)).map(({ pid }) => pid)
  return send('SIGSTOP', helms.length ? callers : groupsOf(processes))
}

/**
 * Returns the next signals for stopping a command: SIGTERM to each Helm that handles it, and to the rest once no Helm
 * is left. Call it until no process remains. `terminated` holds the IDs that have had their SIGTERM.
 */
export function nextSignals(processes: Process[], terminated: ReadonlySet<number>): Signal[] {
  const helms = helmsAmong(processes)
  const terminate = (pids: number[]) => send('SIGTERM', pids).filter(({ pid }) => !terminated.has(pid))
  if (!helms.length) return [...terminate(groupsOf(processes)), ...send('SIGCONT', groupsOf(processes))]
  const interruptible = helms.filter((helm) => INTERRUPTIBLE.includes(helm.command))
  // A Helm that started just as the script was paused has been paused with it.
  const resume = send(
    'SIGCONT',
    helms.map(({ pid }) => pid),
  )
  return [...pauseSignals(processes), ...terminate(interruptible.map(({ pid }) => pid)), ...resume]
}
