import { unique } from '../kube/collections.js'
import { valueAt } from '../kube/json.js'
import { matchesGlob } from '../text/glob.js'
import { listUpTo } from '../text/words.js'
import type { ManifestObject } from './manifest.js'
import type { Release } from './release.js'

export const EXPECTATION_KEYS = ['revision', 'chart-version', 'app-version', 'image'] as const

export interface Expectation {
  key: (typeof EXPECTATION_KEYS)[number]
  value: string
}

/** How the release differs from the one that was asked about, if it does. */
export function describeMismatch(release: Release, expectations: readonly Expectation[]): string | undefined {
  for (const { key, value } of expectations) {
    const found = valuesOf(release, key)
    if (!found.some((candidate) => matchesGlob(value, candidate))) {
      return `expected ${key} ${value}, found ${listUpTo(found) || 'none'}`
    }
  }
  return undefined
}

function valuesOf({ record, objects, hooks }: Release, key: Expectation['key']): string[] {
  if (key === 'image') {
    const isJob = ({ object }: ManifestObject) => ['Job', 'CronJob'].includes(object.kind)
    const hookJobs = hooks.filter((hook) => isJob(hook) && !hook.events.includes('test'))
    // A migration with the new image says nothing about the pods that serve.
    const candidates = [objects.filter((each) => !isJob(each)), objects.filter(isJob), hookJobs].map((group) =>
      group.flatMap(({ object }) => imagesIn(valueAt(object, 'spec'))),
    )
    return unique(candidates.find(({ length }) => length) ?? [])
  }
  const value = {
    revision: record?.revision,
    'chart-version': record?.chart.version,
    'app-version': record?.chart.appVersion,
  }[key]
  return value === undefined ? [] : [String(value)]
}

/** Every `image` field, so that custom resources count too. */
export function imagesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]: [string, unknown]) =>
    key === 'image' && typeof child === 'string' ? [child] : imagesIn(child),
  )
}
