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
      'The releases to judge, each as name or namespace/name, with * as a wildcard. If Flux or Argo CD deploys a release, write HelmRelease/NAME or Application/NAME for its name. All the releases share one timeout.',
    modes: MODES,
    parse: value.listOf(value.releaseName),
    default: '',
  },
  exclude: {
    description:
      'Releases to leave out, written as in the input release. A name without a namespace is left out in every namespace.',
    modes: MODES,
    parse: value.listOf(value.releaseName),
    default: '',
  },
  mode: {
    description:
      'What the step does. install-wait waits until the release is ready, delete-wait waits until it is gone, and verify checks it once without waiting.',
    modes: MODES,
    parse: value.oneOf(...MODES),
    default: 'install-wait',
    actionOnly: true,
  },
  namespace: {
    description:
      "The namespace that holds Helm's record of the release. The release's objects may be in any namespace. The default is HELM_NAMESPACE if that is set, and otherwise the namespace that kubectl would use.",
    modes: MODES,
    parse: value.namespaceName,
  },
  timeout: {
    description:
      "How long the step may wait for its releases. The default is 5m, or Helm's --timeout in the deploy command if that is longer. With the default, the time that Helm itself takes is not counted.",
    modes: MODES,
    parse: value.duration,
    tunesRun: true,
  },
  deploy: {
    description:
      'In install-wait, the shell commands that deploy the release, such as helm upgrade --install. helm-gate runs them with bash, watches the new revision, and stops them if it cannot become ready.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.script,
  },
  workingDirectory: {
    description:
      'The folder in which the deploy and check commands run. helm-gate also looks there for the Git history when it compares commits.',
    modes: READINESS,
    parse: existingFolder,
  },
  rollback: {
    description:
      'In install-wait, set to true to roll back a release whose new revision fails or times out. With a deploy command, set to all to roll back the other releases that it changed too. The step still fails after a rollback.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.flagOrAll,
    default: 'false',
    tunesRun: true,
  },
  maxDowntime: {
    description:
      'In install-wait, how long a workload that was serving before the step may be without a ready pod. After that time, the step fails at once.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.duration,
    tunesRun: true,
  },
  test: {
    description:
      'Set to true to run helm test once the release is ready. A failed test fails the step, and the report shows its log.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  smoke: {
    description:
      'HTTP requests that must succeed once the release is ready. helm-gate sends them to a pod through a port-forward. Write one on each line, as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"] [header="NAME: VALUE"].',
    modes: READINESS,
    refusedElsewhere: true,
    parse: parseSmoke,
    default: '',
  },
  check: {
    description:
      "Shell commands, such as your own test suite, that must succeed once the release is ready and its tests and requests have passed. helm-gate runs them with bash, and gives them the release's address in HELM_GATE_URL.",
    modes: READINESS,
    refusedElsewhere: true,
    parse: value.script,
  },
  checkUrl: {
    description:
      'The Service that the check commands should reach, as http[s]://SERVICE[.NAMESPACE][:PORT]. HELM_GATE_URL is then a local address that leads to a ready pod of the new revision. Without this input, the variable has the value of the output url.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: parseServiceUrl,
  },
  monitor: {
    description:
      'In install-wait, how long to keep watching the release after everything has passed, in addition to the timeout. The step fails if a container crashes, a workload stays without a ready pod, or a smoke request keeps failing.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.duration,
    default: '0s',
    tunesRun: true,
  },
  evidence: {
    description:
      "A folder in which to save the report and the release's history, objects, events and logs, whatever the result. Credentials in them are redacted.",
    modes: MODES,
    parse: value.text,
  },
  junit: {
    description:
      'A file in which to save the report as JUnit XML, with a suite for each release and a case for each object, test and request.',
    modes: MODES,
    parse: value.text,
  },
  kubeconfig: {
    description:
      'The path of a kubeconfig, or its contents as plain text or base64. By default helm-gate uses the same kubeconfig as kubectl or, if there is none, the service account of the pod in which it runs.',
    modes: MODES,
    parse: value.text,
  },
  context: {
    description:
      'The kubeconfig context to use. The default is HELM_KUBECONTEXT if that is set, and otherwise the current context.',
    modes: MODES,
    parse: value.text,
  },
  manifest: {
    description:
      "A file with the release's rendered manifest, to use in place of Helm's record. Use it with Helm 2, with Helm's SQL storage, or if you deploy the output of helm template.",
    modes: MODES,
    parse: manifestFile,
  },
  expect: {
    description:
      'What the newest revision must match for the step to pass. List any of revision=N, chart-version=V, app-version=V and image=NAME. With Flux or Argo CD, you can also give commit=SHA.',
    modes: READINESS,
    parse: value.listOf(value.expectation),
    default: '',
  },
  allowRollback: {
    description:
      'Set to true to judge a release whose newest revision is a rollback from a failed one. By default such a release fails the step.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
  },
  ignore: {
    description:
      'Objects whose state must not fail the step, each as Kind/name or namespace/Kind/name, with * as a wildcard. They are still reported. Write Kind/name#field to ignore only the drift of one field. In a teardown, helm-gate does not delete an ignored object, but Helm still deletes everything in the manifest.',
    modes: MODES,
    parse: value.listOf(value.objectPattern),
    default: '',
  },
  waitFor: {
    description:
      'More objects to wait for, such as those that an operator creates, each as Kind/name or namespace/Kind/name. They must exist and be ready. In delete-wait, they must be gone.',
    modes: MODES,
    parse: value.listOf(value.objectName),
    default: '',
  },
  rules: {
    description:
      "Your own readiness rules, written in CEL in the format of Flux's healthCheckExprs. Give the rules themselves or the path of a file.",
    modes: READINESS,
    parse: rulesOrFile,
    tunesRun: true,
  },
  failFast: {
    description:
      'Whether the step fails early on a fault that is unlikely to go away, such as a crash loop or a missing image. Set to false to wait until the timeout for anything that could still recover.',
    modes: MODES,
    parse: value.flag,
    default: 'true',
    tunesRun: true,
  },
  grace: {
    description:
      'How long an image, a Secret, another object or the release may be missing, or a smoke request may keep failing, before the step fails. The default is 30s, or 10s if users are affected and the release would be rolled back.',
    modes: MODES,
    parse: value.duration,
    tunesRun: true,
  },
  stableFor: {
    description:
      'How long everything must stay ready before the step passes. With auto, helm-gate waits only for containers without a readiness probe, until they have run for at least 5 s.',
    modes: READINESS,
    parse: value.durationOrAuto,
    default: 'auto',
    tunesRun: true,
  },
  logLines: {
    description:
      "How many lines of a failing container's log to show, from 0 to 1000. By default helm-gate keeps 20 lines, and prints only as many as fit into a report of twelve lines.",
    modes: MODES,
    parse: value.upTo(1000),
    tunesRun: true,
  },
  followLogs: {
    description:
      'Set to true to print the logs of hooks, Jobs and tests while they run. Credentials in them are redacted.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
    tunesRun: true,
  },
  findings: {
    description:
      'Warnings and notices to treat differently, by their finding code. CODE=off hides the finding, and CODE=fail makes it fail the step without a rollback. An error cannot be hidden.',
    modes: MODES,
    parse: value.listOf(value.findingRule),
    default: '',
    tunesRun: true,
  },
  chartPath: {
    description:
      "The chart's folder, so that GitHub's annotations can point at its templates. By default helm-gate looks in the workspace for a chart of the same name.",
    modes: MODES,
    parse: existingFolder,
    actionOnly: true,
  },
  comment: {
    description: 'Set to true to post the report as a pull request comment. Later runs update the same comment.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  githubToken: {
    description: "The token with which the comment is written. The default is the job's token.",
    modes: MODES,
    parse: value.text,
    actionOnly: true,
  },
  uninstall: {
    description:
      "In delete-wait, set to true to have helm-gate run helm uninstall. It first notes the release's objects, and then waits until they are gone.",
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  leftovers: {
    description:
      'In delete-wait or with the input teardown, what to do about objects that Helm leaves behind, such as hooks and PVCs. Choose report to list them, fail to fail the step, or delete to delete those that belong only to this release.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.oneOf('report', 'fail', 'delete'),
    default: 'report',
  },
  deleteNamespace: {
    description:
      "In delete-wait or with the input teardown, set to true to delete the release's namespace once the release is gone. The step then waits until the namespace is gone too.",
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  olderThan: {
    description: 'In delete-wait, act only on releases that were last deployed at least this long ago, such as 7d.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.age,
  },
  teardown: {
    description:
      "In install-wait, set to true to uninstall the release at the end of the job, whatever the job's result, and to wait until it is gone.",
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  dryRun: {
    description:
      'Set to true to change nothing in the cluster, and to report what a real run would do. The deploy command, the tests and the check commands are not run.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
  },
  drift: {
    description:
      "In verify, what to do when a live object differs from the release's manifest. The choices are off, warn and fail.",
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
    tunesRun: true,
  },
  audit: {
    description:
      'In verify, what to do about selectors that match no pod, overlap or contain a version. In a plan, it also covers lost data, changed addresses and field conflicts. The choices are off, warn and fail.',
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
    tunesRun: true,
  },
  nextManifest: {
    description:
      'In verify, a file with the rendered manifest of the next upgrade. The report then says what that upgrade would delete, change and restart, and the step fails if the upgrade would be refused.',
    modes: ['verify'],
    refusedElsewhere: true,
    parse: manifestFile,
  },
  repair: {
    description:
      'Set to true to unlock a release that is stuck in a pending state, so that Helm can upgrade it again. helm-gate marks the pending revision as deployed if it is complete, and otherwise as failed.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
  },
  staleAfter: {
    description:
      'How long a revision may be pending before helm-gate counts it as stuck. After that time, the input repair may unlock the release.',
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
    'The result, which is pass, fail, timeout or error. An error means that helm-gate could not judge the release, for example because of an invalid input or missing rights. Every result but pass fails the step.',
  reason: "The report's headline, in one line.",
  revision: 'The number of the revision that was judged. It is empty if the step has several releases.',
  'rolled-back-to':
    'The revision that the release was rolled back to. It is empty if no release was rolled back, or more than one. The report file has the number for each release.',
  recovery:
    'Whether service was restored after a rollback by helm-gate or Helm. It is restored, failed or unknown, or not-needed if the failed revision had changed nothing. Otherwise it is empty. With several releases, it is the worst of their values.',
  url: 'The address of the release, taken from its Ingress, HTTPRoute, Route or load balancer. It is empty if there is none. With several releases, it is the first address found.',
  'not-ready':
    'The objects that kept the step from passing, as a JSON list of {release, kind, namespace, name, state, reason}.',
  'report-file': 'The path of a file that holds the whole report as JSON.',
}
