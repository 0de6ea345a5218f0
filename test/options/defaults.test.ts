import { expect, test } from '@jest/globals'
import yaml from 'js-yaml'
import { readFileSync } from 'node:fs'
import { withDefaults } from '../../src/options/defaults.js'
import { inputEntries, inputName } from '../../src/options/inputs.js'
import { crashing, deploying, rollbacksOf, serving } from '../support/deploying.js'
import { gate } from '../support/fake-gate.js'

const defaultsOf = (env, given = {}, step = {}) => withDefaults((name) => given[name], env, step)
const TUNING = inputEntries().flatMap(([key, { tunesRun }]) => (tunesRun ? inputName(key) : []))

test('a default is taken, and the log says so', async () => {
  const env = { HELM_GATE_ROLLBACK: 'true', HELM_GATE_TIMEOUT: '1s', HELM_GATE_GRACE: '' }
  const run = await gate(await serving(), {}, { ...deploying([crashing(2)]), env })
  expect([run.lines[0], rollbacksOf(run)]).toEqual([
    'Defaults from the environment: HELM_GATE_ROLLBACK=true',
    ['roll web back to 1'],
  ])
})

test.each([
  ['an input is given', { HELM_GATE_ROLLBACK: 'true' }, { rollback: 'false' }],
  ['the mode has no use for it', { HELM_GATE_ROLLBACK: 'true', HELM_GATE_MONITOR: '1m' }, { mode: 'verify' }],
  ['there is no record to roll back', { HELM_GATE_ROLLBACK: 'true' }, { manifest: 'all.yaml' }],
  ['the step rolls back by hand', { HELM_GATE_ROLLBACK: 'true' }, { deploy: 'helm rollback web 7' }],
  ['Helm was given as long', { HELM_GATE_TIMEOUT: '5m' }, { deploy: 'helm upgrade web . --timeout 5m' }],
  ["Helm's own command has a timeout", { HELM_GATE_TIMEOUT: '5m' }, {}, { likeHelm: { timeout: 1000 } }],
])('a default is passed over if %s', (_, env, given, step = {}) => {
  expect(defaultsOf(env, given, step)).toMatchObject({ taken: [], warnings: [] })
})

test('rollback: all becomes true in a step that deploys nothing', () => {
  const taken = [{ deploy: 'helm upgrade' }, {}].map((given) => defaultsOf({ HELM_GATE_ROLLBACK: 'all' }, given))
  expect(taken.map(({ source }) => source('rollback'))).toEqual(['all', 'true'])
})

test('no input that names a target, runs a command or deletes has a default', () => {
  const env = { HELM_GATE_UNINSTALL: 'true', HELM_GATE_NAMESPACE: 'prod', HELM_GATE_URL: 'http://web' }
  const { source, warnings } = defaultsOf(env, { mode: 'delete-wait' })
  expect([source('uninstall'), source('namespace'), warnings.length]).toEqual([undefined, undefined, 2])
  expect(TUNING.toSorted().join(' ')).toBe(
    'audit drift fail-fast findings follow-logs grace log-lines max-downtime monitor rollback rules stable-for timeout',
  )
})

test('an invalid default is refused by the name of its variable', () => {
  expect(() => defaultsOf({ HELM_GATE_STABLE_FOR: 'long' })).toThrow(/^HELM_GATE_STABLE_FOR takes auto, or a duration/)
})

test('action.yml has no default that would hide one of the environment', () => {
  const { inputs } = yaml.load(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'))
  expect(TUNING.filter((name) => 'default' in inputs[name])).toEqual([])
})
