// The live processes of a command. Node can only signal a group, which also counts the zombies that pile up in a
// container without an init process.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import type { Process } from './signals.js'

/** `leader` was started as the leader of a new session and process group. */
export function processesOf(leader: number): Process[] {
  // Session 0 is the kernel's, and in a container that of every process that was started from outside.
  if (process.platform === 'win32' || !(leader > 1)) return []
  return process.platform === 'linux' ? fromProc(leader) : fromPs(leader)
}

/** By session, since programs such as `timeout` start a group of their own. Many images have no `ps`. */
export function fromProc(leader: number): Process[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
        const [state, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
        if (state === 'Z' || Number(session) !== leader) return []
        const argv = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')
        return { pid: Number(pid), parent: Number(parent), group: Number(group), argv }
      } catch {
        // It has ended meanwhile.
        return []
      }
    })
}

/** By group, since the `ps` of macOS does not show sessions. */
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
