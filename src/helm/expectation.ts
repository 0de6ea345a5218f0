import { unique } from '../kube/collections.js'
import { valueAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { matchesGlob } from '../text/glob.js'
import { listUpTo } from '../text/words.js'
import type { ManifestObject } from './manifest.js'
import type { Release } from './release.js'

export const EXPECTATION_KEYS = ['revision', 'chart-version', 'app-version', 'image', 'commit'] as const

export interface Expectation {
  key: (typeof EXPECTATION_KEYS)[number]
  value: string
}

/** Describes the first expectation that the release does not meet, or returns undefined if it meets them all. */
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
  if (!record) return unique(objects.flatMap(({ object }) => versionLabel(object, key) ?? []))
  const { revision, chart } = record
  const value = { revision, 'chart-version': chart.version, 'app-version': chart.appVersion, commit: undefined }[key]
  return value === undefined ? [] : [String(value)]
}

/** Most charts label their objects with their versions. A label has `_` for the `+` of a version. */
function versionLabel({ metadata: { labels = {} } }: KubeObject, key: Expectation['key']): string | undefined {
  if (key === 'app-version') return labels['app.kubernetes.io/version']
  return key === 'chart-version'
    ? /-(v?\d+\.\d+\.\d.*)/.exec(labels['helm.sh/chart'] ?? '')?.[1]?.replace('_', '+')
    : undefined
}

/** Collects every `image` field at any depth, so that custom resources count too. */
export function imagesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]: [string, unknown]) =>
    key === 'image' && typeof child === 'string' ? [child] : imagesIn(child),
  )
}
