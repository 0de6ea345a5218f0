// Helm is the judge of what its words mean. `npm run soak arguments` plays many more lines.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { startBench } from '../support/command-line-bench.js'
import { HELMS } from '../support/matrix.js'

describe.each(HELMS)('beside plain %s', (helm) => {
  let bench
  beforeAll(async () => (bench = await startBench({ helm })))
  afterAll(() => bench.close())

  test('generated lines write where it writes, or are refused', async () => {
    const outcomes = []
    for (let seed = 0; seed < 10; seed++) outcomes.push(await bench.judge(seed))
    expect(outcomes.filter(({ faults }) => faults.length)).toEqual([])
    expect(outcomes.filter(({ plugin }) => plugin.writes.length).length).toBeGreaterThanOrEqual(3)
  })

  test.each([
    ['upgrade -i -n OTHER -ojson shop ./chart', {}],
    ['upgrade -v 1 web ./chart --description -h', {}],
    ['del web --kube-context two', { HELM_KUBEASUSER: 'deployer' }],
  ])('%s is not refused', async (line, env) => {
    const words = line.replace('OTHER', bench.places.namespace[1]).split(' ')
    const { helm, command, plugin, faults } = await bench.compare({ words, env })
    expect([faults, helm.writes.length, command.writes, plugin.writes]).toEqual([[], 1, helm.writes, helm.writes])
  })
})
