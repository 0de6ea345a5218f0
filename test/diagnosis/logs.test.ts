import { describe, expect, test } from '@jest/globals'
import { denying } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, installWeb, outcomeOf, POD, setContainers } from '../support/pod-status.js'

describe('the log of a container that crashes', () => {
  const PASSWORD = 'hunter2-hunter2'
  const LEAK = `cannot log in with ${PASSWORD}, or ${btoa(PASSWORD)}`
  const login = o.secret('login', { password: PASSWORD })
  const fromLogin = { container: o.fromSecret('login', 'password') }
  const crashing = (log, cluster = installWeb(), restarts = 3) =>
    Object.assign(setContainers(cluster, POD, { app: crashLoop(restarts) }), { logs: { app: log } })

  test.each([
    [20, ['one', 'two', 'three']],
    [2, ['two', 'three']],
    [0, undefined],
  ])('is cut to log-lines: %d', async (lines, log) => {
    const answer = await gate(crashing('one\ntwo\nthree\n'), { 'log-lines': lines })
    expect(outcomeOf(answer).log).toEqual(log)
    expect(answer.reason.endsWith('three')).toBe(lines > 0)
  })

  test.each([
    ['of the release', installWeb({}, [login]), undefined],
    ['that a controller has filled in', installWeb({}, [o.secret('login', {})]), login],
    ["of somebody else's, in its environment", installWeb(fromLogin), login],
    [
      "of somebody else's, in a volume",
      installWeb({ volumes: [{ name: 'v', secret: { secretName: 'login' } }] }),
      login,
    ],
  ])('is cleared of a Secret %s', async (_, cluster, live) => {
    if (live) cluster.add(live)
    const answer = await gate(crashing(LEAK, cluster))
    expect(outcomeOf(answer).log).toEqual(['cannot log in with ***, or ***'])
    expect(JSON.stringify(answer)).not.toContain('hunter2')
  })

  test('is withheld while its Secrets cannot be read to redact it', async () => {
    const cluster = crashing(LEAK, installWeb(fromLogin))
    cluster.add(login)
    const unavailable = { type: 'transient', status: 503, message: 'the server is unavailable' }
    const fails = ({ resource }) => (resource === 'secrets' ? unavailable : undefined)
    const answer = await gate(cluster, { manifest: [o.deployment('web', o.pod({}, fromLogin))] }, { fails })
    expect(outcomeOf(answer).details).toContainEqual(expect.stringContaining('its output is withheld'))
    expect(JSON.stringify(answer)).not.toContain('hunter2')
  })

  test('is not needed for the verdict, and a missing right to it is named', async () => {
    expect(outcomeOf(await gate(crashing(o.CRASH.log), {}, { fails: denying('pods/log') }))).toMatchObject({
      result: 'fail',
      log: undefined,
      details: expect.arrayContaining([expect.stringContaining('not allowed to get pods/log')]),
    })
  })

  test('is remembered when the node no longer has it', async () => {
    const cluster = crashing(o.CRASH.log, installWeb(), 1)
    const meanwhile = (seconds) => seconds === 10 && crashing('', cluster)
    expect(outcomeOf(await gate(cluster, {}, { meanwhile }))).toMatchObject({
      result: 'fail',
      seconds: 10,
      log: o.CRASH.log.split('\n'),
    })
  })
})
