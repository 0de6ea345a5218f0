// Seeded races of five steps on one release. What each step did is taken from the cluster and from its Helm, not from its report.
import { existsSync, readFileSync, readlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as o from './objects.js'
import { randomFrom } from './random.js'
import { createWorld, logged } from './world.js'

const STEPS = 5

const version = (step, isBroken) =>
  o.deployment('web', o.pod({ readyAfter: 1 }, { container: { image: isBroken ? `no tag ${step}:` : `app:${step}` } }))

/** A `helm` that notes its process ID and, before a rollback, whose revision is the newest. */
const spyOn = (helm) => `#!/bin/sh
echo $$ > "pid-$STEP"
[ "$1" = rollback ] && ${helm} get values web -n "$NAMESPACE" -o json >> "undone-$STEP"
exec ${helm} "$@"
`

const linesOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [])

/** As when the runner's machine dies. */
function killHelm({ folder }, step) {
  const [pid] = linesOf(join(folder, `pid-${step}`))
  try {
    if (readlinkSync(`/proc/${pid}/cwd`) === folder) process.kill(Number(pid), 'SIGKILL')
  } catch {
    // It has ended.
  }
}

/** Gives what went wrong, and how often the interesting things happened. */
export async function race(cluster, seed) {
  const { random, pick } = randomFrom(seed)
  const w = await createWorld({ cluster, helm: seed % 2 ? 'helm3' : 'helm' })
  await w.settle([version('first', false)])
  const PATH = `${dirname(w.write('bin/helm', spyOn(w.helmPath), { mode: 0o755 }))}:${w.env.PATH}`
  const plans = Array.from({ length: STEPS }, (_, step) => ({
    step,
    isBroken: random() < 0.5,
    waits: random() < 0.5,
    signal: pick([undefined, undefined, undefined, undefined, 'SIGINT', 'SIGINT', 'SIGKILL']),
    startsAt: random() * 2000,
    struckAfter: random() * 2500,
  }))

  async function play({ step, isBroken, waits, signal, startsAt, struckAfter }) {
    w.write(`chart-${step}/Chart.yaml`, 'apiVersion: v2\nname: web\nversion: 1.0.0')
    w.write(`chart-${step}/templates/all.yaml`, [version(step, isBroken)])
    const deploy = `echo my turn; helm upgrade web chart-${step} --set step=${step} --history-max=0 ${waits ? '--wait' : ''}`
    await sleep(startsAt)
    const running = w.gate(
      { deploy, rollback: true, repair: true, timeout: '4m' },
      { PATH, STEP: step, NAMESPACE: w.namespace },
    )
    if (signal) {
      await logged(running, 'my turn')
      await sleep(struckAfter)
      if (running.child.kill(signal) && signal === 'SIGKILL') killHelm(w, step)
    }
    const { result, reason, report } = await running
    const undone = linesOf(join(w.folder, `undone-${step}`)).map((values) => JSON.parse(values)?.step)
    return { step, isBroken, signal, result, reason, report, undone }
  }
  const steps = await Promise.all(plans.map(play))

  const killed = steps.filter(({ signal }) => signal === 'SIGKILL')
  const pending = (await w.history()).flatMap((status, index) =>
    status.startsWith('pending') ? { status, revision: index + 1 } : [],
  )
  const faults = steps.flatMap(({ step, isBroken, signal, result, reason, undone }) => [
    ...undone.filter((owner) => owner !== step).map((owner) => `step ${step} rolled back the revision of ${owner}`),
    ...(isBroken && result === 'pass' ? [`step ${step} passed a broken revision`] : []),
    ...(!isBroken && !signal && result !== 'pass' ? [`step ${step} failed a healthy revision: ${reason}`] : []),
  ])
  for (const { status, revision } of pending) {
    const { config } = JSON.parse(await w.record(revision))
    const isOfTheDead = killed.some(({ step, undone }) =>
      status === 'pending-rollback' ? undone.length : step === config.step,
    )
    if (!isOfTheDead) faults.push(`a living step left revision ${revision} ${status}`)
  }
  if (!killed.length && (await w.list('leases')).length) faults.push('a living step left its Lease')
  await w.kubectl('delete', 'deployments', '--all', '--wait=false')

  const count = (holds) => steps.filter(holds).length
  const tally = {
    rollbacks: count(({ undone }) => undone.length),
    killed: count(({ signal, result }) => signal === 'SIGKILL' && !result),
    cancelled: count(({ reason }) => reason?.startsWith('Cancelled')),
    repairs: count(({ report }) => report?.findings.some(({ code }) => code.startsWith('repaired'))),
  }
  return { seed, faults, tally }
}
