// What a test works in: a namespace and a folder of its own, real Helm and kubectl, and the built action.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync, gzipSync } from 'node:zlib'
import yaml from 'js-yaml'
import { kubeconfigFor } from '../cluster/control-plane.js'
import { currentBuild } from './build.js'

export const sharedCluster = () => JSON.parse(process.env.TEST_CLUSTER)

export const toYaml = (objects) =>
  objects
    .map((o) => (typeof o === 'string' ? o : yaml.dump(JSON.parse(JSON.stringify(o)), { lineWidth: -1 })))
    .join('---\n')

/** Resolves when the program ends, whatever its exit code. The promise carries the `child`. */
export function execute(command, args, { input = '', ...options } = {}) {
  const child = spawn(command, args, options)
  const streams = { stdout: '', stderr: '' }
  for (const name of Object.keys(streams)) child[name].setEncoding('utf8').on('data', (text) => (streams[name] += text))
  child.stdin.on('error', () => {}).end(input)
  const ended = new Promise((done, fail) => child.on('error', fail).on('close', (code) => done({ code, ...streams })))
  return Object.assign(ended, { child, streams })
}

export async function must(running) {
  const { code, stdout, stderr } = await running
  if (code !== 0) throw new Error(`exit code ${code}: ${stderr}${stdout}`)
  return stdout
}

export async function until(check) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await check()
    if (found) return found
    await sleep(200)
  }
  throw new Error(`This never came true: ${check}`)
}

export async function createWorld({
  cluster = sharedCluster(),
  helm = 'helm',
  namespace = `t${randomBytes(5).toString('hex')}`,
} = {}) {
  const world = new World(cluster, helm, namespace)
  await world.kubectl('create', 'namespace', world.namespace)
  return world
}

class World {
  #runs = 0

  constructor(cluster, helm, namespace) {
    this.namespace = namespace
    this.cluster = cluster
    // Inside the cluster's folder, so that it goes with it.
    this.folder = join(dirname(cluster.kubeconfig), this.namespace)
    this.helmPath = cluster.tools[helm]
    mkdirSync(join(this.folder, 'temp'), { recursive: true })
    // Built from nothing, so that the user's own kubeconfig and Helm settings cannot leak in.
    const PATH = [
      dirname(process.execPath),
      dirname(this.helmPath),
      dirname(cluster.tools.kubectl),
      '/usr/bin',
      '/bin',
    ].join(':')
    this.env = { PATH, HOME: this.folder, KUBECONFIG: cluster.kubeconfig }
  }

  write(name, content, options) {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, Array.isArray(content) ? toYaml(content) : content, options)
    return path
  }

  kubeconfig(overrides) {
    return this.write(`kubeconfig-${++this.#runs}`, JSON.stringify(kubeconfigFor(this.cluster, overrides)))
  }

  exec(command, args, { env, ...options } = {}) {
    return execute(command, args, { cwd: this.folder, env: { ...this.env, ...env }, ...options })
  }

  tryKubectl(args, input) {
    return this.exec(
      this.cluster.tools.kubectl,
      ['-n', this.namespace, '--cache-dir', join(this.folder, '../cache'), ...args],
      { input },
    )
  }

  kubectl(...args) {
    return must(this.tryKubectl(args))
  }

  apply(...objects) {
    return must(this.tryKubectl(['apply', '-f', '-'], toYaml(objects)))
  }

  /** Applies a CRD, and waits until kubectl can use its kind. */
  async define(definition) {
    await this.apply(definition)
    await until(async () => (await this.tryKubectl(['get', definition.metadata.name])).code === 0)
  }

  patch(reference, patch, ...flags) {
    return this.kubectl('patch', reference, '--type=merge', '-p', JSON.stringify(patch), ...flags)
  }

  setStatus(reference, status) {
    return this.patch(reference, { status }, '--subresource=status')
  }

  async get(...what) {
    const text = await this.kubectl('get', ...what, '-o', 'json', '--ignore-not-found')
    return text ? JSON.parse(text) : undefined
  }

  async list(kinds, ...flags) {
    return (await this.get(kinds, ...flags))?.items ?? []
  }

  async readyPods() {
    const isReady = ({ metadata, status }) =>
      !metadata.deletionTimestamp && status.conditions?.some((c) => c.type === 'Ready' && c.status === 'True')
    return (await this.list('pods')).filter(isReady).length
  }

  helm(args, env) {
    return this.exec(this.helmPath, [...args, '-n', this.namespace], { env })
  }

  #chart(objects, release) {
    this.write(`charts/${release}/Chart.yaml`, `apiVersion: v2\nname: ${release}\nversion: 1.0.0\nappVersion: "2.0"\n`)
    this.write(`charts/${release}/templates/all.yaml`, objects)
    return `charts/${release}`
  }

  /** Runs `helm upgrade --install` on a chart of these objects, and resolves however that ends. */
  tryInstall(objects, { release = 'web', flags = [], env } = {}) {
    return this.helm(['upgrade', '--install', release, this.#chart(objects, release), ...flags], env)
  }

  /** The same as a line for the input `deploy`. It names no namespace. */
  upgradeLine(objects, flags = '', release = 'web') {
    return `helm upgrade --install ${release} ${this.#chart(objects, release)} ${flags}`.trim()
  }

  /** The statuses of the revisions, oldest first. */
  async history(release = 'web') {
    const records = await this.list('secrets', '-l', `owner=helm,name=${release}`)
    const labels = records.map(({ metadata }) => metadata.labels).sort((a, b) => a.version - b.version)
    return labels.map(({ status }) => status)
  }

  install(objects, options) {
    return must(this.tryInstall(objects, options))
  }

  /** Installs, and waits by kubectl's judgement rather than ours. */
  async settle(objects, options) {
    await this.install(objects, options)
    for (const { kind, metadata } of objects.filter((o) =>
      ['Deployment', 'StatefulSet', 'DaemonSet'].includes(o.kind),
    )) {
      await this.kubectl('rollout', 'status', `${kind}/${metadata.name}`, '--timeout=120s')
    }
  }

  /** Kills Helm in the middle of its work, as a cancelled job does. */
  async abandon(objects, when, options) {
    const helm = this.tryInstall(objects, { flags: ['--wait'], ...options })
    await until(when)
    helm.child.kill('SIGKILL')
    await helm
  }

  async helmStatus(release = 'web') {
    return JSON.parse(await must(this.helm(['status', release, '-o', 'json']))).info.status
  }

  /** The JSON text of a release record. */
  async record(revision = 1, name = 'web') {
    const { data } = await this.get(`secret/sh.helm.release.v1.${name}.v${revision}`)
    return gunzipSync(Buffer.from(atob(data.release), 'base64')).toString()
  }

  async editRecord(edit, revision = 1, name = 'web') {
    const release = gzipSync(edit(await this.record(revision, name))).toString('base64')
    await this.patch(`secret/sh.helm.release.v1.${name}.v${revision}`, { stringData: { release } })
  }

  cli(args, options) {
    return this.exec(process.execPath, [join(currentBuild(), 'cli.js'), ...args], options)
  }

  /** Runs the action as a runner would. The promise carries the `child`, and its `streams` so far. */
  gate(inputs = {}, env = {}, entry = 'index.js') {
    const run = ++this.#runs
    const files = Object.fromEntries(
      ['OUTPUT', 'STEP_SUMMARY', 'STATE'].map((name) => [`GITHUB_${name}`, this.write(`temp/${name}-${run}`, '')]),
    )
    const given = Object.entries({ release: 'web', namespace: this.namespace, timeout: '90s', ...inputs })
    const variables = Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]))
    const runner = { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: join(this.folder, 'temp') }
    const running = this.exec(process.execPath, [join(currentBuild(), entry)], {
      env: { ...variables, ...files, ...runner, ...env },
    })
    const ended = running.then(({ code, stdout, stderr }) => {
      const outputs = readCommandFile(files.GITHUB_OUTPUT)
      const report = outputs['report-file'] && JSON.parse(readFileSync(outputs['report-file'], 'utf8'))
      const [summary, state] = [readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'), readCommandFile(files.GITHUB_STATE)]
      return {
        code,
        log: stdout + stderr,
        result: outputs.result,
        reason: outputs.reason,
        outputs,
        report,
        summary,
        state,
      }
    })
    return Object.assign(ended, { child: running.child, streams: running.streams })
  }
}

function readCommandFile(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+)<<(ghadelimiter_.+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]))
}

/** Resolves once a running gate has logged this. */
export const logged = (running, text) =>
  until(() => running.streams.stdout.includes(text) || running.child.exitCode !== null)
