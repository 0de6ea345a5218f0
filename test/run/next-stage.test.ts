import { expect, test } from '@jest/globals'
import { nextStage } from '../../src/run/next-stage.js'
import { initialState } from '../../src/run/state.js'

const ALL = { deploy: true, checks: true, rollback: true }
const CANCELLED = { cancelled: true }

test.each([
  ['Start', {}, 'pass', {}, 'Wait'],
  ['Start', { teardown: true }, 'pass', {}, 'Teardown'],
  ['Start', { deploy: true }, 'pass', {}, 'Prepare'],
  ['Start', { laterTeardown: true }, 'pass', {}, 'Prepare'],
  ['Prepare', ALL, 'pass', {}, 'Wait'],
  ['Prepare', ALL, 'pass', CANCELLED, 'Stop'],
  ['Prepare', ALL, 'wait', {}, 'Stop'],
  ['Prepare', ALL, 'error', {}, 'Stop'],
  ['Prepare', { deploy: true, dryRun: true }, 'pass', {}, 'Finish'],
  ['Prepare', { laterTeardown: true, dryRun: true }, 'pass', {}, 'Wait'],
  ['Wait', {}, 'pass', {}, 'Finish'],
  ['Wait', {}, 'pass', CANCELLED, 'Finish'],
  ['Wait', ALL, 'pass', {}, 'Check'],
  ['Wait', ALL, 'pass', CANCELLED, 'Stop'],
  ['Wait', ALL, 'wait', {}, 'Stop'],
  ['Wait', ALL, 'fail', {}, 'Stop'],
  ['Wait', ALL, 'error', {}, 'Stop'],
  ['Check', ALL, 'pass', {}, 'Finish'],
  ['Check', ALL, 'fail', {}, 'Stop'],
  ['Stop', {}, 'fail', {}, 'Finish'],
  ['Stop', ALL, 'fail', {}, 'Rollback'],
  ['Stop', ALL, 'wait', {}, 'Rollback'],
  ['Stop', ALL, 'fail', CANCELLED, 'Finish'],
  ['Stop', ALL, 'error', {}, 'Finish'],
  ['Rollback', ALL, 'fail', {}, 'Finish'],
  ['Teardown', { teardown: true }, 'fail', {}, 'Finish'],
])('after %s, with %j asked, the outcome %s and %j, comes %s', (stage, asked, outcome, more, next) => {
  expect(nextStage({ ...initialState(asked), stage, outcome, ...more }).stage).toBe(next)
})
