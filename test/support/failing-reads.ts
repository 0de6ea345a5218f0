// No read that fails may turn an evaluation into a pass. Every test that runs a decision on the fake cluster proves that for its own
// case: each evaluation is made again, once for each of its reads, with that read answering 503. It must not throw either.

const UNAVAILABLE = { type: 'transient', status: 503, message: 'the server is currently unable to handle the request' }

export class FailingReads {
  /** Each read that made an evaluation pass by failing. */
  falsePasses = []
  #made = new Set()
  #failing
  #tried = new Set()

  /** For the fake cluster's snapshot, which asks it before each read. */
  problemOf(access) {
    const read = [access.verb, access.namespace, access.group, access.resource, access.object].filter(Boolean).join(' ')
    if (!this.#failing) this.#made.add(read)
    return read === this.#failing ? UNAVAILABLE : undefined
  }

  evaluate(assess) {
    this.#made.clear()
    const assessment = assess()
    if (!assessment?.outcome) return assessment
    // A wait makes the same evaluation many times.
    const codes = assessment.findings.map(({ code }) => code).join()
    for (const read of this.#made) {
      const trial = `${assessment.outcome} with ${codes} passes if this fails: ${read}`
      if (this.#tried.has(trial)) continue
      this.#tried.add(trial)
      this.#failing = read
      if (assess().outcome === 'pass' && assessment.outcome !== 'pass') this.falsePasses.push(trial)
    }
    this.#failing = undefined
    return assessment
  }
}
