// The one definition of the inputs. action.yml, the reference in docs/ and the command's flags all follow from it.
import { existingFolder, manifestFile, rulesOrFile } from './files.js'
import { parseServiceUrl, parseSmoke } from './smoke.js'
import * as value from './values.js'

export const MODES = ['install-wait', 'delete-wait', 'verify'] as const
export type ModeName = (typeof MODES)[number]

const READINESS = ['install-wait', 'verify'] as const

export interface Input<T = unknown> {
  description: string
  /** The modes that it applies to. Setting it in another gets a warning. */
  modes: readonly ModeName[]
  /** Setting it in another mode is an error, since the step would be green without doing what it was asked. */
  refusedElsewhere?: true
  parse: value.Parser<T>
  /** The default, as a user would write it. */
  default?: string
  /** The input means nothing outside a workflow, so it is not a flag of the command. */
  actionOnly?: true
  /**
   * It only tunes a run, so an environment variable may give its default. No input does that names a target, runs a
   * command or deletes.
   */
  tunesRun?: true
}

/** Every input, by the camel-case form of its name. */
export const INPUTS = {
  release: {
    description:
      'One or more releases, each as name or namespace/name, with * as a wildcard. For one that Flux or Argo CD deploys, the name is HelmRelease/NAME or Application/NAME. They are judged together under one timeout.',
    modes: MODES,
    parse: value.listOf(value.releaseName),
    default: '',
  },
  exclude: {
    description:
      'Releases to leave out, in the form of release. A name without a namespace is left out in every namespace.',
    modes: MODES,
    parse: value.listOf(value.releaseName),
    default: '',
  },
  mode: {
    description:
      'install-wait waits until the release is ready. delete-wait waits until it is gone. verify checks it once, without waiting.',
    modes: MODES,
    parse: value.oneOf(...MODES),
    default: 'install-wait',
    actionOnly: true,
  },
  namespace: {
    description:
      "The namespace of Helm's release record. The release's objects may be in any namespace. The default is HELM_NAMESPACE, then the context's namespace, then the pod's, then default.",
    modes: MODES,
    parse: value.namespaceName,
  },
  timeout: {
    description:
      "How long the step may wait for its releases. The wait for its turn, and a rollback, each get the same time again. The default is 5m, or Helm's --timeout in the deploy command if that is longer, and the default does not run while a Helm of that command is at work.",
    modes: MODES,
    parse: value.duration,
    tunesRun: true,
  },
  deploy: {
    description:
      'In install-wait, the shell lines that deploy the release, such as helm upgrade --install. helm-gate runs them with bash, watches the revision that they make, and stops them when it cannot come up.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.script,
  },
  workingDirectory: {
    description: 'The folder in which deploy and check run, and in which Git is asked about commits.',
    modes: READINESS,
    parse: existingFolder,
  },
  rollback: {
    description:
      'In install-wait, set to true to go back to what was running before if the new one fails or times out. With all, every release that the deploy command changed goes back with it. The step waits for that with a timeout of its own, and still fails.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.flagOrAll,
    default: 'false',
    tunesRun: true,
  },
  maxDowntime: {
    description:
      'In install-wait, how long a workload that had a ready pod before the step may have none. After that the step fails at once, and rolls back if rollback is set.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.duration,
    tunesRun: true,
  },
  test: {
    description:
      'In install-wait and verify, set to true to run helm test once the release is ready. A test that fails gives the step its log as the cause.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  smoke: {
    description:
      'In install-wait and verify, HTTP requests that must succeed once the release is ready, one on each line, as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"]. They go through a port-forward of the API server.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: parseSmoke,
    default: '',
  },
  check: {
    description:
      'In install-wait and verify, shell lines, such as your own test suite, that must succeed after test and smoke. They run as those of deploy do, and get the address of the release as HELM_GATE_URL.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: value.script,
  },
  checkUrl: {
    description:
      'A Service for check to reach, as http[s]://SERVICE[.NAMESPACE][:PORT]. HELM_GATE_URL is then a loopback address that leads to a ready pod of the new revision. Without it, that variable is the output url.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: parseServiceUrl,
  },
  monitor: {
    description:
      'In install-wait, how long to keep looking once everything has passed, on top of timeout. A crash, a workload that stays without a ready pod, or smoke failing for grace then fails the step.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.duration,
    default: '0s',
    tunesRun: true,
  },
  evidence: {
    description:
      "A folder to fill with the report and the release's history, objects, events and logs, whatever the result. All of it is redacted.",
    modes: MODES,
    parse: value.text,
  },
  junit: {
    description:
      'A file to write the report to as JUnit XML, with a suite for each release and a case for each object, test and request.',
    modes: MODES,
    parse: value.text,
  },
  kubeconfig: {
    description:
      'The path of a kubeconfig, or its text, plain or in base64. The default is what kubectl would use, and then the service account of the pod that the step runs in.',
    modes: MODES,
    parse: value.text,
  },
  context: {
    description:
      "The kubeconfig context to use. The default is HELM_KUBECONTEXT, then the kubeconfig's current context.",
    modes: MODES,
    parse: value.text,
  },
  manifest: {
    description:
      "A rendered manifest file to use in place of Helm's release record. It is for Helm 2, the SQL driver and pipelines that use helm template.",
    modes: MODES,
    parse: manifestFile,
  },
  expect: {
    description:
      'What the newest revision must be, as any of revision=N, chart-version=V, app-version=V, image=NAME and, under Flux or Argo CD, commit=SHA. The step does not pass on a revision that differs.',
    modes: READINESS,
    parse: value.listOf(value.expectation),
    default: '',
  },
  allowRollback: {
    description: 'Set to true to accept a newest revision that is a rollback from a failed one.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
  },
  ignore: {
    description:
      'Objects that are reported but never fail the step, each as Kind/name or namespace/Kind/name, with * as a wildcard. Kind/name#field ignores only the drift of that field. In a teardown, helm-gate deletes neither the object nor what holds it, but Helm still deletes what is in the manifest. For such an object, it overrides the checks before helm uninstall, unless another release has adopted it.',
    modes: MODES,
    parse: value.listOf(value.objectPattern),
    default: '',
  },
  waitFor: {
    description:
      'Objects outside the manifest, such as those that an operator creates, each as Kind/name or namespace/Kind/name. They must exist and be ready or, in delete-wait, be gone.',
    modes: MODES,
    parse: value.listOf(value.objectName),
    default: '',
  },
  rules: {
    description:
      "Your own readiness rules, written in CEL like Flux's healthCheckExprs. Give the rules themselves or the path of a file.",
    modes: READINESS,
    parse: rulesOrFile,
    tunesRun: true,
  },
  failFast: {
    description: 'Set to false to wait until the timeout for anything that could still recover.',
    modes: MODES,
    parse: value.flag,
    default: 'true',
    tunesRun: true,
  },
  grace: {
    description:
      'How long an image, Secret, ServiceAccount, object or release may be missing, or a request of smoke may fail, before the step fails. The default is 30s, or 10s once users are affected and a rollback can help.',
    modes: MODES,
    parse: value.duration,
    tunesRun: true,
  },
  stableFor: {
    description:
      'How long everything must stay ready before the step passes. With auto, only containers without a readiness probe are waited for, until they have run for at least 5 s.',
    modes: READINESS,
    parse: value.durationOrAuto,
    default: 'auto',
    tunesRun: true,
  },
  logLines: {
    description:
      "How many lines of a failing container's log to show. Set to 0 to show no logs. The default is 20, of which the step's log and a terminal show as many as fit into a report of twelve lines.",
    modes: MODES,
    parse: value.upTo(1000),
    tunesRun: true,
  },
  followLogs: {
    description: 'Set to true to show the logs of hooks, Jobs and tests as they are written, redacted.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
    tunesRun: true,
  },
  findings: {
    description:
      'Warnings and notices to treat differently, each as CODE=off, which hides it, or CODE=fail, which makes it fail the step without a rollback. An error cannot be turned off.',
    modes: MODES,
    parse: value.listOf(value.findingRule),
    default: '',
    tunesRun: true,
  },
  chartPath: {
    description:
      "The chart's folder, for annotations on its templates. By default the chart is found in the workspace by its name.",
    modes: MODES,
    parse: existingFolder,
    actionOnly: true,
  },
  comment: {
    description: 'Set to true to keep one pull request comment up to date with the report.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  githubToken: {
    description: "The token that writes the comment. The default is the job's token.",
    modes: MODES,
    parse: value.text,
    actionOnly: true,
  },
  uninstall: {
    description:
      "In delete-wait, set to true to list the release's objects, run helm uninstall, and then wait for them to go.",
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  leftovers: {
    description:
      'In delete-wait or with teardown, what to do about objects that Helm leaves behind, such as hooks and PVCs. It takes report, fail or delete.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.oneOf('report', 'fail', 'delete'),
    default: 'report',
  },
  deleteNamespace: {
    description:
      "In delete-wait or with teardown, set to true to delete the release's namespace once the release is gone, and to wait for that too.",
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  olderThan: {
    description: 'In delete-wait, act only on releases that were last deployed at least this long ago.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.age,
  },
  teardown: {
    description:
      'In install-wait, set to true to uninstall the release and wait for it to go at the end of the job, whatever the result of the job.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  dryRun: {
    description: 'Set to true to report what would be changed in the cluster, and to change nothing.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
  },
  drift: {
    description:
      'In verify, what to do when a live object differs from what the chart wrote. It takes off, warn or fail.',
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
    tunesRun: true,
  },
  audit: {
    description:
      'In verify, what to do about selectors that match nothing, overlap or contain a version, and about the losses and conflicts of a next-manifest. It takes off, warn or fail.',
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
    tunesRun: true,
  },
  nextManifest: {
    description:
      'In verify, a file with the next version of the release, as a dry run of Helm renders it. The report says what the upgrade to it would delete, change and restart, and the step fails if it would be refused.',
    modes: ['verify'],
    refusedElsewhere: true,
    parse: manifestFile,
  },
  repair: {
    description:
      'In install-wait and verify, set to true to mark a release that has been pending for longer than stale-after as deployed or failed, so that Helm can upgrade it again.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
  },
  staleAfter: {
    description: 'How long a release may be pending before it counts as stuck.',
    modes: READINESS,
    parse: value.duration,
    default: '15m',
  },
} as const satisfies Record<string, Input>

type Inputs = typeof INPUTS

/** The value of every input, whatever the mode. */
export type Options = {
  [K in keyof Inputs]: ReturnType<Inputs[K]['parse']> | (Inputs[K] extends { default: string } ? never : undefined)
}

export const inputName = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

export const inputEntries = (): [key: string, input: Input][] => Object.entries(INPUTS)

export const OUTPUTS = {
  result:
    'One of pass, fail, timeout and error. An error means bad input or no access. Every result but pass fails the step.',
  reason: "The report's headline, in one line.",
  revision: 'The revision that was judged, if there is one release.',
  'rolled-back-to':
    'The revision that the input rollback went back to, else empty. If several releases were rolled back, it is empty and the report has each.',
  recovery:
    "After a rollback, helm-gate's or Helm's, one of restored, failed and unknown, as seen in the cluster. It is not-needed if the failed revision had changed nothing, and else empty. Of several releases, the worst.",
  url: 'Where the release can be reached, from its Ingress, HTTPRoute, Route or load balancer, else empty. Of several releases, the first that has one.',
  'not-ready': 'What kept the step from passing, as a JSON list of {release, kind, namespace, name, state, reason}.',
  'report-file': 'The path of the whole report, as JSON.',
}
