// Plays many schedules of faults. Usage: npm run soak [SCHEDULES] [FIRST BATCH]
import { startCluster } from '../test/cluster/start.js'
import { BATCH, playBatch } from '../test/support/schedules.js'

const [schedules = 200, first = 0] = process.argv.slice(2).map(Number)
const cluster = await startCluster()
const outcomes = []
try {
  for (let batch = first; outcomes.length < schedules; batch++) {
    outcomes.push(...(await playBatch(cluster, batch)))
    for (const { seed, name, fault, reason } of outcomes.slice(-BATCH)) {
      if (fault) console.log(`seed ${seed}, ${name}: ${fault}: ${reason}`)
    }
    console.log(`${outcomes.length} played`)
  }
} finally {
  await cluster.stop()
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
process.exitCode = outcomes.some(({ fault }) => fault) ? 1 : 0
