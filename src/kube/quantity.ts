const SUFFIXES = new Map([
  ...['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'].map((suffix, index) => [suffix, 1000 ** (index - 3)] as const),
  ...['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'].map((suffix, index) => [suffix, 1024 ** (index + 1)] as const),
])

/** The amount in a Kubernetes quantity, such as `500m`, `0.5Gi` or `1e3`. */
export function parseQuantity(value: unknown): number | undefined {
  if (typeof value === 'number') return value
  const [, amount, suffix = ''] =
    (typeof value === 'string' && /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)([a-zA-Z]*)$/.exec(value)) || []
  const factor = SUFFIXES.get(suffix)
  return amount === undefined || factor === undefined ? undefined : Number(amount) * factor
}

/** Whether two quantities are equal, given that the API server rounds up to a thousandth. */
export function sameQuantity(a: unknown, b: unknown): boolean {
  const [x, y] = [parseQuantity(a), parseQuantity(b)]
  return x !== undefined && y !== undefined && Math.abs(x - y) < Math.max(0.00099, Math.abs(x) * 1e-14)
}
