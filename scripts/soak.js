// Plays many schedules of faults, and many races. Usage: npm run soak [faults|races] [HOW MANY] [FIRST BATCH]
import { startCluster } from '../test/cluster/start.js'
import { race } from '../test/support/races.js'
import { BATCH, playBatch } from '../test/support/schedules.js'

const RACES_AT_ONCE = 6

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

const [chosen, ...numbers] = process.argv.slice(2)
const parts = { faults, races }
if (chosen && !parts[chosen]) throw new Error(`Choose one of: ${Object.keys(parts).join(', ')}`)
const cluster = await startCluster()
try {
  for (const part of chosen ? [parts[chosen]] : Object.values(parts)) {
    if (!(await part(cluster, ...numbers.map(Number)))) process.exitCode = 1
  }
} finally {
  await cluster.stop()
}
