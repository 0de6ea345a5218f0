// Files that a command's words name by their descriptor, as the shell's `-f <(sops -d values.yaml)` does.
import { fstatSync } from 'node:fs'

/** The entries of `stdio` after the first three. Node hands a program no other descriptor unless it is asked to. */
export function descriptorsNamedIn(words: readonly string[]): (number | 'ignore')[] {
  const named = words.flatMap((word) =>
    [...word.matchAll(/\/(?:dev|proc\/self)\/fd\/(\d{1,4})\b/g)].map(([, fd]) => Number(fd)),
  )
  const open = named.filter(isOpen)
  const numbers = Array.from({ length: Math.max(2, ...open) - 2 }, (_, index) => index + 3)
  return numbers.map((fd) => (open.includes(fd) ? fd : 'ignore'))
}

function isOpen(fd: number): boolean {
  try {
    fstatSync(fd)
    return true
  } catch {
    return false
  }
}
