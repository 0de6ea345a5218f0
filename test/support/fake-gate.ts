// Runs a mode's decisions on a fake cluster, with a clock that jumps.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { assessChecks } from '../../src/checks/assess.js'
import { actionKey, refusalOf } from '../../src/engine/action.js'
import { compileRules } from '../../src/health/custom/cel.js'
import { findHistories, readRevision } from '../../src/helm/history.js'
import { hasKeepPolicy } from '../../src/helm/inventory.js'
import { withStatus } from '../../src/helm/set-status.js'
import { memoize } from '../../src/kube/collections.js'
import { kindOf } from '../../src/kube/object.js'
import { isPermanent } from '../../src/kube/result.js'
import { policyOf, readinessCheck } from '../../src/run/readiness.js'
import { basePolicyOf } from '../../src/run/session.js'
import { readOptions } from '../../src/options/read.js'
import { assessReadiness } from '../../src/readiness/assess.js'
import { buildReport } from '../../src/report/build.js'
import { secretsOfDraft } from '../../src/report/draft.js'
import { assessTeardown } from '../../src/teardown/assess.js'
import { Redactor } from '../../src/text/redact.js'
import { NOW } from './fake-cluster.js'
import { toYaml } from './world.js'

/** An input that is a list of objects becomes a file. */
const optionsOf = memoize((inputs) => {
  const folder = Object.values(inputs).some(Array.isArray) && mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
  const given = { release: 'web', ...inputs }
  try {
    return readOptions((name) => {
      if (!Array.isArray(given[name])) return given[name]?.toString()
      writeFileSync(join(folder, name), toYaml(given[name]))
      return join(folder, name)
    }).options
  } finally {
    if (folder) rmSync(folder, { recursive: true })
  }
})

const basePolicyFor = (options) =>
  basePolicyOf(options, { namespace: options.namespace ?? 'shop', context: 'test' }, {})

/** For calling a decision directly: its policy, the context of one check, and the report of its answer. */
export const policyFor = (inputs) => policyOf(optionsOf(inputs), basePolicyFor(optionsOf(inputs)), undefined)

export const checkOf = (cluster, { seconds = 0, fails, attempts = new Map() } = {}) => ({
  snapshot: cluster.snapshot(fails),
  now: NOW + seconds * 1000,
  confirming: true,
  attempts,
})

export function redactorFor(draft) {
  const redactor = new Redactor()
  redactor.learn(secretsOfDraft(draft))
  return redactor
}

export const reportOf = (assessment, { mode = 'install-wait', seconds = 0, ranOutOfTime } = {}) =>
  buildReport(
    assessment,
    {
      result: assessment.outcome === 'wait' ? 'timeout' : assessment.outcome,
      mode,
      context: 'test',
      startedAt: NOW,
      endedAt: NOW + seconds * 1000,
      cancelled: false,
      ranOutOfTime,
    },
    redactorFor(assessment),
  )

/** For `test` and `smoke`, on releases that are ready. Each call is one check. */
export function checksOn(cluster, inputs) {
  const policy = policyFor(inputs)
  const ready = assessReadiness(checkOf(cluster), policy, undefined)
  let previous
  return (options) => {
    previous = assessChecks(checkOf(cluster, options), policy, ready, previous)
    return { ...previous, report: reportOf(previous), reason: reportOf(previous).reason }
  }
}

function assessorOf(options, saved) {
  const basePolicy = basePolicyFor(options)
  if (options.mode !== 'delete-wait') {
    return readinessCheck(options, basePolicy, options.rules && compileRules(options.rules), () => false)
  }
  return (view, previous) => assessTeardown(view, { ...options, ...basePolicy, saved }, previous)
}

/** Helm deletes what its manifest names, whoever has it now. */
function uninstall(cluster, release) {
  const snapshot = cluster.snapshot()
  const [history] = findHistories(snapshot, release, 'secret').value
  const objects = history ? readRevision(snapshot, history.revisions[0]).value.objects : []
  for (const { object } of objects.filter((declared) => !hasKeepPolicy(declared.object))) {
    const live = snapshot.get(
      kindOf(object),
      object.metadata.namespace || release.namespace,
      object.metadata.name,
    ).value
    if (live) cluster.delete(live)
  }
  history?.revisions.forEach(({ stored }) => cluster.delete(stored))
}

function carryOut(cluster, action) {
  if (action.type === 'delete') cluster.delete(action.object)
  else if (action.type === 'uninstall') uninstall(cluster, action.precondition.release)
  else cluster.add(withStatus(action.record, action.status), { resourceVersion: 'repaired' })
}

const describeAction = ({ type, object, rule, precondition, record, status }) =>
  ({
    delete: `delete ${object?.kind}/${object?.metadata.name} by ${rule}`,
    uninstall: `uninstall ${precondition.release.name}`,
    repair: `mark ${record?.metadata.name.split('.').at(-1)} ${status}`,
  })[type]

/**
 * Checks the cluster every few seconds until the answer is known or the time is up, and carries out the actions.
 * `fails` spoils reads, `refuses` spoils writes, `queues` holds them back, and `meanwhile` is called with the seconds that have passed.
 */
export function gate(
  cluster,
  inputs = {},
  { fails, refuses = () => undefined, meanwhile, queues, saved = [], timeout = 60, every = 5 } = {},
) {
  const options = optionsOf(inputs)
  const assess = assessorOf(options, saved)
  const attempts = new Map()
  const writes = []
  let [assessment, seconds] = [undefined, 0]
  for (; ; seconds += every) {
    meanwhile?.(seconds)
    assessment = assess(checkOf(cluster, { seconds, fails, attempts }), assessment)
    const due = options.dryRun ? [] : assessment.actions.filter((action) => !refusalOf(attempts.get(actionKey(action))))
    if ((assessment.outcome !== 'wait' && !assessment.keepWaiting && !due.length) || seconds >= timeout) break
    for (const action of queues ? [] : due) {
      const problem = refuses(action)
      const state = !problem ? 'done' : isPermanent(problem) ? 'refused' : 'failed'
      attempts.set(actionKey(action), { action, state, started: true, failures: problem ? [problem] : [] })
      if (problem) continue
      carryOut(cluster, action)
      writes.push(describeAction(action))
    }
  }
  const report = reportOf(assessment, { mode: options.mode, seconds, ranOutOfTime: seconds >= timeout })
  const findings = report.findings.map(
    ({ level, kind, name, message }) => `${level}: ${kind && `${kind} ${name}: `}${message}`,
  )
  return { result: report.result, reason: report.reason, seconds, writes, findings, report }
}
