// Plays a story twice, in twin namespaces: under Helm alone, and under helm-gate.
import { setTimeout as sleep } from 'node:timers/promises'
import { flagsOf, MODES } from './stories.js'
import { objectsOf } from './story-chart.js'
import { brokenIn, judge, pendingIn } from './story-judge.js'
import { Twin } from './twin.js'
import { createWorld } from './world.js'

const GRACE = '5s'

/** Seconds that a twin gets to come to rest, and that a rollout gets to bear out `restored`. */
const PATIENCE = { rest: 25, restored: 2 }

/** Validation reads the whole OpenAPI schema, which is most of the work of a Helm here. */
const QUICK = ['--disable-openapi-validation']

/**
 * Gives a round for each upgrade played: { upgrade, helm, gate, faults, inconclusive }. The story ends at a round with
 * a fault or an inconclusive one, because the twins cannot be compared after that.
 */
export async function playStory(cluster, api, story) {
  const twins = await Promise.all(['helm', 'gate'].map(() => install(cluster, api, story)))
  const rounds = []
  for (const upgrade of story.upgrades) {
    const round = await playRound(twins, upgrade, story)
    rounds.push(round)
    if (round.faults.length || round.inconclusive) break
  }
  await Promise.all(twins.map((twin) => twin.clear()))
  return rounds
}

async function install(cluster, api, { major, install }) {
  const twin = new Twin(await createWorld({ cluster, helm: major === 3 ? 'helm3' : 'helm' }), api)
  // Helm is short-lived, so collecting its garbage is wasted work.
  twin.world.env.GOGC = '800'
  await twin.provideDependency()
  await twin.world.install(objectsOf(install, twin.group), { flags: QUICK })
  return twin
}

/** Gives the first look that is good enough, or the last. */
async function lookUntil(twin, isEnough, seconds = PATIENCE.rest) {
  for (const deadline = Date.now() + seconds * 1000; ; await sleep(1000)) {
    const look = await twin.look()
    if ((await isEnough(look)) || Date.now() > deadline) return look
  }
}

async function playRound([helmTwin, gateTwin], upgrade, story) {
  const [helm, gate] = await Promise.all([
    playUpgrade(helmTwin, 'helm', upgrade, story),
    playUpgrade(gateTwin, 'gate', upgrade, story),
  ])
  helm.after = await lookUntil(helmTwin, (look) => look.objects['Deployment/web']?.works)
  // A fault counts only if it lasts: pods may be starting, and a Helm may outlive a cancelled step.
  const verdictOn = (after) => judge(upgrade, helm, { ...gate, after })
  const mayPass = ({ code }) => !['false-restored', 'older-version'].includes(code)
  gate.after = await lookUntil(gateTwin, (look) => !verdictOn(look).faults.some(mayPass))
  for (const played of [helm, gate]) {
    played.rolledBack = played.after.history.length > played.before.history.length + 1
  }
  return { upgrade, helm, gate, ...verdictOn(gate.after) }
}

async function playUpgrade(twin, side, upgrade, story) {
  const { number, chart, hotfix, outage, strike } = upgrade
  const events = []
  const note = async (event, happening) => (await happening) && events.push(event)
  const rest = () =>
    lookUntil(twin, async (look) => {
      if (brokenIn(look).includes('StatefulSet/db')) await note('pod freed by hand', twin.freeStatefulSet())
      // A failed rollback can leave a workload of another version, which will never work.
      const isStarting = brokenIn(look).some((name) => look.objects[name].version === look.version)
      return !isStarting && !look.isDeleting && !pendingIn(look).length
    })

  let before = await rest()
  const hasCrd = Object.keys(before.objects).some((name) => name.startsWith('CustomResourceDefinition/'))
  if (hasCrd) await note('custom object', twin.addWidget(`before-${number}`))
  if (hotfix) await note(`hotfix ${hotfix}`, twin.hotfix(hotfix, number))
  if (hasCrd || hotfix) before = await rest()
  if (outage === 'before' || outage === 'throughout') {
    await note(`outage ${outage}`, twin.beginOutage())
    await lookUntil(twin, (look) => brokenIn(look).length)
  }

  const { command, running } = start(twin, side, upgrade, story)
  const isRunning = () => running.child.exitCode === null && running.child.signalCode === null
  if ((outage || strike || chart.parts.includes('crd')) && (await applied(twin, chart.version, isRunning))) {
    if (outage === 'before') await twin.provideDependency()
    if (outage === 'during') await note('outage during', twin.beginOutage())
    // Helm gets a moment to apply the other objects, so that both twins are struck while it waits.
    await sleep(1000)
    if (chart.parts.includes('crd')) await note('custom object', twin.addWidget(`during-${number}`))
    if (strike && isRunning()) await note(strike, STRIKES[strike](twin, running, chart))
  }
  const { stdout, stderr, log = stdout + stderr, result, outputs } = await running

  const recovery = outputs?.recovery
  const atExit =
    recovery === 'restored' ? await lookUntil(twin, (look) => !brokenIn(look).length, PATIENCE.restored) : undefined
  if (outage) await twin.provideDependency()
  if (strike === 'lease-taken') await twin.deleteLease()
  events.push(...changesOf(upgrade, story))
  return { command, log, result, recovery, events, before, atExit }
}

const STRIKES = {
  eviction: (twin, _, { version }) => twin.evict(version),
  'lease-deleted': (twin) => twin.deleteLease(),
  'lease-taken': (twin) => twin.takeLease(),
  cancellation: (_, { child }) => child.kill('SIGINT'),
}

function start({ world, group }, side, upgrade, { major }) {
  const objects = objectsOf(upgrade.chart, group)
  const flags = [...flagsOf(upgrade, side, major), ...QUICK]
  const deploy = world.upgradeLine(objects, flags.join(' '))
  if (side === 'helm') return { command: deploy, running: world.tryInstall(objects, { flags }) }
  const { rollback } = MODES[upgrade.mode]
  return {
    command: `deploy: ${deploy}, rollback: ${rollback}`,
    running: world.gate({ deploy, rollback, timeout: `${upgrade.timeout}s`, grace: GRACE }),
  }
}

/** Resolves with true once `web` has this version, or with false if the command ends first. */
async function applied(twin, version, isRunning) {
  for (; isRunning(); await sleep(400)) {
    if ((await twin.version()) === version) return true
  }
  return false
}

/** How this upgrade's chart differs from the one before it, for the tally. */
function changesOf({ number, chart }, { install, upgrades }) {
  const { parts } = upgrades[number - 2]?.chart ?? install
  return [
    ...chart.parts.filter((part) => !parts.includes(part)).map((part) => `added ${part}`),
    ...parts.filter((part) => !chart.parts.includes(part)).map((part) => `dropped ${part}`),
    ...(chart.flaw ? [`flaw ${chart.flaw}`] : []),
  ]
}
