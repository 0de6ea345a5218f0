// One connection to a port of a pod, through the API server and the kubelet.
// See https://github.com/kubernetes/kubelet/blob/v0.34.0/pkg/cri/streaming/portforward/websocket.go#L93-L200
import { Duplex } from 'node:stream'
import { text } from 'node:stream/consumers'
import WebSocket, { type ClientOptions } from 'ws'
import type { KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { podSubresource } from './api.js'
import type { Client } from './client.js'
import { problemFromError, problemFromResponse } from './problems.js'

const PROTOCOL = 'v4.channel.k8s.io'
/** The first byte of each message. */
const CHANNELS = { data: 0, error: 1 }
/** Each channel begins with the port's number. */
const PORT_BYTES = 2

/** The WebSocket code for a close without a close frame. A kubelet sends one, so something in between has cut it. */
const ABNORMAL_CLOSURE = 1006

export class PortForward extends Duplex {
  /** What the node said went wrong, as when nothing listens on the port. The connection then just ends. */
  nodeError = ''

  constructor(private readonly socket: WebSocket) {
    super()
    const begun = new Set<number | undefined>()
    socket.on('message', (message: Buffer) => {
      const [channel] = message
      const payload = message.subarray(begun.has(channel) ? 1 : 1 + PORT_BYTES)
      begun.add(channel)
      if (channel === CHANNELS.error) this.nodeError += payload.toString()
      else if (payload.length && !this.push(payload)) socket.pause()
    })
    socket.on('close', (code) => {
      if (code === ABNORMAL_CLOSURE) this.nodeError ||= 'the connection to it was cut'
      this.push(null)
    })
  }

  get isRefused(): boolean {
    return /connection refused/i.test(this.nodeError)
  }

  /** Whether the node is at fault. A refused or reset connection is the application's doing, and does not count. */
  get isNodesFault(): boolean {
    return this.nodeError !== '' && !/connection (refused|reset)|broken pipe/i.test(this.nodeError)
  }

  override _read(): void {
    this.socket.resume()
  }

  override _write(chunk: Buffer, _: BufferEncoding, done: () => void): void {
    // A write fails only if the connection has closed, and the reading side reports that.
    this.socket.send(Buffer.concat([Buffer.of(CHANNELS.data), chunk]), () => done())
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket.terminate()
    done(error)
  }
}

/** Opens one connection to a pod's port, or returns the problem. `signal` ends the attempt to connect. */
export async function forwardPort(
  { transport, target }: Client,
  pod: KubeObject,
  port: number,
  signal: AbortSignal,
): Promise<Result<PortForward>> {
  const { path, access } = podSubresource(pod, 'portforward')
  let socket: WebSocket | undefined
  try {
    const options = await transport.connectionOptions(`${path}?ports=${port}`)
    signal.throwIfAborted()
    const opening = (socket = new WebSocket(`${target.server.origin}${options.path}`, PROTOCOL, {
      ...(options as ClientOptions),
      perMessageDeflate: false,
    }))
    const opened = await new Promise<Result<PortForward>>((done, fail) => {
      signal.addEventListener('abort', () => fail(new Error('no answer in time')))
      opening.on('error', fail)
      opening.on('open', () => done(ok(new PortForward(opening))))
      opening.on('unexpected-response', (_, response) => {
        const refusal = (body: string) => failure(problemFromResponse(response.statusCode ?? 0, body, access, target))
        text(response).then(refusal).then(done, fail)
      })
    })
    if (!opened.ok) opening.terminate()
    return opened
  } catch (error) {
    socket?.terminate()
    return failure(problemFromError(error, access, target, true))
  }
}
