import { isJsonObject, stringAt, valueAt } from '../../kube/json.js'
import { kindKey, kindOf } from '../../kube/object.js'
import { UserError } from '../../text/errors.js'
import { parseYaml } from '../../text/yaml.js'

/** The expressions of a rule, in the order in which Flux evaluates them. */
const EXPRESSIONS = ['inProgress', 'failed', 'current'] as const

/** One of Flux's `healthCheckExprs`, not yet compiled. */
export interface RuleSource {
  /** The `kindKey` of the kind that the rule judges, in any API version. */
  kind: string
  expressions: { name: (typeof EXPRESSIONS)[number]; text: string }[]
}

/**
 * Parses health rules from YAML: a list, a single rule, or a Kustomization with `healthCheckExprs`. Throws a
 * `UserError` if there is no rule, if one is malformed, or if two are for the same kind.
 */
export function parseRules(text: string, source: string): RuleSource[] {
  const entries = parseYaml(text, source).flatMap(({ value }) =>
    [valueAt(value, 'spec', 'healthCheckExprs') ?? valueAt(value, 'healthCheckExprs') ?? value].flat(),
  )
  if (!entries.length) throw new UserError(`${source} holds no rules`)
  const rules = entries.map((entry, index) => toRule(entry, `rule ${index + 1}`))
  const twice = rules.find(
    (rule, index) => rules.findIndex(({ kind }) => kind.toLowerCase() === rule.kind.toLowerCase()) < index,
  )
  if (twice) throw new UserError(`there are two rules for ${twice.kind}`)
  return rules
}

function toRule(entry: unknown, name: string): RuleSource {
  const [apiVersion, kind] = [stringAt(entry, 'apiVersion'), stringAt(entry, 'kind')]
  if (!isJsonObject(entry) || !apiVersion || !kind) throw new UserError(`${name} needs apiVersion, kind and current`)
  if (!/^[a-z][a-z\d-]*$/i.test(kind)) throw new UserError(`${name}: ${JSON.stringify(kind)} is not the name of a kind`)
  const stray = Object.keys(entry).find((key) => !['apiVersion', 'kind', ...EXPRESSIONS].includes(key))
  if (stray) {
    throw new UserError(
      `${name} (${kind}) has the field ${stray}, and takes only apiVersion, kind, ${EXPRESSIONS.join(', ')}`,
    )
  }

  const expressions = EXPRESSIONS.flatMap((key) => {
    const value = entry[key] ?? ''
    if (typeof value !== 'string' && typeof value !== 'boolean') {
      throw new UserError(`${name} (${kind}): ${key} must be an expression; put it in quotes`)
    }
    return value === '' ? [] : { name: key, text: String(value).trim() }
  })
  if (expressions.at(-1)?.name !== 'current') throw new UserError(`${name} (${kind}) needs current`)
  return { kind: kindKey(kindOf({ apiVersion, kind })), expressions }
}
