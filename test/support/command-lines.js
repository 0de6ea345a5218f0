// Makes Helm command lines from a seed: the flags that a real Helm lists, in every spelling and order, with awkward values.
import { randomFrom } from './random.js'

export const COMMANDS = ['install', 'upgrade', 'rollback', 'uninstall']

/** Those of klog, and those that Helm 4 has deprecated. `helm --help` does not list them. */
const HIDDEN = [
  { name: 'v', short: 'v', type: 'int' },
  ...['stderrthreshold', 'log-file-max-size'].map((name) => ({ name, type: 'int' })),
  ...['log-dir', 'log-file', 'vmodule', 'log-backtrace-at'].map((name) => ({ name, type: 'string' })),
  ...['add-dir-header', 'alsologtostderr', 'logtostderr', 'one-output', 'skip-headers', 'skip-log-headers'].map(
    (name) => ({ name }),
  ),
  ...['atomic', 'force'].map((name) => ({ name })),
]

/** A flag without a `type` is a switch. */
export function flagsIn(helpText) {
  const lines = helpText.matchAll(/^ +(?:-(\w), )?--([\w-]+)(?: (\w+))?(\[=\S+\])? {2}/gm)
  const listed = [...lines].map(([, short, name, type, isOptional]) => ({ name, short, type: !isOptional && type }))
  return [...listed, ...HIDDEN]
}

const BY_TYPE = { int: ['1', '3'], float32: ['50'], duration: ['30s', '1m'], string: ['web', 'shop', 'two words', ''] }

const BY_NAME = {
  values: ['values.yaml'],
  output: ['json', 'yaml', 'table'],
  cascade: ['background', 'foreground'],
  color: ['never'],
  colour: ['never'],
  labels: ['team=shop'],
  set: ['a=b'],
  'set-string': ['a=b'],
  'set-literal': ['a=-n b'],
  'set-json': ['a="b"'],
  'set-file': ['a=values.yaml'],
  'server-side': ['true', 'false', 'auto'],
  'dry-run': ['', 'none', 'false', 'client', 'server', 'true'],
  wait: ['true', 'false', 'legacy', 'watcher'],
  vmodule: ['a=1'],
  'log-backtrace-at': ['a.go:1'],
}

const SWITCH_VALUES = ['true', 'false', 'True', '0', '1', 'f']

/**
 * `places` has the values of the flags that say where and as whom Helm works. These flags are chosen more often. They get no other
 * values, so that no line leads to a server that the test has not started.
 */
export function commandLineFrom(seed, flagsOf, places) {
  const { random, pick } = randomFrom(seed)
  const chance = (probability) => random() < probability
  const some = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make)
  const command = pick([...COMMANDS, 'upgrade', 'uninstall'])
  const flags = flagsOf[command]
  const other = places.namespace[1]
  const awkward = ['-h', '--help', '-n', `-n${other}`, `--namespace=${other}`, '--kube-context=two', '--', '--dry-run']
  const oddNames = ['w*', 'web #old', 'web,shop', `${other}/web`, ' web', 'WEB', 'missing']

  function spell({ name, short, type }) {
    const values = places[name] ?? BY_NAME[name]
    if (!type) {
      return chance(0.6)
        ? [short && chance(0.5) ? `-${short}` : `--${name}`]
        : [`--${name}=${pick(values ?? SWITCH_VALUES)}`]
    }
    const isFree = !values && type === 'string'
    const value = isFree && chance(0.5) ? pick([...awkward, '--gate-json']) : pick(values ?? BY_TYPE[type] ?? ['a'])
    const long = [[`--${name}`, value], [`--${name}=${value}`]]
    const group = command === 'upgrade' && chance(0.3) ? '-i' : '-'
    const shorts = [[`${group}${short}`, value], [`${group}${short}=${value}`], [`${group}${short}${value || 'x'}`]]
    return pick(short && chance(0.7) ? shorts : long)
  }

  const named = (...names) => flags.filter(({ name }) => names.includes(name))
  const given = [
    ...some(3, () => pick(flags)),
    ...some(2, () => pick(named(...Object.keys(places)))),
    ...some(1, () => pick(named('namespace', 'description', 'output', 'v', 'dry-run', 'install'))),
  ].map(spell)

  const release = chance(0.08) ? pick(oddNames) : pick(command === 'install' ? ['api', 'db'] : ['web', 'shop'])
  const rest = { rollback: pick([[], ['1']]), uninstall: chance(0.1) ? ['missing'] : [] }[command] ?? ['./chart']
  const word = command === 'uninstall' && chance(0.3) ? pick(['un', 'del', 'delete']) : command
  const operands = [release, ...rest]
  const endsFlags = chance(0.08)
  const parts = [[word], ...(endsFlags ? [['--', ...operands]] : operands.map((operand) => [operand]))]
  for (const words of given) {
    const last = endsFlags ? parts.length - 1 : parts.length
    const first = chance(0.1) ? 0 : parts.findIndex(([each]) => each === word) + 1
    parts.splice(first + Math.floor(random() * (last - first + 1)), 0, words)
  }

  const variables = Object.entries({
    HELM_NAMESPACE: places.namespace,
    HELM_KUBECONTEXT: places['kube-context'],
    HELM_KUBEAPISERVER: places['kube-apiserver'],
    HELM_KUBETOKEN: places['kube-token'],
    HELM_KUBEASUSER: places['kube-as-user'],
    HELM_KUBEASGROUPS: ['dev', 'dev,ops'],
    HELM_DRIVER: ['secret', 'configmap'],
    HELM_DEBUG: ['true'],
    KUBECONFIG: [places.kubeconfig.filter(Boolean).toReversed().join(':')],
  })
  const env = Object.fromEntries(some(3, () => pick(variables)).map(([name, values]) => [name, pick(values)]))
  // Helm takes groups only with a user.
  const hasGroups = env.HELM_KUBEASGROUPS || parts.some(([first]) => first.startsWith('--kube-as-group'))
  return { words: parts.flat(), env: { ...(hasGroups && chance(0.8) && { HELM_KUBEASUSER: 'ci' }), ...env } }
}
