// A Secret or ConfigMap that a pod lacks may be one that another object of the step is meant to make.
import { isFault, type Cause } from '../decision/cause.js'
import { passes } from '../decision/verdict.js'
import { memoize } from '../kube/collections.js'
import { listAt, stringAt } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import { describeRef, kindOf, kubectl, type KubeObject } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import type { JudgedObject } from './object.js'

/** Serializes an object for a search by name, without the fields in which a pod only consumes a Secret or ConfigMap. */
const textOf = memoize((object: KubeObject): string =>
  JSON.stringify(isWorkload(object) && 'spec' in object ? object.spec : object, (key, value: unknown) =>
    isWorkload(object) && /^(valueFrom|envFrom|volumes|volumeMounts|imagePullSecrets|labels|selector)$/.test(key)
      ? undefined
      : value,
  ),
)

/** Whether the object mentions `name`, as a Certificate or an ExternalSecret does, or a workload in its arguments. */
export function namesIt(object: KubeObject | undefined, name: string): boolean {
  if (!object) return false
  if (!isBuiltIn(kindOf(object))) return name.startsWith(object.metadata.name) || textOf(object).includes(`"${name}"`)
  return isWorkload(object) && textOf(object).includes(name)
}

/** Whether one of the step's Roles allows creating Secrets or ConfigMaps. A controller then need not be told a name. */
export const grantsCreating = (objects: (KubeObject | undefined)[]): boolean =>
  objects
    .filter((object) => object?.kind.endsWith('Role'))
    .flatMap((role) => listAt(role, 'rules'))
    .some((rule) => {
      const has = (field: string, ...wanted: string[]) =>
        [...wanted, '*'].some((word) => listAt(rule, field).includes(word))
      return has('verbs', 'create') && has('resources', 'secrets', 'configmaps')
    })

export const mayMake = (maker: JudgedObject, name: string, mayCreate: boolean): boolean =>
  namesIt(maker.live, name) || (mayCreate && maker.live !== undefined && isWorkload(maker.live))

/**
 * Where cert-manager, External Secrets, Sealed Secrets, Vault's operator and Crossplane name the Secret that they
 * write.
 */
const TARGET_FIELDS = [
  'secretName',
  'target.name',
  'template.metadata.name',
  'destination.name',
  'writeConnectionSecretToRef.name',
]

/** The name of the Secret or ConfigMap that a custom resource exists to make, if it is of such a kind. */
export function targetOf(object: KubeObject | undefined): string | undefined {
  if (!object || isBuiltIn(kindOf(object))) return undefined
  const named = TARGET_FIELDS.map((path) => stringAt(object, 'spec', ...path.split('.'))).find(Boolean)
  return named ?? (/Secret$|^Bundle$/.test(object.kind) ? object.metadata.name : undefined)
}

/**
 * Returns a function that extends an object's causes. If a pod lacks a Secret or ConfigMap that an unready custom
 * resource should create, the cause then points to that resource.
 */
export function namingMakers(objects: JudgedObject[]): (object: JudgedObject) => JudgedObject {
  const troubled = objects.filter(
    ({ ref, verdict }) => !isBuiltIn(ref) && !passes(verdict) && verdict.state !== 'unknown',
  )
  const explain = (cause: Cause, { ref }: JudgedObject): Cause => {
    const { missingObject: name, message, fix } = cause
    if (!name) return cause
    const beside = troubled.filter((other) => other.ref !== ref && other.ref.namespace === ref.namespace)
    const certain = beside.find((other) => targetOf(other.live) === name)
    const maker = certain ?? beside.find((other) => !targetOf(other.live) && namesIt(other.live, name))
    if (!maker) return cause
    const who = describeRef(maker.ref)
    const look = kubectl('describe', maker.ref)
    return certain
      ? {
          ...cause,
          message: `${message}, which ${who} should make: ${maker.causes.find(isFault)?.message ?? maker.verdict.reason}`,
          fix: `Start from what keeps ${who} from making it: ${look}`,
        }
      : { ...cause, fix: `${fix ?? ''} If ${who} is meant to make it, start from why that is not ready: ${look}` }
  }
  return (object) => ({ ...object, causes: object.causes.map((cause) => explain(cause, object)) })
}
