// Compiles the user's CEL health rules. This module is loaded only when rules are given.
import { Environment, ParseError, TypeError as CelTypeError } from '@marcbachmann/cel-js'
import { failed, ready, unknown, waiting, type HealthRule, type UserRules } from '../../decision/verdict.js'
import { mapLeaves, numberAt, stringAt, valueAt } from '../../kube/json.js'
import { readWhole } from '../../kube/snapshot.js'
import { messageOf, UserError } from '../../text/errors.js'
import { quoted } from '../../text/printable.js'
import { joinMessage, oneLine } from '../../text/words.js'
import { conditionSignals, conditionsOf } from './conditions.js'
import type { RuleSource } from './rule-source.js'

const environment = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  enableOptionalTypes: true,
})

const OUTCOMES = {
  inProgress: waiting,
  failed: (reason: string) => ({ ...failed(reason), recoverable: true }),
  current: ready,
}

/** Compiles the rules, keyed by kind in lower case. Throws a `UserError` with the position if one is not valid CEL. */
export const compileRules = (sources: RuleSource[]): UserRules =>
  new Map(sources.map((source) => [source.kind.toLowerCase(), compileRule(source)]))

/** See https://github.com/fluxcd/pkg/blob/e2cfd1a2d181/runtime/cel/status_evaluator.go#L75-L126 */
function compileRule({ kind, expressions }: RuleSource): HealthRule {
  const programs = expressions.map(({ name, text }) => ({
    name,
    label: `the rule's ${name} (${oneLine(text)})`,
    run: compile(text, `${name} of ${kind}`),
  }))
  return (live, { snapshot }) => {
    const object = readWhole(snapshot, live)
    const [observed, { generation }] = [numberAt(object, 'status', 'observedGeneration'), object.metadata]
    if (observed !== undefined && generation !== undefined && observed !== generation) {
      return waiting(`status.observedGeneration is ${observed}, and the generation is ${generation}`)
    }

    const trouble =
      conditionSignals(conditionsOf(valueAt(object, 'status'))).find(({ meaning }) => meaning !== 'good')?.quote ??
      quoted(stringAt(object, 'status', 'message'))
    const variables = mapLeaves(object, toBigInt) as Record<string, unknown>
    for (const { name, label, run } of programs) {
      try {
        const result: unknown = run(variables)
        if (typeof result !== 'boolean') {
          return unknown({ type: 'fatal', message: `${label} for ${kind} gives neither true nor false` })
        }
        if (result) return OUTCOMES[name](joinMessage(`${label} is true`, name !== 'current' && trouble))
      } catch (error) {
        // The error nearly always means that the operator has yet to write a field.
        return waiting(joinMessage(`${label} cannot be evaluated yet`, quoted(summaryOf(error))))
      }
    }
    return waiting(joinMessage(`${programs.at(-1)?.label} is false`, trouble))
  }
}

function compile(text: string, name: string) {
  try {
    const program = environment.parse(text)
    const { error } = program.check()
    if (error) throw error
    return program
  } catch (error) {
    const range = error instanceof ParseError || error instanceof CelTypeError ? error.range : undefined
    const before = text.slice(0, range?.start ?? text.length).split('\n')
    const position = `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`
    throw new UserError(`Input rules: ${name} is not valid CEL at ${position} of the expression: ${summaryOf(error)}`)
  }
}

/** The rest of the library's message is a picture of the position. */
const summaryOf = (error: unknown): string => messageOf(error).split('\n')[0] ?? ''

/** Kubernetes gives CEL whole numbers as `int`, which the library takes as a bigint. */
const toBigInt = (leaf: unknown): unknown => (Number.isInteger(leaf) ? BigInt(leaf as number) : leaf)
