// No handler of ours runs after SIGKILL, or when the heap is exhausted. So a shell waits beside each subprocess, and
// starts the watchdog if its pipe from us closes before we have dismissed it.
import { spawn, type ChildProcessByStdio } from 'node:child_process'
import { join } from 'node:path'
import type { Readable } from 'node:stream'

/**
 * Starts the guard of a subprocess, and returns the function that dismisses it. If helm-gate dies, the watchdog stops
 * the subprocess or waits for it, as `task` says, and then deletes `folder`.
 */
export function guard(
  { pid, stdout, stderr }: ChildProcessByStdio<null, Readable, Readable>,
  folder: string,
  task: 'stop' | 'wait',
) {
  if (process.platform === 'win32') return () => undefined
  const watchdog = [process.execPath, join(import.meta.dirname, 'watchdog.js'), task, String(pid), folder]
  const shell = spawn('/bin/sh', ['-c', 'read -r dismissed || exec "$@"', 'helm-gate-guard', ...watchdog], {
    // It keeps the subprocess's output open: Helm would die of SIGPIPE before it has cleaned up.
    stdio: ['pipe', 'ignore', 'ignore', stdout, stderr],
    env: { PATH: process.env.PATH },
    detached: true,
  })
  // An image may have no shell, and the run can do without a guard.
  for (const emitter of [shell, shell.stdin]) emitter?.on('error', () => undefined)
  return () => void shell.stdin?.end('\n')
}
