// Runs the real stages, loop and executor on a fake cluster, or one decision by itself.
import { expect } from '@jest/globals'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { assessChecks } from '../../src/checks/checks.js'
import { Observations } from '../../src/decision/observations.js'
import '../../src/health/custom/cel.js'
import { memoize } from '../../src/kube/collections.js'
import { readOptions } from '../../src/options/read.js'
import { assessReadiness } from '../../src/readiness/readiness.js'
import { buildReport } from '../../src/report/build.js'
import { runGate } from '../../src/run/run.js'
import { settingsOf } from '../../src/run/settings.js'
import { teaching, teachInputs } from '../../src/run/teaching.js'
import { Redactor } from '../../src/secrets/redactor.js'
import { FailingReads } from './failing-reads.js'
import { NOW } from './fake-cluster.js'
import { fakeSystem } from './fake-system.js'
import { toYaml } from './world.js'

/** An input that is a list of objects becomes a file, until `cleanUp` is called. */
function sourceOf(inputs) {
  const folder = Object.values(inputs).some(Array.isArray) && mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
  const given = { release: 'web', ...inputs }
  function source(name) {
    if (!Array.isArray(given[name])) return given[name]?.toString()
    writeFileSync(join(folder, name), toYaml(given[name]))
    return join(folder, name)
  }
  return { source, cleanUp: () => folder && rmSync(folder, { recursive: true }) }
}

const targetOf = ({ namespace = 'shop' }) => ({ namespace, context: 'test' })

export const settingsFor = memoize((inputs) => {
  const { source, cleanUp } = sourceOf(inputs)
  try {
    const { options } = readOptions(source)
    return settingsOf(options, targetOf(options), {}, undefined)
  } finally {
    cleanUp()
  }
})

/** For calling a decision directly. `after` is the context of the evaluation before it. */
export const contextOf = (
  cluster,
  inputs = {},
  { seconds = 0, fails, attempts = new Map(), redactor = new Redactor(), after } = {},
) => ({
  snapshot: teaching(cluster.snapshot(fails), redactor),
  settings: settingsFor(inputs),
  now: NOW + seconds * 1000,
  confirming: true,
  attempts,
  timeLeft: Infinity,
  observations: new Observations(after?.observations),
})

export function reportOf(
  assessment,
  { mode = 'install-wait', seconds = 0, ranOutOfTime, redactor = new Redactor() } = {},
) {
  return buildReport(
    assessment,
    {
      result: assessment.outcome === 'wait' ? 'timeout' : assessment.outcome,
      mode,
      context: 'test',
      startedAt: NOW,
      decidedAt: NOW + seconds * 1000,
      endedAt: NOW + seconds * 1000,
      cancelled: false,
      ranOutOfTime,
    },
    redactor,
  )
}

/** As in the real snapshot, an evaluation that is repeated sends no request again. */
function answeringOnce(cluster) {
  const answers = new Map()
  function respond(request) {
    const key = JSON.stringify(request)
    if (!answers.has(key)) answers.set(key, cluster.respond(request))
    return answers.get(key)
  }
  return Object.assign(Object.create(cluster), { respond })
}

/** For `test` and `smoke`, on releases that are ready. Each call is one check. */
export function checksOn(cluster, inputs) {
  let after = contextOf(cluster, inputs)
  const ready = assessReadiness(after)
  const redactor = new Redactor()
  teachInputs(after.settings, redactor)
  let previous
  return (options) => {
    const failingReads = new FailingReads()
    const fails = (access) => failingReads.problemOf(access) ?? options?.fails?.(access)
    const answering = answeringOnce(cluster)
    after = previous = failingReads.evaluate(() => {
      const context = contextOf(answering, inputs, { ...options, fails, redactor, after })
      return { ...assessChecks(context, ready, previous), observations: context.observations }
    })
    expect(failingReads.falsePasses).toEqual([])
    const report = reportOf(previous, { redactor })
    return { ...previous, report, reason: report.reason }
  }
}

/** What a run has decided and done, in no words that may change. */
const outlineOf = ({ result, findings }, stages, writes) =>
  [
    `${result} after ${stages.join(', ') || 'no stage'}`,
    ...findings.map(({ level, code }) => `${level} ${code}`),
    ...writes.map((write) => `writes: ${write}`),
  ].join('; ')

/**
 * One whole run, with a `timeout` in seconds. It is cancelled at the second `cancelAt`, and `onStage` can cancel or crash it. The
 * other options are those of `fakeSystem`. A `script` is the deploy command.
 *
 * Unless its case `isGenerated` from a seed, each run is held to the outline that is recorded in `__snapshots__`, and to `FailingReads`.
 */
export async function gate(
  cluster,
  inputs = {},
  { timeout = 60, env = {}, likeHelm, cancelAt, onStage, isGenerated, ...world } = {},
) {
  const system = fakeSystem(cluster, { ...world, failingReads: isGenerated ? undefined : new FailingReads() })
  const { clock } = system
  const [cancelled, forced, crashed] = [new AbortController(), new AbortController(), new AbortController()]
  const [stages, debug, lines, published] = [[], [], [], []]
  function cancel() {
    cancelled.abort()
    clock.after(6000, () => forced.abort())
  }
  const crash = () => (crashed.abort(new Error('boom')), cancel())
  const host = {
    env,
    likeHelm,
    cancelled: cancelled.signal,
    forced: forced.signal,
    crashed: crashed.signal,
    findTarget(options) {
      if (cancelAt !== undefined) clock.after(cancelAt * 1000, cancel)
      return targetOf(options)
    },
    display: {
      line: (text) => lines.push(text),
      debug: (text) => debug.push(text),
      progress() {},
      relay() {},
      async group(stage, work) {
        stages.push(stage)
        onStage?.(stage, { ...system, cancel, crash })
        return work()
      },
    },
    publish: (report) => void published.push({ report, seconds: clock.seconds }),
  }
  const { source, cleanUp } = sourceOf({
    timeout: `${timeout}s`,
    deploy: world.script && 'script',
    check: world.check && 'check',
    ...inputs,
  })
  const report = await clock.run(runGate(source, host, system)).finally(cleanUp)
  if (!isGenerated) {
    expect(system.failingReads.falsePasses).toEqual([])
    expect(outlineOf(report, stages, system.writes)).toMatchSnapshot()
  }
  const findings = report.findings.map(
    ({ level, kind, name, message }) => `${level}: ${kind && `${kind} ${name}: `}${message}`,
  )
  const { result, reason } = report
  const answer = {
    result,
    reason,
    seconds: clock.seconds,
    writes: system.writes,
    findings,
    report,
    stages,
    debug,
    lines,
    published,
  }
  // Left out of JSON, in which tests search the answer for secrets.
  return Object.defineProperty(answer, 'system', { value: system })
}
