// Seeded stories of upgrades, as plain data. ./story-chart.js gives their objects, and ./twins.js plays them.
//
// A story is { seed, major, install, upgrades }, where `major` is Helm's and `install` is a chart.
// A chart is { version, parts, flaw, flawed, readyAfter, setsReplicas }, where `flawed` is `web` or `db`. An upgrade is:
//   number, chart  the version is the number plus 1       timeout  in seconds, for both twins
//   mode           one of MODES                           force    true for Helm 4's --force-conflicts
//   hotfix         one of HOTFIXES, made before it        outage   before, during or throughout
//   strike         eviction, lease-deleted, lease-taken or cancellation, once the new version is applied
//   passes         whether Helm's twin is meant to end on the new version
import { randomFrom } from './random.js'

/** What a chart may have besides the Deployment `web`. */
export const PARTS = ['claim', 'crd', 'statefulset', 'configmap', 'pre-hook', 'post-hook']

/** How each twin runs an upgrade. `unguarded` leaves a revision that helm-gate has failed, and that serves later. */
export const MODES = {
  rollback: { helm: 'atomic', gate: 'plain', rollback: true },
  'wait-rollback': { helm: 'atomic', gate: 'wait', rollback: true },
  atomic: { helm: 'atomic', gate: 'atomic', rollback: false },
  'atomic-rollback': { helm: 'atomic', gate: 'atomic', rollback: true },
  unguarded: { helm: 'plain', gate: 'plain', rollback: false },
}

/** Changes to `web` from outside Helm. `autoscale` is a controller's, and the others are made with kubectl. */
export const HOTFIXES = ['add-env', 'change-env', 'scale', 'autoscale']

const POD_FLAWS = ['crash', 'bad-image', 'never-ready']

/** The flaws with which a version never works. One that is `slow` is ready within the timeout, and `late` after it. */
export const FATAL = [...POD_FLAWS, 'pre-hook', 'post-hook']

const ATOMIC = ['atomic', 'atomic-rollback']
const GUARDED = ['rollback', 'rollback', 'wait-rollback', ...ATOMIC]

/** The kinds of upgrade, by weight. An event that must land while Helm waits comes with a flaw that makes it wait. */
const PLOTS = [
  [4, { flaw: [undefined, undefined, 'slow'] }],
  [5, { flaw: [...FATAL, 'crash', 'late'] }],
  [1, { flaw: ['slow', 'never-ready'], outage: ['during', 'throughout'] }],
  [2, { flaw: ['late'], mode: ['unguarded'] }],
  [2, { flaw: [undefined, 'crash', 'bad-image', 'never-ready'], outage: ['before'] }],
  [1, { flaw: ['slow', 'never-ready'], outage: ['during', 'during', 'throughout'] }],
  [2, { flaw: ['slow', 'slow', 'never-ready'], strike: ['eviction'] }],
  [2, { flaw: ['slow', 'crash', 'never-ready'], strike: ['lease-deleted', 'lease-taken'], mode: ATOMIC }],
  [2, { flaw: ['late', 'never-ready'], strike: ['cancellation'], mode: ATOMIC }],
].flatMap(([weight, plot]) => Array(weight).fill(plot))

/** An upgrade that passes does not use up its timeout, so it can have one that a busy machine does not reach. */
const TIMEOUTS = { passing: 40, failing: 10, unguarded: 6 }

/** A seed gives the same events under both Helms. Only `passes` and `timeout` can differ. */
export function storyFrom(seed, major) {
  const { random, pick } = randomFrom(seed)
  const setsReplicas = random() < 0.6
  const install = { version: 1, parts: PARTS.filter(() => random() < 0.3), setsReplicas }
  const upgrades = []
  let parts = install.parts
  let wasContested = false

  for (let number = 1, count = pick([2, 2, 3, 3, 3]); number <= count; number++) {
    const plot = pick(PLOTS)
    const [flaw, mode] = [pick(plot.flaw), pick(plot.mode ?? GUARDED)]
    const [outage, strike] = [pick(plot.outage ?? []), pick(plot.strike ?? [])]

    // The parts follow from the last chart even if that failed, so that a later upgrade meets what a rollback spared.
    const previous = parts
    parts = PARTS.filter((part) => previous.includes(part) !== random() < 0.25 || part === flaw)
    // Hooks would use up the short timeout before the version is applied.
    if (mode === 'unguarded') parts = parts.filter((part) => !part.endsWith('hook'))
    const mayBeDb = parts.includes('statefulset') && POD_FLAWS.includes(flaw) && !outage && !strike
    const flawed = mayBeDb && random() < 0.5 ? 'db' : 'web'

    // Helm 4 refuses to change a field that somebody else has set. After one refusal, its user forces it.
    const hotfix = random() < 0.4 ? pick(HOTFIXES) : undefined
    const isContested = hotfix === 'change-env' || (setsReplicas && ['scale', 'autoscale'].includes(hotfix))
    const force = wasContested || (isContested && (random() < 0.3 || mode === 'unguarded'))
    wasContested ||= isContested

    const isRefused = major === 4 && isContested && !force
    const isDoomed = FATAL.includes(flaw) || flaw === 'late' || ['during', 'throughout'].includes(outage)
    const passes = mode === 'unguarded' || !(isRefused || isDoomed)
    const timeout = TIMEOUTS[mode === 'unguarded' ? mode : passes ? 'passing' : 'failing']
    const readyAfter = { slow: 4, late: timeout + (mode === 'unguarded' ? 1 : 10) }[flaw]
    const chart = { version: number + 1, parts, flaw, flawed, readyAfter, setsReplicas }
    upgrades.push({ number, chart, mode, timeout, force, hotfix, outage, strike, passes })
  }
  return { seed, major, install, upgrades }
}

/** The flags of `helm upgrade` in the twin `helm` or `gate`. */
export function flagsOf({ mode, timeout, force }, twin, major) {
  const waiting = { plain: [], wait: ['--wait'], atomic: [major === 3 ? '--atomic' : '--rollback-on-failure'] }
  return [
    ...waiting[MODES[mode][twin]],
    `--timeout=${timeout}s`,
    ...(force && major === 4 ? ['--force-conflicts'] : []),
  ]
}

export function describeUpgrade({ chart, mode, hotfix, outage, strike, force }) {
  const flaw = chart.flaw ? `${chart.flaw}${chart.flawed === 'db' ? ' in db' : ''}` : 'healthy'
  const parts = chart.parts.length > 0 && `with ${chart.parts.join('+')}`
  return [mode, flaw, hotfix, force && 'forced', outage && `outage ${outage}`, strike, parts].filter(Boolean).join(', ')
}
