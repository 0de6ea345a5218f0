// Measures helm-gate beside its peers, in one run, through a proxy that adds 20 ms to each request.
// Usage: npm run bench [restore] [downtime] [deploy] [wait] [monitor] [size] [crowd] [janitor] [history] [output] [evidence]
import { rootCertificates } from 'node:tls'
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync, gzipSync } from 'node:zlib'
import { connect } from '../test/cluster/api.js'
import { startCluster } from '../test/cluster/start.js'
import { createUser, shipped } from '../test/support/access.js'
import { currentBuild } from '../test/support/build.js'
import * as o from '../test/support/objects.js'
import { startProxy } from '../test/support/proxy.js'
import { createWorld, must, until } from '../test/support/world.js'

const ROUNDS = 7
const RESTORE_ROUNDS = 3
const range = (count) => Array.from({ length: count }, (_, n) => n)
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const isReady = ({ status }) => status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True')

/** Makes the process say how much memory it took. */
const PEAK_MEMORY = `--import=data:text/javascript,${encodeURIComponent("process.on('exit', () => { const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage(); console.log('peak', maxRSS, 'cpu', userCPUTime + systemCPUTime) })")}`

/** Makes it say every 25 s how much of its heap survives a collection. */
const LIVE_HEAP = `--import=data:text/javascript,${encodeURIComponent("import v8 from 'node:v8'; import vm from 'node:vm'; v8.setFlagsFromString('--expose-gc'); const gc = vm.runInNewContext('gc'); setInterval(() => { gc(); console.log('heap', process.memoryUsage().heapUsed) }, 25_000).unref()")}`

// Otherwise the first run would be timed with the build.
currentBuild()
const { info, stop } = await startCluster()
const api = connect(info)

async function measure(world, run, user) {
  const proxy = await startProxy(world, { delay: 20, user })
  const startedAt = performance.now()
  const output = await run(proxy.kubeconfig).finally(proxy.close)
  const endedAt = performance.now()
  return {
    ms: endedAt - startedAt,
    endedAt,
    output,
    requests: proxy.requests,
    mib: Number(/^peak (\d+)/m.exec(output)?.[1]) / 1024,
    cpuMs: Number(/^peak \d+ cpu (\d+)/m.exec(output)?.[1]) / 1000,
  }
}

const gate = (world, inputs) => async (kubeconfig) => {
  const { result, log } = await world.gate(inputs, { KUBECONFIG: kubeconfig, NODE_OPTIONS: PEAK_MEMORY })
  if (result !== 'pass') throw new Error(log)
  return log
}

function report(name, samples, fields) {
  const figure = ([label, read]) => {
    const values = samples.map(read).map(Math.round)
    return `${median(values)} ${label} (${Math.min(...values)} to ${Math.max(...values)})`
  }
  console.log(`  ${name.padEnd(46)} ${Object.entries(fields).map(figure).join(', ')}`)
}

const BROKEN = {
  'crash loop': [o.pod({ ...o.CRASH, realBackOff: true }), /DATABASE_URL is not set/],
  'missing image': [
    o.pod({ pull: 'registry.test/app:2: not found' }, { container: { image: 'registry.test/app:2' } }),
    /app:2/,
  ],
}

/** The runs spend their time waiting, so they can all go at once. They start 3 s apart. */
async function restoring() {
  console.log('From the start of a broken upgrade until the old version is restored and the step has ended')
  const tools = {
    'helm-gate, deploy and rollback': (world, deploy) => (KUBECONFIG) =>
      world.gate({ deploy, rollback: true, timeout: '5m' }, { KUBECONFIG }).then(({ reason }) => reason),
    'helm4 --rollback-on-failure': (world, line) => (KUBECONFIG) =>
      world.helm([...line.split(' ').slice(1), '--rollback-on-failure'], { KUBECONFIG }).then(({ stderr }) => stderr),
  }
  const cases = Object.keys(tools).flatMap((tool) => Object.keys(BROKEN).map((fault) => ({ tool, fault })))
  const runs = cases.flatMap((which) => range(RESTORE_ROUNDS).map(() => which))
  const samples = await Promise.all(
    runs.map(async ({ tool, fault }, index) => {
      await sleep(index * 3000)
      const [template, cause] = BROKEN[fault]
      const world = await createWorld({ cluster: info, helm: 'helm4' })
      await world.settle([o.deployment('web')])
      const { ms, output } = await measure(
        world,
        tools[tool](world, world.upgradeLine([o.deployment('web', template)])),
      )
      const { status } = await world.get('deployment/web')
      const restored = (await world.history()).length === 3 && status.updatedReplicas === 1 && status.replicas === 1
      if (!restored) throw new Error(`${tool} did not restore the old version: ${output}`)
      return { tool, fault, ms, named: cause.test(output) }
    }),
  )
  for (const { tool, fault } of cases) {
    const own = samples.filter((sample) => sample.tool === tool && sample.fault === fault)
    report(`${fault}: ${tool}`, own, { s: ({ ms }) => ms / 1000, '% name the cause': ({ named }) => 100 * named })
  }
}

const MAX_DOWNTIME = 8

async function downtime() {
  console.log('The time without a ready pod, in a Recreate upgrade that crashes')
  const version = (script) => o.deployment('web', o.pod(script), { strategy: { type: 'Recreate' } })
  const helm = (world, KUBECONFIG, line) => world.helm(line.split(' ').slice(1), { KUBECONFIG })
  const tools = {
    'helm4 --rollback-on-failure': (world, line) => (KUBECONFIG) =>
      helm(world, KUBECONFIG, `${line} --rollback-on-failure`),
    'helm-gate, rollback': (world, deploy) => (KUBECONFIG) => world.gate({ deploy, rollback: true }, { KUBECONFIG }),
    [`helm-gate, rollback and max-downtime: ${MAX_DOWNTIME}s`]: (world, deploy) => (KUBECONFIG) =>
      world.gate({ deploy, rollback: true, 'max-downtime': MAX_DOWNTIME }, { KUBECONFIG }),
    [`the limit: ${MAX_DOWNTIME} s, then helm4 rollback --wait`]: (world, line, wentDown) => async (KUBECONFIG) => {
      await Promise.all([helm(world, KUBECONFIG, line), wentDown.then(() => sleep(MAX_DOWNTIME * 1000))])
      await helm(world, KUBECONFIG, 'helm rollback web --wait')
    },
  }
  const runs = Object.keys(tools).flatMap((tool) => range(RESTORE_ROUNDS).map(() => tool))
  const samples = await Promise.all(
    runs.map(async (tool, index) => {
      // Helm's own runs only wait, and the others each have the machine to themselves.
      await sleep(index * 20_000)
      const world = await createWorld({ cluster: info, helm: 'helm4' })
      await world.settle([version({ readyAfter: 1 })])
      const wentDown = whenServing(world, false)
      const cameBack = wentDown.then(() => whenServing(world, true))
      const line = world.upgradeLine([version({ ...o.CRASH, realBackOff: true })])
      await measure(world, tools[tool](world, line, wentDown))
      return { tool, ms: (await cameBack) - (await wentDown) }
    }),
  )
  for (const tool of Object.keys(tools)) {
    const own = samples.filter((sample) => sample.tool === tool)
    report(tool, own, { ms: ({ ms }) => ms })
  }
}

/** The moment at which the namespace's Deployment has a ready pod, or has none. */
async function whenServing({ namespace }, wanted) {
  for (;;) {
    for await (const { object } of api.watch(`/apis/apps/v1/namespaces/${namespace}/deployments?watch=true`)) {
      if (object.status.readyReplicas > 0 === wanted) return performance.now()
    }
  }
}

async function deploying() {
  console.log('A healthy upgrade of 3 Deployments whose pods are ready after 3 s, whole step')
  const tools = {
    'helm4 upgrade --wait': (world, line) => (KUBECONFIG) =>
      must(world.helm([...line.split(' ').slice(1), '--wait'], { KUBECONFIG })),
    'helm-gate, deploy': (world, deploy) => gate(world, { deploy }),
    'helm-gate, deploy with --wait': (world, line) => gate(world, { deploy: `${line} --wait` }),
  }
  const version = (log, readyAfter) => range(3).map((n) => o.deployment(`app-${n}`, o.pod({ log, readyAfter })))
  const samples = Object.fromEntries(Object.keys(tools).map((tool) => [tool, []]))
  for (const tool of range(ROUNDS).flatMap(() => Object.keys(tools))) {
    const world = await createWorld({ cluster: info, helm: 'helm4' })
    await world.settle(version('old', 0))
    samples[tool].push(await measure(world, tools[tool](world, world.upgradeLine(version('new', 3)))))
  }
  for (const [tool, runs] of Object.entries(samples)) report(tool, runs, { ms: ({ ms }) => ms })
}

async function waiting() {
  console.log('Waiting for 31 objects: from the last pod being ready to exit, and requests while waiting')
  const samples = { 'helm-gate': [], helm4: [], helm3: [] }
  for (const round of range(ROUNDS)) {
    for (const tool of Object.keys(samples)) {
      // Spread over 5 to 7 s, so that no poller is always lucky or unlucky.
      const last = 5 + (2 * round) / (ROUNDS - 1)
      const objects = range(10).flatMap((n) => [
        o.deployment(`app-${n}`, o.pod({ readyAfter: n ? n / 3 : last })),
        o.service(`app-${n}`),
        o.configMap(`app-${n}`),
      ])
      objects.push(o.secret('login', { password: 'hunter2' }))
      const world = await createWorld({ cluster: info, helm: tool === 'helm3' ? 'helm3' : 'helm4' })
      const readyAt = lastPodReady(world, 10)
      if (tool === 'helm-gate') await world.install(objects)
      const helm = (KUBECONFIG) => world.install(objects, { flags: ['--wait'], env: { KUBECONFIG } })
      const { endedAt, requests } = await measure(world, tool === 'helm-gate' ? gate(world, {}) : helm)
      // Helm's requests count from its last write of an object, and all of the gate's do.
      const installed = requests.findLastIndex((line) => /^(POST|PATCH)/.test(line))
      samples[tool].push({ lag: endedAt - (await readyAt), requests: requests.length - installed - 1 })
    }
  }
  for (const [tool, runs] of Object.entries(samples)) {
    report(tool === 'helm-gate' ? 'helm-gate install-wait' : `${tool} install --wait`, runs, {
      ms: (run) => run.lag,
      requests: (run) => run.requests,
    })
  }
}

async function monitor() {
  console.log('What monitor adds to a wait for a quiet release of 12 objects, one run each')
  const world = await settled(12, await createWorld({ cluster: info }))
  const times = ['0s', '1m', '5m']
  const step = (time) => (KUBECONFIG) =>
    must(
      world
        .gate({ monitor: time }, { KUBECONFIG, NODE_OPTIONS: `${PEAK_MEMORY} ${LIVE_HEAP}` })
        .then(({ code, log }) => ({ code, stdout: log })),
    )
  const runs = await Promise.all(times.map((time) => measure(world, step(time))))
  for (const [index, run] of runs.entries()) {
    const added = ({ requests }) => requests.length - runs[0].requests.length
    const heap = ({ output }) => ([...output.matchAll(/^heap (\d+)/gm)].at(-1)?.[1] ?? 0) / 1024
    report(`monitor: ${times[index]}`, [run], {
      'KiB of live heap': heap,
      'more requests': added,
      MiB: COST.MiB,
      'ms of CPU': ({ cpuMs }) => cpuMs,
    })
  }
}

async function lastPodReady({ namespace }, count) {
  const ready = new Set()
  for await (const { object } of api.watch(`/api/v1/namespaces/${namespace}/pods?watch=true`)) {
    if (isReady(object) && ready.add(object.metadata.uid).size === count) return performance.now()
  }
}

/** Equal numbers of Deployments with one pod, Services, ConfigMaps and Secrets. */
const releaseOf = (size) =>
  range(size / 4).flatMap((n) => [
    o.deployment(`app-${n}`),
    o.service(`app-${n}`),
    o.configMap(`app-${n}`),
    o.secret(`app-${n}`, { password: `secret of ${n}` }),
  ])

async function settled(size, world) {
  await world.install(releaseOf(size), { flags: ['--qps=500', '--burst-limit=1000'] })
  const available = async () =>
    (await api.send('GET', `/apis/apps/v1/namespaces/${world.namespace}/deployments`)).items.every(
      ({ status }) => status.availableReplicas,
    )
  await until(async () => (await available()) || sleep(1000))
  await sleep(5000)
  return world
}

async function repeat(name, world, run, rounds = ROUNDS) {
  const samples = []
  while (samples.length < rounds) samples.push(await measure(world, run))
  report(name, samples, {
    ms: ({ ms }) => ms,
    requests: ({ requests }) => requests.length,
    ...(samples[0].mib && { MiB: ({ mib }) => mib }),
  })
}

async function size() {
  console.log('Looking at a settled release, whole process')
  const world = await settled(300, await createWorld({ cluster: info }))
  const pipeline = (KUBECONFIG) =>
    must(
      world.exec('sh', ['-c', `helm get manifest web -n $0 | kubectl get -n $0 -f -`, world.namespace], {
        env: { KUBECONFIG },
      }),
    )
  await repeat('300: helm get manifest | kubectl get -f -', world, pipeline, 3)
  await repeat('300: helm-gate verify', world, gate(world, { mode: 'verify' }))
  const next = releaseOf(300).map((object, n) =>
    n % 10 ? object : { ...object, metadata: { ...object.metadata, labels: { next: 'yes' } } },
  )
  const plan = gate(world, { mode: 'verify', 'next-manifest': world.write('next.yaml', next) })
  await repeat('300: helm-gate verify, and a plan for 30', world, plan)
  const large = await settled(3000, await createWorld({ cluster: info }))
  await repeat('3,000: helm-gate verify', large, gate(large, { mode: 'verify' }))
}

async function crowd() {
  console.log('A release of 12 objects')
  const world = await settled(12, await createWorld({ cluster: info }))
  await repeat('alone: helm-gate verify', world, gate(world, { mode: 'verify' }))
  const labelled = (object) => ({ ...object, metadata: { ...object.metadata, labels: { app: object.metadata.name } } })
  const strangers = range(1000).flatMap((n) => [
    ['api/v1', 'configmaps', o.configMap(`other-${n}`)],
    ['api/v1', 'secrets', o.secret(`other-${n}`, { password: 'not ours' })],
    ['api/v1', 'services', o.service(`other-${n}`, { selector: undefined })],
    ['api/v1', 'pods', o.barePod(`other-${n}`, o.pod({}, { schedulerName: 'none' }))],
    ['apis/apps/v1', 'deployments', o.deployment(`other-${n}`, o.pod(), { replicas: 0 })],
  ])
  for (const [group, plural, object] of strangers) {
    const made = await api.send('POST', `/${group}/namespaces/${world.namespace}/${plural}`, labelled(object))
    if (made.kind === 'Status') throw new Error(made.message)
  }
  for (let revision = 2; revision <= 200; revision++) await world.install(releaseOf(12), { flags: ['--history-max=0'] })
  await repeat('among 5,000, 200 revisions: helm-gate verify', world, gate(world, { mode: 'verify' }))
}

/** Installs one release with Helm, and copies its record and objects, which is much quicker than 200 installs. */
async function previews(count, spread) {
  const world = await createWorld({ cluster: info, helm: 'helm4' })
  await world.install([o.configMap('web'), o.secret('web', { password: 'hunter2' }), o.service('web')])
  const made = await Promise.all(
    ['configmaps/web', 'secrets/web', 'services/web', 'secrets/sh.helm.release.v1.web.v1'].map((path) =>
      api.send('GET', `/api/v1/namespaces/${world.namespace}/${path}`),
    ),
  )
  for (const n of range(count)) {
    const [namespace, name] = spread ? [`${world.namespace}-pr-${n}`, 'web'] : [world.namespace, `pr-${n}`]
    if (spread) await api.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } })
    const rename = (text) => text.replaceAll(world.namespace, namespace).replace(/\bweb\b/g, name)
    for (const { kind, type, data, spec, metadata } of made) {
      const { labels, annotations } = metadata
      const copy = JSON.parse(rename(JSON.stringify({ type, metadata: { name: metadata.name, labels, annotations } })))
      const record = data?.release && btoa(gzipSync(rename(unpackRecord(data))).toString('base64'))
      const contents = {
        data: record ? { release: record } : data,
        spec: spec && { ports: spec.ports, clusterIP: 'None' },
      }
      await create(namespace, `${kind.toLowerCase()}s`, { ...copy, ...contents })
    }
  }
  return { world, release: spread ? `${world.namespace}-pr-*/web` : 'pr-*' }
}

const unpackRecord = ({ release }) => gunzipSync(Buffer.from(atob(release), 'base64')).toString()

async function create(namespace, plural, object) {
  const made = await api.send('POST', `/api/v1/namespaces/${namespace}/${plural}`, object)
  if (made.kind === 'Status') throw new Error(made.message)
}

const COST = { s: ({ ms }) => ms / 1000, requests: ({ requests }) => requests.length, MiB: ({ mib }) => mib }

async function janitor() {
  console.log("Uninstalling releases of 3 objects, whole step, with Helm's requests, one run each")
  for (const [count, spread, restricted] of [
    [20, false],
    [200, false],
    [4, true],
    [20, true],
    [40, true],
    [200, true],
    [200, true, true],
  ]) {
    const { world, release } = await previews(count, spread)
    const inputs = { mode: 'delete-wait', release, uninstall: true, 'delete-namespace': spread, timeout: '10m' }
    const user = restricted ? await createUser(world, [], shipped('janitor')) : undefined
    const run = await measure(world, gate(world, inputs), user)
    if (!new RegExp(`✓ ${count} releases .*are deleted`).test(run.output)) throw new Error(run.output)
    report(
      `${count} in ${spread ? 'a namespace each, deleted too' : 'one namespace'}${user ? ', as janitor.yaml' : ''}`,
      [run],
      COST,
    )
  }
}

async function history() {
  console.log('A long history, and many events')
  const world = await createWorld({ cluster: info, helm: 'helm4' })
  const text = (n) => Array.from({ length: 40 }, (_, line) => `setting-${line}: ${n * line}`).join('\n')
  await world.install(
    range(300).map((n) => ({ ...o.configMap(`app-${n}`), data: { text: text(n) } })),
    { flags: ['--qps=500', '--burst-limit=1000'] },
  )
  const { type, data, metadata } = await api.send(
    'GET',
    `/api/v1/namespaces/${world.namespace}/secrets/sh.helm.release.v1.web.v1`,
  )
  const first = JSON.parse(unpackRecord(data))
  for (let version = 2; version <= 300; version++) {
    const release = btoa(gzipSync(JSON.stringify({ ...first, version })).toString('base64'))
    const labels = { ...metadata.labels, version: String(version) }
    await create(world.namespace, 'secrets', {
      type,
      metadata: { name: `sh.helm.release.v1.web.v${version}`, labels },
      data: { release },
    })
  }
  const dryRun = gate(world, { mode: 'delete-wait', uninstall: true, 'dry-run': true })
  await repeat('300 revisions of 300 objects: teardown, dry run', world, dryRun, 3)

  const stuck = await createWorld({ cluster: info })
  await stuck.install([o.deployment('web', BROKEN['missing image'][0])])
  await sleep(3000)
  const verify = (KUBECONFIG) =>
    stuck.gate({ mode: 'verify' }, { KUBECONFIG, NODE_OPTIONS: PEAK_MEMORY }).then(({ log }) => log)
  await repeat('a failing verify', stuck, verify, 3)
  for (const batch of range(200)) {
    const event = (n) => ({
      metadata: { name: `other-${batch}-${n}` },
      involvedObject: { kind: 'Pod', namespace: stuck.namespace, name: `other-${n}` },
      message: 'Started',
    })
    await Promise.all(range(100).map((n) => create(stuck.namespace, 'events', event(n))))
  }
  await repeat('a failing verify among 20,000 events', stuck, verify, 3)
}

const OUTPUTS = {
  '600 MB without a line break': `head -c 600000000 /dev/zero | tr '\\0' x`,
  '10 million short lines': 'seq 10000000',
  '3 million different tokens': `seq -f 'token=a%.0f' 3000000`,
  '3 million values to mask': `seq -f '::add-mask::a%.0f' 3000000`,
  'one line of a million name=value pairs': `seq -f 'keys=%08.0f&' 1000000 | tr -d '\\n'`,
}

/** Each command fails, so that its output is redacted and quoted. */
async function output() {
  console.log('A deploy command with a long output, whole step, one run each')
  const world = await createWorld({ cluster: info })
  await world.settle([o.deployment('web')])
  for (const [name, line] of Object.entries(OUTPUTS)) {
    const run = await measure(world, async (KUBECONFIG) => {
      const step = world.gate(
        { deploy: `${line}; echo; false`, timeout: '10m' },
        { KUBECONFIG, NODE_OPTIONS: PEAK_MEMORY },
      )
      // The whole log would not fit into a string.
      step.child.stdout.on('data', () => (step.streams.stdout = step.streams.stdout.slice(-1000)))
      const { log, reason } = await step
      if (!reason?.includes('exited with code 1')) throw new Error(log)
      return log
    })
    report(name, [run], { s: COST.s, MiB: COST.MiB })
  }
}

async function evidence() {
  console.log('The CPU that evidence adds to a verify, with logs of 1,500 lines')
  const line = (n) => `12:00:00 {"msg":"GET /a%20b?id=${n}","trace":"${btoa(`request number ${n} of many`)}"}`
  const log = range(1500).map(line).join('\n')
  const secrets = { 'a password': 'hunter2', 'a bundle of certificates': rootCertificates.join('\n') }
  for (const [holding, value] of Object.entries(secrets)) {
    for (const logs of [4, 40]) {
      const world = await createWorld({ cluster: info })
      // No two pods have the same log, so none is redacted from memory.
      const env = (n) => [
        { name: 'POD', value: `pod ${n}` },
        { name: 'LOG', valueFrom: { configMapKeyRef: { name: 'log', key: 'log' } } },
      ]
      const apps = range(logs).map((n) =>
        o.deployment(`app-${n}`, o.pod({ log: '$(POD)\n$(LOG)' }, { container: { env: env(n) } })),
      )
      await world.settle([o.secret('web', { value }), { ...o.configMap('log'), data: { log } }, ...apps])
      const samples = []
      while (samples.length < 3) {
        const without = await measure(world, gate(world, { mode: 'verify' }))
        const run = await measure(world, gate(world, { mode: 'verify', evidence: `${world.folder}/evidence` }))
        samples.push({ ...run, cpuMs: run.cpuMs - without.cpuMs })
      }
      report(`${logs} logs, a Secret with ${holding}`, samples, { 'ms of CPU': (run) => run.cpuMs, MiB: COST.MiB })
    }
  }
}

try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}. Medians, with the range.`)
  const chosen = process.argv.slice(2)
  const parts = {
    restore: restoring,
    downtime,
    deploy: deploying,
    wait: waiting,
    monitor,
    janitor,
    history,
    crowd,
    size,
    output,
    evidence,
  }
  for (const [name, part] of Object.entries(parts)) {
    if (!chosen.length || chosen.includes(name)) await part()
  }
} finally {
  api.close()
  await stop()
}
