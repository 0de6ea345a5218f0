// Stands in for a kubelet: registers a node, plays the pods that are scheduled to it, and serves their logs and ports.
import { once } from 'node:events'
import https from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import { Pod } from './pod.js'
import { forwardPort } from './port-forward.js'

const NAME = 'simulated'

export async function startNode(api, tls) {
  const pods = new Map()
  const server = https
    .createServer(tls, (request, response) => serveLog(pods, request, response))
    .on('upgrade', (request, socket, head) => {
      const pod = podOf(pods, request)
      if (pod) forwardPort(pod, request, socket, head, tls)
      else socket.end('HTTP/1.1 404 Not Found\r\n\r\n')
    })
    .listen(0, '127.0.0.1')
  await once(server, 'listening')
  const resources = { cpu: '64', memory: '256Gi', pods: '5000' }
  await api.send('POST', '/api/v1/nodes', {
    metadata: { name: NAME, labels: { 'kubernetes.io/hostname': NAME, 'kubernetes.io/os': 'linux' } },
    status: {
      capacity: resources,
      allocatable: resources,
      conditions: [{ type: 'Ready', status: 'True' }],
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
    },
  })
  void followPods(api, pods)
}

async function followPods(api, pods) {
  let created = 0
  for (; ; await sleep(200)) {
    try {
      for await (const { type, object } of api.watch(`/api/v1/pods?watch=true&fieldSelector=spec.nodeName%3D${NAME}`)) {
        const { uid, deletionTimestamp, deletionGracePeriodSeconds = 0 } = object.metadata
        if (!uid) continue
        if (!pods.has(uid)) {
          // Endpoints may not be on loopback, so these are from the range kept for benchmarks. Nothing dials them.
          pods.set(uid, new Pod(api, object, `198.18.${(++created >> 8) & 255}.${created & 255}`))
          if (!deletionTimestamp) pods.get(uid).start()
        }
        if (type === 'MODIFIED') pods.get(uid).update(object)
        if (deletionTimestamp || type === 'DELETED') void pods.get(uid).remove(deletionGracePeriodSeconds)
        if (type === 'DELETED') pods.delete(uid)
      }
    } catch {
      // The API server is restarting.
    }
  }
}

function podOf(pods, { url }) {
  const [namespace, name] = new URL(url, 'https://node').pathname.split('/').slice(2)
  return [...pods.values()].find(({ metadata }) => metadata.namespace === namespace && metadata.name === name)
}

/** A run prints its whole log as it starts, so there is nothing more to follow. */
function serveLog(pods, request, response) {
  const { pathname, searchParams } = new URL(request.url, 'https://node')
  const [name, containerName] = pathname.split('/').slice(3)
  const pod = podOf(pods, request)
  if (!pod) return response.writeHead(404).end(`pod "${name}" does not exist`)
  try {
    const log = [...pod.inits, ...pod.apps]
      .find(({ spec }) => spec.name === containerName)
      .log(searchParams.get('previous') === 'true')
    response.end(
      log
        .split(/(?<=\n)/)
        .slice(-Number(searchParams.get('tailLines')))
        .join(''),
    )
  } catch (error) {
    response.writeHead(400).end(error.message)
  }
}
