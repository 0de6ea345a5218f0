// What the Helms of a deploy command say about their work.
import type { ReleaseId } from './release.js'

/** A revision or an error that Helm has reported. `at` is on the clock of the machine that runs helm-gate. */
export type HelmMessage = { at: number } & (
  ({ type: 'stored'; revision: number } & ReleaseId) | { type: 'error'; text: string }
)

/** `helm status` prints the same fields, but not the line before them. A dry run's status is pending. */
const MESSAGE =
  /Release "(?<name>[a-z\d.-]{1,53})" has been upgraded\..{0,20}\nNAME: \k<name>\n.{0,80}\nNAMESPACE: (?<namespace>[a-z\d-]{1,63})\nSTATUS: deployed\nREVISION: (?<revision>\d{1,9})\n|^[ \t]{0,8}Error: (?<text>.{300}|.{1,300}(?=\n))/gm

/** How much unmatched output is kept for the next chunk. It is longer than any message. */
const OVERLAP = 600
const MAX_MESSAGES = 2000

/** Collects Helm's messages from output that arrives in chunks. */
export class HelmMessages {
  all: readonly HelmMessage[] = []
  readonly #unread = new Map<string, string>()

  add(chunk: string, stream: string, at: number): void {
    const text = (this.#unread.get(stream) ?? '') + chunk
    let end = 0
    for (const { 0: found, index, groups = {} } of text.matchAll(MESSAGE)) {
      const { name, namespace = '', revision, text: error = '' } = groups
      end = index + found.length
      if (this.all.length >= MAX_MESSAGES) break
      const message = name
        ? { type: 'stored' as const, name, namespace, revision: Number(revision) }
        : { type: 'error' as const, text: error }
      // A copy, since a part of a string keeps the whole alive.
      this.all = [...this.all, structuredClone({ ...message, at })]
    }
    this.#unread.set(stream, structuredClone(text.slice(Math.max(end, text.length - OVERLAP))))
  }
}
