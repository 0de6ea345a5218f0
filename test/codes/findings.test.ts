// The codes that do not come from a pod. Those that do are asserted in test/diagnosis/.
import { expect, test } from '@jest/globals'
import { problemFindings } from '../../src/findings/problems.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const installed = () => new FakeCluster().install([o.service('web')])
const codesOf = ({ report }) => report.findings.map(({ code }) => code)

test.each([
  ['release-not-found', () => gate(new FakeCluster())],
  ['revision-unexpected', () => gate(installed(), { expect: 'revision=9' })],
  ['object-not-found', () => gate(installed().remove('Service/web'))],
  ['api-not-served', () => gate(installed(), { 'wait-for': 'Nonesuch/web' })],
  ['rbac-forbidden', () => gate(installed(), {}, { fails: denying('secrets') })],
  ['release-still-installed', () => gate(installed(), { mode: 'delete-wait' })],
  ['dry-run', () => gate(installed(), { mode: 'delete-wait', uninstall: true, 'dry-run': true })],
])('the first finding is %s', async (code, run) => {
  expect(codesOf(await run())[0]).toBe(code)
})

test.each([
  ['credentials-rejected', { type: 'fatal', status: 401 }],
  ['request-forbidden', { type: 'forbidden', status: 403 }],
  ['cluster-unavailable', { type: 'transient', status: 503 }],
  ['release-record-damaged', { type: 'fatal', code: 'release-record-damaged' }],
  ['operation-failed', { type: 'fatal' }],
])('a problem is %s for %j', (code, problem) => {
  expect(problemFindings([{ ...problem, message: 'why' }])).toMatchObject([{ code }])
})
