import type { RunState, StageName } from './state.js'

type Transition = [from: RunState['stage'][], when: (state: RunState) => unknown, to: StageName, reason: string]

const always = () => true
const BEFORE: RunState['stage'][] = ['Start', 'Lock']
const FALLIBLE: StageName[] = ['Lock', 'Prepare', 'Wait', 'Check', 'Monitor']
const needsOnlyReadiness = (s: RunState) => !s.asked.checks && !s.asked.monitor

/** The first row that fits counts. */
// prettier-ignore
const TRANSITIONS: Transition[] = [
  [FALLIBLE,     (s) => s.outcome === 'error',            'Stop',     'there was an error'],
  [FALLIBLE,     (s) => s.outcome === 'fail',             'Stop',     'the step has failed'],
  [FALLIBLE,     (s) => s.outcome === 'wait',             'Stop',     'the wait has ended without an answer'],
  [['Wait'],     needsOnlyReadiness,                      'Finish',   'the releases are ready'],
  [['Check'],    (s) => !s.asked.monitor,                 'Finish',   'the checks have passed'],
  [['Monitor'],  always,                                  'Finish',   'the releases have stayed up'],
  [FALLIBLE,     (s) => s.cancelled,                      'Stop',     'the step was cancelled'],

  [['Start'],    (s) => s.asked.writes,                   'Lock',     'the step may write'],
  [BEFORE,       (s) => s.asked.teardown,                 'Teardown', 'the mode is delete-wait'],
  [BEFORE,       (s) => s.asked.deploy,                   'Prepare',  'there is a deploy command'],
  [BEFORE,       (s) => s.asked.preparation,              'Prepare',  'there is a teardown or a max-downtime'],
  [BEFORE,       always,                                  'Wait',     'there is nothing to prepare'],
  [['Prepare'],  (s) => s.asked.deploy && s.asked.dryRun, 'Finish',   'a dry run does not run the command'],
  [['Prepare'],  always,                                  'Wait',     'all is prepared'],
  [['Wait'],     (s) => s.asked.checks,                   'Check',    'the releases are ready, and there are checks'],
  [['Wait', 'Check'], always,                             'Monitor',  'everything has passed, and a monitor was asked for'],

  [['Stop'],     (s) => s.owed.size,                      'Rollback', 'a Helm was killed that would have rolled back'],
  [['Stop'],     (s) => s.outcome === 'error',            'Finish',   'an error is no sign that the release is broken'],
  [['Stop'],     (s) => s.cancelled,                      'Finish',   'the step was cancelled'],
  [['Stop'],     (s) => !s.releases.length,               'Finish',   'the step has judged no release'],
  [['Stop'],     (s) => s.asked.rollback,                 'Rollback', 'the step has failed, and a rollback was asked for'],
  [['Stop'],     (s) => s.undoings.length,                'Confirm',  'Helm has rolled back'],
  [['Rollback'], (s) => s.undoings.length,                'Confirm',  'only the cluster can tell what it has left'],
]

export function nextStage(state: RunState): { stage: StageName; reason: string } {
  const found = TRANSITIONS.find(([from, when]) => from.includes(state.stage) && when(state))
  return found ? { stage: found[2], reason: found[3] } : { stage: 'Finish', reason: 'nothing is left to do' }
}
