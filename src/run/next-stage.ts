import type { Outcome } from '../decision/outcome.js'
import { hasChecks, mayWrite, type Settings } from '../decision/settings.js'
import { rollbacksOf } from '../release/release-run.js'
import type { RunState, StageName } from './state.js'

type Transition = [
  from: RunState['stage'][],
  when: (state: RunState, settings: Settings) => unknown,
  to: StageName,
  reason: string,
]

const BEFORE: RunState['stage'][] = ['Start', 'Lock']
const FALLIBLE: StageName[] = ['Lock', 'Prepare', 'Wait', 'Check', 'Monitor']

const always = () => true
const endsWith = (outcome: Outcome) => (state: RunState) => state.outcome === outcome
const isCancelled = ({ cancelled }: RunState) => cancelled
const owesRollback = ({ releases }: RunState) => releases.some(({ killedHelm }) => killedHelm)
const hasRollback = ({ releases }: RunState) => rollbacksOf(releases).length
const asks = (test: (settings: Settings) => unknown) => (_: RunState, settings: Settings) => test(settings)

/** The first row that matches decides the next stage. */
// prettier-ignore
const TRANSITIONS: Transition[] = [
  [FALLIBLE,     endsWith('error'),                        'Stop',     'there was an error'],
  [FALLIBLE,     endsWith('fail'),                         'Stop',     'the step has failed'],
  [FALLIBLE,     endsWith('wait'),                         'Stop',     'the wait has ended without an answer'],
  [['Wait'],     asks((s) => !hasChecks(s) && !s.monitor), 'Finish',   'the releases are ready'],
  [['Check'],    asks((s) => !s.monitor),                  'Finish',   'the checks have passed'],
  [['Monitor'],  always,                                   'Finish',   'the releases have stayed up'],
  [FALLIBLE,     isCancelled,                              'Stop',     'the step was cancelled'],

  [['Start'],    asks(mayWrite),                           'Lock',     'the step may write'],
  [BEFORE,       asks((s) => s.mode === 'delete-wait'),    'Teardown', 'the mode is delete-wait'],
  [BEFORE,       asks((s) => s.deploys),                   'Prepare',  'there is a deploy command'],
  [BEFORE,       asks((s) => s.teardown),                  'Prepare',  'there is a teardown'],
  [BEFORE,       asks((s) => s.maxDowntime !== undefined), 'Prepare',  'there is a max-downtime'],
  [BEFORE,       always,                                   'Wait',     'there is nothing to prepare'],
  [['Prepare'],  asks((s) => s.deploys && s.dryRun),       'Finish',   'a dry run does not run the command'],
  [['Prepare'],  always,                                   'Wait',     'all is prepared'],
  [['Wait'],     asks(hasChecks),                          'Check',    'the releases are ready, and there are checks'],
  [['Wait', 'Check'], always,                              'Monitor',  'everything has passed, and a monitor was asked for'],

  [['Stop'],     owesRollback,                             'Rollback', 'a Helm was killed that would have rolled back'],
  [['Stop'],     endsWith('error'),                        'Finish',   'an error is no sign that the release is broken'],
  [['Stop'],     isCancelled,                              'Finish',   'the step was cancelled'],
  [['Stop'],     ({ releases }) => !releases.length,       'Finish',   'the step has judged no release'],
  [['Stop'],     asks((s) => s.rollback),                  'Rollback', 'the step has failed, and a rollback was asked for'],
  [['Stop'],     hasRollback,                              'Confirm',  'Helm has rolled back'],
  [['Rollback'], hasRollback,                              'Confirm',  'only the cluster can tell what it has left'],
]

/** Chooses the stage to run next, with the reason for the debug log. If no transition matches, it is Finish. */
export function nextStage(state: RunState, settings: Settings): { stage: StageName; reason: string } {
  const found = TRANSITIONS.find(([from, when]) => from.includes(state.stage) && when(state, settings))
  return found ? { stage: found[2], reason: found[3] } : { stage: 'Finish', reason: 'nothing is left to do' }
}
