import { describe, expect, test } from '@jest/globals'
import { problemFindings } from '../../src/findings/problems.js'
import { ProgressLog, stillReading } from '../../src/report/progress.js'
import { forbidden } from '../support/fake-cluster.js'

describe('the progress log', () => {
  const at = (seconds, reason) => ({
    elapsed: seconds * 1000,
    pending: reason ? [{ key: 'web', label: 'Deployment web', reason }] : [],
    settled: new Map(reason ? [] : [['web', 'ready']]),
  })

  const OPENING = 'Waiting for Deployment web'

  test.each([
    [
      'one line of a start that goes well',
      [at(0, 'Pending'), at(3, 'ContainerCreating'), at(6, 'not ready'), at(9)],
      [OPENING],
    ],
    [
      'a state that lasts, once, and its end',
      [at(0, 'Pending for 0s'), at(5, 'Pending for 5s'), at(9, 'Pending for 9s'), at(10)],
      [OPENING, 'Deployment web: Pending for 5s', 'Deployment web: ready'],
    ],
    [
      'what it waits for after a silence',
      [at(0, 'Pending'), at(5, 'Pending'), at(34, 'Pending'), at(35, 'Pending')],
      [OPENING, 'Deployment web: Pending', 'Still waiting for Deployment web'],
    ],
    [
      'a state that keeps changing, now and then',
      [0, 4, 8, 12, 16, 20].map((seconds) => at(seconds, `${seconds / 4} restarts`)),
      [OPENING, 'Deployment web: 4 restarts'],
    ],
    ['that a first check is slow', [stillReading(3000), at(4, 'Pending')], ['Reading the cluster', OPENING]],
  ])('tells %s', (_, checks, lines) => {
    const log = new ProgressLog()
    expect(checks.flatMap((check) => log.lines(check)).map((line) => line.slice(8))).toEqual(lines)
  })
})

test('refusals become one finding, with the RBAC rules that end them, and other failures are told once', () => {
  const outage = { type: 'transient', message: 'HTTP 503' }
  const [refusals, ...others] = problemFindings([
    outage,
    forbidden({ verb: 'list', group: 'apps', resource: 'deployments', namespace: 'shop' }),
    forbidden({ verb: 'delete', group: '', resource: 'namespaces', namespace: '' }),
    outage,
  ])
  expect(others).toMatchObject([{ level: 'error', message: 'HTTP 503' }])
  expect(refusals.snippet.split('---')).toEqual([
    expect.stringMatching(/kind: Role\n.*"shop"[^]*"apps".*deployments.*\[get, list, watch\]/),
    expect.stringMatching(/kind: ClusterRole\n[^]*namespaces.*\[delete\]/),
  ])
})
