import { FLAGS } from './arguments.js'

const INDENT = 24
const WIDTH = 100

const USAGE = `Waits for a Helm release to be up, gone or sound, and says why when it is not.

Usage:
  helm-gate install-wait RELEASE... [flags]   Wait until the release is ready.
  helm-gate install-wait RELEASE... [flags] -- COMMAND...
                                              Run COMMAND, such as helm upgrade, and watch beside it.
  helm-gate delete-wait RELEASE... [flags]    Wait until all of the release is gone.
  helm-gate verify RELEASE... [flags]         Check the release once, with drift and selectors.
  helm-gate judge [--rules F] [--json] FILE   Judge saved objects, with no cluster. FILE may be -.

A RELEASE is name or namespace/name, with * as a wildcard.
The exit code is 0 for a pass, 1 for a failure or a timeout, and 2 for an error.

Flags:`

function entry(flag: string, description: string): string {
  const lines = description.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?=\\s|$)`, 'g')) ?? []
  return `  ${flag}`.padEnd(INDENT) + lines.join(`\n${' '.repeat(INDENT)}`)
}

export function help(): string {
  const flags = FLAGS.filter(({ name }) => name !== 'release').map(({ name, description, default: fallback }) =>
    entry(
      `${name === 'namespace' ? '-n, ' : ''}--${name}`,
      fallback && fallback !== 'false' ? `${description} Default: ${fallback}.` : description,
    ),
  )
  return [
    USAGE,
    ...flags,
    entry('-A, --all-namespaces', "Look for the releases in every namespace. It is the same as -n '*'."),
    entry('--kube-context', "The same as --context, under Helm's name for it."),
    entry('--json', 'Print the report as JSON.'),
    entry('--markdown', 'Print the report as Markdown, short enough for a comment.'),
    entry('--debug', 'Log each stage, and each decision to stop, roll back or delete, with its reason.'),
    entry('-h, --help', 'Print this.'),
    entry('--version', 'Print the version.'),
  ].join('\n')
}
