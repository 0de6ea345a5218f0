/** The largest input: a file, or a release record once it is unpacked. Real ones are a few MiB. */
export const MAX_BYTES = 32 * 1024 * 1024

export const SIZE_LIMIT = `the limit of ${MAX_BYTES / 2 ** 20} MiB`
