// Safe steps through data whose shape nobody has checked: manifests, records and custom resources.

export type Fields = Record<string, unknown>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((at, key) => (isFields(at) && Object.hasOwn(at, key) ? at[key] : undefined), value)
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = dig(value, ...path)
  return typeof found === 'string' && found !== '' ? found : undefined
}

export function numberAt(value: unknown, ...path: string[]): number | undefined {
  const found = dig(value, ...path)
  return typeof found === 'number' ? found : undefined
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = dig(value, ...path)
  return Array.isArray(found) ? found : []
}

export function fieldsAt(value: unknown, ...path: string[]): Fields {
  const found = dig(value, ...path)
  return isFields(found) ? found : {}
}

/** The entries of a map that are strings, as in labels. */
export function stringsAt(value: unknown, ...path: string[]): Record<string, string> {
  const entries = Object.entries(fieldsAt(value, ...path))
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'))
}

/** JSON.parse quotes its input when it fails, and the input may be a secret. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
