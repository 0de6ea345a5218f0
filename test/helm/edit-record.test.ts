import { expect, test } from '@jest/globals'
import { decodeRecord } from '../../src/helm/record.js'
import { wasCompleted } from '../../src/helm/release.js'
import { editRecord } from '../../src/helm/edit-record.js'
import { describeRepair } from '../../src/helm/description.js'
import { isHelmError } from '../../src/helm/errors.js'

const stored = (status, description) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'r', namespace: 'n' },
  data: { release: btoa(JSON.stringify({ name: 'web', version: 3, info: { status, description } })) },
})
const recordOf = (object) => decodeRecord(object).value.record
const repair = (object, status) =>
  editRecord(object, { status, description: describeRepair(decodeRecord(object).value, status) })

test.each([
  ['pending-install', 'Initial install underway', 'deployed', 'Install complete: it was stuck'],
  ['pending-install', 'Initial install underway', 'failed', 'Install "web" failed: it timed out'],
  ['pending-upgrade', 'Preparing upgrade', 'deployed', 'Upgrade complete: it was stuck'],
  ['pending-upgrade', 'Preparing upgrade', 'failed', 'Upgrade "web" failed: it timed out'],
  ['pending-rollback', 'Rollback to 1', 'deployed', 'Rollback to 1 complete: it was stuck'],
  ['pending-rollback', 'Rollback to 1', 'failed', 'Rollback to 1 failed: it timed out'],
])('%s (%s) that is marked %s says so, and is still understood once superseded', (was, description, status, start) => {
  const repaired = repair(stored(was, description), status)
  expect(recordOf(repaired)).toMatchObject({
    status,
    description: `${start} in ${was}, and helm-gate marked it ${status}`,
    isRollback: was === 'pending-rollback',
  })
  expect(wasCompleted(decodeRecord(editRecord(repaired, { status: 'superseded' })).value)).toBe(status === 'deployed')
})

test('the description of a revision that is marked failed does not take the headline from the cause', () => {
  const { description } = recordOf(repair(stored('pending-upgrade', ''), 'failed'))
  expect(isHelmError(description, 'consequence')).toBe(true)
})

test('a revision that is superseded keeps its description', () => {
  expect(recordOf(editRecord(stored('deployed', 'Release 1.4'), { status: 'superseded' })).description).toBe(
    'Release 1.4',
  )
})
