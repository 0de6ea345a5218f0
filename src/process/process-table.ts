// The live processes of a command. Node can only signal a group, which also counts the zombies that pile up in a
// container without an init process.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import type { Process } from '../helm/processes.js'

/** Lists the live processes of a command, whose first process `leader` was started in a new session and group. */
export function processesOf(leader: number): Process[] {
  // Session 0 is the kernel's, and in a container that of every process that was started from outside.
  if (process.platform === 'win32' || !(leader > 1)) return []
  return process.platform === 'linux' ? fromProc(leader) : fromPs(leader)
}

/** A process cannot join another's session, so those that were outside it at the last look need not be read again. */
let strangers = { leader: 0, pids: new Set<string>() }

/**
 * Finds the processes in /proc, since many images have no `ps`. It goes by session, since programs such as `timeout`
 * start a group of their own.
 */
export function fromProc(leader: number): Process[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name))
  const known = strangers.leader === leader ? strangers.pids : new Set()
  strangers = { leader, pids: new Set(pids.filter((pid) => known.has(pid))) }
  return pids
    .filter((pid) => !known.has(pid))
    .flatMap((pid) => {
      try {
        const [state, parent, group, session] = statOf(pid)
        if (Number(session) !== leader) strangers.pids.add(pid)
        if (state === 'Z' || Number(session) !== leader) return []
        const argv = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').slice(0, -1)
        return { pid: Number(pid), parent: Number(parent), group: Number(group), argv, executable: executableOf(pid) }
      } catch {
        // It has ended meanwhile.
        return []
      }
    })
}

/** Returns the path of a process's program. Linux does not tell it for a process of another user. */
function executableOf(pid: string): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/exe`)
  } catch {
    return undefined
  }
}

/** Finds the processes with `ps`. It goes by process group, since the `ps` of macOS does not show sessions. */
export function fromPs(leader: number): Process[] {
  const columns = ['stat=', 'pid=', 'ppid=', 'pgid=', 'args='].flatMap((column) => ['-o', column])
  return execFileSync('ps', ['-Aww', ...columns], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
    .flatMap((line) => {
      const [state = '', pid, parent, group, ...argv] = line.trim().split(/\s+/)
      if (state.startsWith('Z') || Number(group) !== leader) return []
      return { pid: Number(pid), parent: Number(parent), group: leader, argv }
    })
}

export interface Ancestor {
  argv: string[]
  /** The environment as it was when the process started. */
  env: NodeJS.ProcessEnv
}

/**
 * The nearest ancestors of this process, as far as /proc shows them. A version manager's shim may stand before its
 * caller.
 */
export function ownAncestors(pid = process.ppid, generations = 3): Ancestor[] {
  try {
    const entriesOf = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0').slice(0, -1)
    const variables = entriesOf('environ').map((entry) => entry.split(/=(.*)/s, 2) as [string, string])
    const [, parent] = statOf(pid)
    const further = generations > 1 ? ownAncestors(Number(parent), generations - 1) : []
    return [{ argv: entriesOf('cmdline'), env: Object.fromEntries(variables) }, ...further]
  } catch {
    return []
  }
}

/** The fields after the program's name, which may hold spaces and brackets. */
function statOf(pid: string | number): string[] {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ')
}
