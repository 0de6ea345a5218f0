import fc from 'fast-check'

/** Seeded, so that a failure can be repeated. FUZZ_RUNS and FUZZ_SEED make a longer or a different search. */
const SEARCH = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) }

export const holds = (...arbitrariesAndPredicate) => fc.assert(fc.property(...arbitrariesAndPredicate), SEARCH)

export const holdsAsync = (...arbitrariesAndPredicate) =>
  fc.assert(fc.asyncProperty(...arbitrariesAndPredicate), SEARCH)

/** Text glued together from these pieces, which finds more than random characters do. */
export const textOf = (pieces, maxLength = 12) =>
  fc
    .array(
      fc.oneof(
        { weight: 5, arbitrary: fc.constantFrom(...pieces) },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
      ),
      { maxLength },
    )
    .map((parts) => parts.join(''))
