import { beforeAll, describe, expect } from '@jest/globals'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { issueCertificate } from '../cluster/certificates.js'
import { freePorts, kubeconfigFor } from '../cluster/control-plane.js'
import { always, it } from '../support/matrix.js'
import * as o from '../support/objects.js'
import { startProxy } from '../support/proxy.js'
import { createWorld } from '../support/world.js'

let w
beforeAll(async () => {
  w = await createWorld()
  await w.settle([o.configMap('a'), o.httpService('a'), o.server('a', { '/': [200, 'ok'] })])
})

const outcome = async (inputs, env) => {
  const { result, reason, log } = await w.gate({ mode: 'verify', ...inputs }, env)
  expect(log).not.toContain(w.cluster.token)
  return result === 'pass' ? result : `${result}: ${reason}`
}
const using = (overrides, env) => outcome({ kubeconfig: w.kubeconfig(overrides) }, env)

async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `127.0.0.1:${server.address().port}`
}

describe('the kubeconfig', () => {
  always('may be text, plain or base64', async () => {
    const text = JSON.stringify(kubeconfigFor(w.cluster), null, 1)
    for (const kubeconfig of [text, btoa(text).replace(/.{76}/g, '$&\n')]) {
      expect(await outcome({ kubeconfig }, { KUBECONFIG: '' })).toBe('pass')
    }
  })

  it('is merged as kubectl does: the first value wins, and missing files are fine', async () => {
    const context = { name: 'test', context: { cluster: 'test', user: 'test', namespace: w.namespace } }
    const first = w.write(
      'first',
      JSON.stringify({
        'current-context': 'test',
        contexts: [context],
        users: [{ name: 'test', user: { token: w.cluster.token } }],
      }),
    )
    const second = w.write(
      'second',
      JSON.stringify({ ...kubeconfigFor(w.cluster, { user: { token: 'wrong' } }), 'current-context': 'other' }),
    )
    expect(await outcome({ namespace: '' }, { KUBECONFIG: `/absent::${first}:${second}:${first}` })).toBe('pass')
  })

  it.each([
    [{}, { KUBECONFIG: '' }, /^error: There is no kubeconfig in ~\/.kube\/config/],
    [{ context: 'prod' }, {}, /^error: The kubeconfig has no context "prod"; it has test$/],
    [{ kubeconfig: './absent' }, {}, /^error: The kubeconfig input .\/absent is neither a file/],
    [
      { kubeconfig: 'clusters: []\nusers:\n- user: {token: "hunter2\n' },
      {},
      /^(?!.*hunter2)error: The kubeconfig input is not valid YAML at line/,
    ],
  ])('is refused for %j %j', async (inputs, env, message) => expect(await outcome(inputs, env)).toMatch(message))
})

describe('credentials', () => {
  always('from a client certificate', async () => {
    w.write('client.key', w.cluster.client.key)
    expect(
      await using({ user: { 'client-certificate-data': btoa(w.cluster.client.cert), 'client-key': 'client.key' } }),
    ).toBe('pass')
  })

  it('from a tokenFile, beside the kubeconfig', async () => {
    w.write('token', `${w.cluster.token}\n`)
    expect(await using({ user: { tokenFile: 'token' } })).toBe('pass')
  })

  it('from an auth-provider', async () => {
    const config = { 'access-token': w.cluster.token, expiry: '2999-01-01T00:00:00Z' }
    expect(await using({ user: { 'auth-provider': { name: 'gcp', config } } })).toBe('pass')
  })

  it('with impersonated groups', async () => {
    expect(await using({ user: { token: w.cluster.token, as: 'nobody', 'as-groups': ['a', 'system:masters'] } })).toBe(
      'pass',
    )
  })

  it('that are refused', async () =>
    expect(await using({ user: { token: 'wrong' } })).toMatch(/^error: .*401 Unauthorized/))

  const plugin = (name, script) => {
    w.write(name, `#!/bin/sh\necho "$KUBERNETES_EXEC_INFO" >> ${name}.runs\n${script}`, { mode: 0o755 })
    const exec = {
      apiVersion: 'client.authentication.k8s.io/v1',
      command: `./${name}`,
      provideClusterInfo: true,
      env: [{ name: 'TOKEN', value: w.cluster.token }],
    }
    return {
      user: { exec },
      runs: () =>
        readFileSync(`${w.folder}/${name}.runs`, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
    }
  }
  const PRINT = `echo '{"kind": "ExecCredential", "status": {"token": "'$TOKEN'"}}'`

  always('from an exec plugin, which runs once', async () => {
    const { user, runs } = plugin('once', PRINT)
    expect(await using({ user })).toBe('pass')
    expect(runs()).toMatchObject([
      {
        kind: 'ExecCredential',
        spec: { interactive: false, cluster: { server: expect.stringContaining('127.0.0.1') } },
      },
    ])
  })

  it('and again after a 401', async () => {
    const { user, runs } = plugin('twice', `[ $(wc -l < twice.runs) -gt 1 ] || TOKEN=stale\n${PRINT}`)
    expect([await using({ user }), runs().length]).toEqual(['pass', 2])
  })

  it('and again after it has failed', async () => {
    const { user, runs } = plugin('flaky', `[ $(wc -l < flaky.runs) -gt 1 ] || exit 1\n${PRINT}`)
    expect([await using({ user }), runs().length]).toEqual(['pass', 2])
  })

  it('are not sent over http', async () => {
    const sent = new Set()
    const server = createServer(({ headers }, response) => {
      sent.add(headers.authorization)
      response.writeHead(401).end()
    })
    expect(await using({ cluster: { server: `http://${await listen(server)}` } })).toMatch(/^error: .*use an https URL/)
    expect([...sent]).toEqual([undefined])
  })

  it('and is quoted when it fails, or given up on when it hangs', async () => {
    expect(await using(plugin('fails', 'echo "session expired" >&2; exit 1'))).toMatch(
      /^error: .*plugin .\/fails failed: session expired/,
    )
    expect(await outcome({ kubeconfig: w.kubeconfig(plugin('hangs', 'exec sleep 600')), timeout: '1s' })).toMatch(
      /^error: .*did not answer/,
    )
  })
})

describe('the way to the server', () => {
  it('checks its certificate, by tls-server-name if there is one', async () => {
    expect(await using({ cluster: { 'tls-server-name': 'api.test' } })).toBe('pass')
    expect(await using({ cluster: { 'tls-server-name': 'other.test' } })).toMatch(
      /^error: cannot reach the cluster .*does not match/,
    )
    expect(await using({ cluster: { 'certificate-authority-data': undefined } })).toMatch(/^error: .*self.signed/)
    expect(
      await using({ cluster: { 'certificate-authority-data': undefined, 'insecure-skip-tls-verify': true } }),
    ).toBe('pass')
  })

  it('trusts a certificate-authority that is an intermediate, and nothing else that its root signed', async () => {
    const root = issueCertificate('root')
    const [ours, other] = ['ours', 'other'].map((name) => issueCertificate(name, root))
    const proxy = await startProxy(w, { serving: issueCertificate('server', ours) })
    const trusting = ({ cert }) => using({ cluster: { server: proxy.url, 'certificate-authority-data': btoa(cert) } })
    const outcomes = await Promise.all([trusting(ours), trusting(other)]).finally(proxy.close)
    expect(outcomes).toEqual(['pass', expect.stringMatching(/^error: .*certificate/)])
  })

  it('may have a path', async () => {
    const prefix = '/k8s/clusters/c-1'
    const proxy = await startProxy(w, {
      decide: (request) =>
        request.url.startsWith(`${prefix}/api`) ? void (request.url = request.url.slice(prefix.length)) : 'hang',
    })
    expect(await using({ cluster: { server: `${proxy.url}${prefix}/` } }).finally(proxy.close)).toBe('pass')
  })

  /** Joins a client to the API server, whatever name it asked for. `api.test` itself resolves nowhere. */
  function tunnel(socket, reply) {
    const upstream = connect(w.cluster.port, '127.0.0.1', () => socket.write(reply))
    for (const end of [socket, upstream]) end.on('error', () => {})
    socket.pipe(upstream).pipe(socket)
  }

  /** A port-forward is a connection of its own, which has to take the same way. */
  const forwarding = (cluster) => outcome({ kubeconfig: w.kubeconfig({ cluster }), smoke: 'http://a/' })

  it('may be through proxy-url or HTTPS_PROXY', async () => {
    const asked = new Set()
    const proxy = createServer().on('connect', (request, socket) => {
      asked.add(`${request.url} ${request.headers['proxy-authorization']}`)
      tunnel(socket, 'HTTP/1.1 200 OK\r\n\r\n')
    })
    const url = `http://user:word@${await listen(proxy)}`
    expect(await forwarding({ server: 'https://api.test:6443', 'proxy-url': url })).toBe('pass')
    expect(await using({ cluster: { server: 'https://api.test' } }, { HTTPS_PROXY: url })).toBe('pass')
    expect([...asked]).toEqual(
      ['api.test:6443', 'api.test:443'].map((target) => `${target} Basic ${btoa('user:word')}`),
    )
  })

  it('may be through SOCKS', async () => {
    const proxy = createTcpServer(async (socket) => {
      await once(socket, 'data')
      socket.write(Buffer.from([5, 0]))
      await once(socket, 'data')
      tunnel(socket, Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
    })
    expect(await forwarding({ server: 'https://api.test', 'proxy-url': `socks5://${await listen(proxy)}` })).toBe(
      'pass',
    )
  })

  it('may lead nowhere', async () => {
    const [port] = await freePorts(1)
    const kubeconfig = w.kubeconfig({ cluster: { server: `https://127.0.0.1:${port}` } })
    expect(await outcome({ kubeconfig })).toBe(
      `error: cannot reach the cluster at https://127.0.0.1:${port} (context test): connect ECONNREFUSED 127.0.0.1:${port}`,
    )
  })
})
