// The command lines that make Helm render what an install or an upgrade would apply, without writing anything.
import { withCommand, withoutFlags, type HelmInvocation } from './invocation.js'

/** The flags that would make it no dry run, or change what it prints. */
const IN_THE_WAY = ['--dry-run', '--output', '--hide-secret', '--debug']

/** The flags of `helm upgrade` that `helm template` lacks. None of them bears on a first install. */
const OF_UPGRADE = [
  '--install',
  '--cleanup-on-fail',
  '--history-max',
  '--recreate-pods',
  '--reset-then-reuse-values',
  '--reset-values',
  '--reuse-values',
  '--server-side',
]

function rewrite(helm: HelmInvocation, dropped: string[], command: string[]): string[] {
  const flags = helm.flags.filter(({ name }) => dropped.includes(name))
  const { program, words } = withCommand(withoutFlags(helm, flags), command)
  return [program, ...words]
}

/**
 * On the server, a dry run has the real revision, reuses values and can `lookup`, none of which `helm template` does.
 */
export const asDryRun = (helm: HelmInvocation): string[] =>
  rewrite(helm, IN_THE_WAY, [helm.command, '--dry-run=server', '--output=json'])

/**
 * Renders a first install with its CRDs, without a cluster. There is no such line if the values come from a pipe, which
 * is read only once.
 */
export function asTemplate(helm: HelmInvocation): string[] | undefined {
  const readsPipe = helm.flags.some(({ value }) => /(^|[,=])(-$|-,|\/dev\/|\/proc\/)/.test(value))
  return readsPipe ? undefined : rewrite(helm, [...IN_THE_WAY, ...OF_UPGRADE], ['template', '--include-crds'])
}
