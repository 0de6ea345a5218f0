import { namespaceOf } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import type { LogRequest } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { requestFor } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'

const MAX_BYTES = 1024 * 1024

export async function fetchLog(
  client: Client,
  { pod, container, previous }: LogRequest,
  tailLines: number,
): Promise<Result<string>> {
  const namespace = namespaceOf(pod)
  const { path } = requestFor(
    'get',
    { resource: coreResource('Pod'), namespace, metadataOnly: false },
    pod.metadata.name,
  )
  const request = {
    path: `${path}/log`,
    query: { container, previous, tailLines, limitBytes: MAX_BYTES },
    access: { verb: 'get', group: '', resource: 'pods/log', namespace },
    accept: '*/*',
    // A node that does not answer must not hold up the verdict.
    timeoutsMs: [2 * SECOND, 2 * SECOND],
  }
  const log = await client.read(request, (text) => text)
  if (!log.ok) return log
  // The kubelet answers 200 with this when the container has been collected.
  if (log.value.startsWith('unable to retrieve container logs')) {
    return failure({ type: 'transient', message: 'the node no longer has it' })
  }
  // A line that the limit cut could end in part of a secret, which redaction would not know.
  return Buffer.byteLength(log.value) < MAX_BYTES ? log : ok(log.value.slice(0, log.value.lastIndexOf('\n') + 1))
}
