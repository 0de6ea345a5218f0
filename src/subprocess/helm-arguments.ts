// What a Helm was asked to do, by its arguments.
import type { Process as WholeProcess } from './signals.js'

type Process = Pick<WholeProcess, 'argv'>

/** The flags of Helm itself, `install`, `upgrade`, `rollback` and `uninstall` whose value may be the next word. */
const TAKES_VALUE =
  /^(-[flno]|--(namespace|values|set(-\w+)?|version|timeout|kubeconfig|kube-(?!insecure)[\w-]+|repo(sitory-\w+)?|description|output|history-max|labels|post-renderer(-args)?|username|password|(ca|cert|key)-file|keyring|name-template|burst-limit|qps|registry-config|content-cache|colou?r|server-side|cascade))$/

type Flag = [name: string, value: string]

/** As Go's pflag reads them: `-if values.yaml` is two flags, and a switch has the value `true`. */
function parse({ argv: [, ...words] }: Process): { operands: string[]; flags: Flag[] } {
  const [operands, flags] = [[] as string[], [] as Flag[]]
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, name, rest = ''] = /^(--[^=]+|-[^-])(.*)/s.exec(word) ?? []
    // Only `install` has it as a switch.
    const takesValue = name && TAKES_VALUE.test(name) && !(name === '--server-side' && operands[0] === 'install')
    if (!name) operands.push(...(word === '--' ? words.splice(0) : [word]))
    else if (rest.startsWith('=')) flags.push([name, rest.slice(1)])
    else if (takesValue) flags.push([name, rest || (words.shift() ?? '')])
    else {
      flags.push([name, 'true'])
      if (rest) words.unshift(`-${rest}`)
    }
  }
  return { operands: operands.filter(Boolean), flags }
}

export const flagsOf = (helm: Process): Flag[] => parse(helm).flags

/** Its command and what that works on. */
export const operandsOf = (helm: Process): string[] => parse(helm).operands

/** The value of the last of these flags. */
export const flagValue = (helm: Process, ...names: string[]): string | undefined =>
  flagsOf(helm).findLast(([name]) => names.includes(name))?.[1]

export const hasSwitch = (helm: Process, ...names: string[]): boolean =>
  !/^(0|f|false|none)$/i.test(flagValue(helm, ...names) ?? 'false')

/** Whether its arguments allow that it works on this release. */
export function mayWorkOn(helm: Process, { name, namespace }: { name: string; namespace: string }): boolean {
  const isNamed =
    helm.argv.slice(1).includes(name) || hasSwitch(helm, '--generate-name', '-g') || flagValue(helm, '--name-template')
  return Boolean(isNamed) && (flagValue(helm, '--namespace', '-n') ?? namespace) === namespace
}

export const isOnlyTrying = (helm: Process): boolean => hasSwitch(helm, '-h', '--help') || hasSwitch(helm, '--dry-run')

/** The release of which it stores a revision if it succeeds. A dry run has none, and neither has `helm diff upgrade`. */
export function deployedBy(helm: Process): { name: string; namespace: string | undefined } | undefined {
  const [command, name, chart] = operandsOf(helm)
  if (!name || !chart || isOnlyTrying(helm) || (command !== 'install' && command !== 'upgrade')) return undefined
  return { name, namespace: flagValue(helm, '--namespace', '-n') }
}
