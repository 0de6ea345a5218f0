/** A fault that the user can fix. Its message is the whole explanation, so it is shown without a stack trace. */
export class UserError extends Error {}

/**
 * A value is not of the form that its input takes. The message completes a sentence that begins with the input's name.
 */
export class WrongForm extends UserError {
  constructor(expected: string) {
    super(`takes ${expected}`)
  }
}

export function messageOf(error: unknown): string {
  if (typeof error !== 'object' || error === null || !('message' in error)) return String(error)
  // A dual-stack connection failure is an AggregateError with an empty message.
  return String(error.message) || (codeOf(error) ?? 'unknown error')
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined
}

/** What to tell the user of an error that ended the run. */
export const describeError = (error: unknown): string =>
  error instanceof UserError ? error.message : `helm-gate has a bug, please report it: ${messageOf(error)}`

/** An exit code, or the name of the signal that ended a program. */
export type Exit = number | string

export const describeExit = (exit: Exit): string =>
  typeof exit === 'number' ? `exited with code ${exit}` : `was ended by ${exit}`
