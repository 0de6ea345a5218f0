// The text of each file of evidence.
import yaml from 'js-yaml'
import type { StoredRelease } from '../helm/release.js'
import { lastSeenAt } from '../kube/events.js'
import { mapLeaves, objectAt } from '../kube/json.js'
import { Secret, type Event } from '../kube/kinds.js'
import { isKind, type KubeObject } from '../kube/object.js'
import { maskField } from '../secrets/fields.js'
import type { Redactor } from '../secrets/redactor.js'
import { MASK } from '../secrets/tokens.js'
import { printable } from '../text/printable.js'
import { oneLine } from '../text/words.js'

const hideValues = (map: unknown) => Object.fromEntries(Object.keys(objectAt(map)).map((key) => [key, MASK]))

const isHelms = ([key]: [string, string]): boolean => /^(meta\.)?helm\.sh\//.test(key)

/**
 * Renders an object as redacted YAML, without a Secret's values, managed fields, or copies of itself in annotations.
 */
export function renderObject(object: KubeObject, redactor: Redactor): string {
  const { apiVersion, kind, metadata } = object
  // Tools such as kubectl apply keep a copy of the whole object in an annotation.
  const annotations = Object.entries(metadata.annotations ?? {}).filter(
    ([key]) => !/last-applied|\/applied$|original/.test(key),
  )
  const kept = annotations.length ? Object.fromEntries(annotations) : undefined
  const shown = Object.assign({ apiVersion, kind }, object, {
    metadata: { ...metadata, annotations: kept, managedFields: undefined },
  })
  const withoutData = isKind(object, Secret)
    ? {
        ...shown,
        data: hideValues(object.data),
        metadata: {
          ...shown.metadata,
          annotations: kept && { ...hideValues(kept), ...Object.fromEntries(annotations.filter(isHelms)) },
        },
      }
    : { ...shown, ...('binaryData' in object && { binaryData: hideValues(object.binaryData) }) }
  // Each text is redacted before it becomes YAML, whose quoting could keep a secret from being recognised.
  const redacted = mapLeaves(maskField(withoutData), (leaf) => (typeof leaf === 'string' ? redactor.text(leaf) : leaf))
  return yaml.dump(redacted, { lineWidth: -1, skipInvalid: true })
}

const timeOf = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+/, '')

export const renderEvents = (events: Event[], redactor: Redactor): string =>
  table(
    ['LAST SEEN', 'COUNT', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'],
    events.map((event) => [
      timeOf(lastSeenAt(event)),
      String(event.series?.count ?? event.count ?? 1),
      event.type ?? '',
      redactor.text(event.reason ?? ''),
      `${event.involvedObject.kind}/${event.involvedObject.name}`,
      redactor.text(event.message ?? ''),
    ]),
  )

/** The columns of `helm history`. Values and manifests are left out, since they hold the secrets. */
export const renderHistory = (revisions: StoredRelease[], redactor: Redactor): string =>
  table(
    ['REVISION', 'UPDATED', 'STATUS', 'CHART', 'APP VERSION', 'DESCRIPTION'],
    revisions
      .toReversed()
      .map(({ record: { revision, deployedAt, status, chart, description } }) => [
        String(revision),
        timeOf(deployedAt),
        status,
        `${chart.name}-${chart.version}`,
        chart.appVersion ?? '',
        redactor.text(description),
      ]),
  )

export function table(header: string[], body: string[][]): string {
  const rows = [header, ...body].map((cells) => cells.map((cell) => oneLine(printable(cell))))
  const widths = header
    .slice(0, -1)
    .map((_, at) => rows.reduce((widest, cells) => Math.max(widest, cells[at]?.length ?? 0), 0))
  return rows
    .map(
      (cells) =>
        `${cells
          .map((cell, at) => cell.padEnd(widths[at] ?? 0))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('')
}
