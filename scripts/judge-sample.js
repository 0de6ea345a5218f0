// Counts the labelled custom resources that `helm-gate judge` passes. Usage: node scripts/judge-sample.js FILE
// Each line of the file is JSON with the fields `set`, `healthy` and `object`.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../test/support/build.js'

/** One at a time, since a rule can see the other objects in its file. */
function passes(object) {
  const input = JSON.stringify(object)
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'judge', '-'], { input })
  if (status !== 0 && status !== 1) throw new Error(stderr)
  return status === 0
}

const tally = {}
for (const [index, line] of readFileSync(process.argv[2], 'utf8').trim().split('\n').entries()) {
  const { set, healthy, object } = JSON.parse(line)
  const passed = passes(object)
  if (passed !== healthy) console.log(`line ${index + 1}: ${object.kind} ${passed ? 'passes' : 'does not pass'}`)
  const row = (tally[`${set}, ${healthy ? 'healthy' : 'unhealthy'}`] ??= { passed: 0, of: 0 })
  row.passed += Number(passed)
  row.of++
}
console.table(tally)
