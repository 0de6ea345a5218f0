// Each page fits a terminal of 24 lines. `helm-gate help flags` has the rest.
import { WRITING_COMMANDS } from '../helm/invocation.js'
import { MODES, type ModeName } from '../options/inputs.js'
import { FLAGS } from './arguments.js'
import { PREFIX } from './helm-command.js'

const INDENT = 24
const WIDTH = 80

const OVERVIEW = `Waits for a Helm release to be up, gone or sound, and says why when it is not.

  helm-gate upgrade --install web ./chart -n prod --gate-rollback
  helm-gate install-wait web -n prod
  helm-gate delete-wait web -n pr-42 --uninstall

Commands:
  install-wait RELEASE...   Wait until the release is ready.
  delete-wait RELEASE...    Wait until all of the release is gone.
  verify RELEASE...         Check it once, without waiting.
  plan RELEASE CHART        Say what helm upgrade would do with these arguments.
  install, upgrade,         Run Helm with its own arguments, under the gate.
  rollback, uninstall
  judge FILE                Judge saved objects, with no cluster.

A RELEASE is name or namespace/name, with * as a wildcard. Under Flux or Argo CD
the name is HelmRelease/NAME or Application/NAME.
The exit code is 0 for a pass, 1 for a failure or a timeout, 2 for an error.

Each command has --help. "helm-gate help flags" describes every flag.`

/** Examples, and the flags that most runs need, each with the name of its value and a few words. */
const PAGES: Record<ModeName, [examples: string[], flags: Record<string, [string, string]>]> = {
  'install-wait': [
    [
      'web -n prod --smoke http://web/healthz',
      '--rollback -- helm upgrade --install web ./chart',
      'argocd/Application/shop --expect commit=1a2b3c4',
    ],
    {
      rollback: ['', 'Go back to what was running on a failure.'],
      test: ['', 'Run helm test once it is ready.'],
      smoke: ['URL', 'A request to a Service that must succeed.'],
      check: ['COMMAND', 'Your own suite, which must succeed.'],
      monitor: ['TIME', 'Keep looking for that long after it has passed.'],
      expect: ['KEY=VALUE', 'The image, chart-version or commit to wait for.'],
    },
  ],
  'delete-wait': [
    ['web -n pr-42 --uninstall --delete-namespace', "'pr-*/web' --uninstall --older-than 7d --dry-run"],
    {
      uninstall: ['', 'Run helm uninstall first.'],
      leftovers: ['ACTION', 'report, fail or delete what Helm leaves behind.'],
      'delete-namespace': ['', 'Delete its namespace too.'],
      'older-than': ['TIME', 'Leave younger releases alone.'],
      'dry-run': ['', 'Say what would be deleted, and delete nothing.'],
    },
  ],
  verify: [
    ['web -n prod --drift fail', "'*' -A", 'web -n prod --next-manifest next.yaml'],
    {
      drift: ['LEVEL', 'off, warn or fail for what differs from the chart.'],
      audit: ['LEVEL', 'The same for selectors, and for losses in a plan.'],
      'next-manifest': ['FILE', 'Plan the upgrade to this manifest.'],
      repair: ['', 'Unlock a release that is stuck in a pending state.'],
    },
  ],
}

const UNDER_THE_GATE = `  helm-gate upgrade --install web ./chart -n prod
  helm-gate upgrade web ./chart -n prod --gate-rollback --gate-monitor 5m
  helm-gate rollback web 3 -n prod
  helm-gate uninstall web -n pr-42 --gate-leftovers delete

These run Helm with the same arguments, and wait until the release is ready or
gone. The flags of install-wait and delete-wait begin with ${PREFIX} here.
Helm keeps to its own --timeout, and the wait after it gets as long again.
${PREFIX}timeout limits both together.`

const PLAN = `  helm-gate plan web ./chart -n prod -f values.yaml
  helm-gate plan web ./chart -n prod --gate-audit fail --gate-markdown

Takes the arguments of helm upgrade, and says what that upgrade would delete,
change and restart. It fails if the upgrade would be refused. It writes nothing.
The flags of verify begin with ${PREFIX} here.`

const JUDGE = `  helm-gate judge widget.yaml --rules rules.yaml
  kubectl get widgets -o yaml | helm-gate judge - --json

Applies the readiness rules to the objects in a file, with no cluster.`

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, 'g')) ?? []

const entry = (flag: string, description: string): string =>
  `  ${flag} `.padEnd(INDENT) + wrap(description, WIDTH - INDENT).join(`\n${' '.repeat(INDENT)}`)

function pageOf(mode: ModeName): string {
  const [examples, described] = PAGES[mode]
  const shown = ['release', 'namespace', 'timeout', ...Object.keys(described)]
  const others = FLAGS.filter(({ name, modes }) => modes.includes(mode) && !shown.includes(name)).map(
    ({ name }) => `--${name}`,
  )
  return [
    ...examples.map((example) => `  helm-gate ${mode} ${example}`),
    '',
    entry('-n, --namespace NAME', "The namespace of Helm's record. -A means all."),
    entry('--timeout TIME', "How long it may take. The default is 5m, or Helm's."),
    ...Object.entries(described).map(([name, [value, description]]) => entry(`--${name} ${value}`, description)),
    entry('--json, --markdown', 'The form of the report.'),
    '',
    ...wrap(`Also ${others.join(' ')} --report-file --debug. See "helm-gate help flags".`, WIDTH),
  ].join('\n')
}

function everyFlag(): string {
  const flags = FLAGS.filter(({ name }) => name !== 'release').map(({ name, description, default: fallback }) =>
    entry(
      `${name === 'namespace' ? '-n, ' : ''}--${name}`,
      fallback && fallback !== 'false' ? `${description} Default: ${fallback}.` : description,
    ),
  )
  return [
    ...flags,
    entry('-A, --all-namespaces', "Look for the releases in every namespace. It is the same as -n '*'."),
    entry('--kube-context', "The same as --context, under Helm's name for it."),
    entry('--json', 'Print the report as JSON.'),
    entry('--markdown', 'Print the report as Markdown, short enough for a comment.'),
    entry('--report-file', 'Also write the report to this file, as JSON.'),
    entry('--debug', 'Log each stage, and each decision to stop, roll back or delete, with its reason.'),
    entry('--version', 'Print the version.'),
  ].join('\n')
}

export function help(topic = ''): string {
  const mode = MODES.find((name) => name === topic.toLowerCase())
  if (mode) return pageOf(mode)
  if (WRITING_COMMANDS.includes(topic)) return UNDER_THE_GATE
  if (topic === 'plan') return PLAN
  return topic === 'flags' ? everyFlag() : topic === 'judge' ? JUDGE : OVERVIEW
}
