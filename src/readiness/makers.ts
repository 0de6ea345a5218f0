// A Secret or ConfigMap that a pod lacks may be one that another object of the step is meant to make.
import type { Cause } from '../diagnosis/cause.js'
import { passes } from '../health/verdict.js'
import { memoize } from '../kube/collections.js'
import { listAt } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import { kubectl, type KubeObject } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import type { JudgedObject } from './object.js'

/** Without the places in which a pod only reads it. */
const textOf = memoize((object: KubeObject): string =>
  JSON.stringify(isWorkload(object) && 'spec' in object ? object.spec : object, (key, value: unknown) =>
    isWorkload(object) && /^(valueFrom|envFrom|volumes|volumeMounts|labels|selector)$/.test(key) ? undefined : value,
  ),
)

/** A Certificate or an ExternalSecret that names it, or a workload that is told its name. */
function namesIt({ live, ref }: JudgedObject, name: string): boolean {
  if (!live) return false
  if (!isBuiltIn(ref)) return name.startsWith(ref.name) || textOf(live).includes(`"${name}"`)
  return isWorkload(live) && textOf(live).includes(name)
}

/** Whether one of the step's Roles allows creating Secrets or ConfigMaps. A controller then need not be told a name. */
export const grantsCreating = (objects: JudgedObject[]): boolean =>
  objects
    .filter(({ ref }) => ref.kind.endsWith('Role'))
    .flatMap(({ live }) => listAt(live, 'rules'))
    .some((rule) => {
      const has = (field: string, ...wanted: string[]) =>
        [...wanted, '*'].some((word) => listAt(rule, field).includes(word))
      return has('verbs', 'create') && has('resources', 'secrets', 'configmaps')
    })

export const mayMake = (maker: JudgedObject, name: string, mayCreate: boolean): boolean =>
  namesIt(maker, name) || (mayCreate && maker.live !== undefined && isWorkload(maker.live))

/** Where a custom resource should make what is missing and says why it cannot, that is the cause. */
export function namingMakers(objects: JudgedObject[]): (object: JudgedObject) => JudgedObject {
  const troubled = objects.filter(
    ({ ref, verdict }) => !isBuiltIn(ref) && !passes(verdict) && verdict.state !== 'unknown',
  )
  const explain = (cause: Cause, { ref }: JudgedObject): Cause => {
    const { missingObject: name, message } = cause
    const candidates = name
      ? troubled.filter((other) => other.ref !== ref && other.ref.namespace === ref.namespace && namesIt(other, name))
      : []
    const maker = candidates.find((other) => /Secret|Certificate|Bundle/.test(other.ref.kind)) ?? candidates[0]
    if (!maker) return cause
    const who = `${maker.ref.kind} ${maker.ref.name}`
    return {
      ...cause,
      message: `${message}, which ${who} should make: ${maker.verdict.reason}`,
      fix: `Start from what keeps ${who} from making it: ${kubectl('describe', maker.ref)}`,
    }
  }
  return (object) => ({ ...object, causes: object.causes.map((cause) => explain(cause, object)) })
}
