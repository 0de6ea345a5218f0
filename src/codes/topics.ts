/** What docs/troubleshooting.md says of a code. The texts are Markdown. */
export interface Explanation {
  /** The words that kubectl or Helm shows for it, which users search for. */
  shows?: string
  meaning: string
  remedy: string
}

/** Codes by topic. Each topic is one table of that page. */
export type Topics = Record<string, Record<string, Explanation>>
