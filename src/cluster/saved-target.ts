// A target as a post step gets it. Later steps of the job may have switched to another context, cluster or namespace.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { UserError } from '../text/errors.js'
import type { HelmVariables } from './helm-variables.js'
import { inCluster } from './in-cluster.js'
import { findKubeconfig, loadKubeconfig, readInlineOrFile, selectContext } from './kubeconfig.js'
import { serverAddress, targetFrom, withoutKubeconfig, type Target } from './target.js'

/** What identifies a target, without its credentials. Those are read again, and used only for the same cluster. */
export interface SavedTarget {
  server: string
  /** A digest of the cluster's certificate authority: a tunnel or kind can put another cluster at the same address. */
  authority: string
  context: string | undefined
  namespace: string
  /** Empty if the kubeconfig was given as text, or there was none. */
  paths: string[]
  variables: HelmVariables
  usedHelmToken: boolean
}

export function saveTarget(target: Target): SavedTarget {
  const { source, context, variables } = target.origin
  const server = serverAddress(target)
  return {
    server,
    authority: authorityOf(target),
    context,
    namespace: target.namespace,
    paths: source.paths.map((path) => resolve(path)),
    variables: { ...variables, HELM_KUBEAPISERVER: variables.HELM_KUBEAPISERVER && server, HELM_KUBETOKEN: undefined },
    usedHelmToken: Boolean(variables.HELM_KUBETOKEN),
  }
}

/**
 * Rebuilds a saved target with the credentials that the post step finds. It throws a `UserError` if they are gone or
 * lead to another cluster, so that nothing is deleted in the wrong place.
 */
export function restoreTarget(saved: SavedTarget, kubeconfigInput: string | undefined, env: NodeJS.ProcessEnv): Target {
  try {
    const target = rebuild(saved, kubeconfigInput, env)
    const server = serverAddress(target)
    if (server !== saved.server) throw new UserError(`its context ${target.context} now leads to ${server}`)
    if (authorityOf(target) !== saved.authority) throw new UserError('another cluster has that address now')
    return target
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    throw new UserError(
      `Nothing was deleted, because the cluster that this step used, ${saved.server}, can no longer be reached: ${error.message}`,
    )
  }
}

function rebuild(saved: SavedTarget, kubeconfigInput: string | undefined, env: NodeJS.ProcessEnv): Target {
  const { context, namespace, paths } = saved
  const variables = { ...saved.variables, HELM_KUBETOKEN: saved.usedHelmToken ? helmToken(saved, env) : undefined }
  if (!context) {
    const origin = { source: { paths: [] }, context, variables }
    return targetFrom(origin, withoutKubeconfig(variables, inCluster(env)), namespace)
  }
  const remaining = paths.filter((path) => existsSync(path))
  const source = remaining.length ? { paths: remaining } : findKubeconfig(kubeconfigInput, env)
  return targetFrom({ source, context, variables }, selectContext(loadKubeconfig(source), context), namespace)
}

/** A token that was set for another server is not sent to this one. */
function helmToken({ variables, context }: SavedTarget, env: NodeJS.ProcessEnv): string {
  const address = (url = '') => url.replace(/^https:\/\/|(:443)?\/?$/g, '')
  const sameServer = address(env.HELM_KUBEAPISERVER) === address(variables.HELM_KUBEAPISERVER)
  if (env.HELM_KUBETOKEN && sameServer && (env.HELM_KUBECONTEXT || context) === context) return env.HELM_KUBETOKEN
  throw new UserError('HELM_KUBETOKEN is no longer set for it')
}

const authorityOf = ({ cluster }: Target): string =>
  createHash('sha256')
    .update(readInlineOrFile(cluster, 'certificate-authority')?.toString().trim() ?? '')
    .digest('hex')
