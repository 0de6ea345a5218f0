// How to stop a command so that Helm can finish its clean-up. One SIGTERM to all of it would not do: it kills a
// `helm rollback` halfway, and if it ends the `tee` behind a Helm, that Helm dies of SIGPIPE before it has cleaned up.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/upgrade.go#L238-L251
import { unique } from '../kube/collections.js'

export interface Process {
  pid: number
  parent: number
  group: number
  argv: string[]
}

/** `pid` is negative for a process group, as in kill(2). */
export interface Signal {
  pid: number
  signal: 'SIGTERM' | 'SIGSTOP' | 'SIGCONT'
}

/** On SIGTERM these mark their revision `failed`. Helm's other commands do not handle signals. */
const INTERRUPTIBLE = ['install', 'upgrade']
const WRITING = [...INTERRUPTIBLE, 'rollback', 'uninstall', 'delete', 'del', 'un']

function helmCommandOf({ argv: [program = '', ...args] }: Process): string | undefined {
  return /(^|\/)helm([\d._-][^/]*)?$/.test(program) ? args.find((arg) => WRITING.includes(arg)) : undefined
}

function ancestorsOf({ parent }: Process, processes: Process[]): Process[] {
  const found = processes.find(({ pid }) => pid === parent)
  return found ? [found, ...ancestorsOf(found, processes)] : []
}

/** The Helms that are changing a release. One that only runs a plugin, as in `helm secrets upgrade`, is left out. */
export function helmsAmong(processes: Process[]): Process[] {
  const helms = processes.filter(helmCommandOf)
  const callers = helms.flatMap((helm) => ancestorsOf(helm, processes))
  return helms.filter((helm) => !callers.includes(helm))
}

/** What to send now. It is asked again until no process is left. `terminated` have had their SIGTERM. */
export function nextSignals(processes: Process[], terminated: ReadonlySet<number>): Signal[] {
  const helms = helmsAmong(processes)
  const send = (signal: Signal['signal'], pids: number[]) => unique(pids).map((pid) => ({ pid, signal }))
  const terminate = (pids: number[]) => send('SIGTERM', pids).filter(({ pid }) => !terminated.has(pid))
  if (!helms.length) {
    const groups = processes.map(({ group }) => -group)
    return [...terminate(groups), ...send('SIGCONT', groups)]
  }
  // The script is paused meanwhile. It keeps Helm's pipes open, and does not go on to its next release.
  const callers = helms.flatMap((helm) => ancestorsOf(helm, processes))
  const interruptible = helms.filter((helm) => INTERRUPTIBLE.includes(helmCommandOf(helm) ?? ''))
  return [
    ...send(
      'SIGSTOP',
      callers.map(({ pid }) => pid),
    ),
    ...terminate(interruptible.map(({ pid }) => pid)),
  ]
}
