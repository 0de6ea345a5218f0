// The one definition of the inputs. action.yml, the reference in docs/ and the command's flags all follow from it.
import { existingFolder, manifestFile, rulesOrFile } from './files.js'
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
  /** As a user would write it. */
  default?: string
  /** It means nothing outside a workflow. */
  actionOnly?: true
}

/** By the camel-case form of the input's name. */
export const INPUTS = {
  release: {
    description:
      'One or more releases, as name or namespace/name, with * as a wildcard. All are judged together under one timeout.',
    modes: MODES,
    parse: value.listOf(value.releaseName),
    default: '',
  },
  mode: {
    description:
      'install-wait: is what I just deployed up? delete-wait: is all of it gone? verify: is it sound right now?',
    modes: MODES,
    parse: value.oneOf(...MODES),
    default: 'install-wait',
    actionOnly: true,
  },
  namespace: {
    description:
      "Where the release record is. Objects may be anywhere. Default: HELM_NAMESPACE, else the context's namespace, else the pod's, else default.",
    modes: MODES,
    parse: value.namespaceName,
  },
  timeout: { description: 'For the whole step.', modes: MODES, parse: value.duration, default: '5m' },
  kubeconfig: {
    description:
      "A path, or the file's text, plain or base64. Default: as kubectl, and last the pod's own service account.",
    modes: MODES,
    parse: value.text,
  },
  context: {
    description: "The kubeconfig's context to use. Default: HELM_KUBECONTEXT, else its current one.",
    modes: MODES,
    parse: value.text,
  },
  manifest: {
    description:
      'A rendered manifest file in place of the release record: for Helm 2, the SQL driver or helm template pipelines.',
    modes: MODES,
    parse: manifestFile,
  },
  expect: {
    description:
      'Any of revision=N, chart-version=V, app-version=V and image=NAME. Until the newest revision matches, it is not the one asked about.',
    modes: READINESS,
    parse: value.listOf(value.expectation),
    default: '',
  },
  allowRollback: {
    description: 'Accept a newest revision that is a rollback from a failed one.',
    modes: READINESS,
    parse: value.flag,
    default: 'false',
  },
  ignore: {
    description:
      'Objects that are reported but never gate, as Kind/name or namespace/Kind/name, with * as a wildcard. Kind/name#field ignores only the drift of that field.',
    modes: MODES,
    parse: value.listOf(value.objectPattern),
    default: '',
  },
  waitFor: {
    description:
      'More objects that must exist and be ready (or, in delete-wait, be gone), as Kind/name or namespace/Kind/name: what an operator creates.',
    modes: MODES,
    parse: value.listOf(value.objectName),
    default: '',
  },
  rules: {
    description: "Readiness rules in the form of Flux's healthCheckExprs (CEL), inline or as a file's path.",
    modes: READINESS,
    parse: rulesOrFile,
  },
  failFast: {
    description: 'false waits out the timeout on anything that could still recover.',
    modes: MODES,
    parse: value.flag,
    default: 'true',
  },
  grace: {
    description: 'How long a blocked state (a missing image, Secret, ServiceAccount, object or release) may last.',
    modes: MODES,
    parse: value.duration,
    default: '30s',
  },
  stableFor: {
    description:
      'How long everything must stay ready. auto: only containers without a readiness probe, until they have run for 5 s.',
    modes: READINESS,
    parse: value.durationOrAuto,
    default: 'auto',
  },
  logLines: {
    description: "How many lines of a failing container's log to show. 0 keeps logs out.",
    modes: MODES,
    parse: value.upTo(1000),
    default: '20',
  },
  chartPath: {
    description: "The chart's folder, for annotations on its templates. Default: found in the workspace by its name.",
    modes: MODES,
    parse: existingFolder,
    actionOnly: true,
  },
  comment: {
    description: 'Keep one pull request comment up to date with the report.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  githubToken: {
    description: "The token for the comment. Default: the job's.",
    modes: MODES,
    parse: value.text,
    actionOnly: true,
  },
  uninstall: {
    description: 'delete-wait: take the inventory, run helm uninstall, then wait.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  leftovers: {
    description:
      'delete-wait: report, fail on or delete what Helm leaves behind, such as hooks and claims. Takes report, fail or delete.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.oneOf('report', 'fail', 'delete'),
    default: 'report',
  },
  deleteNamespace: {
    description: "delete-wait: then delete the release's namespace, and wait for it.",
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
  },
  olderThan: {
    description: 'delete-wait: only releases that were last deployed at least this long ago.',
    modes: ['delete-wait'],
    refusedElsewhere: true,
    parse: value.duration,
  },
  teardown: {
    description: 'install-wait: at the end of the job, whatever its result, run delete-wait with uninstall.',
    modes: ['install-wait'],
    refusedElsewhere: true,
    parse: value.flag,
    default: 'false',
    actionOnly: true,
  },
  dryRun: {
    description: 'Say what would be written, and write nothing.',
    modes: MODES,
    parse: value.flag,
    default: 'false',
  },
  drift: {
    description: 'verify: what to do when a live object is not as the chart wrote it. Takes off, warn or fail.',
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
  },
  audit: {
    description:
      'verify: what to do about selectors that match nothing, overlap or hold a version. Takes off, warn or fail.',
    modes: ['verify'],
    parse: value.oneOf('off', 'warn', 'fail'),
    default: 'warn',
  },
  nextManifest: {
    description:
      'verify: a file with the next version, rendered by helm template. Fails if upgrading to it would be refused.',
    modes: ['verify'],
    refusedElsewhere: true,
    parse: manifestFile,
  },
  repair: {
    description:
      'install-wait and verify: settle a release that has been pending for longer than stale-after, which unlocks Helm.',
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
export type InputValues = {
  [K in keyof Inputs]: ReturnType<Inputs[K]['parse']> | (Inputs[K] extends { default: string } ? never : undefined)
}

/** The inputs that apply to one mode. */
export type OptionsOf<M extends ModeName> = {
  [K in keyof Inputs as M extends Inputs[K]['modes'][number] ? K : never]: InputValues[K]
} & { mode: M }

export type Options = { [M in ModeName]: OptionsOf<M> }[ModeName]

export const inputName = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

export const inputEntries = (): [key: string, input: Input][] => Object.entries(INPUTS)

export const OUTPUTS = {
  result: 'pass, fail, timeout or error (bad input, no access). All but pass fail the step.',
  reason: 'The headline, one line.',
  revision: 'The revision that was judged, if there is one release.',
  'not-ready': 'A JSON list of {release, kind, namespace, name, state, reason}: what kept it from passing.',
  'report-file': 'The path of the whole report, as JSON.',
}
