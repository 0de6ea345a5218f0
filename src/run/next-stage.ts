import type { RunState, StageName } from './state.js'

type Transition = [from: RunState['stage'][], when: (state: RunState) => unknown, to: StageName, reason: string]

const always = () => true
const JUDGING: StageName[] = ['Prepare', 'Wait', 'Check']

/** The first row that fits counts. */
// prettier-ignore
const TRANSITIONS: Transition[] = [
  [['Start'],   (s) => s.asked.teardown,                 'Teardown', 'the mode is delete-wait'],
  [['Start'],   (s) => s.asked.deploy,                   'Prepare',  'there is a deploy command'],
  [['Start'],   (s) => s.asked.laterTeardown,            'Prepare',  'the post step will delete'],
  [['Start'],   always,                                  'Wait',     'there is nothing to prepare'],

  [JUDGING,     (s) => s.outcome === 'error',            'Stop',     'there was an error'],
  [JUDGING,     (s) => s.outcome === 'fail',             'Stop',     'the step has failed'],
  [JUDGING,     (s) => s.outcome === 'wait',             'Stop',     'the wait has ended without an answer'],
  [['Wait'],    (s) => !s.asked.checks,                  'Finish',   'the releases are ready'],
  [['Check'],   always,                                  'Finish',   'the checks have passed'],
  [JUDGING,     (s) => s.cancelled,                      'Stop',     'the step was cancelled'],
  [['Prepare'], (s) => s.asked.deploy && s.asked.dryRun, 'Finish',   'a dry run does not run the command'],
  [['Prepare'], always,                                  'Wait',     'all is prepared'],
  [['Wait'],    always,                                  'Check',    'the releases are ready, and there are checks'],

  [['Stop'],    (s) => !s.asked.rollback,                'Finish',   'no rollback was asked for'],
  [['Stop'],    (s) => s.outcome === 'error',            'Finish',   'an error is no sign that the release is broken'],
  [['Stop'],    (s) => s.cancelled,                      'Finish',   'the step was cancelled'],
  [['Stop'],    always,                                  'Rollback', 'the step has failed, and a rollback was asked for'],
]

export function nextStage(state: RunState): { stage: StageName; reason: string } {
  const found = TRANSITIONS.find(([from, when]) => from.includes(state.stage) && when(state))
  return found ? { stage: found[2], reason: found[3] } : { stage: 'Finish', reason: 'nothing is left to do' }
}
