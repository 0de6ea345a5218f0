import { unique } from './collections.js'
import { listAt, stringAt, stringMapAt } from './json.js'
import type { Labels } from './object.js'

export interface Requirement {
  key: string
  operator: string
  values: string[]
}

/** Every requirement must hold; none selects everything. */
export type Selector = readonly Requirement[]

export const fromLabels = (labels: Labels): Selector =>
  Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }))

/** Converts a Kubernetes label selector, with its `matchLabels` and `matchExpressions`. */
export function fromLabelSelector(selector: unknown): Selector {
  const expressions = listAt(selector, 'matchExpressions').map((expression) => ({
    key: stringAt(expression, 'key') ?? '',
    operator: stringAt(expression, 'operator') ?? '',
    values: listAt(expression, 'values').map(String),
  }))
  return [...fromLabels(stringMapAt(selector, 'matchLabels')), ...expressions]
}

export function satisfies(labels: Labels, { key, operator, values }: Requirement): boolean {
  const value = Object.hasOwn(labels, key) ? labels[key] : undefined
  if (operator === 'Exists') return value !== undefined
  if (operator === 'DoesNotExist') return value === undefined
  return (value !== undefined && values.includes(value)) === (operator === 'In')
}

export const selects = (selector: Selector, labels: Labels = {}): boolean =>
  selector.every((requirement) => satisfies(labels, requirement))

/** Formats a selector in the syntax of `kubectl -l`. */
export const formatSelector = (selector: Selector): string => selector.map(formatRequirement).join(',')

function formatRequirement({ key, operator, values }: Requirement): string {
  if (operator === 'Exists') return key
  if (operator === 'DoesNotExist') return `!${key}`
  if (values.length === 1) return `${key}${operator === 'In' ? '=' : '!='}${values.join()}`
  return `${key} ${operator.toLowerCase()} (${values.join()})`
}

const MAX_VALUES = 20
const LABEL_VALUE = /^([a-z\d]([\w.-]{0,61}[a-z\d])?)?$/i
const LABEL_KEY = /^([a-z\d]([a-z\d.-]{0,251}[a-z\d])?\/)?[a-zA-Z\d]([\w.-]{0,61}[a-zA-Z\d])?$/

/** A narrow selector that matches every one of the label sets, so that one request can serve them all. */
export function commonSelector(labelSets: readonly Labels[]): Selector {
  const shared = Object.keys(labelSets[0] ?? {}).filter((key) => labelSets.every((set) => Object.hasOwn(set, key)))
  return shared
    .filter((key) => LABEL_KEY.test(key))
    .map((key) => {
      const values = unique(labelSets.map((labels) => labels[key] ?? ''))
      const listable = values.length <= MAX_VALUES && values.every((value) => value && LABEL_VALUE.test(value))
      return listable ? { key, operator: 'In', values } : { key, operator: 'Exists', values: [] }
    })
}
