import { firstSeenAt } from '../kube/events.js'
import type { Event } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { Cause } from './cause.js'

/** See https://github.com/kubernetes/kubernetes/blob/64c0164cec06/pkg/kubelet/images/types.go#L29-L44 */
const PULL_FAILURES = [
  'ErrImagePull',
  'ImagePullBackOff',
  'ErrImageNeverPull',
  'ImageInspectError',
  'RegistryUnavailable',
  'SignatureValidationFailed',
]

/** What containerd and gRPC put before the error, which only repeats the image's name. */
const PREAMBLE = /^(rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) ".*?": )+/

interface PullError extends Pick<Cause, 'severity' | 'fix'> {
  pattern: RegExp
  summary: string
}

/** Runtimes word these differently, so the message also quotes their own words. The first match counts. */
const PULL_ERRORS: PullError[] = [
  {
    pattern: /toomanyrequests|too many requests|rate limit|QPS exceeded/i,
    summary: 'the registry or the node limits the rate of pulls',
    severity: 'transient',
    fix: 'If it is the registry, pull with imagePullSecrets or from a mirror.',
  },
  {
    pattern: /no match for platform|no matching manifest/i,
    summary: "it is not built for the node's platform",
    severity: 'blocked',
    fix: "Build the image for the node's architecture, or select nodes by kubernetes.io/arch.",
  },
  // Before a denial, since a token service that cannot be reached gives "failed to authorize".
  {
    pattern: /no such host|dial tcp|timeout|connection re|x509|unavailable/i,
    summary: 'the registry is unreachable',
    severity: 'blocked',
    fix: "Check the registry's host name, and that the nodes can reach it and trust its certificate.",
  },
  {
    pattern: /denied|unauthorized|forbidden|authoriz|authenticat/i,
    summary: 'access is denied',
    severity: 'blocked',
    fix: "Check the repository's name, and that imagePullSecrets holds credentials for its registry.",
  },
  {
    pattern: /not ?found|manifest unknown/i,
    summary: 'it does not exist',
    severity: 'blocked',
    fix: "Correct the image's name or tag, or push the image before deploying.",
  },
]

export function imageCause({ role, spec, status }: PodContainer, events: Event[]): Cause | undefined {
  const { reason = '', message } = status?.state?.waiting ?? {}
  const image = spec.image ?? ''
  const about = { key: `image ${image}`, stage: 'configuration' as const, anchors: ['image:'] }
  if (reason === 'InvalidImageName') {
    const fix = /:$/.test(image)
      ? 'The tag is empty: set the value that the template puts there.'
      : 'Correct the image in the chart or its values.'
    return {
      ...about,
      severity: 'fatal',
      fix,
      message: joinMessage(`${role} ${spec.name} has an invalid image name`, reason, quoted(message)),
    }
  }
  if (!PULL_FAILURES.includes(reason)) return undefined

  // While it backs off, an older kubelet's status says only that. The event keeps the error.
  const failures = events.filter((event) => event.message?.startsWith('Failed to pull image'))
  const error =
    (reason === 'ImagePullBackOff' && failures[0]?.message?.replace(/^Failed to pull image ".*?": /, '')) || message
  // The image's name, which URLs repeat, can hold any word.
  const words = (error ?? '').replaceAll(image, '').replace(/https?:\/\/\S+/g, '')
  const known = PULL_ERRORS.find(({ pattern }) => pattern.test(words))
  // kubectl shows the two in turn. One name keeps the message the same from one check to the next.
  const shownAs = reason === 'ErrImagePull' ? 'ImagePullBackOff' : reason
  return {
    ...about,
    severity: known?.severity ?? 'blocked',
    fix: known?.fix,
    since: failures.length ? Math.min(...failures.map(firstSeenAt)) : undefined,
    message: joinMessage(
      `cannot pull image ${image} (${joinMessage(shownAs, known?.summary)})`,
      quoted(error?.replace(PREAMBLE, '')),
    ),
  }
}
