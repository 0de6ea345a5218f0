// Faults that need no server to be seen. They are found without the right to a dry run, and in hooks too.
import type { Method } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import type { Declared } from '../helm/pairs.js'
import { groupBy } from '../kube/collections.js'
import { declaredPodOf } from '../kube/declared-pod.js'
import { objectAt } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import { containersOf, type PodContainer } from '../kube/pods.js'
import { parseQuantity } from '../kube/quantity.js'
import { quoted } from '../text/printable.js'

export const REFUSED = 'the upgrade would be refused'

/** Finds invalid quantities and repeated variables in one object of the next manifest. */
export function invalidFields(about: Declared, method: Method): Finding[] {
  const pod = isBuiltIn(about.ref) ? declaredPodOf(about.declared.object) : undefined
  const containers = pod ? containersOf(pod) : []
  const amounts = [
    ...containers.map(({ role, spec }) => ({ where: ` of ${role} ${spec.name}`, resources: spec.resources })),
    ...(about.ref.kind === 'PersistentVolumeClaim'
      ? [{ where: '', resources: objectAt(about.declared.object, 'spec', 'resources') }]
      : []),
  ]
  return [
    ...amounts.flatMap(({ where, resources }) => badQuantities(about, where, resources)),
    ...containers.flatMap((container) => repeatedVariables(about, container, method)),
  ]
}

const badQuantities = (about: Declared, where: string, resources: unknown): Finding[] =>
  ['requests', 'limits'].flatMap((field) =>
    Object.entries(objectAt(resources, field))
      .filter(
        ([, amount]) => typeof amount === 'string' && /\d/.test(amount) && parseQuantity(amount.trim()) === undefined,
      )
      .map(([name, amount]) =>
        finding(
          'upgrade-refused',
          about,
          `${REFUSED}: resources.${field}.${name}${where} is ${quoted(String(amount))}, which is not a quantity`,
          {
            anchors: [String(amount), `${name}:`],
            fix: 'Write a number with a suffix that Kubernetes knows, as in 512Mi, 2Gi or 250m.',
          },
        ),
      ),
  )

/**
 * Reports a variable that is listed twice, which server-side apply refuses. Before the first install this is only a
 * warning, since it is not known which Helm will run.
 */
function repeatedVariables(about: Declared, { role, spec }: PodContainer, method: Method): Finding[] {
  const repeated =
    method === 'client-side' ? [] : [...groupBy(spec.env ?? [], ({ name }) => name)].filter(([, all]) => all.length > 1)
  return repeated.map(([name]) =>
    finding(
      'upgrade-refused',
      about,
      `${method === 'server-side' ? REFUSED : 'Helm 4 would refuse it'}: ${role} ${spec.name} lists the variable ${name} more than once`,
      { level: method === 'server-side' ? 'error' : 'warning', anchors: [name, 'env:'], fix: 'List it only once.' },
    ),
  )
}
