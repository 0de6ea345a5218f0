import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { Client } from '../../src/cluster/client.js'
import { NO_ENTRY } from '../../src/cluster/kubeconfig.js'

const LIST = Buffer.from(JSON.stringify({ items: [{ metadata: { name: 'web' } }] }))
const half = (bytes) => bytes.subarray(0, bytes.length >> 1)

async function listFrom(answer) {
  const server = createServer((_, response) => answer(response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const target = { server: new URL(`http://127.0.0.1:${server.address().port}`), cluster: NO_ENTRY, user: NO_ENTRY }
  const client = new Client(target, { env: {}, connectWithin: 0 })
  const access = { verb: 'list', group: '', resource: 'pods', namespace: 'shop' }
  return client.json({ path: '/', access, timeoutsMs: [5000] }, Boolean).finally(() => {
    server.close()
    server.closeAllConnections()
  })
}

test.each([
  ['its JSON', (response) => response.end(half(LIST))],
  ['its gzip data', (response) => response.setHeader('content-encoding', 'gzip').end(half(gzipSync(LIST)))],
  ['the connection', (response) => response.write(half(LIST), () => response.socket.end())],
])('an answer is called cut short when %s ends early', async (_, answer) => {
  expect((await listFrom(answer)).problem).toMatchObject({
    type: 'transient',
    message: expect.stringContaining('cannot list pods in namespace shop: the answer is cut short'),
  })
})
