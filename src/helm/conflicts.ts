// Helm 4 applies on the server, which refuses to change a field that somebody else has set.
import { unique } from '../kube/collections.js'
import { isHelm, isPerson } from '../kube/field-managers.js'
import { listUpTo } from '../text/words.js'
import { isHelmError } from './errors.js'

const MANAGER = String.raw` conflicts? with "([^"]{1,128})"(?: with subresource "\w+")?(?: using [\w./-]+)?(?: at [\dTZ:-]{20})?:`
const FIELDS = String.raw`((?:(?: -)? \.\S+)+)`
const CONFLICT = new RegExp(
  String.raw`conflict occurred while applying object [^\s/]*/(\S+) \S*, Kind=(\w+): Apply failed with \d+ conflicts?:((?:${MANAGER}${FIELDS})+)`,
  'g',
)

/**
 * Shortens each conflict that a line quotes from Helm to the object, the fields and their managers.
 * See NewConflictError in https://github.com/kubernetes/apimachinery/blob/v0.36.3/pkg/util/managedfields/internal/conflict.go
 */
export const shortenConflicts = (line: string): string =>
  line
    .replace(CONFLICT, (_, name: string, kind: string, conflicts: string) => {
      const owned = [...conflicts.matchAll(new RegExp(MANAGER + FIELDS, 'g'))].map(([, manager, list = '']) => {
        const fields = list.split(/(?: -)? \./).slice(1)
        return `${manager} manages ${listUpTo(fields.map((field) => field.replace(/\[\w+="([^"]*)"\]/g, '[$1]')))}`
      })
      return `conflict in ${kind} ${name}: ${owned.join(', and ')}`
    })
    .replaceAll(' && conflict in ', '; conflict in ')

/** Returns advice if Helm's error is a field conflict of server-side apply. */
export function conflictAdvice(error: string): string | undefined {
  const managers = [...error.matchAll(/conflicts? with "([^"]{1,128})"/g)].map(([, manager = '']) => manager)
  return isHelmError(error, 'conflict') ? adviceOnConflict(unique(managers)) : undefined
}

/**
 * Advises --force-conflicts only if no controller is among `managers`. A controller that loses its field acts on that,
 * and may send traffic to pods that nobody has approved.
 */
export function adviceOnConflict(managers: string[]): string {
  const controllers = managers.filter((manager) => !isPerson({ manager }) && !isHelm({ manager }))
  return controllers.length
    ? `Do not force the fields of ${listUpTo(controllers)}, since a controller may depend on them. Drop them from the chart, or give them their present values.`
    : "To put the chart's values back, add --force-conflicts to the Helm command. To keep the present ones, put them into the chart or drop those fields from it."
}
