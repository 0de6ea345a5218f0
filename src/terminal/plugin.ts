// As `helm gate`, the command never sees -n, --kube-context and --kubeconfig: Helm turns them into variables.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/load_plugins.go
import { parseHelm, type HelmInvocation } from '../helm/invocation.js'
import type { Ancestor } from '../process/process-table.js'
import { UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { Invocation } from './arguments.js'
import { misreadWordOf } from './helm-target.js'

export const isPlugin = (env: NodeJS.ProcessEnv): boolean => env.HELM_PLUGIN_NAME === 'gate'

/** Spells the commands in a help page or an error as the user has to type them. */
export const asCalled = (text: string, env: NodeJS.ProcessEnv): string =>
  isPlugin(env) ? text.replace(/(?<=^ {2}|\| )helm-gate(?= )|helm-gate(?= (--)?help)/gm, 'helm gate') : text

/** Adapts the inputs to the variables that Helm sets for a plugin. Outside a plugin, it returns them unchanged. */
export function applyPluginVariables(inputs: Invocation['inputs'], env: NodeJS.ProcessEnv): Invocation['inputs'] {
  if (!isPlugin(env)) return inputs
  // Helm does not know this flag, so HELM_NAMESPACE would be the namespace of another context.
  if (inputs.context) throw new UserError('helm gate takes --kube-context in place of --context')
  // The variable is read as one namespace's name, and only the input takes a wildcard.
  const { HELM_NAMESPACE: namespace = '' } = env
  return !inputs.namespace && isGlob(namespace) ? { ...inputs, namespace } : inputs
}

/** What the user has typed after `helm`, without the plugin's name, and Helm's variables as the user had them. */
export interface Typed {
  words: string[]
  env: NodeJS.ProcessEnv
}

const isSetByHelm = (name: string): boolean => /^(HELM_(NAMESPACE$|KUBE)|KUBECONFIG$)/.test(name)

/**
 * Recovers the command line as it was typed from the parent Helm process, or returns `undefined` if /proc does not show
 * that. Helm takes its own flags out of a plugin's arguments without knowing which words are values, and can put the
 * wrong word into HELM_NAMESPACE.
 */
export function asTyped(ancestors: Ancestor[], env: NodeJS.ProcessEnv): Typed | undefined {
  const helm = ancestors.find(({ argv: [program] }) => program === env.HELM_BIN)
  const position = helm?.argv.findIndex((_, at) => parseHelm(helm.argv.slice(0, at + 1)).command === 'gate') ?? -1
  if (!helm || position < 0) return undefined
  const variables = [
    ...Object.entries(env).filter(([name]) => !isSetByHelm(name)),
    ...Object.entries(helm.env).filter(([name]) => isSetByHelm(name)),
  ]
  return { words: helm.argv.toSpliced(position, 1).slice(1), env: Object.fromEntries(variables) }
}

/**
 * Throws if Helm could have misread an argument. Without `asTyped`, its variables can be trusted only if it could not.
 */
export function refuseMisread(helm: HelmInvocation): void {
  const flag = helm.flags.find((each) => misreadWordOf(helm, each))
  if (flag) {
    throw new UserError(`Helm may have given the plugin the wrong namespace. Write ${flag.name} with = and its value`)
  }
}
