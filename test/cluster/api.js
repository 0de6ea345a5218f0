import https from 'node:https'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'

/** A bare client with an administrator's token. It shares nothing with the code under test. */
export function connect({ port, ca, token }) {
  const agent = new https.Agent({ keepAlive: true, ca, maxSockets: 32 })
  const open = (method, path, body) =>
    new Promise((resolve, reject) => {
      const payload = body === undefined ? '' : JSON.stringify(body)
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
        'content-length': Buffer.byteLength(payload),
      }
      https.request({ host: '127.0.0.1', port, agent, method, path, headers }, resolve).on('error', reject).end(payload)
    })
  return {
    /** Resolves with the answer, which is a `Status` if the request was refused. */
    async send(method, path, body) {
      return JSON.parse(await text(await open(method, path, body)))
    },
    async *watch(path) {
      const response = await open('GET', path)
      try {
        for await (const line of createInterface(response)) yield JSON.parse(line)
      } finally {
        response.destroy()
      }
    },
    close: () => agent.destroy(),
  }
}
