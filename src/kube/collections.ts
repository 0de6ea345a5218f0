/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)]

/** The first item for each key. */
export const uniqueBy = <T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] =>
  [...groupBy(items, keyOf).values()].map(([first]) => first)

export const isPresent = <T>(value: T): value is NonNullable<T> => value !== undefined && value !== null

/** Remembers a pure function's result for as long as its argument lives. */
export function memoize<A extends object, R>(compute: (argument: A) => R): (argument: A) => R {
  const results = new WeakMap<A, R>()
  return (argument) => {
    if (!results.has(argument)) results.set(argument, compute(argument))
    return results.get(argument) as R
  }
}

/** Remembers a pure function's result until it is called with another argument. */
export function memoizeLast<A, R>(compute: (argument: A) => R): (argument: A) => R {
  let last: { argument: A; result: R } | undefined
  return (argument) => {
    if (!last || last.argument !== argument) last = { argument, result: compute(argument) }
    return last.result
  }
}
