import { expect, test } from '@jest/globals'
import { nextStage } from '../../src/run/next-stage.js'
import { initialState } from '../../src/run/state.js'

const ALL = { deploy: true, checks: true, rollback: true }
const CANCELLED = { cancelled: true }
const UNDOING = { undoings: [{}] }

test.each([
  ['Start', {}, 'pass', {}, 'Wait'],
  ['Start', { teardown: true }, 'pass', {}, 'Teardown'],
  ['Start', { deploy: true }, 'pass', {}, 'Prepare'],
  ['Start', { preparation: true }, 'pass', {}, 'Prepare'],
  ['Start', { writes: true, deploy: true }, 'pass', {}, 'Lock'],
  ['Lock', ALL, 'pass', {}, 'Prepare'],
  ['Lock', { teardown: true }, 'pass', {}, 'Teardown'],
  ['Lock', { teardown: true }, 'pass', CANCELLED, 'Stop'],
  ['Lock', { rollback: true }, 'pass', {}, 'Wait'],
  ['Lock', ALL, 'wait', {}, 'Stop'],
  ['Prepare', ALL, 'pass', {}, 'Wait'],
  ['Prepare', ALL, 'pass', CANCELLED, 'Stop'],
  ['Prepare', ALL, 'wait', {}, 'Stop'],
  ['Prepare', ALL, 'error', {}, 'Stop'],
  ['Prepare', { deploy: true, dryRun: true }, 'pass', {}, 'Finish'],
  ['Prepare', { preparation: true, dryRun: true }, 'pass', {}, 'Wait'],
  ['Wait', {}, 'pass', {}, 'Finish'],
  ['Wait', {}, 'pass', CANCELLED, 'Finish'],
  ['Wait', ALL, 'pass', {}, 'Check'],
  ['Wait', ALL, 'pass', CANCELLED, 'Stop'],
  ['Wait', ALL, 'wait', {}, 'Stop'],
  ['Wait', ALL, 'fail', {}, 'Stop'],
  ['Wait', ALL, 'error', {}, 'Stop'],
  ['Check', ALL, 'pass', {}, 'Finish'],
  ['Check', ALL, 'fail', {}, 'Stop'],
  ['Wait', { monitor: true }, 'pass', {}, 'Monitor'],
  ['Wait', { monitor: true }, 'pass', CANCELLED, 'Stop'],
  ['Wait', { ...ALL, monitor: true }, 'pass', {}, 'Check'],
  ['Check', { ...ALL, monitor: true }, 'pass', {}, 'Monitor'],
  ['Monitor', ALL, 'pass', {}, 'Finish'],
  ['Monitor', ALL, 'fail', {}, 'Stop'],
  ['Stop', {}, 'fail', {}, 'Finish'],
  ['Stop', ALL, 'fail', {}, 'Rollback'],
  ['Stop', ALL, 'wait', {}, 'Rollback'],
  ['Stop', ALL, 'fail', CANCELLED, 'Finish'],
  ['Stop', ALL, 'error', {}, 'Finish'],
  ['Stop', ALL, 'wait', { releases: [] }, 'Finish'],
  ['Stop', {}, 'fail', { owed: new Map([['shop/web']]) }, 'Rollback'],
  ['Stop', {}, 'fail', UNDOING, 'Confirm'],
  ['Stop', {}, 'fail', { ...UNDOING, ...CANCELLED }, 'Finish'],
  ['Rollback', ALL, 'fail', {}, 'Finish'],
  ['Rollback', ALL, 'fail', UNDOING, 'Confirm'],
  ['Confirm', ALL, 'fail', UNDOING, 'Finish'],
  ['Teardown', { teardown: true }, 'fail', {}, 'Finish'],
])('after %s, with %j asked, the outcome %s and %j, comes %s', (stage, asked, outcome, more, next) => {
  expect(nextStage({ ...initialState(asked), releases: [{}], stage, outcome, ...more }).stage).toBe(next)
})
