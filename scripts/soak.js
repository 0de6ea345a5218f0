// Plays many schedules of faults, many races, and many stories of upgrades and command lines in which Helm is the judge.
// Usage: npm run soak [faults|races|helm|arguments] [HOW MANY] [FIRST BATCH OR SEED]. A single story or line is shown in detail.
import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from '../test/cluster/api.js'
import { provisionVolumes } from '../test/cluster/provisioner.js'
import { startCluster } from '../test/cluster/start.js'
import { startBench } from '../test/support/command-line-bench.js'
import { race } from '../test/support/races.js'
import { BATCH, playBatch } from '../test/support/schedules.js'
import { describeUpgrade, storyFrom } from '../test/support/stories.js'
import { playStory } from '../test/support/twins.js'

const RACES_AT_ONCE = 6
const STORIES_AT_ONCE = Number(process.env.STORIES_AT_ONCE ?? 10)

async function faults(cluster, schedules = 200, first = 0) {
  const outcomes = []
  for (let batch = first; outcomes.length < schedules; batch++) {
    outcomes.push(...(await playBatch(cluster, batch)))
    for (const { seed, name, fault, reason } of outcomes.slice(-BATCH)) {
      if (fault) console.log(`seed ${seed}, ${name}: ${fault}: ${reason}`)
    }
    console.log(`${outcomes.length} played`)
  }
  const count = (fault) => outcomes.filter((outcome) => outcome.fault === fault).length
  console.log(
    `${outcomes.length} schedules: ${count('false pass')} false passes, ${count('false failure')} false failures, ${count('error')} errors`,
  )
  const refusing = outcomes.filter(({ refuses }) => refuses)
  const passed = refusing.filter(({ result }) => result === 'pass')
  console.log(`${refusing.length} of them also answered 401 and 403, and ${passed.length} of those passed all the same`)
  console.log(
    `The latest answer came ${Math.max(...outcomes.map(({ overrun }) => overrun)).toFixed(1)} s after its timeout`,
  )
  return outcomes.every(({ fault }) => !fault)
}

async function races(cluster, count = 100, first = 0) {
  const seeds = Array.from({ length: count }, (_, n) => first + n).values()
  const outcomes = []
  async function work() {
    for (const seed of seeds) {
      const outcome = await race(cluster.info, seed)
      for (const fault of outcome.faults) console.log(`seed ${seed}: ${fault}`)
      if (outcomes.push(outcome) % 10 === 0) console.log(`${outcomes.length} played`)
    }
  }
  await Promise.all(Array.from({ length: RACES_AT_ONCE }, work))
  const sum = (name) => `${outcomes.reduce((total, { tally }) => total + tally[name], 0)} ${name}`
  const wrong = outcomes.filter((outcome) => outcome.faults.length)
  console.log(
    `${count} races, ${wrong.length} with a fault. Steps: ${Object.keys(outcomes[0].tally).map(sum).join(', ')}`,
  )
  return !wrong.length
}

async function helm(cluster, count = 100, first = 0) {
  const api = connect(cluster.info)
  const provisioning = new AbortController()
  void provisionVolumes(api, provisioning.signal)
  const seeds = Array.from({ length: count }, (_, n) => first + n)
  const plays = seeds.flatMap((seed) => [3, 4].map((major) => storyFrom(seed, major))).values()
  const startedAt = Date.now()
  const stories = []
  async function work(_, worker) {
    // Stories that begin together would all start their Helms in the same second.
    await sleep(worker * 1500)
    for (const story of plays) {
      const rounds = await playStory(cluster.info, api, story)
      for (const round of rounds) printRound(story, round, count === 1)
      if (stories.push(rounds) % 20 === 0) console.log(`${stories.length} played`)
    }
  }
  await Promise.all(Array.from({ length: Math.min(STORIES_AT_ONCE, 2 * count) }, work)).finally(() => {
    provisioning.abort()
    api.close()
  })

  const rounds = stories.flat()
  const sum = (holds) => rounds.filter(holds).length
  const faults = rounds.flatMap((round) => round.faults.map(({ code }) => code))
  const seconds = Math.round((Date.now() - startedAt) / 1000)
  console.log(
    `${stories.length} stories in ${seconds} s, ${count} under each Helm: ${rounds.length} upgrades, ` +
      `${sum((round) => round.helm.rolledBack)} rollbacks in Helm's twin and ${sum((round) => round.gate.rolledBack)} in helm-gate's, ` +
      `${faults.length} faults, ${sum((round) => round.inconclusive)} inconclusive`,
  )
  if (faults.length) console.log(`Faults: ${tallyOf(faults)}`)
  console.log(`Events in helm-gate's twin: ${tallyOf(rounds.flatMap(({ gate }) => gate.events))}`)
  console.log(`Recovery: ${tallyOf(rounds.flatMap(({ gate }) => gate.recovery || []))}`)
  return !faults.length
}

function printRound({ seed, major }, { upgrade, helm, gate, faults, inconclusive }, inDetail) {
  const where = `seed ${seed}, Helm ${major}, upgrade ${upgrade.number} (${describeUpgrade(upgrade)})`
  if (inDetail || faults.length) {
    console.log(`\n=== ${where}`)
    for (const [name, { command, events, log, after }] of Object.entries({ Helm: helm, 'helm-gate': gate })) {
      console.log(`--- ${name}: ${command}\n${log.trim()}\n--- Events: ${events.join(', ')}`)
      console.log(`--- Version ${after.version}. History: ${after.history.join(', ')}`)
      console.log(`--- Objects: ${Object.keys(after.objects).join(', ')}`)
    }
  }
  for (const { code, message } of faults) console.log(`${where}: ${code}: ${message}`)
  if (inconclusive) console.log(`${where}: inconclusive: ${inconclusive}. ${helm.log.match(/^Error: .*/m) ?? ''}`)
}

async function commandLines(cluster, count = 1000, first = 0) {
  const seeds = Array.from({ length: count }, (_, n) => first + n)
  const outcomes = []
  async function work(helm, worker, { length }) {
    const bench = await startBench({ cluster: cluster.info, helm })
    for (const seed of seeds.filter((each) => each % length === worker)) {
      const outcome = await bench.judge(seed)
      if (count === 1) console.log(outcome)
      for (const fault of outcome.faults) console.log(`seed ${seed}, ${helm}: ${outcome.line}\n  ${fault}`)
      if (outcomes.push(outcome) % 100 === 0) console.log(`${outcomes.length} played`)
    }
    bench.close()
  }
  await Promise.all(['helm3', 'helm4', 'helm3', 'helm4'].map(work))
  const writing = outcomes.filter(({ helm }) => helm.writes.length)
  const wrong = outcomes.filter((outcome) => outcome.faults.length)
  console.log(`${count} command lines, ${wrong.length} with a fault. Helm wrote on ${writing.length} of them`)
  for (const way of ['command', 'plugin']) {
    const refusals = writing.flatMap((outcome) => outcome[way].refusal?.replace(/"[^"]*"|--\S+/g, '…') ?? [])
    console.log(`The ${way} refused ${refusals.length} of those: ${tallyOf(refusals)}`)
  }
  return !wrong.length
}

const tallyOf = (names) =>
  [...new Set(names)]
    .sort()
    .map((name) => `${name} ${names.filter((other) => other === name).length}`)
    .join(', ')

const [chosen, ...numbers] = process.argv.slice(2)
const parts = { faults, races, helm, arguments: commandLines }
if (chosen && !parts[chosen]) throw new Error(`Choose one of: ${Object.keys(parts).join(', ')}`)
// The stories are limited by the processor, so the control plane trades memory for less garbage collection.
if (chosen === 'helm') process.env.GOGC ??= '400'
const cluster = await startCluster()
try {
  for (const part of chosen ? [parts[chosen]] : Object.values(parts)) {
    if (!(await part(cluster, ...numbers.map(Number)))) process.exitCode = 1
  }
} finally {
  await cluster.stop()
}
