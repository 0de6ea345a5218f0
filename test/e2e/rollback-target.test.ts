// Seeded histories, written by the real Helm, and the revision that a rollback then chooses. HISTORIES makes more of them.
import { describe, expect } from '@jest/globals'
import { HELMS, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { randomFrom } from '../support/random.js'
import { createWorld, must } from '../support/world.js'

const SEEDS = Array.from({ length: Number(process.env.HISTORIES ?? 5) }, (_, seed) => seed)
const DESCRIPTIONS = ['failed over to eu-west', 'Uninstallation complete', 'Preparing for the sale', 'rollback plan B']

const settings = (n) => ({ ...o.configMap('web'), data: { n: `${n}` } })
const refused = o.service('web', { sessionAffinity: 'wrong' })
const broken = (n) => [settings(n), o.deployment('web', o.pod({}, { container: { image: 'no tag:' } }))]

async function storedRevisions(w) {
  const records = await w.list('secrets', '-l', 'owner=helm')
  return records.map(({ metadata }) => Number(metadata.labels.version))
}

/** Gives the revisions that are fit to go back to, and the story of how that came about. */
async function makeHistory(w, seed) {
  const { random, pick } = randomFrom(seed)
  const story = []
  let [good, newest, isInstalled] = [[], 0, false]
  async function upgrade(objects, ...flags) {
    const line = w.upgradeLine(objects).split(' ').slice(1)
    const command = isInstalled ? [...line, ...flags] : ['install', '--replace', ...line.slice(2)]
    const { code } = await w.helm(command)
    isInstalled = true
    newest++
    if (code === 0) good.push(newest)
  }
  const moves = {
    upgrade: () => upgrade([settings(newest)]),
    describe: () => upgrade([settings(newest)], '--description', pick(DESCRIPTIONS)),
    prune: () => upgrade([settings(newest)], '--history-max=2'),
    fail: () => upgrade([settings(newest), refused]),
    async failUnderTheGate() {
      if (!isInstalled) return
      await w.gate({ deploy: w.upgradeLine(broken(newest++)) })
    },
    async rollBack() {
      const stored = await storedRevisions(w)
      const target = pick(good.filter((revision) => revision < newest && stored.includes(revision)))
      if (!target) return
      await must(w.helm(['rollback', 'web', String(target)]))
      good = [...good.filter((revision) => revision !== newest), ++newest]
    },
    async uninstall() {
      if (!isInstalled) return
      await must(w.helm(['uninstall', 'web', '--keep-history']))
      ;[good, isInstalled] = [[], false]
    },
  }
  for (let left = 4 + random() * 4; left > 0 || !isInstalled; left--) {
    story.push(pick([...Object.keys(moves), 'upgrade', 'fail', 'failUnderTheGate', 'rollBack']))
    await moves[story.at(-1)]()
  }
  return { good, story }
}

describe.each(HELMS)('with %s', (helm) => {
  it.each(SEEDS)('history %d', async (seed) => {
    const w = await createWorld({ helm })
    const { good, story } = await makeHistory(w, 2 * seed + HELMS.indexOf(helm))
    const { outputs } = await w.gate({ deploy: w.upgradeLine(broken('last')), rollback: true })
    const stored = await storedRevisions(w)
    const target = good.findLast((revision) => stored.includes(revision))
    const expected = { target: String(target ?? ''), recovery: target ? 'restored' : '' }
    expect({ story, target: outputs['rolled-back-to'], recovery: outputs.recovery }).toEqual({ story, ...expected })
  })
})
