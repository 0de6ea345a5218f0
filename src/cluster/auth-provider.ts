// Loaded only for a kubeconfig that needs it: client-node's OpenID client is most of the bundle.
import { KubeConfig } from '@kubernetes/client-node'
import type { RequestOptions } from 'node:https'
import { stringAt } from '../kube/json.js'
import { UserError } from '../text/errors.js'
import type { Target } from './target.js'

/** The Authorization header for a user with an `auth-provider` (oidc, gcp, azure). */
export async function authProviderHeader({ server, user }: Target): Promise<string> {
  const authProvider = user.fields['auth-provider']
  const config = new KubeConfig()
  config.loadFromClusterAndUser(
    { name: 'cluster', server: server.href, skipTLSVerify: true },
    { name: 'user', authProvider },
  )
  // Only the header is taken from these options: the TLS settings above are never used to connect.
  const options: RequestOptions = {}
  // The error is dropped, since it can quote the provider's output.
  await config.applyToHTTPSOptions(options).catch(() => undefined)
  const header = stringAt(options.headers, 'Authorization')
  if (!header) {
    throw new UserError(`The kubeconfig's auth-provider ${stringAt(authProvider, 'name') ?? ''} gave no token`)
  }
  return header
}
