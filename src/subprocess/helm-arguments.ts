// What a Helm was asked to do, by its arguments.
import type { Process as WholeProcess } from './signals.js'

type Process = Pick<WholeProcess, 'argv'>

/** The flags of Helm itself, `install`, `upgrade`, `rollback` and `uninstall` whose value may be the next word. */
const TAKES_VALUE =
  /^(-[flno]|--(namespace|values|set(-\w+)?|version|timeout|kubeconfig|kube-(?!insecure)[\w-]+|repo(sitory-\w+)?|description|output|history-max|labels|post-renderer(-args)?|username|password|(ca|cert|key)-file|keyring|name-template|burst-limit|qps|registry-config|content-cache|colou?r|server-side|cascade))$/

/** The value of the last of these flags, in any of the forms that Helm takes. */
export function flagValue({ argv }: Process, ...names: string[]): string | undefined {
  const values = argv.flatMap((word, index) => {
    const name = names.find((each) => word === each || word.startsWith(each.length === 2 ? each : `${each}=`))
    return !name ? [] : word === name ? (argv[index + 1] ?? []) : word.slice(name.length).replace(/^=/, '')
  })
  return values.at(-1)
}

export const hasSwitch = ({ argv }: Process, ...names: string[]): boolean =>
  names.some((name) => argv.includes(name) || argv.includes(`${name}=true`))

/** Whether its arguments allow that it works on this release. */
export function mayWorkOn(helm: Process, { name, namespace }: { name: string; namespace: string }): boolean {
  const isNamed =
    helm.argv.slice(1).includes(name) || hasSwitch(helm, '--generate-name', '-g') || flagValue(helm, '--name-template')
  return Boolean(isNamed) && (flagValue(helm, '--namespace', '-n') ?? namespace) === namespace
}

/** Its command and what that works on. */
export const operandsOf = ({ argv }: Process): string[] =>
  argv.filter((word, index) => index > 0 && word && !word.startsWith('-') && !TAKES_VALUE.test(argv[index - 1] ?? ''))

export const isOnlyTrying = ({ argv }: Process): boolean =>
  argv.some((word) => /^(-h|--help|--dry-run(=(?!none|false).*)?)$/.test(word))

/** The release of which it stores a revision if it succeeds. A dry run has none, and neither has `helm diff upgrade`. */
export function deployedBy(helm: Process): { name: string; namespace: string | undefined } | undefined {
  const [command, name, chart] = operandsOf(helm)
  if (!name || !chart || isOnlyTrying(helm) || (command !== 'install' && command !== 'upgrade')) return undefined
  return { name, namespace: flagValue(helm, '--namespace', '-n') }
}
