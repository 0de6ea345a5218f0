// A real etcd, API server, controller manager and scheduler, as ordinary processes on loopback.
import { spawn } from 'node:child_process'
import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { openSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from './api.js'
import { issueCertificate } from './certificates.js'
import { KUBERNETES } from './tools.js'

const ANCIENT = KUBERNETES === '1.17'

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export function kubeconfigFor({ port, ca, token }, { cluster = {}, user = { token } } = {}) {
  const server = { server: `https://127.0.0.1:${port}`, 'certificate-authority-data': btoa(ca), ...cluster }
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster: server }],
    users: [{ name: 'test', user }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  }
}

export class ControlPlane {
  #processes = new Map()

  constructor(folder, tools) {
    Object.assign(this, { folder, tools })
  }

  async start() {
    const [port, etcdPort, peerPort] = await freePorts(3)
    const serving = issueCertificate('test cluster')
    const client = issueCertificate('admin', undefined, 'system:masters')
    const token = randomBytes(16).toString('hex')
    this.info = {
      port,
      token,
      ca: serving.cert,
      serving,
      client,
      tools: this.tools,
      kubeconfig: join(this.folder, 'kubeconfig'),
    }
    const files = {
      'tls.crt': serving.cert,
      'tls.key': serving.key,
      'client.crt': client.cert,
      'sa.key': generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
      'tokens.csv': `${token},admin,admin,system:masters\n`,
      kubeconfig: JSON.stringify(kubeconfigFor(this.info)),
    }
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(this.folder, name), content, { mode: 0o600 })
    }
    this.api = connect(this.info)

    this.etcd = `http://127.0.0.1:${etcdPort}`
    const urls = {
      'listen-client-urls': this.etcd,
      'advertise-client-urls': this.etcd,
      'listen-peer-urls': `http://127.0.0.1:${peerPort}`,
    }
    this.#run('etcd', { 'data-dir': 'etcd', 'unsafe-no-fsync': true, ...urls })
    await this.#startApiServer()
    const common = {
      kubeconfig: 'kubeconfig',
      'leader-elect': false,
      'secure-port': 0,
      'kube-api-qps': 500,
      'kube-api-burst': 1000,
      ...(ANCIENT && { port: 0 }),
    }
    // The node sends no heartbeats, so the controller that would declare it dead stays off.
    const controllers = `*,-${KUBERNETES === '1.34' ? 'node-lifecycle-controller' : 'nodelifecycle'}`
    this.#run('kube-controller-manager', {
      ...common,
      controllers,
      'service-account-private-key-file': 'sa.key',
      'root-ca-file': 'tls.crt',
    })
    this.#run('kube-scheduler', common)
    await this.#until('/api/v1/namespaces/default/serviceaccounts/default')
  }

  async restartApiServer() {
    const server = this.#processes.get('kube-apiserver')
    server.kill('SIGKILL')
    await once(server, 'exit')
    await this.#startApiServer()
  }

  stop() {
    for (const child of this.#processes.values()) child.kill('SIGKILL')
  }

  async #startApiServer() {
    this.#run('kube-apiserver', {
      'etcd-servers': this.etcd,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': this.info.port,
      'endpoint-reconciler-type': 'none',
      // It dials a Service's address for webhooks and aggregated APIs.
      'service-cluster-ip-range': '127.97.0.0/16',
      'tls-cert-file': 'tls.crt',
      'tls-private-key-file': 'tls.key',
      'client-ca-file': 'client.crt',
      'token-auth-file': 'tokens.csv',
      'authorization-mode': 'RBAC',
      'service-account-key-file': 'sa.key',
      'service-account-signing-key-file': 'sa.key',
      'service-account-issuer': 'https://api.test',
      'kubelet-preferred-address-types': 'InternalIP',
      'disable-admission-plugins': 'TaintNodesByCondition',
      ...(ANCIENT && {
        'insecure-port': 0,
        'api-audiences': 'test',
        'runtime-config': 'extensions/v1beta1/deployments=true,apps/v1beta1=true,apps/v1beta2=true',
      }),
    })
    await this.#until('/api/v1/namespaces/default')
  }

  #run(name, flags) {
    const log = openSync(join(this.folder, `${name}.log`), 'a')
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)
    this.#processes.set(name, spawn(this.tools[name], args, { cwd: this.folder, stdio: ['ignore', log, log] }))
  }

  async #until(path) {
    for (let tries = 0; tries < 600; tries++) {
      const [dead] = [...this.#processes].find(([, child]) => child.exitCode !== null) ?? []
      if (dead) {
        throw new Error(`${dead} stopped:\n${readFileSync(join(this.folder, `${dead}.log`), 'utf8').slice(-2000)}`)
      }
      if ((await this.api.send('GET', path).catch(() => undefined))?.metadata?.name) return
      await sleep(200)
    }
    throw new Error(`The test cluster did not serve ${path} within two minutes`)
  }
}
