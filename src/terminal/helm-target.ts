// Which release, namespace, cluster and identity a Helm command line means. Where that is not certain, it is refused.
import {
  flagValue,
  releaseNamesOf,
  unknownFlagOf,
  withoutFlags,
  wordsOf,
  type HelmFlag,
  type HelmInvocation,
} from '../helm/invocation.js'
import { UserError } from '../text/errors.js'
import { truncate } from '../text/words.js'

/**
 * Each of these flags overrides its variable.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/cli/environment.go#L97-L175
 */
const VARIABLES = new Map([
  ['--namespace', 'HELM_NAMESPACE'],
  ['--kube-context', 'HELM_KUBECONTEXT'],
  ['--kube-apiserver', 'HELM_KUBEAPISERVER'],
  ['--kube-ca-file', 'HELM_KUBECAFILE'],
  ['--kube-insecure-skip-tls-verify', 'HELM_KUBEINSECURE_SKIP_TLS_VERIFY'],
  ['--kube-tls-server-name', 'HELM_KUBETLS_SERVER_NAME'],
  ['--kube-token', 'HELM_KUBETOKEN'],
  ['--kube-as-user', 'HELM_KUBEASUSER'],
  ['--kube-as-group', 'HELM_KUBEASGROUPS'],
])

/** See ValidateReleaseName in https://github.com/helm/helm/blob/v4.2.0/pkg/chart/v2/util/validate_name.go */
const RELEASE_NAME = /^(?=.{1,53}$)[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*$/
const NAMESPACE = /^(?=.{1,63}$)[a-z\d]([a-z\d-]*[a-z\d])?$/

/** Helm's flags for where it works, in the form of its variables. */
export interface HelmConnection {
  variables: NodeJS.ProcessEnv
  /** The one file of `--kubeconfig`. */
  kubeconfig: string | undefined
}

const shown = (word: string): string => JSON.stringify(truncate(word, 80))

/**
 * Returns the releases that a Helm command names. It throws for a name that Helm would refuse, since the input
 * `release` could take that for a wildcard, a list or a comment.
 */
export function releasesOf(helm: HelmInvocation): string[] {
  const names = releaseNamesOf(helm)
  const invalid = names.find((name) => !RELEASE_NAME.test(name))
  if (invalid !== undefined) throw new UserError(`${shown(invalid)} is not a release's name, and is no pattern here`)
  return names
}

/**
 * Turns Helm's connection flags into its variables. It throws a `UserError` for a value that they cannot carry safely.
 */
export function connectionOf(helm: HelmInvocation): HelmConnection {
  const given = helm.flags.filter(({ name }) => VARIABLES.has(name))
  const variables = Object.fromEntries(given.map(({ name, value }) => [VARIABLES.get(name) ?? '', value]))
  const { HELM_NAMESPACE: namespace, HELM_KUBEINSECURE_SKIP_TLS_VERIFY: insecure } = variables
  if (namespace && !NAMESPACE.test(namespace)) {
    throw new UserError(`${shown(namespace)} is not a namespace's name, and is no pattern here`)
  }
  if (insecure !== undefined && !/^(1|t|T|true|TRUE|True|0|f|F|false|FALSE|False)$/.test(insecure)) {
    throw new UserError(`--kube-insecure-skip-tls-verify takes true or false, not ${shown(insecure)}`)
  }
  const groups = given.filter(({ name }) => name === '--kube-as-group').map(({ value }) => value)
  const odd = groups.find((group) => !/^[^, ]([^,]*[^, ])?$/.test(group))
  if (odd !== undefined) throw new UserError(`helm-gate cannot act as the group ${shown(odd)}`)
  return {
    variables: { ...variables, ...(groups.length && { HELM_KUBEASGROUPS: groups.join() }) },
    kubeconfig: flagValue(helm, '--kubeconfig') || undefined,
  }
}

export const isConnectionFlag = ({ name }: HelmFlag): boolean =>
  name.startsWith('--kube') && (VARIABLES.has(name) || name === '--kubeconfig')

/**
 * Removes the connection flags. Helm gets a kubeconfig that says the same, so it can write only where the gate looks.
 */
export const withoutConnection = (helm: HelmInvocation): HelmInvocation =>
  withoutFlags(helm, helm.flags.filter(isConnectionFlag))

/** Throws if Helm may read the words in another way than `parseHelm` has. */
export function refuseUncertain(helm: HelmInvocation): void {
  const { command, flags } = helm
  const unknown = unknownFlagOf(helm)
  if (unknown) {
    throw new UserError(
      `helm-gate does not know Helm's flag ${truncate(unknown, 80)}, and so cannot tell which word names the release. Write it with = and its value, which is true for a switch`,
    )
  }
  const valueless = flags.find(({ form, value }) => form === 'bare' && !value)
  if (valueless) throw new UserError(`${valueless.name} needs a value`)
  // Until Helm has found its command, it takes the word after any switch of a command for a value.
  const early = flags.find(
    ({ isBeforeCommand, form, name }) => isBeforeCommand && form === 'bare' && name !== '--debug',
  )
  if (early) throw new UserError(`Put ${command} before ${early.name}`)

  const hasNamespace = flagValue(helm, '--namespace') !== undefined
  const misread = flags.find((flag) => {
    const word = misreadWordOf(helm, flag)
    const isFollowed = flag.at + wordsOf(helm, flag).length < helm.words.length
    const setsNamespace =
      /^(-[^-=]*n.|--namespace=)/s.test(word) || (isFollowed && /^(-[^-=]*n|--namespace)$/.test(word))
    return word.startsWith('--kube') || (setsNamespace && !hasNamespace)
  })
  if (misread) {
    const { name, value } = misread
    throw new UserError(
      `Helm may take ${shown(misreadWordOf(helm, misread))} for a namespace or a cluster. Write ${name}=${truncate(value, 80)}`,
    )
  }
}

/**
 * Returns the word of a flag that Helm could misread, or an empty string. Helm first reads the words while it knows
 * only its global flags. It then takes the n of `-ojson` for `-n`, and a value that begins with a dash for a flag.
 * See newRootCmdWithConfig in https://github.com/helm/helm/blob/v4.2.0/pkg/cmd/root.go
 */
export function misreadWordOf(helm: HelmInvocation, flag: HelmFlag): string {
  if (VARIABLES.has(flag.name) || flag.name === '--kubeconfig' || flag.name === '--v') return ''
  const word = flag.form === 'glued' || flag.form === 'next-word' ? (wordsOf(helm, flag).at(-1) ?? '') : ''
  return /^-./s.test(word) ? word : ''
}
