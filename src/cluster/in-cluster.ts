import { existsSync, readFileSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import type { KubeContext } from './kubeconfig.js'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'

/**
 * Returns the cluster, service account and namespace of the pod that this runs in, or `undefined` outside a pod.
 * See https://github.com/kubernetes/client-go/blob/v0.36.3/rest/config.go#L543-L574
 */
export function inCluster(env: NodeJS.ProcessEnv, directory = SERVICE_ACCOUNT): KubeContext | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443', POD_NAMESPACE } = env
  if (!host || !existsSync(join(directory, 'token'))) return undefined
  const file = join(directory, 'namespace')
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`
  return {
    name: 'in-cluster',
    namespace: POD_NAMESPACE || (existsSync(file) && readFileSync(file, 'utf8').trim()) || undefined,
    cluster: { fields: { server, 'certificate-authority': 'ca.crt' }, directory },
    user: { fields: { tokenFile: 'token' }, directory },
  }
}
