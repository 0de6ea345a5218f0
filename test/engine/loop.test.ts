import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { preconditionOf } from '../../src/decision/action.js'
import { part } from '../../src/decision/part.js'
import { Executor } from '../../src/run/executor.js'
import { runUntilDecided } from '../../src/run/loop.js'
import { FakeCluster } from '../support/fake-cluster.js'
import * as o from '../support/objects.js'

beforeEach(() => void jest.useFakeTimers())
afterEach(() => void jest.useRealTimers())

const DELETE = {
  type: 'delete',
  rule: 'hook',
  object: new FakeCluster().add(o.configMap('left')),
  precondition: preconditionOf({ namespace: 'shop', name: 'web' }, 'secret', []),
}
const [PASS, FAIL, WAIT] = ['pass', 'fail', 'wait'].map((outcome) => ({ outcome }))
const WRITE = { ...WAIT, actions: [DELETE] }

/** Runs the loop on a mode that gives `answers` in turn. The time is up at the evaluation of number `expiresAt`. The steps leave out the first listing. */
async function run(answers, { expiresAt, dryRun = false, isAnswered } = {}) {
  const steps = []
  let watched
  const clock = new AbortController()
  const snapshot = {
    evaluate: async (read) => read(),
    refresh: async () => void steps.push('list again'),
    nextChange: async (kinds) => void (watched = [...kinds]),
  }
  const writer = {
    readFresh: async (read) => read(new FakeCluster().snapshot()),
    delete: async () => void steps.push('delete'),
  }
  const executor = new Executor(writer, {
    dryRun,
    expired: clock.signal,
    now: Date.now,
    mayWrite: async () => undefined,
    onStart() {},
    onChange() {},
  })
  let checks = 0
  const assess = () => {
    const answer = answers[Math.min(checks++, answers.length - 1)]
    if (checks === expiresAt) clock.abort()
    steps.push(answer.outcome)
    return { ...part(), ...answer }
  }
  const answer = runUntilDecided(
    { snapshot, executor, expired: clock.signal, time: () => ({}), onEvaluated() {}, onWaiting() {} },
    { assess, isAnswered },
  )
  await jest.runAllTimersAsync()
  return { ...(await answer), watched, steps: steps.slice(1).join(', ') }
}

test.each([
  ['an answer from the first lists needs no second ones', [PASS], {}, 'pass, pass'],
  ['an answer from a watch is confirmed by listing again', [WAIT, FAIL], {}, 'wait, fail, list again, fail'],
  [
    'an answer that the lists do not confirm is not given',
    [WAIT, PASS, WAIT, FAIL],
    {},
    'wait, pass, list again, wait, fail, list again, fail',
  ],
  ['at the deadline, a last look may still pass', [WAIT, WAIT, PASS], { expiresAt: 2 }, 'wait, wait, list again, pass'],
  [
    'a write is confirmed first, and its effect is read afterwards',
    [WAIT, WRITE, WRITE, PASS],
    {},
    'wait, wait, list again, wait, delete, list again, pass',
  ],
  ['a write that the lists do not confirm is not made', [WAIT, WRITE, PASS], {}, 'wait, wait, list again, pass'],
  ['nothing is written after the deadline', [WRITE], { expiresAt: 1 }, 'wait, wait'],
  ['nothing is written in a dry run', [{ ...WRITE, ...PASS }], { dryRun: true }, 'pass, pass'],
])('%s', async (_, answers, options, steps) => {
  expect(await run(answers, options)).toMatchObject({ steps, outcome: answers.at(-1).outcome })
})

test.each([
  ['only the kinds that are awaited', 'Job', ['Job']],
  ['every kind while Helm is at work, since what is ready may yet change', 'Release', ['Release', 'Deployment']],
])('it watches %s', async (_, kind, watched) => {
  const objects = [{ kind, name: 'web', release: 'web', blocking: true }, { kind: 'Deployment' }]
  expect(await run([{ ...WAIT, rows: objects }, PASS])).toMatchObject({ watched })
})

test('a failure does not end the wait while something else has to end first', async () => {
  const isAnswered = ({ isEarly }) => !isEarly
  expect((await run([{ ...FAIL, isEarly: true }, FAIL], { isAnswered })).steps).toBe('fail, fail, list again, fail')
})

const subject = { release: 'web', kind: 'Deployment', namespace: 'shop', name: 'web' }
const crashing = {
  ...WAIT,
  rows: [{ ...subject, blocking: true }],
  findings: [{ ...subject, message: 'CrashLoopBackOff' }],
}

test.each([
  ['keeps what was known', { ...WAIT, problems: [{ type: 'transient', message: 'HTTP 503' }] }, ['CrashLoopBackOff']],
  [
    'keeps nothing of a release that has passed since',
    {
      ...WAIT,
      problems: [{ type: 'transient', message: 'HTTP 503' }],
      judged: [{ id: { namespace: 'shop', name: 'web' }, outcome: 'pass' }],
    },
    [],
  ],
  ['is the only one that does', WAIT, []],
])('a timeout at which the cluster cannot be read %s', async (_, last, messages) => {
  expect(await run([crashing, last], { expiresAt: 2 })).toMatchObject({
    findings: messages.map((message) => ({ message })),
  })
})
