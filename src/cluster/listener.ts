// A loopback port that leads to a pod. Each connection has a port-forward of its own, so none holds up another.
import { once, setMaxListeners } from 'node:events'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Problem } from '../kube/result.js'
import type { PodPort } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import type { Client } from './client.js'
import { forwardPort, type PortForward } from './port-forward.js'

export interface Listener {
  port: number
  /** Why a connection was lost, if that was no fault of the pod. */
  problem: Problem | undefined
  /** The pod's port that has refused a connection. It is unset once any connection has been answered. */
  refusedBy: PodPort | undefined
  close(): void
}

/** How long a connection waits for a pod to take the place of one that has gone. */
const PATIENCE = 30 * SECOND
const RETRY_AFTER = SECOND / 4
/** A port-forward cannot pass on a half-close. After one, the connection ends once it has been idle for this long. */
const LINGER = 5 * SECOND

/** Opens a loopback port. Each connection to it is forwarded to the pod that `destination` names at that moment. */
export async function listen(client: Client, destination: () => PodPort | undefined): Promise<Listener> {
  const sockets = new Set<Socket>()
  let isAnswered = false
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => void serve(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const listener: Listener = {
    port: (server.address() as AddressInfo).port,
    problem: undefined,
    refusedBy: undefined,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }

  async function serve(socket: Socket): Promise<void> {
    const givenUp = new AbortController()
    setMaxListeners(0, givenUp.signal)
    const timer = setTimeout(() => givenUp.abort(), PATIENCE)
    sockets.add(socket)
    socket.on('error', () => undefined).on('close', () => (sockets.delete(socket), givenUp.abort()))
    socket.on('end', () => (socket.bytesRead ? socket.setTimeout(LINGER, () => socket.destroy()) : socket.destroy()))
    const forward = await connect(socket, givenUp.signal).finally(() => clearTimeout(timer))
    if (!forward || socket.destroyed) return void (forward?.destroy(), socket.destroy())
    socket.on('close', () => forward.destroy())
    forward.once('data', () => ((isAnswered = true), (listener.refusedBy = undefined)))
    forward.on('end', () => {
      if (forward.isRefused && !isAnswered) listener.refusedBy = destination()
      socket.destroySoon()
      if (forward.isNodesFault) {
        listener.problem = {
          type: 'transient',
          message: `the node could not forward the port: ${quoted(forward.nodeError)}`,
        }
      }
    })
    socket.pipe(forward).pipe(socket, { end: false })
  }

  async function connect(socket: Socket, signal: AbortSignal): Promise<PortForward | undefined> {
    let problem: Problem | undefined
    while (!signal.aborted) {
      const to = destination()
      const forward = to && (await forwardPort(client, to.pod, to.port, signal))
      if (forward?.ok) return forward.value
      // A pod that has gone is replaced, and a client that has left has seen no fault.
      if (!socket.destroyed) problem = forward?.problem.status === 404 ? undefined : forward?.problem
      if (problem?.type === 'forbidden') break
      await sleep(RETRY_AFTER)
    }
    listener.problem ??= problem
    return undefined
  }

  return listener
}
