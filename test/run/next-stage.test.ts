// What holds on every way through the table of stages, whatever the inputs ask for and however each stage ends.

import { expect, test } from '@jest/globals'
import { nextStage } from '../../src/run/next-stage.js'
import { initialState } from '../../src/run/state.js'

const ASKED = [
  { mode: ['install-wait', 'verify', 'delete-wait'] },
  ...['deploys', 'rollback', 'test', 'uninstall', 'dryRun'].map((name) => ({ [name]: [false, true] })),
  { monitor: [0, 1000] },
]
const ALL_SETTINGS = ASKED.flatMap(Object.entries).reduce(
  (all, [name, values]) => all.flatMap((settings) => values.map((value) => ({ ...settings, [name]: value }))),
  [{ smoke: [] }],
)

function endingsOf(stage, { outcome, releases }) {
  if (stage === 'Stop') return [[], [{}], [{ rollback: {} }], [{ killedHelm: {} }]].map((left) => ({ releases: left }))
  if (stage === 'Rollback') return [{ releases }, { releases: [{ rollback: {} }] }]
  if (outcome !== 'pass') return [{}]
  return [{}, { cancelled: true }, ...['wait', 'fail', 'error'].map((worse) => ({ outcome: worse }))]
}

/** Each way is the list of the states that its stages have ended in. */
function waysOf(settings, way = [initialState()]) {
  const state = way.at(-1)
  const { stage } = nextStage(state, settings)
  if (stage === 'Finish') return [way]
  if (way.some((earlier) => earlier.stage === stage)) throw new Error(`${stage} is entered twice`)
  return endingsOf(stage, state).flatMap((ending) => waysOf(settings, [...way, { ...state, ...ending, stage }]))
}

const RUNS = ALL_SETTINGS.flatMap((settings) =>
  waysOf(settings).map((way) => ({
    ...settings,
    end: way.at(-1),
    stages: way.map(({ stage }) => stage),
    stopped: way.find(({ stage }) => stage === 'Stop'),
  })),
)

test.each([
  [
    'a deploy command runs only under the lock',
    (run) => run.deploys && run.mode !== 'delete-wait' && run.stages.includes('Wait'),
    ({ stages }) => stages[1] === 'Lock',
  ],
  ['a dry run takes no lock', (run) => run.dryRun, ({ stages }) => !stages.includes('Lock')],
  ['a teardown judges no readiness', (run) => run.mode === 'delete-wait', ({ stages }) => !stages.includes('Wait')],
  [
    'a wait that does not pass is stopped',
    (run) => run.stages.includes('Wait') && run.end.outcome !== 'pass',
    (run) => run.stopped,
  ],
  [
    'a pass has been through all that was asked for',
    (run) => run.stages.includes('Wait') && !run.stopped,
    ({ stages, test, monitor }) => stages.includes('Check') === test && stages.includes('Monitor') === monitor > 0,
  ],
  [
    'a rollback that is not owed needs the input, and a failure that is neither an error nor a cancellation',
    (run) => run.stages.includes('Rollback') && !run.stopped.releases[0].killedHelm,
    ({ rollback, stopped }) => rollback && ['wait', 'fail'].includes(stopped.outcome) && !stopped.cancelled,
  ],
  [
    'a rollback that is owed is always made',
    (run) => run.stopped?.releases[0]?.killedHelm,
    ({ stages }) => stages.includes('Rollback'),
  ],
  [
    'a rollback of ours is always confirmed',
    (run) => run.stages.includes('Rollback') && run.end.releases[0].rollback,
    ({ end }) => end.stage === 'Confirm',
  ],
])('%s', (_, applies, holds) => {
  const runs = RUNS.filter(applies)
  expect(runs.length).toBeGreaterThan(0)
  expect(runs.find((run) => !holds(run))).toBeUndefined()
})
