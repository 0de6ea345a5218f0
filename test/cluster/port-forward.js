// Answers a port-forward as a kubelet does (pkg/cri/streaming/portforward/websocket.go), from the containers' scripts.
// The bytes go straight into an HTTP server that listens nowhere, so nothing is dialled.
import http from 'node:http'
import https from 'node:https'
import { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'

const [DATA, ERROR] = [0, 1]
const sockets = new WebSocketServer({ noServer: true, handleProtocols: () => 'v4.channel.k8s.io' })
/** Every application answers a WebSocket with an echo. */
const echoes = new WebSocketServer({ noServer: true })

export function forwardPort(pod, request, socket, head, tls) {
  const port = Number(new URL(request.url, 'https://node').searchParams.get('port'))
  sockets.handleUpgrade(request, socket, head, (client) => {
    const send = (channel, bytes, done) => client.send(Buffer.concat([Buffer.of(channel), bytes]), done)
    client.on('error', () => {})
    for (const channel of [DATA, ERROR]) send(channel, Buffer.of(port & 255, port >> 8))

    const container = pod.apps.find(
      ({ script: { listen }, status }) => status.state.running && listen?.port === port && !listen.onPodAddress,
    )
    if (!container) {
      // containerd's words: internal/cri/server/sandbox_portforward_linux.go
      const why = `failed to connect to localhost:${port} inside namespace "simulated", IPv4: dial tcp4 127.0.0.1:${port}: connect: connection refused`
      send(
        ERROR,
        Buffer.from(`error forwarding port ${port} to pod ${pod.metadata.name}, uid ${pod.metadata.uid}: ${why}`),
      )
      return client.close()
    }
    const connection = new Duplex({
      read() {},
      write: (chunk, _, done) => send(DATA, chunk, () => done()),
      final: (done) => done(client.close()),
      destroy: (_, done) => done(client.close()),
    })
    client.on('message', (message) => connection.push(message.subarray(1)))
    client.on('close', () => connection.destroy())
    const answer = (...exchange) => respond(container, ...exchange)
    const server = container.script.listen.tls ? https.createServer(tls, answer) : http.createServer(answer)
    server.on('upgrade', (...upgrade) =>
      echoes.handleUpgrade(...upgrade, (peer) =>
        peer.on('error', () => {}).on('message', (message) => peer.send(message)),
      ),
    )
    server.emit('connection', connection)
  })
}

/** A body of `endless` never ends, one of `cut` is shorter than it says, and `echo` is the request's. `$(HOST)` is the Host header. */
function respond(container, request, response) {
  const [status, body, headers] = container.script.listen.routes[request.url] ?? [404, 'not found']
  if (body === 'cut') return response.writeHead(status, { 'content-length': 99 }).write(body, () => response.destroy())
  response.writeHead(status, headers)
  if (body === 'echo') {
    return request.toArray().then(
      (chunks) => response.end(Buffer.concat(chunks)),
      () => {},
    )
  }
  if (body !== 'endless') return response.end(container.expand(body, { HOST: request.headers.host }))
  const more = () => response.destroyed || response.write('x'.repeat(64 * 1024), () => setImmediate(more))
  more()
}
