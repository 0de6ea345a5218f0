// Sits before the real API server, on loopback, to count, delay or spoil requests.
import { once } from 'node:events'
import https from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'

// Shared, and not used for watches, so that a proxy adds its delay to a request and not a handshake too.
// An idle connection is dropped long before the server would close it, which could cut a request short.
const pool = new https.Agent({ keepAlive: true, timeout: 30_000 })

const status = (response, code, headers, message = 'injected fault') =>
  response
    .writeHead(code, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ kind: 'Status', status: 'Failure', code, message }))

/** Each gets the response, and a function that sends the request on and resolves with the real answer. */
export const FAULTS = {
  throttle: (response) => status(response, 429, { 'retry-after': '1' }),
  500: (response) => status(response, 500),
  503: (response) => status(response, 503),
  502: (response) => response.writeHead(502).end('<html>Bad Gateway</html>'),
  reset: (response) => response.socket?.destroy(),
  hang: () => {},
  /** The server has done it, and the client is not told. */
  lost: async (response, forward) => {
    ;(await forward()).destroy()
    response.socket?.destroy()
  },
  truncate: async (response, forward) => {
    const answer = await forward()
    const [chunk] = await once(answer, 'data')
    answer.destroy()
    response.writeHead(answer.statusCode, {
      'content-type': 'application/json',
      ...(answer.headers['content-encoding'] && { 'content-encoding': 'gzip' }),
    })
    response.end(chunk.subarray(0, chunk.length >> 1))
  },
}

/** Unlike the faults above, these may rightly end a step with an error. They must never make it pass. */
export const REFUSALS = {
  401: (response) => status(response, 401, {}, 'injected refusal'),
  403: (response) => status(response, 403, {}, 'injected refusal: forbidden'),
}

export const WATCH_FAULTS = {
  silent: (response) => response.writeHead(200, { 'content-type': 'application/json' }).flushHeaders(),
  expired: (response) =>
    response
      .writeHead(200)
      .end(
        `${JSON.stringify({ type: 'ERROR', object: { kind: 'Status', code: 410, reason: 'Expired', metadata: {} } })}\n`,
      ),
}

export const isWatch = ({ url }) => /[?&]watch=(true|1)/.test(url)

/** `decide` may change the request, and may name a fault or be one. `headers` are laid over those of each answer. */
export async function startProxy(
  world,
  { decide = () => {}, delay = 0, headers = () => ({}), serving = world.cluster.serving, user } = {},
) {
  const { port, ca } = world.cluster
  const requests = []
  let connections = 0
  const server = https.createServer(serving, async (request, response) => {
    const forward = async () => {
      const upstream = https.request({
        host: '127.0.0.1',
        port,
        agent: isWatch(request) ? false : pool,
        ca,
        servername: '',
        method: request.method,
        path: request.url,
        headers: { ...request.headers, host: '127.0.0.1' },
      })
      response.on('close', () => response.writableFinished || upstream.destroy())
      request.pipe(upstream.on('error', () => response.destroy()))
      return (await once(upstream, 'response'))[0].on('error', () => response.destroy())
    }
    try {
      requests.push(
        `${request.method} ${decodeURIComponent(request.url)}${/PartialObjectMetadata/.test(request.headers.accept) ? ' (metadata)' : ''}`,
      )
      const fault = await decide(request)
      if (delay) await sleep(delay)
      if (fault) return await (FAULTS[fault] ?? REFUSALS[fault] ?? WATCH_FAULTS[fault] ?? fault)(response, forward)
      const answer = await forward()
      response.writeHead(answer.statusCode, { ...answer.headers, ...headers() }).flushHeaders()
      answer.pipe(response)
    } catch {
      response.destroy()
    }
  })
  server.keepAliveTimeout = 60_000
  server.on('secureConnection', (socket) => {
    connections++
    socket.setNoDelay()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `https://127.0.0.1:${server.address().port}`
  return {
    url,
    requests,
    connections: () => connections,
    kubeconfig: world.kubeconfig({ cluster: { server: url }, user }),
    close() {
      server.close().closeAllConnections()
    },
  }
}
