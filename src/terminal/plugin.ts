// As `helm gate`, the command never sees -n, --kube-context and --kubeconfig: Helm turns them into variables.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/load_plugins.go
import { UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { Invocation } from './arguments.js'

export const isPlugin = (env: NodeJS.ProcessEnv): boolean => env.HELM_PLUGIN_NAME === 'gate'

/** The inputs as they are meant if Helm has started the command, and else unchanged. */
export function applyPluginVariables(inputs: Invocation['inputs'], env: NodeJS.ProcessEnv): Invocation['inputs'] {
  if (!isPlugin(env)) return inputs
  // Helm does not know this flag, so HELM_NAMESPACE would be the namespace of another context.
  if (inputs.context) throw new UserError('helm gate takes --kube-context in place of --context')
  // The variable is read as one namespace's name, and only the input takes a wildcard.
  const { HELM_NAMESPACE: namespace = '' } = env
  return !inputs.namespace && isGlob(namespace) ? { ...inputs, namespace } : inputs
}
