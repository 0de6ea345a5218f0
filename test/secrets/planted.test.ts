// Plants generated values in every source, in many syntaxes, and searches every output for them.
import { afterAll, expect, test } from '@jest/globals'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { renderJUnit } from '../../src/report/junit.js'
import { renderMarkdown } from '../../src/report/markdown.js'
import { renderText } from '../../src/report/text.js'
import { after } from '../support/deploying.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { installWeb, POD, restarted, setContainers } from '../support/pod-status.js'
import { randomFrom } from '../support/random.js'

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1)
const seeds = Array.from({ length: Number(process.env.FUZZ_RUNS ?? 40) }, (_, n) => FIRST_SEED + n)

const root = mkdtempSync(join(tmpdir(), 'helm-gate-test-'))
afterAll(() => rmSync(root, { recursive: true }))

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const ALPHANUMERIC = `${LOWER}${LOWER.toUpperCase()}0123456789`
const ALPHABETS = [ALPHANUMERIC, `${LOWER}0123456789`, '0123456789abcdef', `${ALPHANUMERIC}-_`, `${ALPHANUMERIC}+/`]

/** In running text, only these say for certain that a value is a credential. */
const IN_TEXT = [
  (value) => `password=${value}`,
  (value) => `api_token: ${value}`,
  (value) => `{"user":"app","clientSecret":"${value}"}`,
  (value) => `serve --api-key ${value} --port 80`,
  (value) => `postgres://app:${value}@db/shop`,
  (value) => `Authorization: Bearer ${value}`,
  (value) => `ALTER USER app PASSWORD '${value}';`,
  (value) => `Server=db;Password=${value};Pooling=no`,
]
const NAMED = [
  ...IN_TEXT,
  (value) => `<?php\ndefine('DB_PASSWORD', '${value}');`,
  (value) => `<property>\n<name>fs.s3a.secret.key</name>\n<value>${value}</value>\n</property>`,
  (value) => `<add key="SmtpPassword" value="${value}"/>`,
  (value) => `server {\n  proxy_set_header X-Api-Key ${value};\n}`,
  (value) => `port 6379\nrequirepass ${value}`,
  (value) => `mysqldump -uroot -p${value} shop`,
  (value) => `redis-cli -a ${value} ping`,
  (value) => `curl -u admin:${value} http://api`,
  (value) => `api_keys:\n  - ${value}\nport: 80`,
  (value) => `[credentials]\nadmin = ${value}`,
  (value) => `machine git.test login ci password ${value}`,
  (value) => `export GITHUB_TOKEN="${value}"\nexec app`,
]
/** Nothing says that these are credentials, so a program that prints one is quoted. They are still not shown as configuration. */
const UNNAMED = [
  (value) => value,
  (value) => `licence: ${value}\nlevel: info`,
  (value) => `db:5432:shop:app:${value}`,
  (value) => `https://hooks.test/in/${value}`,
  (value) => `connect("db", "app", "${value}")`,
]

/** A release with a value in each place, of which the first are in a syntax that names them. */
function chartFrom({ pick }, syntaxes, script) {
  const planted = []
  const plant = (syntax) => {
    const alphabet = [...pick(ALPHABETS)]
    // A value that begins as a flag or a path does is read as one.
    planted.push(pick([...LOWER]) + Array.from({ length: 19 }, () => pick(alphabet)).join('') + pick([...'0123456789']))
    return syntax(planted.at(-1))
  }
  const [variable, argument, file, secretFile, ...others] = syntaxes.map(plant)
  const container = { env: [{ name: 'OPTIONS', value: variable }], args: ['sh', '-c', argument] }
  const template = o.pod(script?.(planted.slice(0, 4)), { container })
  const objects = [
    o.deployment('web', template, {}, { annotations: { note: others[0] } }),
    o.configMap('settings', { file, other: others[1] }),
    o.secret('login', { file: secretFile }),
    o.object('db.test/v1', 'Database', 'db', { spec: { init: others[2], users: [{ extra: others[3] }] } }),
  ]
  return { objects, planted }
}

const syntaxesFrom = ({ pick }) => Array.from({ length: 8 }, (_, at) => pick(at < 4 ? NAMED : [...NAMED, ...UNNAMED]))

/** Runs the gate, and gives all that it has shown or written. */
async function everythingOf(cluster, inputs, world) {
  const evidence = mkdtempSync(join(root, 'evidence-'))
  const { report, lines, debug } = await gate(cluster, { evidence, ...inputs }, { ...world, isGenerated: true })
  const files = readdirSync(evidence, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return [
    JSON.stringify(report),
    renderMarkdown(report, 1e6),
    renderJUnit(report),
    ...renderText(report),
    ...lines,
    ...debug,
    ...files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')),
  ].join('\n')
}

/** A half of a value counts. */
const leaksIn = (shown, planted) =>
  planted.filter((value) => [value.slice(0, 10), value.slice(-10)].some((half) => shown.includes(half)))

test.each(seeds)('a failed upgrade whose pod prints its credentials shows none: seed %i', async (seed) => {
  const random = randomFrom(seed)
  const syntaxes = syntaxesFrom(random)
  const printing = (values) => ({ ...o.CRASH, log: `refused ${values.join(' and ')}` })
  const [before, next] = [chartFrom(random, syntaxes), chartFrom(random, syntaxes, printing)]
  const cluster = await after(({ upgrade }) => upgrade(before.objects))
  const shown = await everythingOf(cluster, {}, { script: ({ upgrade }) => upgrade(next.objects) })
  expect(shown).toMatch(/refused \*{3} and[^]*data\.file/)
  expect(leaksIn(shown, [...before.planted, ...next.planted])).toEqual([])
})

test.each(seeds)('a plan and drift show none: seed %i', async (seed) => {
  const random = randomFrom(seed)
  const syntaxes = syntaxesFrom(random)
  const [declared, live, next] = [1, 2, 3].map(() => chartFrom(random, syntaxes))
  const cluster = new FakeCluster().install(declared.objects).apply(live.objects, { name: 'web', age: 30 })
  const shown = await everythingOf(cluster, { mode: 'verify', 'next-manifest': next.objects })
  expect(shown).toMatch(/has drifted[^]*data\.file/)
  expect(leaksIn(shown, [...declared.planted, ...live.planted, ...next.planted])).toEqual([])
})

/** Each puts a text where the run will read it. */
const SPEAKERS = {
  event: ({ cluster }, text) => cluster.addEvent(`Pod/${POD}`, 'Failed', text),
  log: ({ cluster }, text) => (cluster.logs.app = text),
  'termination message': ({ cluster }, message) => setContainers(cluster, POD, { app: restarted(3, {}, { message }) }),
  command: ({ printed }, text) => printed.push(text),
}
const pairs = Object.keys(SPEAKERS).flatMap((first) =>
  Object.keys(SPEAKERS).flatMap((second) => (first === second ? [] : [[first, second]])),
)

test.each(pairs)('what the %s shows to be a credential is hidden in the %s', async (first, second) => {
  for (const [at, syntax] of IN_TEXT.entries()) {
    const value = chartFrom(randomFrom(FIRST_SEED + at), [syntax]).planted[0]
    const world = { cluster: setContainers(installWeb(), POD, { app: restarted(3) }), printed: [] }
    SPEAKERS[first](world, syntax(value))
    SPEAKERS[second](world, `refused ${value}`)
    const script = ({ print }) => (world.printed.forEach(print), 1)
    const shown = await everythingOf(world.cluster, {}, { script })
    expect(shown).toContain('refused ***')
    expect(leaksIn(shown, [value])).toEqual([])
  }
})
