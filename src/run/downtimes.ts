import type { ReleaseSummary } from '../findings/report.js'
import { releaseKey } from '../helm/release.js'
import type { ReportDraft } from '../decision/draft.js'
import { SECOND } from '../text/duration.js'

interface Downtime {
  total: number
  /** When the workload was last seen, if it had no ready pod then. */
  downAt: number | undefined
}

/** Adds up, over all stages, how long each workload is seen without a ready pod. */
export class Downtimes {
  readonly #byRelease = new Map<string, Map<string, Downtime>>()

  note({ judged = [] }: ReportDraft, now: number): void {
    for (const { id, workloads = [] } of judged) {
      const known = this.#byRelease.get(releaseKey(id)) ?? new Map<string, Downtime>()
      this.#byRelease.set(releaseKey(id), known)
      for (const { label, isDown } of workloads) {
        const { total = 0, downAt = now } = known.get(label) ?? {}
        if (isDown || known.has(label)) {
          known.set(label, { total: total + now - downAt, downAt: isDown ? now : undefined })
        }
      }
    }
  }

  addTo(release: ReleaseSummary): ReleaseSummary {
    const [longest] = [...(this.#byRelease.get(releaseKey(release)) ?? [])].sort(([, a], [, b]) => b.total - a.total)
    const downtimeSeconds = Math.round((longest?.[1].total ?? 0) / SECOND)
    return downtimeSeconds ? { ...release, downtimeSeconds, downtimeOf: longest?.[0] } : release
  }
}
