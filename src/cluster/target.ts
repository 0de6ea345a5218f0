// Which cluster and namespace a run is about. It is decided once, as Helm would decide it.
import { resolve } from 'node:path'
import { objectAt, listAt, stringAt, type JsonObject } from '../kube/json.js'
import { UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import { truncate } from '../text/words.js'
import { helmVariablesOf, applyHelmVariables, type HelmVariables } from './helm-variables.js'
import { inCluster } from './in-cluster.js'
import {
  currentContextOf,
  findKubeconfig,
  loadKubeconfig,
  NO_ENTRY,
  pluginCommand,
  selectContext,
  type KubeconfigEntry,
  type KubeconfigSource,
  type KubeContext,
} from './kubeconfig.js'

export interface Target {
  context: string
  namespace: string
  /** The namespace that Helm would use. It is set only if `namespace` is a wildcard. */
  defaultNamespace?: string
  server: URL
  cluster: KubeconfigEntry
  user: KubeconfigEntry
  origin: TargetOrigin
}

/** What a target was made from. */
export interface TargetOrigin {
  source: KubeconfigSource
  /** The kubeconfig's context, if one is used. */
  context: string | undefined
  variables: HelmVariables
}

export interface TargetInputs {
  kubeconfig?: string
  /** The file that Helm's own `--kubeconfig` names. Unlike the input, it leaves Helm's variables in force. */
  helmKubeconfig?: string
  context?: string
  namespace?: string
}

/**
 * Chooses the cluster, credentials and namespace from the inputs, Helm's variables, the kubeconfig and the `pod` that
 * this runs in, if any. It makes no request, and throws a `UserError` if they name no usable cluster.
 * See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/clientcmd/merged_client_builder.go#L131-L169
 */
export function resolveTarget(inputs: TargetInputs, env: NodeJS.ProcessEnv, pod = inCluster(env)): Target {
  // Either input names a cluster and its credentials, so the variables must not lead anywhere else.
  const variables = (inputs.kubeconfig ?? inputs.context) ? {} : helmVariablesOf(env)
  const source =
    inputs.helmKubeconfig && !inputs.kubeconfig
      ? { paths: [inputs.helmKubeconfig] }
      : findKubeconfig(inputs.kubeconfig, env)
  const configs = loadKubeconfig(source)
  const context = inputs.context ?? (env.HELM_KUBECONTEXT || currentContextOf(configs))
  if (!configs.length && inputs.kubeconfig) throw new UserError('The kubeconfig is empty')
  if (!configs.length && inputs.helmKubeconfig && !variables.HELM_KUBEAPISERVER) {
    throw new UserError(`The kubeconfig ${inputs.helmKubeconfig} is missing or empty`)
  }
  if (!configs.length && (context || !(pod ?? variables.HELM_KUBEAPISERVER))) {
    const searched = env.KUBECONFIG ? `KUBECONFIG (${env.KUBECONFIG})` : '~/.kube/config'
    throw new UserError(
      `There is no kubeconfig in ${searched}: set the kubeconfig input, or log in to the cluster in an earlier step`,
    )
  }
  if (configs.length && !context && !variables.HELM_KUBEAPISERVER) {
    throw new UserError('The kubeconfig has no current-context: choose one with the context input')
  }
  const selected = context ? selectContext(configs, context) : undefined
  const ofContext = selected?.namespace ?? pod?.namespace ?? 'default'
  const namespace = inputs.namespace ?? helmNamespace(env) ?? ofContext
  const target = targetFrom({ source, context, variables }, selected ?? withoutKubeconfig(variables, pod), namespace)
  if (!isGlob(namespace)) return target
  // Helm gives a plugin the value of -n in that variable, a wildcard too.
  return {
    ...target,
    defaultNamespace: isGlob(env.HELM_NAMESPACE ?? '') ? ofContext : (helmNamespace(env) ?? ofContext),
  }
}

function helmNamespace({ HELM_NAMESPACE }: NodeJS.ProcessEnv): string | undefined {
  if (!HELM_NAMESPACE || /^[a-z\d-]+$/.test(HELM_NAMESPACE)) return HELM_NAMESPACE || undefined
  throw new UserError(`HELM_NAMESPACE is not a namespace's name: ${JSON.stringify(truncate(HELM_NAMESPACE, 80))}`)
}

/** Returns the context to use without a kubeconfig. The pod's token is never sent to a server that a variable names. */
export const withoutKubeconfig = (variables: HelmVariables, pod: KubeContext | undefined): KubeContext =>
  pod && !variables.HELM_KUBEAPISERVER
    ? pod
    : { name: 'HELM_KUBEAPISERVER', namespace: undefined, cluster: NO_ENTRY, user: NO_ENTRY }

export function targetFrom(origin: TargetOrigin, context: KubeContext, namespace: string): Target {
  const { name, cluster, user } = applyHelmVariables(context, origin.variables)
  const server = stringAt(cluster.fields, 'server') ?? ''
  const url = server.includes('://') ? server : `https://${server}`
  if (!/^https?:/.test(url) || !URL.canParse(url)) {
    throw new UserError(`The cluster of context "${name}" has no valid server URL`)
  }
  if (!user.fields.as && listAt(user.fields, 'as-groups').length) {
    throw new UserError('Groups can be impersonated only together with a user: set HELM_KUBEASUSER or --kube-as-user')
  }
  return { context: name, namespace, server: new URL(url), cluster, user, origin }
}

/** The server's address, without a password that its URL may hold. */
export const serverAddress = ({ server }: Target): string => server.origin + server.pathname.replace(/\/$/, '')

/** A kubeconfig that holds this target and nothing else, and works from any folder. */
export function kubeconfigOf(target: Target): string {
  const { context: name, namespace, cluster, user } = target
  const withPaths = ({ fields, directory }: KubeconfigEntry, ...keys: string[]): JsonObject => {
    const paths = keys.map((key) => [key, stringAt(fields, key)] as const)
    return { ...fields, ...Object.fromEntries(paths.map(([key, path]) => [key, path && resolve(directory, path)])) }
  }
  const exec = user.fields.exec ? { ...objectAt(user.fields, 'exec'), command: pluginCommand(user) } : undefined
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster: { ...withPaths(cluster, 'certificate-authority'), server: serverAddress(target) } }],
    users: [{ name, user: { ...withPaths(user, 'client-certificate', 'client-key', 'tokenFile'), exec } }],
  })
}
