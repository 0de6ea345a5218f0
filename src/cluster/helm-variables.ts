// Helm's connection variables, laid over a kubeconfig as client-go lays its flags.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cli/environment.go#L97-L132
import { resolve } from 'node:path'
import type { JsonObject } from '../kube/json.js'
import type { KubeconfigEntry, KubeContext } from './kubeconfig.js'

const NAMES = [
  'HELM_KUBEAPISERVER',
  'HELM_KUBECAFILE',
  'HELM_KUBEINSECURE_SKIP_TLS_VERIFY',
  'HELM_KUBETLS_SERVER_NAME',
  'HELM_KUBEASUSER',
  'HELM_KUBEASGROUPS',
  'HELM_KUBETOKEN',
] as const

export type HelmVariables = Partial<Record<(typeof NAMES)[number], string | undefined>>

export const helmVariablesOf = (env: NodeJS.ProcessEnv): HelmVariables =>
  Object.fromEntries(NAMES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])))

/** See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/clientcmd/client_config.go#L574-L599 */
export function applyHelmVariables(context: KubeContext, variables: HelmVariables): KubeContext {
  const { HELM_KUBEAPISERVER: server, HELM_KUBECAFILE: caFile, HELM_KUBETLS_SERVER_NAME: serverName } = variables
  const { HELM_KUBETOKEN: token, HELM_KUBEASUSER: as, HELM_KUBEASGROUPS: groups } = variables
  const insecure = /^(1|t|T|true|TRUE|True)$/.test(variables.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? '')
  const over = (entry: KubeconfigEntry, fields: JsonObject): KubeconfigEntry => ({
    ...entry,
    fields: { ...entry.fields, ...fields },
  })
  return {
    ...context,
    cluster: over(context.cluster, {
      ...(server && { server }),
      ...((server ?? serverName) && { 'tls-server-name': serverName }),
      ...((insecure || caFile) && {
        'insecure-skip-tls-verify': insecure,
        'certificate-authority': caFile && resolve(caFile),
        'certificate-authority-data': undefined,
      }),
    }),
    user: over(context.user, {
      ...(token && { token, tokenFile: undefined, username: undefined, password: undefined }),
      ...(as && { as }),
      ...(groups && { 'as-groups': /[^, ](.*[^, ])?/s.exec(groups)?.[0].split(',') }),
    }),
  }
}
