// The plan's rows, as the Markdown and the text forms show them.
import type { PlannedChange, PlannedField, PlannedHook, Report } from '../findings/report.js'
import { labelOf } from '../findings/subject.js'
import { pluralize } from '../text/words.js'
import { withoutChecksums } from './checksums.js'

export interface PlanRow {
  label: string
  change: string
  fields: string[]
}

const MAX_FIELDS = 10

/** An object that only follows the chart's version gets a row only if that restarts its pods. */
export function planRows({ plan, releases }: Report): PlanRow[] {
  const labelFor = (planned: PlannedChange | PlannedHook) => labelOf({ ...planned, release: '' }, releases)
  const objects = withoutChecksums(
    (plan?.changes ?? []).filter(({ change, restarts }) => change !== 'relabelled' || restarts),
  )
  return [
    ...objects.map((planned) => ({
      label: labelFor(planned),
      change: describeChange(planned),
      fields: describeFields(planned),
    })),
    ...(plan?.hooks ?? []).map((hook) => ({
      label: labelFor(hook),
      change: `${hook.change}, and runs as a ${hook.events.join(' and ')} hook`,
      fields: describeFields(hook),
    })),
  ]
}

function describeChange({ change, restarts, downtime }: PlannedChange): string {
  if (change === 'kept') return 'leaves the chart, and is kept'
  if (!restarts) return change
  return `changed, and its pods restart${downtime ? ' with downtime' : ''}`
}

function describeFields({ change, fields }: PlannedChange | PlannedHook): string[] {
  if (change === 'relabelled') return ["only the chart's version, which is in its pod template"]
  const more = fields.length - MAX_FIELDS
  return [
    ...fields.slice(0, MAX_FIELDS).map(describeField),
    ...(more > 0 ? [`and ${pluralize(more, 'more field')}`] : []),
  ]
}

export function describeField({ path, change, line, before, after }: PlannedField): string {
  const where = `${path.replace(/^spec\.template\.spec\./, '')}${line ? `, line ${line}` : ''}`
  if (before && after && before !== after) return `${where}: ${before} → ${after}`
  const value = change !== 'changed' && (before ?? after)
  return `${where}: ${change}${value ? ` ${value}` : ''}`
}
