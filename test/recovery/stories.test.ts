// The invariants of `npm run soak helm`, on the fake cluster: under helm-gate, a story never ends worse than under Helm alone.
import { expect, test } from '@jest/globals'
import { FakeTwin } from '../support/fake-twin.js'
import { describeUpgrade, storyFrom } from '../support/stories.js'
import { judge } from '../support/story-judge.js'

const FIRST = Number(process.env.FUZZ_SEED ?? 0)
const STORIES = Number(process.env.FUZZ_RUNS ?? 20)

test.each([3, 4])('no story ends worse than under Helm %d', async (major) => {
  const faults = []
  let [upgrades, judged] = [0, 0]
  for (let seed = FIRST; seed < FIRST + STORIES; seed++) {
    const story = storyFrom(seed, major)
    const [helm, gate] = [new FakeTwin(story), new FakeTwin(story)]
    for (const twin of [helm, gate]) await twin.install(story.install)
    upgrades += story.upgrades.length
    for (const upgrade of story.upgrades) {
      const found = judge(upgrade, await helm.play(upgrade, 'helm'), await gate.play(upgrade, 'gate'))
      const where = `seed ${seed}, upgrade ${upgrade.number} (${describeUpgrade(upgrade)})`
      faults.push(...found.faults.map(({ code, message }) => `${where}: ${code}: ${message}`))
      if (found.inconclusive || found.faults.length) break
      judged++
    }
  }
  expect(faults).toEqual([])
  expect(judged / upgrades).toBeGreaterThan(0.8)
})
