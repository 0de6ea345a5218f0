import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import tls from 'node:tls'
import { failure, ok, type Result } from '../kube/result.js'
import type { PodRequest, PodResponse } from '../kube/snapshot.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { messageOf } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import type { Client } from './client.js'
import { forwardPort } from './port-forward.js'

const MAX_BODY = 1024 * 1024
const TIMEOUT = 10 * SECOND

/**
 * Sends an HTTP GET to a pod through a port-forward. A pod that refuses or does not answer is a successful read, since
 * that tells about the application. A fault of the API server or the node, or the step's timeout, is a problem.
 */
export async function getFromPod(client: Client, request: PodRequest): Promise<Result<PodResponse>> {
  // Node 20 can collect an AbortSignal.timeout that only AbortSignal.any refers to.
  const timeout = new AbortController()
  setTimeout(() => timeout.abort(), TIMEOUT).unref()
  // A pod that does not answer must not use up the time for the last evaluation.
  const { expired } = client.limits
  const signal = AbortSignal.any([expired, timeout.signal])
  const forward = await forwardPort(client, request.pod, request.port, signal)
  if (!forward.ok) return forward
  const connection = forward.value
  try {
    return ok(await get(connection, request, signal))
  } catch (error) {
    if (expired.aborted) return failure({ type: 'transient', message: 'the pod had not answered by the timeout' })
    if (connection.isRefused) return ok({ type: 'refused' })
    if (connection.isNodesFault && !signal.aborted) {
      return failure({
        type: 'transient',
        message: `the node could not forward the port: ${quoted(connection.nodeError)}`,
      })
    }
    return ok({
      type: 'no-answer',
      error: signal.aborted ? `nothing came in ${formatDuration(TIMEOUT)}` : messageOf(error),
    })
  } finally {
    connection.destroy()
  }
}

async function get(
  socket: Duplex,
  { secure, headers: given, path }: PodRequest,
  signal: AbortSignal,
): Promise<PodResponse> {
  // The API server has vouched for the pod. Its certificate is for other names, and often from a private authority.
  const createConnection = () =>
    secure ? tls.connect({ socket, servername: given.host.replace(/:.*/, ''), rejectUnauthorized: false }) : socket
  const headers = { accept: '*/*', 'user-agent': 'helm-gate', ...given, connection: 'close' }
  const request = http.get({ createConnection, path, headers, signal }).on('error', () => undefined)
  const [response] = (await once(request, 'response', { signal })) as [IncomingMessage]
  const { statusCode: status = 0, statusMessage: statusText = '' } = response
  return {
    type: 'answer',
    status,
    statusText,
    location: response.headers.location,
    body: await bodyOf(response, signal),
  }
}

/** Reads the body. If it is too long or never ends, as with a stream of events, only its start is returned. */
async function bodyOf(response: IncomingMessage, signal: AbortSignal): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk)
      if ((size += chunk.length) >= MAX_BODY) break
    }
  } catch (error) {
    if (!signal.aborted || response.headers['content-length']) throw error
  }
  return Buffer.concat(chunks).subarray(0, MAX_BODY).toString()
}
